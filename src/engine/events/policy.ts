import type { HookEvent } from "../../domain/event/hookEvent.js"
import { MODES } from "../../domain/hook/modes.js"
import type { EventDecision, HookRun, RunVerdict } from "../../domain/result/outcome.js"

/** A piece of text for the model. `text` goes to a file when it is too long. */
export interface ModelText {
  readonly prefix: string
  readonly text: string
}

export type Decided = EventDecision<ReadonlyArray<ModelText>>

/** What one event makes of its hooks' runs. Pure. */
export interface Decider {
  /** Reads the part of a hook's output that only this event knows. */
  readonly read?: (run: HookRun) => HookRun
  /** Set when each hook builds on those before it: the event as the next one sees it. */
  readonly next?: (event: HookEvent, runs: ReadonlyArray<HookRun>) => HookEvent
  /** Whether these runs of one hook leave nothing for later hooks to decide. */
  readonly isFinal?: (runs: ReadonlyArray<HookRun>) => boolean
  readonly verdict?: (run: HookRun) => RunVerdict
  readonly decide?: (runs: ReadonlyArray<HookRun>) => Decided
  /** What a hook's failure cost, given the decision. */
  readonly consequence?: (decision: EventDecision) => string
}

/** The verdict of a run that cannot decide a tool call. */
export const plainVerdict = ({ hook, event, output }: HookRun): RunVerdict => {
  if (output.decision === "deny" && event.canBlock === true && !hook.async) return "block"
  const readsOutput = MODES[hook.mode].readsOutput || event.name === "PreToolUse"
  if (output.failure === undefined) return output.decision ? "ignored" : "pass"
  if (readsOutput || output.failure._tag !== "UnreadableOutput") return "failure"
  // Where output changes nothing, broken JSON is harmless, but an attempt to refuse is still worth a word.
  return Object.keys(output.json).length > 0 ? "ignored" : "pass"
}
