import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { makePacer } from "../runtime/pacing.js"
import { DEADLINE_MS } from "../shared/limits.js"

/** Up to this many calls may be open before a new one has to queue. */
const CROWD = 16
/** What it may cost, on a busy machine, to give up one call and report it. */
const GIVE_UP_MS = 2
/** The end of a burst lies in the pipe while its start is read, so it is older than we know. */
const UNREAD_MS = 1000

/**
 * Keeps a burst of tool calls inside the deadline. A call in the engine takes memory, which slows every fork, so a
 * crowd enters one at a time. Giving up takes time too, so enough is kept for all that are open.
 * `decide` gets the moment from which its deadline counts.
 */
export const makeAdmission = () => {
  const turn = makePacer()
  let open = 0
  let queued = 0

  const countsFrom = (arrivedAt: number, now: number) => {
    queued--
    const hasTime = now + open * GIVE_UP_MS + UNREAD_MS < arrivedAt + DEADLINE_MS
    return hasTime ? arrivedAt - Math.max(0, open - queued - CROWD) * GIVE_UP_MS : now - DEADLINE_MS
  }

  return <A, R>(arrivedAt: number, decide: (countsFrom: number) => Effect.Effect<A, never, R>) => {
    const leave = Effect.sync(() => open--)
    if (++open <= CROWD) return Effect.ensuring(decide(arrivedAt), leave)
    queued++
    return Effect.zipRight(turn, Clock.currentTimeMillis).pipe(
      Effect.flatMap((now) => decide(countsFrom(arrivedAt, now))),
      Effect.ensuring(leave),
    )
  }
}
