import type { HookRun } from "../../domain/result/outcome.js"
import { blockReason, type Decider, haltReason, heardRuns, labelOf, type ModelText, modelText } from "./decider.js"

const NOT_THE_USER = "This comes from a hook that ran in the background. It is not user input."

/** What wakes the model when an `asyncRewake` hook exits 2. As on Stop, a broken script wakes nothing. */
export const rewakeText = (run: HookRun): ReadonlyArray<ModelText> => {
  const { hook, exit, output, faults } = run
  if (!hook.asyncRewake || exit !== 2 || faults?.length) return []
  // The default is Claude Code's wording, whatever the event.
  const prefix = hook.rewakeMessage ?? `Stop hook blocking error from command "${labelOf(run)}":`
  return [
    { prefix: `${NOT_THE_USER}\n${prefix} `, text: output.stderr || output.reason || output.stdout || "No output." },
  ]
}

const feedbackOf = (run: HookRun): ReadonlyArray<ModelText> => {
  // As in Claude Code, a missing script is forgiven: its exit 2 would keep the agent going for nothing.
  const reason = run.faults?.length ? undefined : blockReason(run)
  return [...(reason ? [{ prefix: reason, text: "" }] : []), ...modelText("", run.output.specific.additionalContext)]
}

/** A block or context has the model go on, unless a hook also says `continue: false`. */
export const stop: Decider = {
  decide: (all) => {
    // In its parent, a sub-agent's end is only reported.
    const runs = all.filter(({ event }) => event.canBlock)
    const halt = haltReason(runs)
    return halt === undefined ? { continueWith: heardRuns(runs).flatMap(feedbackOf) } : { halt }
  },
}
