import { MODES } from "../../domain/hook/modes.js"
import { UnreadableOutput } from "../../domain/result/failure.js"
import { type HookRun, withFailure } from "../../domain/result/outcome.js"
import { replacementText } from "../../domain/tool/response.js"
import { withoutUrlSecrets } from "../../shared/text.js"
import { blockReason, contextOf, type Decider, haltReason, heardRuns, labelOf, type ModelText } from "./decider.js"

/** What the hook gave in place of the result, if anything. */
const updatedOutput = ({ hook, event: { name, call }, output: { specific } }: HookRun) => {
  if (call === undefined || name !== "PostToolUse" || !MODES[hook.mode].readsOutput) return undefined
  const given =
    specific.updatedToolOutput ?? (call.name.startsWith("mcp__") ? specific.updatedMCPToolOutput : undefined)
  return given == null ? undefined : { text: replacementText(call, given) }
}

const WRONG_SHAPE = "an updatedToolOutput without the shape of tool_response, so the model gets the original"

const complaintOf = (run: HookRun): ReadonlyArray<ModelText> => {
  const reason = blockReason(run)
  const prefix = `${labelOf(run)} hook blocking error from command: "${withoutUrlSecrets(run.hook.description)}": ${reason}`
  return reason === undefined ? [] : [{ prefix, text: "" }]
}

/** The call has run, so a block is only feedback. For PostToolUseFailure too. */
export const postToolUse: Decider = {
  // It may be a redaction, so one that cannot apply must be reported.
  read: (run) => {
    const updated = updatedOutput(run)
    return updated && updated.text === undefined ? withFailure(run, new UnreadableOutput({ slip: WRONG_SHAPE })) : run
  },
  decide: (all) => {
    const runs = heardRuns(all)
    const text = runs.map((run) => updatedOutput(run)?.text).findLast((text) => text !== undefined)
    return {
      blocked: runs.map(blockReason).find(Boolean),
      // Providers reject an empty result.
      toolOutput: text === "" ? "(no output)" : text,
      context: runs.flatMap((run) => [...complaintOf(run), ...contextOf(run)]),
      halt: haltReason(runs),
    }
  },
}
