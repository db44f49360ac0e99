import * as Fs from "node:fs"
import * as Path from "node:path"
import { setTimeout } from "node:timers/promises"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { UnusableFile } from "../domain/hook/settings.js"
import { type DiskView, realPath } from "../domain/match/links.js"
import { attempt, objectOr, stringOf } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import { errorMessage } from "../shared/text.js"
import { Disk } from "./Disk.js"
import { type Leftovers, temporaryPaths } from "./restart/Recovery.js"

const { O_APPEND, O_CREAT, O_NONBLOCK, O_RDWR, X_OK } = Fs.constants

/**
 * Appends lines in one write, which keeps those of several processes whole. A last line that a crash or a full disk
 * cut short is ended first, so that it does not spoil the next. Gives the file's new size. Throws.
 */
export const appendPrivate = (path: string, text: string): number => {
  if (!Fs.existsSync(path)) Fs.mkdirSync(Path.dirname(path), { recursive: true, mode: 0o700 })
  const fd = Fs.openSync(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, 0o600)
  try {
    const [info, last] = [Fs.fstatSync(fd), Buffer.from("\n")]
    if (!info.isFile()) throw new Error("it is not a regular file")
    if (info.size > 0) Fs.readSync(fd, last, 0, 1, info.size - 1)
    Fs.writeFileSync(fd, last.toString() === "\n" ? text : `\n${text}`)
    return info.size + Buffer.byteLength(text)
  } finally {
    Fs.closeSync(fd)
  }
}

/** Such as `ENOENT`. Any other fault is named without the paths that follow its first colon. */
export const errorCode = (error: unknown): string =>
  stringOf(objectOr(error).code ?? objectOr(objectOr(error).cause).code) ?? errorMessage(error).replace(/:.*/s, "")

export const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error))

/** Most places are empty, and an error costs far more than this look. In a folder that is closed to us, it says no. */
export const isAbsent = (disk: DiskView, path: string, parent = Path.dirname(path)): boolean =>
  !disk.entry(path) && (disk.entry(`${parent}/.`) !== undefined || (path !== parent && isAbsent(disk, parent)))

export const statOf = (path: string) =>
  Effect.flatMap(FileSystem, (fs) => fs.stat(path)).pipe(Effect.orElseSucceed(() => undefined))

/** Where a shell in `cwd` would find the program of this name. */
export const findProgram = (name: string, searchPath: string | undefined, cwd: string): string | undefined => {
  const folders = name.includes("/") ? [""] : (searchPath ?? "").split(Path.delimiter)
  const runs = (place: string) => Fs.statSync(place).isFile() && Fs.accessSync(place, X_OK) === undefined
  return folders.map((it) => Path.resolve(cwd, it, name)).find((it) => Fs.existsSync(it) && attempt(() => runs(it)))
}

/** The text of a settings-sized file, with any byte-order mark still on it, or `undefined` when there is no file. */
export const readText = (path: string, maxBytes: number = LIMITS.settingsBytes) => {
  const unusable = (problem: string, fix: string) => new UnusableFile({ path, line: 1, problem, fix })
  return Effect.gen(function* () {
    if (isAbsent(yield* Disk, path)) return undefined
    const fs = yield* FileSystem
    const info = yield* fs.stat(path)
    // Opening a FIFO or a device could wait for ever.
    if (info.type !== "File") return yield* unusable("This is not a regular file.", "Replace it with one.")
    if (info.size > maxBytes)
      return yield* unusable(`The file is over the limit of ${maxBytes / 2 ** 20} MiB.`, "Make it smaller.")
    const bytes = yield* fs.readFile(path)
    const text = attempt(() => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes))
    return text ?? (yield* unusable("The file is not UTF-8 text.", "Save it as UTF-8."))
  }).pipe(
    Effect.catchAll((error) => {
      if (error._tag === "UnusableFile") return Effect.fail(error)
      if (isMissing(error)) return Effect.succeed(undefined)
      return Effect.fail(unusable(`The file cannot be read (${errorCode(error)}).`, "Check its permissions."))
    }),
  )
}

// The default `onCompromised` throws from a timer, which would end the process.
const LOCK = { realpath: false, stale: 4000, onCompromised: () => {} }
/** The lock of a process that was killed counts as stale before a waiter gives up. */
const LOCK_TRIES = 300

/**
 * The library's own retries would also wait out a read-only or full disk, and calls wait for some of these writes.
 * For the same reason our lock is among the `leftovers` that a restart removes at once.
 */
const lock = async (path: string, leftovers: Leftovers, tries = LOCK_TRIES): Promise<() => Promise<void>> => {
  const forget = () => leftovers.delete(`${path}.lock`)
  const { default: library } = await import("proper-lockfile")
  if (!Fs.existsSync(`${path}.lock`)) leftovers.add(`${path}.lock`)
  try {
    const release = await library.lock(path, LOCK)
    return () => release().finally(forget)
  } catch (error) {
    forget()
    if (errorCode(error) !== "ELOCKED" || tries === 1) throw error
    await setTimeout(10 + 40 * Math.random())
    return lock(path, leftovers, tries - 1)
  }
}

const unwritable = (path: string) => (cause: unknown) => {
  const code = errorCode(cause)
  const fix = code === "ELOCKED" ? "Try again." : "Check its permissions and the free space."
  return new UnusableFile({ path, line: 1, problem: `The file cannot be written (${code}).`, fix })
}

type Privacy = "private" | "shared"

const makeParent = (path: string, privacy: Privacy) =>
  Effect.flatMap(FileSystem, (fs) =>
    fs.makeDirectory(Path.dirname(path), { recursive: true, mode: privacy === "private" ? 0o700 : undefined }),
  ).pipe(Effect.mapError(unwritable(path)))

/** Replaces a file in one step. A shared file keeps its mode and owner. The libraries load on the first write. */
export const replaceFile = (path: string, text: string, privacy: Privacy) => {
  const options = privacy === "private" ? { mode: 0o600 } : {}
  const write = async () => (await import("write-file-atomic")).default(path, text, options)
  return Effect.andThen(makeParent(path, privacy), Effect.tryPromise({ try: write, catch: unwritable(path) }))
}

/** Changes a file under a lock that other processes respect. `change` gets `undefined` when there is no file yet. */
export const updateFile = <E>(
  path: string,
  privacy: Privacy,
  change: (text: string | undefined) => Effect.Effect<string, E>,
) =>
  Effect.gen(function* () {
    const [fs, leftovers] = [yield* FileSystem, yield* temporaryPaths]
    // A link must survive the write, even one whose target does not exist yet.
    const target = realPath(yield* Disk, Path.resolve(path))
    yield* makeParent(target, privacy)
    const locking = Effect.tryPromise({ try: () => lock(target, leftovers), catch: unwritable(path) })
    yield* Effect.acquireRelease(locking, (release) => Effect.ignore(Effect.tryPromise(() => release())))
    const before = yield* readText(target)
    const after = yield* change(before)
    if (after === before) return false
    // A rename would go through a read-only file, which its owner did not mean to be changed.
    if (before !== undefined) yield* Effect.mapError(fs.access(target, { writable: true }), unwritable(path))
    yield* Effect.uninterruptible(replaceFile(target, after, privacy))
    return true
  }).pipe(Effect.scoped)
