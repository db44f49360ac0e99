import { basename, dirname } from "node:path"
import * as FileSystem from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { Disk, type DiskReader } from "../runtime/Disk.js"

const NEVER_CHANGED = { ino: 0, mtimeMs: 0, ctimeMs: 0, birthtimeMs: 0 }

/**
 * A `FileSystem` and a `Disk` on which these files, named by absolute paths, lie over those of the real disk.
 * Writes go to the real one, and a file that is written there counts from then on.
 */
export const filesInMemory = Effect.fnUntraced(function* (files: ReadonlyMap<string, string>) {
  const [real, fs] = yield* Effect.all([Disk, FileSystem.FileSystem])
  const covered = new Map([...files.keys()].map((path) => [path, real.info(path)?.ino]))
  const directories = new Map<string, Set<string>>()
  for (const file of files.keys())
    for (let path = file; path !== "/"; path = dirname(path))
      directories.set(dirname(path), (directories.get(dirname(path)) ?? new Set<string>()).add(basename(path)))

  const held = (path: string) => {
    const text = files.has(path) && real.info(path)?.ino === covered.get(path) ? files.get(path) : undefined
    if (text === undefined && (!directories.has(path) || real.entry(path))) return undefined
    const [content, kind] = [Buffer.from(text ?? ""), text === undefined ? "directory" : "file"] as const
    return { ...NEVER_CHANGED, content, kind, size: content.length, mode: 0o755, uid: process.getuid?.() ?? 0 }
  }
  const disk: DiskReader = {
    entry: (path) => held(path) ?? real.entry(path),
    info: (path, followsLinks) => held(path) ?? real.info(path, followsLinks),
    list: (path) => [...new Set([...real.list(path), ...(directories.get(path) ?? [])])],
    realPath: (path) => (held(path) ? path : real.realPath(path)),
    text: (path, maxBytes) =>
      held(path) && (held(path)?.size ?? 0) <= maxBytes ? files.get(path) : real.text(path, maxBytes),
    bytes: (path, from, length) =>
      held(path)?.content.subarray(from).subarray(0, length) ?? real.bytes(path, from, length),
  }
  const root = yield* Effect.orDie(fs.stat("/"))
  const fileSystem = FileSystem.make({
    ...fs,
    stat: (path) => {
      const { kind, size = 0, mode = 0, uid } = held(path) ?? {}
      const info = { ...root, size: FileSystem.Size(size), mode, uid: Option.fromNullable(uid) }
      return kind ? Effect.succeed({ ...info, type: kind === "file" ? "File" : "Directory" }) : fs.stat(path)
    },
    access: (path, options) => (held(path) ? Effect.void : fs.access(path, options)),
    readFile: (path) => Effect.orElse(Effect.fromNullable(held(path)?.content), () => fs.readFile(path)),
    readDirectory: (path, options) =>
      directories.has(path) ? Effect.succeed([...disk.list(path)]) : fs.readDirectory(path, options),
  })
  return Context.make(FileSystem.FileSystem, fileSystem).pipe(Context.add(Disk, disk))
})
