import type { JsonObject } from "../../shared/json.js"
import type { HookEvent } from "../event/hookEvent.js"
import type { Finding } from "../hook/diagnostic.js"
import type { Hook, Spelling } from "../hook/hook.js"
import type { RuleEntry } from "../rules/rule.js"
import type { HookFailure } from "./failure.js"
import type { HookOutput, ProcessResult } from "./hookOutput.js"

/** One run of one hook. */
export interface HookRun {
  readonly hook: Hook
  readonly event: HookEvent
  readonly spelling: Spelling
  readonly payload: string
  readonly output: HookOutput
  /** `undefined` when it did not end by itself. */
  readonly exit: ProcessResult["exit"] | undefined
  /** For display only: `exit 0`, a signal's name, `timeout` and the like. */
  readonly status: string
  readonly durationMs: number
  /** The call's new arguments, in zot's spelling. */
  readonly rewrite?: JsonObject
  readonly systemPrompt?: string
  /** What shows that its exit 2 is an accident, such as a missing script. */
  readonly faults?: ReadonlyArray<Finding>
}

export const withFailure = (run: HookRun, failure: HookFailure): HookRun => ({
  ...run,
  output: { ...run.output, failure },
})

/** `ignored` is an objection to something that cannot be blocked. */
export type RunVerdict = "pass" | "rewrite" | "ask" | "block" | "failure" | "ignored"

export interface ReportedRun extends HookRun {
  readonly verdict: RunVerdict
}

/** `rule`: the call was stopped before any hook. `waiting`: it was answered while the hook still ran. */
export type SkipReason =
  "unapproved" | "disabled" | "mode" | "matcher" | "duplicate" | "if" | "blocked" | "async" | "rule" | "waiting"

export interface SkippedHook {
  readonly hook: Hook
  readonly why: SkipReason
}

/** What the hooks of one event decided. Each field is absent where they did not decide that. */
export interface EventDecision<Text = string> {
  /** The reason. */
  readonly blocked?: string
  /** The reason to wait for the user. The call is blocked meanwhile. */
  readonly ask?: string
  /** The arguments that zot must run. */
  readonly rewrite?: JsonObject
  readonly systemPrompt?: string
  /** What the model reads in place of a tool's result. */
  readonly toolOutput?: string
  /** What the model is told besides. */
  readonly context?: Text
  /** The feedback with which the model is called again after it has stopped. */
  readonly continueWith?: Text
  /** The reason to end the agent's run. */
  readonly halt?: string
}

export interface EventOutcome extends EventDecision {
  /** In discovery order. */
  readonly runs: ReadonlyArray<ReportedRun>
  readonly skipped: ReadonlyArray<SkippedHook>
  /** The permission rules that matched the call, as proposed or as rewritten. */
  readonly rules?: ReadonlyArray<RuleEntry>
  /** The words that were added to a search, to leave protected files out. */
  readonly exclusions?: ReadonlyArray<string>
}
