import QuickLRU from "quick-lru"
import type { EventName } from "../event/eventName.js"
import type { HookEvent } from "../event/hookEvent.js"
import { matchTool, matchValue } from "../match/matcher.js"
import { TOO_SLOW } from "../match/timeLimit.js"
import type { SkippedHook } from "../result/outcome.js"
import type { Hook, Mode, Spelling } from "./hook.js"
import { MODES } from "./hook.js"

export interface MatchedHook {
  readonly hook: Hook
  readonly spelling: Spelling
  /** Nobody knows whether it matches, which is a failure of the hook. */
  readonly matcherIsTooSlow?: true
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

const matchHook = (hook: Hook, { call, subjects }: Selector): MatchedHook | undefined => {
  const { matcher, source, mode } = hook
  const found = call
    ? matchTool(matcher, source.family, call.name)
    : subjects === undefined || matchValue(matcher, MODES[mode].exactValues, subjects)
  if (found === TOO_SLOW) return { hook, spelling: source.family, matcherIsTooSlow: true }
  return found ? { hook, spelling: found === true ? source.family : found } : undefined
}

const stricter = (hook: Hook, { onFailure, onDeadline }: Hook): Hook => ({
  ...hook,
  ...(onFailure === "block" && { onFailure }),
  ...(onDeadline === "wait" && { onDeadline }),
})

/**
 * Keeps the first copy, so a project cannot weaken the user's, unless that copy cannot block and a later one can.
 * It runs with the strictest `onFailure` and `onDeadline` of them all.
 */
const withoutDuplicates = (fitting: ReadonlyArray<MatchedHook>): Selection => {
  const keyOf = ({ hook, matcherIsTooSlow }: MatchedHook) =>
    MODES[hook.mode].together && !matcherIsTooSlow ? hook.identity : hook
  const copies = new Map<unknown, Array<Hook>>()
  for (const each of fitting) if (!copies.get(keyOf(each))?.push(each.hook)) copies.set(keyOf(each), [each.hook])
  const [matched, skipped]: [Array<MatchedHook>, Array<SkippedHook>] = [[], []]
  for (const each of fitting) {
    const [{ hook }, all = []] = [each, copies.get(keyOf(each))]
    if (hook !== (all.find(({ async }) => !async) ?? all[0])) skipped.push({ hook, why: "duplicate" })
    else matched.push(all.length > 1 ? { ...each, hook: all.reduce(stricter, hook) } : each)
  }
  return { matched, skipped }
}

export type HookSet = ReturnType<typeof makeHookSet>

export const makeHookSet = (all: ReadonlyArray<Hook>) => {
  const events = new Set(all.flatMap(({ event, mode }) => [event, `${event} ${mode}`, "any", `any ${mode}`]))
  const remembered = new QuickLRU<string, Selection>({ maxSize: MAX_REMEMBERED })

  const search = (event: Selector): Selection => {
    const skipped: Array<SkippedHook> = []
    const fitting: Array<MatchedHook> = []
    for (const hook of all.filter((hook) => hook.event === event.name)) {
      const inMode = event.mode === undefined || hook.mode === event.mode
      const found = inMode ? matchHook(hook, event) : undefined
      if (found === undefined) skipped.push({ hook, why: inMode ? "matcher" : "mode" })
      else fitting.push(found)
    }
    const distinct = withoutDuplicates(fitting)
    return { ...distinct, skipped: [...skipped, ...distinct.skipped] }
  }

  return {
    all,
    /** Whether any hook waits for this event, or for any event, in this mode or in either. */
    has: (event: EventName | "any", mode?: Mode) => events.has(mode ? `${event} ${mode}` : event),
    /** The hooks whose matcher fits, in discovery order. `if` comes later, since a rewrite can change its answer. */
    select: (event: Selector) => {
      if (!events.has(event.name)) return NONE
      const key = `${event.name} ${event.mode} ${event.call ? `tool ${event.call.name}` : event.subjects}`
      return remembered.get(key) ?? (remembered.set(key, search(event)).get(key) as Selection)
    },
  }
}
