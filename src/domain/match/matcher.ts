import type { Source, Spelling } from "../hook/hook.js"
import { claudeNames } from "../tool/tools.js"

type Test = (name: string) => boolean

const NAME_LIST = /^[\w\- ,|]*$/
const hasCapital = (matcher: string) => /[A-Z]/.test(matcher)

export const matchesEverything = (matcher: string): boolean => matcher === "" || matcher === "*" || matcher === ".*"

/** zot writes `_` for a server's `-`. Inside a character class, `-` keeps its meaning. */
const withMcpDashes = (source: string) =>
  source.includes("mcp__")
    ? source.replace(/\\.|\[(?:\\.|[^\]\\])*\]|-/g, (piece) => (piece === "-" || piece === "\\-" ? "[-_]" : piece))
    : source

const expression = (matcher: string): Test | undefined => {
  try {
    const pattern = new RegExp(withMcpDashes(matcher))
    return (name) => pattern.test(name)
  } catch {
    return undefined
  }
}

const nameList = (matcher: string): Test => {
  const names = matcher.split(/[|,]/).map((name) => name.trim())
  const all = names.flatMap((name) => (name.startsWith("mcp__") ? [name, name.replaceAll("-", "_")] : [name]))
  return (name) => name !== "" && all.includes(name)
}

const compile = (matcher: string, claudeRule: boolean): Test | undefined => {
  if (matchesEverything(matcher)) return () => true
  return claudeRule && NAME_LIST.test(matcher) ? nameList(matcher) : expression(matcher)
}

export const isValidMatcher = (matcher: string): boolean => compile(matcher, hasCapital(matcher)) !== undefined

/** The spelling in which a hook sees this tool, or `undefined` when its matcher does not match the tool. */
export const matchTool = (matcher: string, family: Source["family"], tool: string): Spelling | undefined => {
  const claudeRule = hasCapital(matcher)
  const test = compile(matcher, claudeRule)
  if (test === undefined) return undefined
  const claude = claudeNames(tool).some(test)
  // `^(?!Bash)` means "all but the shell", and zot's `bash` would slip through it.
  const zot = !(claudeRule && matcher.includes("(?!")) && test(tool)
  if (zot) return claude ? family : "zot"
  return claude && claudeRule ? "claude" : undefined
}

export const matchValue = (matcher: string, exactValues: boolean, values: ReadonlyArray<string>): boolean => {
  const test = compile(matcher, exactValues || hasCapital(matcher))
  return test !== undefined && values.some(test)
}
