import * as Path from "node:path"
import * as Arr from "effect/Array"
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
  /** It would skip far more than its rule protects: everything, or for `config/*.json` every `*.json`. */
  readonly isTooWide?: boolean
}

export const globsOf = ({ glob, kind }: Exclusion): ReadonlyArray<string> =>
  kind === "file" ? [glob] : kind === "directory" ? [`${glob}/**`] : [glob, `${glob}/**`]

export type Addition = { readonly after: Field; readonly words: ReadonlyArray<string> }

/** A program and its arguments. It prints the paths that a search would read, each ended by a NUL. */
export type Listing = ReadonlyArray<string>

/** What a search must skip, and the listed paths that it must still read. */
export type Plan = { readonly skip: ReadonlyArray<Exclusion>; readonly kept: ReadonlyArray<string> }

/** A command that prints the content of files which it finds by itself. */
export interface Search {
  /** Where the paths that it prints start, and those at which it begins. Missing when the line does not tell. */
  readonly place?: { readonly directory: string; readonly roots: ReadonlyArray<string> }
  readonly listings?: ReadonlyArray<Listing>
  /** Past this exit status, a listing has missed files that the search may find. */
  readonly worstStatus?: number
  /** A quicker listing, of the files with these names. */
  readonly listingOf?: (names: ReadonlyArray<string>) => Listing
  /** The path in an entry of a listing, where that is not all of it. */
  readonly pathIn?: (entry: string) => string
  readonly followsLinks?: boolean
  /** It can skip a name only in all directories at once. */
  readonly skipsByName?: boolean
  /** Gives nothing when the command has no way to say that. */
  readonly add: (plan: Plan, isInLoop: boolean) => ReadonlyArray<Addition> | undefined
}

/** What the rest of a line does to one of its commands. What takes a pass over the line is a function. */
export interface Surroundings extends Place {
  /** The commands before it that may make, change or find files. */
  readonly earlier: () => ReadonlyArray<Invocation>
  readonly isPipedInto: () => boolean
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
    const start = realPath(disk, root === "**" ? directory : from(directory, root))
    return remainders(whole, segments(start)).map((rest) => ({
      glob: root === "**" ? `**/${rest.replace(/^\*\*\//, "")}` : asGlob(root).replace(/(?<=[^/])\/*$/, "/") + rest,
      kind: pattern.endsWith("/") ? ("directory" as const) : undefined,
      exact: !hasExceptions && (!skipsByName || /^\*\*(\/[^/]+)?$/.test(rest)),
      nameAtAnyDepth: /^\*\*\/([^/]+)$/.exec(rest)?.[1],
      isTooWide: (hasExceptions && /^[*/]+$/.test(rest)) || (skipsByName && /[^*]\/.*\*[^*/]+$|^\*[^*/]+$/.test(rest)),
    }))
  })

/** Skips the protected ones among these paths, and a whole directory where a rule covers it. */
export const planFor = (paths: Iterable<string>, rules: RuleSet, disk: DiskView, directory: string, search: Search) => {
  const [skip, kept] = [new Map<string, Exclusion>(), [] as Array<string>]
  const coveredFolder = (path: string): string | undefined => {
    if (Path.dirname(path) === path) return undefined
    const found = namesOf(disk, from(directory, path)).map((name) => rules.protects(name, true))
    return coveredFolder(Path.dirname(path)) ?? (found.some((rule) => rule && !rule.except) ? path : undefined)
  }
  for (const [folder, files] of Object.entries(Arr.groupBy(paths, (path) => `${Path.dirname(path)}/`))) {
    const [covered, names] = [coveredFolder(folder.slice(0, -1) || "/"), namesOf(disk, from(directory, folder))]
    const namesFor = (file: string) =>
      search.followsLinks ? namesOf(disk, from(directory, file)) : names.map((it) => `${it}/${Path.basename(file)}`)
    for (const file of files) {
      if (covered) skip.set(covered, { glob: asGlob(covered), kind: "directory" })
      else if (namesFor(file).some((name) => rules.protects(name))) skip.set(file, { glob: asGlob(file), kind: "file" })
      else kept.push(file)
    }
  }
  return { skip: [...skip.values()], kept }
}
