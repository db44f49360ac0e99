import * as Path from "node:path"
import type { Source } from "../hook/source.js"
import { type Anchored, anchored } from "../match/gitignore.js"

export interface RulePlaces {
  readonly home: string
  /** The directory in which zot started. */
  readonly project: string
  readonly repository?: string
}

const HOME = /^(~|\$HOME|\$\{HOME\})(?=\/|$)/

/** A relative pattern follows the session's directory, and a later `!` rule can make exceptions to it. */
export const isRelative = (pattern: string): boolean => !pattern.startsWith("/") && !HOME.test(pattern)

/** Claude Code drops `./` and a trailing `/**` before it reads the rest as gitignore does, so neither anchors. */
export const asGitignore = (pattern: string): string =>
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
export const anchorsOf = (
  pattern: string,
  source: Source,
  places: RulePlaces,
  cwd: string,
): ReadonlyArray<Anchored> => {
  const moved = cwd !== places.project && isRelative(pattern) ? [cwd] : []
  const rest = asGitignore(pattern.replace(HOME, "").replace(/^\/\//, "/"))
  const bases = [...basesOf(pattern, source, places), ...moved].map((base) => Path.resolve(base))
  return [...new Set(bases)].map((base) => anchored(base, rest))
}
