import type { EventName } from "../event/eventName.js"
import type { HookEvent } from "../event/hookEvent.js"
import { matchTool, matchValue } from "../match/matcher.js"
import type { LoadedHook, Spelling } from "./hook.js"
import { MODES } from "./modes.js"

export interface MatchedHook {
  readonly hook: LoadedHook
  readonly spelling: Spelling
}

export interface HookSet {
  readonly all: ReadonlyArray<LoadedHook>
  readonly has: (event: EventName) => boolean
  /** The hooks whose matcher fits, in discovery order. `if` comes later, since a rewrite can change its answer. */
  readonly select: (event: Selector) => ReadonlyArray<MatchedHook>
}

type Selector = Pick<HookEvent, "name" | "call" | "subjects" | "mode">

/** The model chooses tool names, so the memory of past selections needs a bound. */
const MAX_REMEMBERED = 512

export const matchHook = (hook: LoadedHook, { call, subjects }: Selector): Spelling | undefined => {
  if (call !== undefined) return matchTool(hook.matcher, hook.source.family, call.name)
  const matches = subjects === undefined || matchValue(hook.matcher, MODES[hook.mode].exactValues, subjects)
  return matches ? hook.source.family : undefined
}

/** Keeps the first copy, so a project cannot weaken the user's, unless that copy cannot block and a later one can. */
const withoutDuplicates = (matchedHooks: ReadonlyArray<MatchedHook>) => {
  const kept = new Map<string, LoadedHook>()
  for (const { hook } of matchedHooks) {
    if (!MODES[hook.mode].together) continue
    const first = kept.get(hook.identity)
    if (first === undefined || (first.async && !hook.async)) kept.set(hook.identity, hook)
  }
  return matchedHooks.filter(({ hook }) => !MODES[hook.mode].together || kept.get(hook.identity) === hook)
}

export const makeHookSet = (all: ReadonlyArray<LoadedHook>): HookSet => {
  const events = new Set(all.map((hook) => hook.event))
  const remembered = new Map<string, ReadonlyArray<MatchedHook>>()

  const search = (event: Selector) =>
    withoutDuplicates(
      all.flatMap((hook) => {
        if (hook.event !== event.name || (event.mode !== undefined && hook.mode !== event.mode)) return []
        const spelling = matchHook(hook, event)
        return spelling === undefined ? [] : [{ hook, spelling }]
      }),
    )

  return {
    all,
    has: (event) => events.has(event),
    select: (event) => {
      if (!events.has(event.name)) return []
      const key = `${event.name} ${event.mode} ${event.call ? `tool ${event.call.name}` : event.subjects}`
      const known = remembered.get(key)
      if (known !== undefined) return known
      if (remembered.size >= MAX_REMEMBERED) remembered.clear()
      const found = search(event)
      remembered.set(key, found)
      return found
    },
  }
}
