import * as Path from "node:path"
import type { Source } from "../hook/source.js"
import { below, type DiskView } from "../match/links.js"
import type { TooSlow } from "../match/timeLimit.js"
import { along, anchored, folded, pathTest, type Route, routesOf } from "../match/wildcard.js"
import type { RuleEntry } from "./rule.js"

export interface RulePlaces {
  readonly home: string
  /** The directory in which zot started. */
  readonly project: string
  readonly repository?: string
  /** For that directory and each that the user has changed to: its repository's root, and the other checkouts. */
  readonly checkouts?: ReadonlyArray<{ root: string; mainCheckout?: string; worktrees?: ReadonlyArray<string> }>
  readonly zotHome?: string
  readonly temporary?: string
}

const NAMED_PLACES = { "~": "home", HOME: "home", ZOT_HOME: "zotHome", TMPDIR: "temporary" } as const
export const NAMED_PLACE = /^(?:(~)|\$(HOME|ZOT_HOME|TMPDIR)|\$\{(HOME|ZOT_HOME|TMPDIR)\})(?=\/|$)/

/** A relative pattern follows the session's directory, and a later `!` rule can make exceptions to it. */
export const isRelative = (pattern: string): boolean => !pattern.startsWith("/") && !NAMED_PLACE.test(pattern)

/** Claude Code drops `./` and a trailing `/**` before it reads the rest as gitignore does, so neither anchors. */
const asGitignore = (pattern: string): string =>
  pattern
    .replace(/^(\.\/+)+/, "")
    .replace(/(?<=[^/])\/\*\*$/, "")
    .replace(/^\/?$/, "/**")

/** The directories at which a file's relative rules start. */
export const startsOf = ({ source, within }: RuleEntry, places: RulePlaces): [string, ...Array<string>] => {
  const { project, repository = project } = places
  if (source.scope !== "project") return [project, repository]
  const directory = Path.dirname(source.path)
  const folder = source.folder ?? (Path.basename(directory) === ".claude" ? Path.dirname(directory) : project)
  // Claude Code reads the main checkout's local file from anywhere in the repository, and starts its rules there.
  const follows = !within && folder !== project && Path.basename(source.path) === "settings.local.json"
  return follows ? [folder, project, repository] : [folder]
}

/** In the user's own Claude settings, `/p` starts beside them. */
const besideSettings = ({ scope, family, owner, path }: Source) =>
  scope === "user" && family === "claude" && !owner ? [Path.dirname(path).replace(/\/hooks$/, "")] : undefined

