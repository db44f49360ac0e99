import { along, type PathTest, pathTest, type Route, router } from "../match/gitignore.js"
import { type DiskView, namesOf } from "../match/links.js"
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
interface Subject {
  readonly path: string
  readonly lowerCase: string
  readonly isDirectory: boolean
}

const subjectsOf = (disk: DiskView, path: string): ReadonlyArray<Subject> => {
  const names = namesOf(disk, path)
  const isDirectory = disk.entry(names.at(-1) ?? path)?.kind === "directory"
  return names.map((name) => ({ path: name, lowerCase: name.toLowerCase(), isDirectory }))
}

/** Files that a call uses in one way. */
export interface Subjects {
  readonly each: ReadonlyArray<Subject>
  readonly allText: string
}

export const subjects = (disk: DiskView, paths: ReadonlyArray<string>): Subjects => {
  const each = [...new Set(paths)].flatMap((path) => subjectsOf(disk, path))
  return { each, allText: each.map(({ lowerCase }) => lowerCase).join("\n") }
}

export interface PathRule extends Omit<PathEntry, "pattern"> {
  readonly covers: (used: Subjects) => boolean | TooSlow
}

/** Text that every path which fits must hold. Looking for it spares nearly all calls the pattern itself. */
const longestLiteral = (pattern: string): string =>
  pattern
    .replace(/[[\\].*/s, "")
    .split(/[*?/]/)
    .reduce((longest, piece) => (piece.length > longest.length ? piece : longest))
    .toLowerCase()

const coverage = (routes: ReadonlyArray<Route>, literal: string, test: PathTest, { each, allText }: Subjects) => {
  if (!allText.includes(literal)) return false
  for (const { path, lowerCase, isDirectory } of each) {
    if (!lowerCase.includes(literal)) continue
    for (const route of routes) {
      const relative = along(route, path)
      const result = relative !== undefined && test(isDirectory ? `${relative}/` : relative)
      if (result) return result
    }
  }
  return false
}

const isException = ({ pattern }: PathEntry) => pattern.startsWith("!")

const inOneList = (a: PathEntry, b: PathEntry) =>
  a.entry.source.path === b.entry.source.path && a.entry.kind === b.entry.kind && a.tool === b.tool

const compile = (rules: ReadonlyArray<PathEntry>, places: RulePlaces, cwd: string) => {
  const exceptions = rules.flatMap((rule, at) => (isException(rule) && rule.pattern !== "!" ? [{ rule, at }] : []))
  return rules.flatMap((rule, at) => {
    if (isException(rule)) return []
    const later = exceptions.filter((other) => other.at > at && isRelative(rule.pattern) && inOneList(rule, other.rule))
    const excepted = later.map((other) => asGitignore(other.rule.pattern.slice(1)))
    const anchors = anchorsOf(rule.pattern, rule.entry.source, places, cwd)
    // The anchors differ only in their base.
    const pattern = anchors[0]?.pattern ?? ""
    return [
      {
        entry: rule.entry,
        tool: rule.tool,
        anchors,
        literal: longestLiteral(pattern),
        test: pathTest(pattern, excepted),
      },
    ]
  })
}

/** How long we rely on where the links that rules name lead. The paths in a call are always looked up afresh. */
const ROUTES_MS = 1000

/** Gives the rules for a session's directory, placed on the disk: one that names a link covers its target too. */
export const pathRules = (rules: ReadonlyArray<PathEntry>, places: RulePlaces) => {
  let compiled: { readonly cwd: string; readonly rules: ReturnType<typeof compile> } | undefined
  let placed: { readonly until: number; readonly rules: ReadonlyArray<PathRule> } | undefined
  return (cwd: string, disk: DiskView): ReadonlyArray<PathRule> => {
    if (compiled?.cwd !== cwd) [compiled, placed] = [{ cwd, rules: compile(rules, places, cwd) }, undefined]
    if (placed === undefined || performance.now() > placed.until) {
      const routesOf = router(disk)
      const fresh = compiled.rules.map(({ entry, tool, anchors, literal, test }): PathRule => {
        const routes = anchors.flatMap(routesOf)
        const hasLinks = routes.some(({ prefix }) => prefix !== "")
        return { entry, tool, covers: (used) => coverage(routes, hasLinks ? "" : literal, test, used) }
      })
      placed = { rules: fresh, until: performance.now() + ROUTES_MS }
    }
    return placed.rules
  }
}
