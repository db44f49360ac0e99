import { attempt } from "../../shared/json.js"
import type { Spelling } from "../hook/hook.js"
import type { Source } from "../hook/source.js"
import { claudeNames } from "../tool/tools.js"
import { type TooSlow, withinPatternLimit } from "./timeLimit.js"
import { fullNames } from "./wildcard.js"

const NAME_LIST = /^[\w\- ,|]*$/
const hasCapital = (matcher: string) => /[A-Z]/.test(matcher)

export const matchesEverything = (matcher: string): boolean => matcher === "" || matcher === "*" || matcher === ".*"

/** zot writes `_` for a server's `-`. Inside a character class, `-` keeps its meaning. */
const withMcpDashes = (source: string) =>
  source.includes("mcp__")
    ? source.replace(/\\.|\[(?:\\.|[^\]\\])*\]|-/g, (piece) => (piece === "-" || piece === "\\-" ? "[-_]" : piece))
    : source

/** No name has a space, so those of `Bash | mcp__.*` go. A choice of spaces alone stays: empty, it would match all. */
const withoutSpaces = (source: string) => source.replace(/(?<=[^\s|(])\s+(?=[|)]|$)|(?<=^|[|(])\s+(?=[^\s|)])/g, "")

/** A bound on the steps that an expression can take on these names. A repeated group or a back-reference has none. */
const worstCase = (matcher: string, names: ReadonlyArray<string>): number => {
  if (NAME_LIST.test(matcher)) return 0
  if (/\)[*+{]|\\[1-9k]/.test(matcher)) return Number.POSITIVE_INFINITY
  const count = (what: RegExp) => matcher.split(what).length - 1
  const choices = Math.min(2 ** count(/\|/), (count(/\|/) + 1) ** Math.max(1, count(/\(/)))
  const length = Math.max(0, ...names.map((name) => name.length))
  return (length + 1) ** (count(/[*+{]/) + 1) * 2 ** count(/\?/) * choices
}

const compile = (matcher: string, claudeRule: boolean): ((name: string) => boolean) | undefined => {
  if (matchesEverything(matcher)) return () => true
  if (claudeRule && NAME_LIST.test(matcher)) {
    const names = matcher.split(/[|,]/).map((name) => name.trim())
    const all = names.flatMap((name) => (name.startsWith("mcp__") ? [name, name.replaceAll("-", "_")] : [name]))
    return (name) => name !== "" && all.includes(name)
  }
  const pattern = attempt(() => new RegExp(withMcpDashes(withoutSpaces(matcher))))
  return pattern && ((name) => pattern.test(name))
}

export const isValidMatcher = (matcher: string): boolean => compile(matcher, hasCapital(matcher)) !== undefined

/** The spelling in which a hook sees this tool, or `undefined` when its matcher does not match the tool. */
export const matchTool = (matcher: string, family: Source["family"], tool: string): Spelling | TooSlow | undefined => {
  const claudeRule = hasCapital(matcher)
  const test = compile(matcher, claudeRule)
  if (test === undefined) return undefined
  return withinPatternLimit(worstCase(matcher, [tool, ...claudeNames(tool)]), () => {
    const claude = [...claudeNames(tool), ...fullNames(matcher, tool)].some(test)
    // `^(?!Bash)` means "all but the shell", and zot's `bash` would slip through it.
    const zot = !(claudeRule && matcher.includes("(?!")) && [tool, ...fullNames(matcher, tool)].some(test)
    if (zot) return claude ? family : "zot"
    return claude && claudeRule ? "claude" : undefined
  })
}

export const matchValue = (matcher: string, exactValues: boolean, values: ReadonlyArray<string>): boolean | TooSlow => {
  const test = compile(matcher, exactValues || hasCapital(matcher))
  return test !== undefined && withinPatternLimit(worstCase(matcher, values), () => values.some(test))
}