/** Text that every path which fits must hold. Looking for it spares nearly all calls the pattern itself. */
const longestLiteral = (pattern: string): string =>
  folded(pattern)
    .replace(/[[\\].*/s, "")
    .split(/[*?/]/)
    .reduce((longest, piece) => (piece.length > longest.length ? piece : longest))

interface Usage {
  /** An exception is read strictly: letter case counts, and `/p` is never absolute. */
  readonly isException?: boolean
  /** The patterns of the later `!` rules. */
  readonly negations?: ReadonlyArray<string>
  /** It also covers the same paths in the repository's other checkouts. */
  readonly coversTwins: boolean
}

/** Every place where the inside of `Read(…)` or `Edit(…)` applies. `cwd` is the session's directory now. */
const basesOf = (text: string, entry: RuleEntry, { isException }: Usage, places: RulePlaces, cwd: string) => {
  const named = NAMED_PLACE.exec(text)?.findLast(Boolean) as keyof typeof NAMED_PLACES | undefined
  const starts = startsOf(entry, places)
  if (entry.only === "printing") return [Path.dirname(entry.source.path)]
  if (named) return [places[NAMED_PLACES[named]] ?? []].flat()
  if (text.startsWith("//")) return ["/"]
  if (isRelative(text)) return cwd === places.project || entry.within ? starts : [...starts, cwd]
  if (isException) return starts
  // People write `/etc/passwd` and mean it.
  return [...(besideSettings(entry.source) ?? starts), ...(/^\/[^/*?[\\]+(\/|$)/.test(text) ? ["/"] : [])]
}

/** The innermost of these folders that holds a path. A worktree may lie inside its main checkout. */
export const holderOf = (path: string, roots: ReadonlyArray<string | undefined>) =>
  roots.toSorted().findLast((root) => root && (root === path || below(root, path)))

/** Gives a function that places a pattern on the disk, where one that names a link covers its target too. */
export const pathPattern = (text: string, entry: RuleEntry, places: RulePlaces, usage: Usage) => {
  const { isException, negations = [], coversTwins } = usage
  const roots = places.checkouts?.map(({ root }) => root) ?? []
  const repository = holderOf(startsOf(entry, places)[0], roots) ?? roots[0]
  const { mainCheckout, worktrees = [] } = places.checkouts?.find(({ root }) => root === repository) ?? {}
  const forGit = entry.only === "printing" ? String : asGitignore
  const rest = forGit(entry.only === "printing" ? text : text.replace(NAMED_PLACE, "").replace(/^\/\//, "/"))
  const fold = isException ? (path: string) => path.normalize() : folded
  const twin = (path: string, from?: string, to?: string) =>
    coversTwins && from && to && from !== to && holderOf(path, [from]) ? [Path.join(to, Path.relative(from, path))] : []
  // The anchors differ only in their base.
  const { pattern } = anchored("/", rest)
  const test = pathTest(pattern, negations.map(forGit), !isException)
  const literal = longestLiteral(pattern)

  return (cwd: string, disk: DiskView) => {
    const bases = new Set(basesOf(text, entry, usage, places, cwd).map((base) => Path.resolve(base)))
    const anchors = [...bases].map((base) => anchored(base, rest))
    // A link that the agent could make must not widen an exception. The system's, such as macOS's /tmp, count.
    const counts = ({ prefix }: Route) => !isException || !prefix || text.startsWith("//")
    const found = anchors.flatMap((anchor) => routesOf(disk, anchor)).filter(counts)
    const routes = found.map(({ root, prefix }) => ({ root: fold(root), prefix }))

    const covers = (path: string, isDirectory: boolean): boolean | TooSlow => {
      // Work in a project names the project itself too (`cp x .`), and `//**` is meant to leave nothing out.
      if ((isException || path === "/") && pattern === "/**" && routes.some(({ root }) => root === path)) return true
      const twins = twin(path, holderOf(path, [repository, mainCheckout, ...worktrees]), repository)
      const relatives = [path, ...twins].flatMap((one) => routes.flatMap((route) => along(route, fold(one)) ?? []))
      return relatives.map((relative) => test(isDirectory ? `${relative}/` : relative)).find(Boolean) ?? false
    }

    const all = anchors.flatMap(({ base }) => [base, ...twin(base, repository, mainCheckout)])
    const inWorktrees = anchors.flatMap(({ base }) => worktrees.flatMap((tree) => twin(base, repository, tree)))
    const links = found.filter(({ prefix }) => prefix !== "")
    const behindLinks = links.map(({ root, prefix }) => {
      const name = Path.basename(root).replace(/[\\*?[]/g, "\\$&")
      return { base: Path.dirname(root), pattern: `/${name}${pattern.replace(/^\//, "").slice(prefix.length)}` }
    })
    const start = /\/./.test(pattern) ? pattern.replace(/[^/]*[*?[\\].*/s, "") : ""
    const at = (path: string) => (base: string) => Path.resolve(base, `./${path}`)
    // A bare name already matches in a worktree below its base.
    const apart = inWorktrees.filter((base) => /\/./.test(pattern) || !holderOf(base, all))
    return {
      covers,
      literal: links.length > 0 ? "" : literal,
      anchors: [...[...all, ...apart].map((base) => ({ base, pattern })), ...behindLinks],
      /** The files and folders at or below which all that it covers lies. Worktrees are too many to search whole. */
      roots: [...all.map(at(start)), ...inWorktrees.map(at(pattern)), ...links.map(({ root }) => root)],
    }
  }
}
