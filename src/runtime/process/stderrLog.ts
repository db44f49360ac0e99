import { StringDecoder } from "node:string_decoder"
import * as Effect from "effect/Effect"
import { fileAndLine, type Hook } from "../../domain/hook/hook.js"
import { makePacer } from "../pacing.js"

const PIECE_BYTES = 4 * 1024
const MAX_WAITING = 16

function* piecesOf(chunks: ReadonlyArray<Buffer>) {
  const decoder = new StringDecoder()
  let piece = ""
  for (const chunk of chunks)
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      piece += decoder.write(chunk.subarray(at, at + PIECE_BYTES))
      if (piece.length < PIECE_BYTES) continue
      yield piece
      piece = ""
    }
  piece += decoder.end()
  if (piece !== "") yield piece
}

/**
 * Copies a hook's stderr to the log. Decoding megabytes and making them harmless takes time and memory that the
 * answers need, so all but the first piece follows in the background, one piece in each turn of the event loop.
 */
export const makeStderrLog = Effect.map(Effect.scope, (scope) => {
  const turn = makePacer()
  let waiting = 0

  return (hook: Hook, stderr: ReadonlyArray<Buffer>): Effect.Effect<void> => {
    if (stderr.length === 0) return Effect.void
    const log = (piece: string) => Effect.logInfo(`stderr of ${fileAndLine(hook)}: ${piece.trimEnd()}`)
    const pieces = piecesOf(stderr)
    const first = pieces.next().value ?? ""
    if (first.length < PIECE_BYTES) return log(first)
    if (waiting >= MAX_WAITING) return log(`${first}… [cut, since the log is behind]`)
    waiting++
    const later = Effect.gen(function* () {
      for (const piece of pieces) yield* Effect.zipRight(turn, log(piece))
    }).pipe(Effect.interruptible, Effect.ensuring(Effect.sync(() => waiting--)))
    return Effect.zipLeft(log(first), Effect.forkIn(later, scope))
  }
})
