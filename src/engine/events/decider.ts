import type { HookEvent } from "../../domain/event/hookEvent.js"
import { fileAndLine, MODES, nameOf } from "../../domain/hook/hook.js"
import { nonBlank } from "../../domain/result/hookOutput.js"
import type { EventDecision, HookRun, RunVerdict } from "../../domain/result/outcome.js"
import { claudeNames } from "../../domain/tool/tools.js"
import { LIMITS } from "../../shared/limits.js"
import { clipBytes } from "../../shared/text.js"

// What several events read from a hook's output in mode `claude`.

/** Whether a run's output counts beyond a verdict on a tool call. */
export const isHeard = ({ hook }: HookRun): boolean => MODES[hook.mode].readsOutput

export const reasonOf = ({ hook, output }: HookRun): string =>
  output.reason ?? `The ${nameOf(hook)} (${fileAndLine(hook)}) objected and gave no reason.`

export const blockReason = (run: HookRun): string | undefined =>
  isHeard(run) && run.output.decision === "deny" ? clipBytes(reasonOf(run), LIMITS.reasonBytes) : undefined

export const firstBlock = (runs: ReadonlyArray<HookRun>) => runs.map(blockReason).find(Boolean)

/** The reason to end the run, when a hook printed `continue: false`. */
export const haltReason = (runs: ReadonlyArray<HookRun>): string | undefined => {
  const run = runs.find((run) => isHeard(run) && run.output.json.continue === false)
  return run && (nonBlank(run.output.json.stopReason) ?? `A ${run.event.name} hook ended the run.`)
}

export const modelText = (prefix: string, text: unknown): ReadonlyArray<ModelText> => {
  const filled = nonBlank(text)
  return filled === undefined ? [] : [{ prefix, text: filled }]
}

// The wording is Claude Code's.
export const labelOf = ({ event: { name, call } }: HookRun): string =>
  call ? `${name}:${claudeNames(call.name)[0]}` : name

/** Plain stdout is context only where a session or a prompt starts. */
export const contextOf = (run: HookRun): ReadonlyArray<ModelText> => {
  if (!isHeard(run)) return []
  const { event, output, hook } = run
  const source = event.name === "SessionStart" ? `:${event.fields.source}` : ""
  const takesText = event.name === "SessionStart" || event.name === "UserPromptSubmit"
  return [
    ...modelText(`${labelOf(run)}${source} hook success: `, takesText && output.text),
    ...modelText(`${labelOf(run)} hook additional context: `, output.specific.additionalContext),
    ...modelText(`${labelOf(run)} hook message: `, hook.async && output.json.systemMessage),
  ]
}

/** A piece of text for the model. `text` goes to a file when it is too long. */
export interface ModelText {
  readonly prefix: string
  readonly text: string
}

/** What one event makes of its hooks' runs. Pure. */
export interface Decider {
  /** Reads the part of a hook's output that only this event knows. */
  readonly read?: (run: HookRun) => HookRun
  /** Set when each hook builds on those before it: the event as the next one sees it. */
  readonly next?: (event: HookEvent, runs: ReadonlyArray<HookRun>) => HookEvent
  /** Whether these runs of one hook leave nothing for later hooks to decide. */
  readonly isFinal?: (runs: ReadonlyArray<HookRun>) => boolean
  readonly verdict?: (run: HookRun) => RunVerdict
  readonly decide?: (runs: ReadonlyArray<HookRun>) => EventDecision<ReadonlyArray<ModelText>>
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
