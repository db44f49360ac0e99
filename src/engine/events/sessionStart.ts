import { contextOf, heardRuns } from "./feedback.js"
import type { Decider } from "./policy.js"

/** Nothing blocks a session, and the model sees nothing of a hook that tries. */
export const sessionStart: Decider = {
  decide: (runs) => ({ context: heardRuns(runs.filter(({ exit }) => exit !== 2)).flatMap(contextOf) }),
}
