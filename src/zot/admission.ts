import * as Effect from "effect/Effect"
import { makePacer } from "../runtime/pacing.js"

/** Up to this many calls may be open before a new one has to queue. */
const CROWD = 16
/** What it costs to read one call and, at the deadline, to give it up. */
const COST_MS = 1
const MAX_RESERVE_MS = 2000

/**
 * Keeps a burst of tool calls inside the deadline. A call in the engine takes memory, which slows every fork, so a
 * crowd enters one at a time. And since all of it may have to be given up at once, its time starts earlier.
 */
export const makeAdmission = () => {
  const turn = makePacer()
  let open = 0

  return <A, R>(arrivedAt: number, decide: (arrivedAt: number) => Effect.Effect<A, never, R>) => {
    const ahead = open++ - CROWD
    const decision =
      ahead < 0
        ? decide(arrivedAt)
        : Effect.zipRight(turn, decide(arrivedAt - Math.min(ahead * COST_MS, MAX_RESERVE_MS)))
    return Effect.ensuring(
      decision,
      Effect.sync(() => open--),
    )
  }
}
