import { along, type PathTest, pathTest, type Route, routesOf } from "../match/gitignore.js"
import { type Disk, kindOf, namesOf } from "../match/links.js"
import type { TooSlow } from "../match/timeLimit.js"
import { anchorsOf, asGitignore, isRelative, type RulePlaces } from "./pathPattern.js"
import type { RuleEntry } from "./rule.js"

/** A `Read(…)` or `Edit(…)` rule. */
export interface PathEntry {
  readonly entry: RuleEntry
  readonly tool: string
  readonly pattern: string
}

/** One name of a file that a call uses. */
export interface Subject {
  readonly path: string
  readonly lowerCase: string
  readonly isDirectory: boolean
}

export const subjectsOf = (disk: Disk, path: string): ReadonlyArray<Subject> => {
  const isDirectory = kindOf(disk, path) === "directory"
  return namesOf(disk, path).map((name) => ({ path: name, lowerCase: name.toLowerCase(), isDirectory }))
}

export interface PathRule extends PathEntry {
  readonly covers: (subjects: ReadonlyArray<Subject>) => boolean | TooSlow
}

/** Text that every path which fits must hold. Looking for it spares nearly all calls the pattern itself. */
const longestLiteral = (pattern: string): string =>
  pattern
    .replace(/[[\\].*/s, "")
    .split(/[*?/]/)
    .reduce((longest, piece) => (piece.length > longest.length ? piece : longest))
    .toLowerCase()

const coverage = (routes: ReadonlyArray<Route>, literal: string, test: PathTest, subjects: ReadonlyArray<Subject>) => {
  for (const route of routes)
    for (const { path, lowerCase, isDirectory } of subjects) {
      const relative = route.prefix !== "" || lowerCase.includes(literal) ? along(route, path) : undefined
      const result = relative !== undefined && test(isDirectory ? `${relative}/` : relative)
      if (result) return result
    }
  return false
}

const isException = ({ pattern }: PathEntry) => pattern.startsWith("!")

const inOneList = (a: PathEntry, b: PathEntry) =>
  a.entry.source.path === b.entry.source.path && a.entry.kind === b.entry.kind && a.tool === b.tool

/** Places the rules on the disk as it is now: a rule that names a link covers the link's target too. */
export const placeRules = (
  rules: ReadonlyArray<PathEntry>,
  places: RulePlaces,
  cwd: string,
  disk: Disk,
): ReadonlyArray<PathRule> => {
  const exceptions = rules.flatMap((rule, at) => (isException(rule) && rule.pattern !== "!" ? [{ rule, at }] : []))
  return rules.flatMap((rule, at) => {
    if (isException(rule)) return []
    const later = exceptions.filter((other) => other.at > at && isRelative(rule.pattern) && inOneList(rule, other.rule))
    const excepted = later.map((other) => asGitignore(other.rule.pattern.slice(1)))
    const anchors = anchorsOf(rule.pattern, rule.entry.source, places, cwd)
    // The anchors differ only in their base.
    const pattern = anchors[0]?.pattern ?? ""
    const [literal, test] = [longestLiteral(pattern), pathTest(pattern, excepted)]
    const routes = anchors.flatMap((anchor) => routesOf(disk, anchor))
    return [{ ...rule, covers: (subjects) => coverage(routes, literal, test, subjects) }]
  })
}
