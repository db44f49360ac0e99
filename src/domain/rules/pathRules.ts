import * as Path from "node:path"
import type { Source } from "../hook/source.js"
import { type DiskView, namesOf } from "../match/links.js"
import type { TooSlow } from "../match/timeLimit.js"
import { along, anchored, pathTest, routesOf } from "../match/wildcard.js"
import type { RuleEntry } from "./rule.js"

export interface RulePlaces {
  readonly home: string
  /** The directory in which zot started. */
  readonly project: string
  readonly repository?: string
  /** Set in a linked worktree. */
  readonly mainCheckout?: string
}

const HOME = /^(~|\$HOME|\$\{HOME\})(?=\/|$)/

/** A relative pattern follows the session's directory, and a later `!` rule can make exceptions to it. */
const isRelative = (pattern: string): boolean => !pattern.startsWith("/") && !HOME.test(pattern)

/** Claude Code drops `./` and a trailing `/**` before it reads the rest as gitignore does, so neither anchors. */
const asGitignore = (pattern: string): string =>
  pattern
    .replace(/^(\.\/+)+/, "")
    .replace(/(?<=[^/])\/\*\*$/, "")
    .replace(/^\/?$/, "/**")

/** The directories at which a file's relative rules start. */
const startsOf = ({ scope, path }: Source, { project, repository = project }: RulePlaces): ReadonlyArray<string> => {
  if (scope !== "project") return [project, repository]
  const folder = Path.dirname(path)
  const holder = Path.basename(folder) === ".claude" ? Path.dirname(folder) : project
  // Claude Code reads the main checkout's local file from anywhere in the repository, and starts its rules there.
  const follows = holder !== project && Path.basename(path) === "settings.local.json"
  return follows ? [holder, project, repository] : [holder]
}

/** In the user's own Claude settings, `/p` starts beside them. */
const besideSettings = ({ scope, family, owner, path }: Source) =>
  scope === "user" && family === "claude" && !owner ? [Path.dirname(path).replace(/\/hooks$/, "")] : undefined

const basesOf = (pattern: string, source: Source, places: RulePlaces): ReadonlyArray<string> => {
  if (pattern.startsWith("//")) return ["/"]
  if (HOME.test(pattern)) return [places.home]
  if (isRelative(pattern)) return startsOf(source, places)
  // People write `/etc/passwd` and mean it.
  const absolute = /^\/[^/*?[\\]+(\/|$)/.test(pattern) ? ["/"] : []
  return [...(besideSettings(source) ?? startsOf(source, places)), ...absolute]
}

/** Every place where the inside of `Read(…)` or `Edit(…)` applies. `cwd` is the session's directory now. */
const anchorsOf = (pattern: string, source: Source, places: RulePlaces, cwd: string) => {
  const moved = cwd !== places.project && isRelative(pattern) ? [cwd] : []
  const rest = asGitignore(pattern.replace(HOME, "").replace(/^\/\//, "/"))
  const bases = [...basesOf(pattern, source, places), ...moved].map((base) => Path.resolve(base))
  return [...new Set(bases)].map((base) => anchored(base, rest))
}

/** A `Read(…)` or `Edit(…)` rule. */
export interface PathEntry {
  readonly entry: RuleEntry
  readonly tool: string
  readonly pattern: string
}

/** A file that a call uses, by one of its names. A directory's ends in a slash. */
export const subjectsOf = (disk: DiskView, path: string): ReadonlyArray<string> => {
  const names = namesOf(disk, path)
  return disk.entry(names.at(-1) ?? path)?.kind === "directory" ? names.map((name) => `${name}/`) : names
}

/** Text that every path which fits must hold. Looking for it spares nearly all calls the pattern itself. */
const longestLiteral = (pattern: string): string =>
  pattern
    .replace(/[[\\].*/s, "")
    .split(/[*?/]/)
    .reduce((longest, piece) => (piece.length > longest.length ? piece : longest))
    .toLowerCase()

const isException = ({ pattern }: PathEntry) => pattern.startsWith("!")

const inOneList = (a: PathEntry, b: PathEntry) =>
  a.entry.source.path === b.entry.source.path && a.entry.kind === b.entry.kind && a.tool === b.tool

/** Gives a function that places the rule on the disk: one that names a link covers its target too. */
const compile = (rule: PathEntry, later: ReadonlyArray<PathEntry>, places: RulePlaces, cwd: string) => {
  const exceptions = later.filter(
    (other) => other.pattern !== "!" && isRelative(rule.pattern) && inOneList(rule, other),
  )
  const excepted = exceptions.map(({ pattern }) => asGitignore(pattern.slice(1)))
  const anchors = anchorsOf(rule.pattern, rule.entry.source, places, cwd)
  // The anchors differ only in their base.
  const pattern = anchors[0]?.pattern ?? ""
  const [literal, test] = [longestLiteral(pattern), pathTest(pattern, excepted)]
  const start = pattern.includes("/") ? pattern.replace(/[^/]*[*?[\\].*/s, "") : ""
  const roots = anchors.map(({ base }) => Path.resolve(base, `./${start}`))
  return (disk: DiskView) => {
    const routes = anchors.flatMap((anchor) => routesOf(disk, anchor))
    const hasLinks = routes.some(({ prefix }) => prefix !== "")
    const covers = (subject: string): boolean | TooSlow => {
      if (!hasLinks && !subject.toLowerCase().includes(literal)) return false
      const end = subject.endsWith("/") ? "/" : ""
      const relatives = routes.flatMap((route) => along(route, end ? subject.slice(0, -1) : subject) ?? [])
      return relatives.map((relative) => test(relative + end)).find(Boolean) ?? false
    }
    return { ...rule, covers, roots }
  }
}

/** How long we rely on where the links that rules name lead. The paths in a call are always looked up afresh. */
const ROUTES_MS = 1000

/** Gives the rules for a session's directory. */
export const pathRules = (rules: ReadonlyArray<PathEntry>, places: RulePlaces) => {
  const exceptions = rules.flatMap((rule, at) => (isException(rule) ? [{ ...rule, at }] : []))
  const after = (at: number) => exceptions.filter((other) => other.at > at)
  let compiled: { readonly cwd: string; readonly rules: ReadonlyArray<ReturnType<typeof compile>> } | undefined
  let placed = { until: 0, rules: [] as ReadonlyArray<ReturnType<ReturnType<typeof compile>>> }
  return (cwd: string, disk: DiskView) => {
    if (compiled?.cwd !== cwd) {
      const all = rules.flatMap((rule, at) => (isException(rule) ? [] : [compile(rule, after(at), places, cwd)]))
      ;[compiled, placed.until] = [{ cwd, rules: all }, 0]
    }
    if (performance.now() > placed.until)
      placed = { rules: compiled.rules.map((place) => place(disk)), until: performance.now() + ROUTES_MS }
    return placed.rules
  }
}
