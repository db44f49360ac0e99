import * as Path from "node:path"

export type DiskEntry = { readonly kind: "file" | "directory" } | { readonly kind: "link"; readonly target: string }

/** The reads that matching needs. They are synchronous, and never fail: what cannot be read is not there. */
export interface DiskView {
  /** What is at an absolute path, without following a link in its last segment. */
  readonly entry: (path: string) => DiskEntry | undefined
  /** The names in a directory. */
  readonly list: (directory: string) => ReadonlyArray<string>
}

export const EMPTY_DISK: DiskView = { entry: () => undefined, list: () => [] }

/** The same disk, asked once about each path, for the span of one call. `beforeRead` can end the work by throwing. */
export const remembering = (disk: DiskView, beforeRead: () => void = () => {}): DiskView => {
  const entries = new Map<string, DiskEntry | undefined>()
  return {
    entry: (path) => {
      if (!entries.has(path)) {
        beforeRead()
        entries.set(path, disk.entry(path))
      }
      return entries.get(path)
    },
    list: (directory) => {
      beforeRead()
      return disk.list(directory)
    },
  }
}

/** Linux gives up on a path at this many links, and opens none that is longer than this. */
const MAX_LINKS = 40
const MAX_PATH_LENGTH = 4096

/** Where an absolute path leads, as the system reads it: `link/..` goes through the link. The file need not exist. */
export const realPath = (disk: DiskView, path: string): string => {
  const ahead = path.split("/").reverse()
  let real = ""
  let links = 0
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    if (name === "" || name === ".") continue
    const next = name === ".." ? real.slice(0, Math.max(0, real.lastIndexOf("/"))) : `${real}/${name}`
    if (next.length > MAX_PATH_LENGTH) return Path.resolve(next, `./${ahead.reverse().join("/")}`)
    const entry = name === ".." ? undefined : disk.entry(next)
    if (entry?.kind === "link" && links++ < MAX_LINKS) {
      if (entry.target.startsWith("/")) real = ""
      ahead.push(...entry.target.split("/").reverse())
    } else real = next
  }
  return real || "/"
}

export const kindOf = (disk: DiskView, path: string): DiskEntry["kind"] | undefined =>
  disk.entry(realPath(disk, path))?.kind

/** What zot's file tools hand to the system: they tidy a relative path, but not an absolute one. */
export const toolPath = (cwd: string, path: string): string => (Path.isAbsolute(path) ? path : Path.join(cwd, path))

/** A path as it is written, and where it leads if that is elsewhere. */
export const namesOf = (disk: DiskView, path: string): ReadonlyArray<string> => {
  const real = realPath(disk, path)
  const written = real === path ? path : Path.resolve(path)
  return written === real ? [real] : [written, real]
}

/** `path` relative to `root`, or `undefined` when it is not inside. Both are absolute and tidy. */
export const below = (root: string, path: string): string | undefined => {
  if (root === "/") return path.slice(1) || undefined
  return path[root.length] === "/" && path.startsWith(root) ? path.slice(root.length + 1) : undefined
}

/** The same for any two paths. */
export const inside = (root: string, path: string): string | undefined => below(Path.resolve(root), Path.resolve(path))
