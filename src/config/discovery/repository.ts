import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { Disk, type DiskReader } from "../../runtime/Disk.js"

export interface Repository {
  /** The top of this checkout. */
  readonly root: string
  /** The same, or for a worktree the checkout that it was added to. A bare repository has none. */
  readonly mainCheckout?: string
  /** Another user made it above us, as anyone can in /tmp. Like git, we take nothing from it. */
  readonly isForeign?: true
}

const POINTER_BYTES = 8192

/** A worktree's `.git` file names a directory whose `commondir` leads to the main one. A submodule's has none. */
const mainCheckoutOf = (disk: DiskReader, root: string, realRoot: string): string | undefined => {
  const named = /^gitdir: *(.+)/.exec(disk.text(Path.join(root, ".git"), POINTER_BYTES) ?? "")?.[1]
  const own = named && Path.resolve(realRoot, named.trim())
  const common = own && disk.text(Path.join(own, "commondir"), POINTER_BYTES)
  if (!common) return root
  const shared = Path.resolve(own, common.trim())
  return Path.basename(shared) === ".git" ? Path.dirname(shared) : undefined
}

/** The git repository that holds a directory. It costs one `stat` for each level, and starts no process. */
export const findRepository = (disk: DiskReader, directory: string): Repository | undefined => {
  const start = disk.realPath(directory) ?? directory
  for (let real = start; ; real = Path.dirname(real)) {
    const git = disk.info(Path.join(real, ".git"))
    if (git !== undefined) {
      // Keep the spelling of a directory that was reached through a link, where that leads to the same root.
      const spelt = Path.resolve(directory, Path.relative(start, real))
      const root = disk.realPath(spelt) === real ? spelt : real
      const isOurs = [process.getuid?.(), disk.info(start)?.uid].includes(git.uid)
      return isOurs ? { root, mainCheckout: mainCheckoutOf(disk, root, real) } : { root, isForeign: true }
    }
    if (real === Path.dirname(real)) return undefined
  }
}

/** The same, unless it is another user's. */
export const repositoryOf = (directory: string): Effect.Effect<Repository | undefined> =>
  Effect.map(Disk, (disk) => [findRepository(disk, directory)].find((found) => !found?.isForeign))
