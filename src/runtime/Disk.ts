import * as Fs from "node:fs"
import * as Context from "effect/Context"
import type { DiskView } from "../domain/match/links.js"
import { attempt, objectOr, parseJson } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"

export interface FileInfo extends Pick<Fs.Stats, "size" | "mode" | "uid" | "ino" | `${"m" | "c" | "birth"}timeMs`> {
  readonly kind: "file" | "directory" | "other"
}

/** All of these follow links, and give `undefined` for what is missing or cannot be read. */
export interface DiskReader extends DiskView {
  readonly info: (path: string, followsLinks?: boolean) => FileInfo | undefined
  /** As the system spells it, which on macOS includes the case. */
  readonly realPath: (path: string) => string | undefined
  /** A regular file's text, unless the file is larger than `maxBytes`. */
  readonly text: (path: string, maxBytes: number) => string | undefined
  /** At most `length` bytes of a regular file. A negative `from` counts from the end. */
  readonly bytes: (path: string, from: number, length: number) => Buffer | undefined
}

const info = (path: string, followsLinks = true): FileInfo | undefined => {
  const stats = attempt(() => (followsLinks ? Fs.statSync : Fs.lstatSync)(path, { throwIfNoEntry: false }))
  return stats && { ...stats, kind: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other" }
}

const bytes = (path: string, from: number, length: number) => {
  const file = info(path)
  // Opening a FIFO or a device could wait for ever.
  const fd = file?.kind === "file" && attempt(() => Fs.openSync(path, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK))
  if (!file || typeof fd !== "number") return undefined
  const start = from < 0 ? Math.max(0, file.size + from) : from
  const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, file.size - start)))
  const read = attempt(() => buffer.subarray(0, Fs.readSync(fd, buffer, 0, buffer.length, start)))
  Fs.closeSync(fd)
  return read
}

const disk: DiskReader = {
  entry: (path) =>
    attempt(() => {
      const stats = Fs.lstatSync(path, { throwIfNoEntry: false })
      if (stats?.isSymbolicLink()) return { kind: "link", target: Fs.readlinkSync(path) }
      return stats && { kind: stats.isDirectory() ? "directory" : "file" }
    }),
  list: (directory) => (Fs.existsSync(directory) && attempt(() => Fs.readdirSync(directory))) || [],
  realPath: (path) => (Fs.existsSync(path) ? attempt(() => Fs.realpathSync.native(path)) : undefined),
  text: (path, maxBytes) => ((info(path)?.size ?? 0) > maxBytes ? undefined : bytes(path, 0, maxBytes)?.toString()),
  info,
  bytes,
}

/** The object in a file of ours or of zot's. It is empty when there is none. */
export const jsonAt = (disk: DiskReader, path: string) =>
  objectOr(parseJson(disk.text(path, LIMITS.settingsBytes) ?? ""))

/** The disk for those who decide without waiting, such as rules. The platform's `FileSystem` cannot do that. */
export class Disk extends Context.Reference<Disk>()("zot-cluade-hooks/Disk", { defaultValue: () => disk }) {}
