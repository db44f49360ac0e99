import { contextOf, heardRuns } from "./feedback.js"
import type { EventPolicy } from "./policy.js"

/** Nothing blocks a session, and the model sees nothing of a hook that tries. */
export const sessionStart: EventPolicy = {
  decide: (runs) => ({ context: heardRuns(runs.filter(({ exit }) => exit !== 2)).flatMap(contextOf) }),
}
