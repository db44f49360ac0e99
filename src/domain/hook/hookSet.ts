import type { EventName } from "../event/eventName.js"
import type { HookEvent } from "../event/hookEvent.js"
import { matchTool, matchValue } from "../match/matcher.js"
import type { SkippedHook } from "../result/outcome.js"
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
  readonly select: (event: Selector) => Selection
}

interface Selection {
  readonly matched: ReadonlyArray<MatchedHook>
  /** The event's other hooks. */
  readonly skipped: ReadonlyArray<SkippedHook>
}

type Selector = Pick<HookEvent, "name" | "call" | "subjects" | "mode">

/** The model chooses tool names, so the memory of past selections needs a bound. */
const MAX_REMEMBERED = 512
const NONE: Selection = { matched: [], skipped: [] }

const matchHook = (hook: LoadedHook, { call, subjects }: Selector): Spelling | undefined => {
  if (call !== undefined) {
    const spelling = matchTool(hook.matcher, hook.source.family, call.name)
    return spelling === "too slow" ? hook.source.family : spelling
  }
  const matches = subjects === undefined || matchValue(hook.matcher, MODES[hook.mode].exactValues, subjects)
  return matches ? hook.source.family : undefined
}

/** Keeps the first copy, so a project cannot weaken the user's, unless that copy cannot block and a later one can. */
const duplicatesAmong = (hooks: ReadonlyArray<LoadedHook>) => {
  const kept = new Map<string, LoadedHook>()
  const together = hooks.filter(({ mode }) => MODES[mode].together)
  for (const hook of together) {
    const first = kept.get(hook.identity)
    if (first === undefined || (first.async && !hook.async)) kept.set(hook.identity, hook)
  }
  return new Set(together.filter((hook) => kept.get(hook.identity) !== hook))
}

export const makeHookSet = (all: ReadonlyArray<LoadedHook>): HookSet => {
  const events = new Set(all.map((hook) => hook.event))
  const remembered = new Map<string, Selection>()

  const search = (event: Selector): Selection => {
    const skipped: Array<SkippedHook> = []
    const fitting: Array<MatchedHook> = []
    for (const hook of all.filter((hook) => hook.event === event.name)) {
      const inMode = event.mode === undefined || hook.mode === event.mode
      const spelling = inMode ? matchHook(hook, event) : undefined
      if (spelling === undefined) skipped.push({ hook, why: inMode ? "matcher" : "mode" })
      else fitting.push({ hook, spelling })
    }
    const duplicates = duplicatesAmong(fitting.map(({ hook }) => hook))
    for (const hook of duplicates) skipped.push({ hook, why: "duplicate" })
    return { matched: fitting.filter(({ hook }) => !duplicates.has(hook)), skipped }
  }

  return {
    all,
    has: (event) => events.has(event),
    select: (event) => {
      if (!events.has(event.name)) return NONE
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
