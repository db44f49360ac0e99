import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { Notifier } from "../../engine/Notifier.js"
import { Tasks } from "../../engine/Tasks.js"
import { readSmallFile } from "../../runtime/privateFile.js"
import { replaceFile } from "../../runtime/store.js"
import * as Schema from "../../shared/schema.js"
import { Memory } from "./memory.js"

const MAX_BYTES = 64 * 1024 * 1024
const NOT_SAVED = "Hook context and blocked prompts were not saved in time. A resume may send those prompts."

/**
 * The sessions' memory files. Writes happen in the background and one at a time, and a read sees those that still
 * wait: an older state that came back would let a blocked prompt reach the model.
 */
export const makeMemoryStore = Effect.gen(function* () {
  const [notifier, tasks, turn] = yield* Effect.all([Notifier, Tasks, Effect.makeSemaphore(1)])
  /** The newest text for each path, until it is on disk. */
  const unwritten = new Map<string, string>()

  const writeNewest = (path: string) =>
    Effect.gen(function* () {
      const text = unwritten.get(path)
      if (text === undefined) return
      yield* replaceFile(path, text, "private")
      if (unwritten.get(path) === text) unwritten.delete(path)
    }).pipe(
      turn.withPermits(1),
      Effect.catchAll((fault) =>
        notifier.warnOnce(`Hook context and blocked prompts will not survive a resume. ${fault.message}`),
      ),
    )

  return {
    /** `undefined` for a session that has no memory yet. */
    load: (path: string) =>
      Either.try(() => {
        const text = unwritten.get(path) ?? readSmallFile(path, MAX_BYTES)
        return text === undefined ? undefined : Schema.decodeUnknownSync(Memory)(JSON.parse(text))
      }),
    save: (path: string, text: string) =>
      Effect.suspend(() => {
        unwritten.set(path, text)
        return tasks.spawn(writeNewest(path))
      }),
    /** For the exit, which cannot wait for a disk that has stalled. It is logged too, since zot is closing. */
    warnOfUnwritten: Effect.suspend(() =>
      unwritten.size === 0 ? Effect.void : Effect.zipRight(Effect.logWarning(NOT_SAVED), notifier.warnOnce(NOT_SAVED)),
    ),
  }
})

export type MemoryStore = Effect.Effect.Success<typeof makeMemoryStore>
