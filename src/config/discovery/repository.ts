import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { below, checkoutAround } from "../../domain/match/links.js"
import { Disk, type DiskReader } from "../../runtime/Disk.js"

export interface Repository {
  /** The top of this checkout. */
  readonly root: string
  /** A real path that all its worktrees share: the main checkout's, or the bare repository's. */
  readonly id: string
  /** Set in a linked worktree, unless the repository is bare. */
  readonly mainCheckout?: string
  /** Another user made it above us, as anyone can in /tmp. Like git, we take nothing from it. */
  readonly isForeign?: true
}

const POINTER_BYTES = 8192

/** Where one of git's one-line files leads. */
const follow = (disk: DiskReader, folder: string, name: string) => {
  const target = disk.text(Path.join(folder, name), POINTER_BYTES)?.replace(/^gitdir:/, "")
  return target && (disk.realPath(Path.resolve(folder, target.trim())) ?? "/")
}

/** A `.git` file can claim any repository, and so its approvals. That repository must know it as a worktree. */
const sharedBy = (disk: DiskReader, root: string): Pick<Repository, "id" | "mainCheckout"> => {
  const own = follow(disk, root, ".git")
  const common = own && follow(disk, own, "commondir")
  if (!common || Path.dirname(own) !== Path.join(common, "worktrees")) return { id: root }
  if (Path.dirname(follow(disk, own, "gitdir") ?? `${root}/.git`) !== root) return { id: root }
  const mainCheckout = Path.basename(common) === ".git" ? Path.dirname(common) : undefined
  return { id: mainCheckout ?? common, mainCheckout }
}

/** The git repository that holds a directory. It costs one `stat` for each level, and starts no process. */
export const findRepository = (disk: DiskReader, directory: string): Repository | undefined => {
  const start = disk.realPath(directory) ?? directory
  const real = checkoutAround(Path.resolve(start), disk.info)
  if (real === undefined) return undefined
  // Keep the spelling of a directory that was reached through a link, where that leads to the same root.
  const spelt = Path.resolve(directory, Path.relative(start, real))
  const root = disk.realPath(spelt) === real ? spelt : real
  const isOurs = [process.getuid?.(), disk.info(start)?.uid].includes(disk.info(Path.join(real, ".git"))?.uid)
  return isOurs ? { root, ...sharedBy(disk, real) } : { root, id: real, isForeign: true }
}

/** The same, unless it is another user's. A directory without one stands for itself. */
export const repositoryAt = (disk: DiskReader, directory: string): Repository => {
  const found = findRepository(disk, directory)
  return found && !found.isForeign ? found : { root: directory, id: disk.realPath(directory) ?? directory }
}

export const repositoryOf = (directory: string) => Effect.map(Disk, (disk) => repositoryAt(disk, directory))

/** The checkout that holds a directory, and its repository's others. git keeps a note of where each worktree is. */
export const checkoutsAt = (disk: DiskReader, directory: string) => {
  const { root, id, mainCheckout } = repositoryAt(disk, directory)
  const notes = Path.join(id, disk.entry(Path.join(id, ".git")) ? ".git" : "", "worktrees")
  const linked = disk.list(notes).map((name) => Path.dirname(follow(disk, Path.join(notes, name), "gitdir") || "/"))
  // The note of a worktree that was deleted leads nowhere.
  return { root, mainCheckout, worktrees: linked.filter((it) => it !== "/" && it !== disk.realPath(root)) }
}

/** `root`, and each folder from there to the one that holds `directory`. */
export const foldersAbove = (disk: DiskReader, root: string, directory: string): ReadonlyArray<string> => {
  const way = below(root, directory) ?? below(disk.realPath(root) ?? root, disk.realPath(directory) ?? directory)
  return way?.split("/").map((_, depth, names) => Path.join(root, ...names.slice(0, depth))) ?? []
}

/**
 * Tells whether a main checkout tracks a file, without starting git: its index has each path whole, after the length.
 * An index in another form (version 4, or split) hides the path, which errs towards keeping a guard.
 */
export const isInIndex = (disk: DiskReader, checkout: string, path: string): boolean => {
  const name = Buffer.from(Path.relative(checkout, path))
  const entry = Buffer.concat([Buffer.of(name.length >> 8, name.length), name, Buffer.of(0)])
  return disk.bytes(Path.join(checkout, ".git/index"), 0, Infinity)?.includes(entry) ?? false
}
