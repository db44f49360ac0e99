import { blockReason, contextOf, haltReason, heardRuns } from "./feedback.js"
import type { Decider } from "./policy.js"

/** The calls have run, so all that a block can stop is the next request. */
export const postToolBatch: Decider = {
  decide: (all) => {
    const runs = heardRuns(all)
    const blocked = runs.map(blockReason).find(Boolean)
    return { blocked, halt: haltReason(runs) ?? blocked, context: runs.flatMap(contextOf) }
  },
}
