import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { listDirectory } from "../config/discovery/sources.js"
import { statOf } from "../runtime/files.js"
import { sha256 } from "../shared/text.js"

const KEEP_MS = 7 * 24 * 60 * 60 * 1000

/** Not swept: a blocked prompt must stay out of the requests for as long as zot can resume the session. */
export const sessionsDirectory = (stateDir: string): string => Path.join(stateDir, "sessions")

/** Where a session's files are. The id comes from outside, so it is a file name only when it is a plain one. */
export const sessionFiles = (stateDir: string, id: string) => {
  const name = /^\w[\w.-]{0,99}$/.test(id) ? id : sha256(id)
  return {
    name,
    transcript: Path.join(stateDir, "transcripts", `${name}.jsonl`),
    log: Path.join(sessionsDirectory(stateDir), `${name}.jsonl`),
    /** What the first release stored in place of the log. */
    released: Path.join(sessionsDirectory(stateDir), `${name}.json`),
  }
}

export type SessionFiles = ReturnType<typeof sessionFiles>

/** Removes the transcripts, and the context that was too long for the model, after seven days. */
export const sweepTranscripts = (stateDir: string) =>
  Effect.gen(function* () {
    const fs = yield* FileSystem
    for (const path of (yield* listDirectory(Path.join(stateDir, "transcripts"))).items) {
      const changed = Option.getOrUndefined((yield* statOf(path))?.mtime ?? Option.none())
      if (changed && Date.now() - changed.getTime() > KEEP_MS) yield* Effect.ignore(fs.remove(path))
    }
  })
