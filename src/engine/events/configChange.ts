import type { HookRun } from "../../domain/result/outcome.js"
import { blockReason, heardRuns } from "./feedback.js"
import { type Decider, plainVerdict } from "./policy.js"

/** Nothing blocks a change to managed settings, and a project has no say over the user's. */
const mayBlock = ({ hook, event: { fields } }: HookRun) =>
  fields.source !== "policy_settings" && (fields.source !== "user_settings" || hook.source.scope !== "project")

/** A block keeps the file as it was last read. */
export const configChange: Decider = {
  verdict: (run) => plainVerdict({ ...run, event: { ...run.event, canBlock: mayBlock(run) } }),
  // A script that is missing would otherwise block the very edit that mends it.
  decide: (runs) => ({
    blocked: heardRuns(runs)
      .filter((run) => mayBlock(run) && !run.faults?.length)
      .map(blockReason)
      .find(Boolean),
  }),
}
