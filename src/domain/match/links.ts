import * as Path from "node:path"

export type DiskEntry = { readonly kind: "file" | "directory" } | { readonly kind: "link"; readonly target: string }

/** The reads that matching needs. They are synchronous, and never fail: what cannot be read is not there. */
export interface DiskView {
  /** What is at an absolute path, without following a link in its last segment. */
  readonly entry: (path: string) => DiskEntry | undefined
  /** The names in a directory. */
  readonly list: (directory: string) => ReadonlyArray<string>
  /** A small file's text. */
  readonly text?: (path: string, maxBytes: number) => string | undefined
}

export const EMPTY_DISK: DiskView = { entry: () => undefined, list: () => [] }

/** The same disk, asked once about each path, for the span of one call. `beforeRead` can end the work by throwing. */
export const remembering = (disk: DiskView, beforeRead: () => void = () => {}): DiskView => {
  const entries = new Map<string, DiskEntry | undefined>()
  const read = <A>(what: (path: string) => A, path: string) => {
    beforeRead()
    return what(path)
  }
  const entry = (path: string) => (entries.has(path) ? entries : entries.set(path, read(disk.entry, path))).get(path)
  return { entry, list: (directory) => read(disk.list, directory), text: disk.text }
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

/** The nearest folder with a `.git`, from an absolute directory upwards. */
export const checkoutAround = (directory: string, find: (path: string) => object | undefined): string | undefined => {
  if (find(Path.join(directory, ".git"))) return directory
  return directory === "/" ? undefined : checkoutAround(Path.dirname(directory), find)
}

/** Folders that tools fill, and can fill again. What lies in them is nobody's own file. */
const INSTALLED = /(^|\/)(\.git|node_modules|\.?venv|site-packages|__pycache__|\.tox|\.terraform)(\/|$)/
const MAX_ENTRIES = 5000

export const isInstalled = (path: string): boolean => INSTALLED.test(path)

/** Visits what is below a directory, nearest first, without following links. `visit` says whether to go in. */
export const visitBelow = (
  disk: DiskView,
  root: string,
  visit: (path: string, kind: DiskEntry["kind"] | undefined, depth: number) => boolean,
): void => {
  const directories = [{ directory: root === "/" ? "" : root, depth: 1 }]
  let seen = 0
  for (const { directory, depth } of directories)
    for (const name of disk.list(directory || "/")) {
      if (++seen > MAX_ENTRIES) return
      const path = `${directory}/${name}`
      const kind = disk.entry(path)?.kind
      if (visit(path, kind, depth) && kind === "directory" && !isInstalled(name))
        directories.push({ directory: path, depth: depth + 1 })
    }
}
