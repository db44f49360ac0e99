import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { UnusableFile } from "../domain/hook/settings.js"
import { objectOr, stringOf } from "../shared/json.js"
import { errorMessage } from "../shared/text.js"
import { readText } from "./files.js"

const MAX_LINKS = 40

/** The lock of a process that was killed counts as stale before a waiter gives up. */
const LOCK = {
  realpath: false,
  stale: 4000,
  retries: { retries: 200, factor: 1.2, minTimeout: 10, maxTimeout: 60, randomize: true },
  // The default throws from a timer, which would end the process.
  onCompromised: () => {},
}

const unwritable = (path: string) => (cause: unknown) => {
  const code = stringOf(objectOr(cause).code ?? objectOr(objectOr(cause).cause).code) ?? errorMessage(cause)
  const fix = code === "ELOCKED" ? "Try again." : "Check its permissions and the free space."
  return new UnusableFile({ path, line: 1, problem: `The file cannot be written (${code}).`, fix })
}

/** Where a write must go for a link to survive it, even a link whose target does not exist yet. */
const linkTarget = (path: string, hops = 0): Effect.Effect<string, never, FileSystem> =>
  Effect.gen(function* () {
    const fs = yield* FileSystem
    const next = Path.resolve(yield* fs.realPath(Path.dirname(path)), yield* fs.readLink(path))
    return hops < MAX_LINKS ? yield* linkTarget(next, hops + 1) : path
  }).pipe(Effect.orElseSucceed(() => path))

type Privacy = "private" | "shared"

const makeParent = (path: string, privacy: Privacy) =>
  Effect.flatMap(FileSystem, (fs) =>
    fs.makeDirectory(Path.dirname(path), { recursive: true, mode: privacy === "private" ? 0o700 : undefined }),
  ).pipe(Effect.mapError(unwritable(path)))

/** Replaces a file in one step. A shared file keeps its mode and owner. The libraries load on the first write. */
export const replaceFile = (path: string, text: string, privacy: Privacy) =>
  makeParent(path, privacy).pipe(
    Effect.andThen(
      Effect.tryPromise({
        try: async () =>
          (await import("write-file-atomic")).default(path, text, privacy === "private" ? { mode: 0o600 } : {}),
        catch: unwritable(path),
      }),
    ),
  )

/** Changes a file under a lock that other processes respect. `change` gets `undefined` when there is no file yet. */
export const updateFile = <E>(
  path: string,
  privacy: Privacy,
  change: (text: string | undefined) => Effect.Effect<string, E>,
) =>
  Effect.gen(function* () {
    const fs = yield* FileSystem
    const target = yield* linkTarget(path)
    yield* makeParent(target, privacy)
    yield* Effect.acquireRelease(
      Effect.tryPromise({
        try: async () => (await import("proper-lockfile")).default.lock(target, LOCK),
        catch: unwritable(path),
      }),
      (release) => Effect.ignore(Effect.tryPromise(() => release())),
    )
    const before = yield* readText(target)
    const after = yield* change(before)
    if (after === before) return false
    // A rename would go through a read-only file, which its owner did not mean to be changed.
    if (before !== undefined) yield* Effect.mapError(fs.access(target, { writable: true }), unwritable(path))
    yield* Effect.uninterruptible(replaceFile(target, after, privacy))
    return true
  }).pipe(Effect.scoped)
