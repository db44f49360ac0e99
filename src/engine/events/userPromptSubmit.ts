import { blockReason, contextOf, haltReason, heardRuns } from "./feedback.js"
import type { Decider } from "./policy.js"

/** A prompt is blocked, or goes out with the hooks' context. */
export const userPromptSubmit: Decider = {
  decide: (runs) => {
    const blocked = heardRuns(runs).map(blockReason).find(Boolean) ?? haltReason(runs)
    return blocked === undefined ? { context: heardRuns(runs).flatMap(contextOf) } : { blocked }
  },
}
