import * as Fs from "node:fs"
import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { readSmallFile } from "../../runtime/privateFile.js"
import { StartDirectory } from "../../shared/Project.js"

export interface Repository {
  /** The top of this checkout. */
  readonly root: string
  /** The same, or for a worktree the checkout that it was added to. A bare repository has none. */
  readonly mainCheckout?: string
}

interface FoundRepository extends Repository {
  /** Another user made it above us, as anyone can in /tmp. Like git, we take nothing from it. */
  readonly isForeign?: true
}

const POINTER_BYTES = 8192

const statOrNothing = (path: string) => {
  try {
    return Fs.statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** A worktree's `.git` file names a directory whose `commondir` leads to the main one. A submodule's has none. */
const mainCheckoutOf = (root: string): string | undefined => {
  try {
    const named = /^gitdir: *(.+)/.exec(readSmallFile(Path.join(root, ".git"), POINTER_BYTES) ?? "")?.[1]
    const own = Path.resolve(root, named?.trim() ?? ".git")
    const common = readSmallFile(Path.join(own, "commondir"), POINTER_BYTES)
    if (common === undefined) return root
    const shared = Path.resolve(own, common.trim())
    return Path.basename(shared) === ".git" ? Path.dirname(shared) : undefined
  } catch {
    return root
  }
}

const searchUpFrom = (start: string): FoundRepository | undefined => {
  for (let root = start; ; root = Path.dirname(root)) {
    const git = statOrNothing(Path.join(root, ".git"))
    if (git !== undefined) {
      if (![process.getuid?.(), statOrNothing(start)?.uid].includes(git.uid)) return { root, isForeign: true }
      return { root, mainCheckout: git.isFile() ? mainCheckoutOf(root) : root }
    }
    if (root === Path.dirname(root)) return undefined
  }
}

/** The git repository that holds a directory. It costs one `stat` for each level, and starts no process. */
export const findRepository = (directory: string): FoundRepository | undefined => {
  const real = statOrNothing(directory) ? Fs.realpathSync.native(directory) : directory
  const found = searchUpFrom(real)
  if (found === undefined || real === directory) return found
  // Keep the spelling of a directory that was reached through a link, where that leads to the same root.
  const spelt = Path.resolve(directory, Path.relative(real, found.root))
  if (!statOrNothing(spelt) || Fs.realpathSync.native(spelt) !== found.root) return found
  return { ...found, root: spelt, mainCheckout: found.mainCheckout === found.root ? spelt : found.mainCheckout }
}

/** The same, unless it is another user's. */
export const repositoryOf = (directory: string): Repository | undefined => {
  const found = findRepository(directory)
  return found?.isForeign ? undefined : found
}

/** A `Discovery` can be used on its own, with nothing but a project. */
export const startDirectoryOr = (project: string): Effect.Effect<string> =>
  Effect.map(
    Effect.serviceOption(StartDirectory),
    Option.getOrElse(() => project),
  )
