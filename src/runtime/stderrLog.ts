import * as Effect from "effect/Effect"
import { type Hook, placeOf } from "../domain/hook.js"
import { makePacer } from "./pacing.js"

const PIECE_LENGTH = 16 * 1024
const PIECES = new RegExp(`.{1,${PIECE_LENGTH}}`, "gsu")
const MAX_WAITING = 16

/**
 * Copies a hook's stderr to the log. Making megabytes harmless takes time and memory that the answers need,
 * so all but the first piece follows in the background, one piece in each turn of the event loop.
 */
export const makeStderrLog = Effect.map(Effect.scope, (scope) => {
  const turn = makePacer()
  let waiting = 0

  return (hook: Hook, stderr: string): Effect.Effect<void> => {
    if (stderr === "") return Effect.void
    const log = (piece: string) => Effect.logInfo(`stderr of ${placeOf(hook)}: ${piece.trimEnd()}`)
    if (stderr.length <= PIECE_LENGTH) return log(stderr)
    const pieces = stderr.matchAll(PIECES)
    const first = pieces.next().value?.[0] ?? ""
    if (waiting >= MAX_WAITING) return log(`${first}… [cut, since the log is behind]`)
    waiting++
    const later = Effect.gen(function* () {
      for (const [piece] of pieces) yield* Effect.zipRight(turn, log(piece))
    }).pipe(Effect.interruptible, Effect.ensuring(Effect.sync(() => waiting--)))
    return Effect.zipLeft(log(first), Effect.forkIn(later, scope))
  }
})
