import * as Path from "node:path"
import { type DiskView, namesOf, realPath } from "../match/links.js"
import { pathTest } from "../match/wildcard.js"
import type { RuleSet } from "../rules/ruleSet.js"
import type { Field } from "../shell/fields.js"
import type { Place } from "../shell/state.js"
import type { Invocation } from "../shell/walk.js"

/** What a search must skip, spelt as that search spells its paths. Without a `kind` it can be either. */
export interface Exclusion {
  readonly glob: string
  readonly kind?: "file" | "directory"
  /** It takes the files that a rule excepts with it, and they are all that the search was for. */
  readonly skipsAll?: boolean
}

export interface Addition {
  readonly after: Field
  readonly words: ReadonlyArray<string>
}

/** A command that prints the paths which a search would read, each ended by a NUL. */
export interface Listing {
  readonly argv: ReadonlyArray<string>
  readonly worstStatus: number
}

/** A command that prints the content of files which it finds by itself. */
export interface Search {
  /** Where the paths that it prints start, and those at which it begins. Missing when the line does not tell. */
  readonly place?: { readonly directory: string; readonly roots: ReadonlyArray<string> }
  readonly listings?: ReadonlyArray<Listing>
  /** A quicker listing, of the files with these names. */
  readonly listingOf?: (names: ReadonlyArray<string>) => Listing
  /** The path in an entry of a listing, where that is not all of it. */
  readonly pathIn?: (entry: string) => string
  readonly followsLinks?: boolean
  /** It can skip a name only in all directories at once. */
  readonly skipsByName?: boolean
  /** `kept` are the listed paths that it must still read. Gives nothing when the command has no way to say that. */
  readonly add: (
    skip: ReadonlyArray<Exclusion>,
    kept: ReadonlyArray<string>,
    isRepeated: boolean,
  ) => ReadonlyArray<Addition> | undefined
}

/** What the rest of a line does to one of its commands. */
export interface Surroundings extends Place {
  /** The commands before it that may make, change or find files. */
  readonly earlier: ReadonlyArray<Invocation>
  readonly isPipedInto: boolean
  /** `xargs` gives it further arguments. */
  readonly isOpenEnded: boolean
}

export type SearchReader = (invocation: Invocation, around: Surroundings) => Search | undefined

/** A byte that is not UTF-8 has reached us as U+FFFD, and only a wildcard can name it. */
export const asGlob = (path: string): string => path.replace(/[\\*?[\]{}]|\s$/g, "\\$&").replaceAll("\uFFFD", "*")

/** What is left of a pattern for the paths in a directory, in each way that its start can fit. Both are split at `/`. */
const remainders = (pattern: ReadonlyArray<string>, directory: ReadonlyArray<string>) => {
  const next = (at: number, name: string): ReadonlyArray<number> => {
    const segment = pattern[at]
    if (segment === undefined) return [at]
    if (segment === "**") return [at, ...next(at + 1, name)]
    return pathTest(segment)(name) === false ? [] : [at + 1]
  }
  const reached = directory.reduce((places, name) => [...new Set(places.flatMap((at) => next(at, name)))], [0])
  return reached.map((at) => pattern.slice(at).join("/") || "**")
}

const from = (directory: string, path: string) => (path.startsWith("/") ? path : `${directory}/${path}`)

const segments = (path: string) => path.split("/").filter(Boolean)

/**
 * The rules' own patterns, for a search whose files are not known. A `root` of `**` is not known either.
 * One that is not `exact` skips more than the rules protect.
 */
export const patternsIn = (rules: RuleSet, disk: DiskView, directory: string, root: string, { skipsByName }: Search) =>
  rules.protectedPatterns().flatMap(({ base, pattern, hasExceptions }) => {
    const own = segments(pattern.replace(/\\.|[{}]/g, (it) => (it.length > 1 ? it : `\\${it}`)))
    const whole = [...segments(asGlob(realPath(disk, base))), ...(/\/./.test(pattern) ? [] : ["**"]), ...own]
    return remainders(whole, segments(realPath(disk, root === "**" ? directory : from(directory, root)))).map(
      (rest) => ({
        glob: root === "" ? rest : `${root.replace(/\/+$/, "")}/${rest}`,
        kind: pattern.endsWith("/") ? ("directory" as const) : undefined,
        exact: !hasExceptions && (!skipsByName || /^\*\*(\/[^/]+)?$/.test(rest)),
        /** Set where it is for one name at any depth. */
        name: /^\*\*\/([^/]+)$/.exec(rest)?.[1],
        skipsAll: hasExceptions && /^[*/]+$/.test(rest),
      }),
    )
  })

/** A directory's absolute names, and the highest directory above it, or itself, that a rule covers whole. */
type Folder = { readonly names: ReadonlyArray<string>; readonly covered: string | undefined }

/** Sorts a listing's entries into what to skip, a whole directory where a rule covers it, and what is `kept`. `take` says whether to go on. */
export const sorter = (
  rules: RuleSet,
  disk: DiskView,
  directory: string,
  { pathIn, followsLinks }: Search,
  maxFiles: number,
) => {
  const [skip, kept] = [new Map<string, Exclusion>(), [] as Array<string>]
  const folders = new Map<string, Folder>()
  const folderAt = (path: string): Folder => {
    const known = folders.get(path)
    if (known) return known
    const [names, parent] = [namesOf(disk, from(directory, path)), Path.dirname(path)]
    const isCovered = () => names.map((name) => rules.protects(name, true)).some((rule) => rule && !rule.except)
    const covered = parent === path ? undefined : (folderAt(parent).covered ?? (isCovered() ? path : undefined))
    folders.set(path, { names, covered })
    return { names, covered }
  }
  let count = 0
  const take = (entry: string) => {
    const path = pathIn?.(entry) ?? entry
    const { names, covered } = folderAt(Path.dirname(path))
    const files = () =>
      followsLinks ? namesOf(disk, from(directory, path)) : names.map((name) => `${name}/${Path.basename(path)}`)
    if (covered) skip.set(covered, { glob: asGlob(covered), kind: "directory" })
    else if (files().some((file) => rules.protects(file))) skip.set(path, { glob: asGlob(path), kind: "file" })
    else kept.push(path)
    return ++count <= maxFiles
  }
  return { take, skip, kept }
}
