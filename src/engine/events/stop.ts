import type { HookRun } from "../../domain/result/outcome.js"
import { blockReason, haltReason, heardRuns, modelText } from "./feedback.js"
import type { Decider, ModelText } from "./policy.js"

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
