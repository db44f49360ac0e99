import * as Path from "node:path"
import ignore, { type Ignore } from "ignore"
import { below, type DiskView, realPath } from "./links.js"
import { TOO_SLOW, type TooSlow, withinPatternLimit } from "./timeLimit.js"

/** Whether `text` is these pieces with any text between them. It never backtracks, so no input can stall it. */
export const fitsPieces = (pieces: ReadonlyArray<string>, text: string): boolean => {
  const first = pieces[0] ?? ""
  const last = pieces.at(-1) ?? ""
  if (pieces.length === 1) return text === first
  if (!text.startsWith(first) || !text.endsWith(last)) return false
  let from = first.length
  for (const piece of pieces.slice(1, -1)) {
    const at = text.indexOf(piece, from)
    if (at < 0) return false
    from = at + piece.length
  }
  return text.length - last.length >= from
}

/** Whether `text` fits `pattern`, in which `*` is any text. */
export const fitsWildcard = (pattern: string, text: string): boolean => fitsPieces(pattern.split("*"), text)

/** gitignore has no `..`: an inner one cancels the name before it, and a leading one moves the base up. */
export const anchored = (base: string, pattern: string) => {
  if (!/(^|\/)\.\.?(\/|$)|\/\//.test(pattern)) return { base, pattern }
  const tidy = Path.posix.normalize(`./${pattern}`)
  const [up = ""] = /^(\.\.?(\/|$))*/.exec(tidy) ?? []
  return { base: Path.resolve(base, up), pattern: `/${tidy.slice(up.length) || "**"}` }
}

/** macOS opens the same file whatever the letter case and the Unicode form of its name. */
export const folded = (path: string): string => path.normalize().toLowerCase()

/** Tests a relative path, where a directory's ends in a slash. The test throws if the library rejects the pattern. */
export const pathTest = (pattern: string, exceptions: ReadonlyArray<string> = [], ignorecase = true) => {
  const lines = [pattern.replace(/^[!#]/, "\\$&"), ...exceptions.map((exception) => `!${exception}`)]
  const wildcards = lines.reduce((most, line) => Math.max(most, line.split(/\*+/).length - 1), 0)
  let rules: Ignore | undefined
  return (relative: string): boolean | TooSlow => {
    rules ??= ignore({ ignorecase }).add(lines.map((line) => line.normalize()))
    // An instance remembers every path that it has seen, so each test gets a new one, with the same compiled rules.
    const fresh = ignore({ ignorecase, allowRelativePaths: true }).add(rules)
    try {
      return withinPatternLimit(relative.length ** Math.max(wildcards, 2), () => fresh.ignores(relative.normalize()))
    } catch (error) {
      // The library recurses once for each directory in the path.
      if (error instanceof RangeError) return TOO_SLOW
      throw error
    }
  }
}

/** A real directory or file, its `root`, and the relative path by which a pattern knows it, its `prefix`. */
export type Route = ReturnType<typeof routesOf>[number]

/** Finds the ways into a pattern: its base, where that leads, and where the names at the pattern's start lead. */
export const routesOf = (disk: DiskView, { base, pattern }: ReturnType<typeof anchored>) => {
  const real = realPath(disk, base)
  const routes = [...new Set([base, real])].map((root) => ({ root, prefix: "" }))
  const names = pattern.split("/").filter(Boolean)
  const wild = names.findIndex((name) => /[*?[\\]/.test(name))
  if (wild === 0 || disk.entry(Path.join(real, names[0] ?? "")) === undefined) return routes
  const prefix = names.slice(0, wild < 0 ? undefined : wild).join("/")
  const root = realPath(disk, `${real}/${prefix}`)
  return below(real, root) === prefix ? routes : [...routes, { root, prefix }]
}

export const along = ({ root, prefix }: Route, path: string): string | undefined => {
  if (path === root) return prefix || undefined
  const rest = below(root, path)
  return rest === undefined || prefix === "" ? rest : `${prefix}/${rest}`
}

/** The names in a rule or a matcher that may be this MCP tool's in full. Past 64 characters, zot ends one in a hash. */
export const fullNames = (text: string, zotName: string): ReadonlyArray<string> => {
  const [, start] = (zotName.length === 64 && /^(mcp__\w+?)_?[\da-f]{6,16}$/.exec(zotName)) || []
  if (start === undefined) return []
  return (text.match(/mcp__[\w-]+/g) ?? [])
    .map((name) => name.replaceAll("-", "_"))
    .filter((name) => name.length > start.length && name.startsWith(start))
}
