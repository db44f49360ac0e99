import * as Path from "node:path"
import { attempt } from "../../shared/json.js"
import type { RulePlaces } from "../rules/pathPattern.js"
import { fitsValue } from "../rules/rule.js"
import { firstWord } from "../shell/fields.js"
import { type Parsed, parseCommand } from "../shell/parse.js"
import { analyseParsed, type ShellWord, type SimpleCommand, WRAPPERS } from "../shell/shell.js"
import { claudeNames, TOOLS, type ToolCall } from "../tool/tools.js"
import { below, type DiskView, EMPTY_DISK, namesOf, remembering, toolPath } from "./links.js"
import { along, anchored, fitsPieces, fitsWildcard, fullNames, pathTest, routesOf } from "./wildcard.js"

/** Past this, the answer is "unsure": each word after a wrapper is tried as the start of a command. */
const MAX_WRAPPED_WORDS = 32

/** Variables that hold a place or a name, and so cannot spell a subcommand or a flag. */
const PREDICTABLE = new Set(["HOME", "PWD", "OLDPWD", "USER", "LOGNAME", "SHELL", "PATH", "TMPDIR", "?", "$"])

const isOpen = (word: ShellWord) =>
  word.pieces.some((piece) => piece.kind === "unknown" || (piece.kind === "variable" && !PREDICTABLE.has(piece.name)))

const isWrapped = ({ words: [name] }: SimpleCommand) => WRAPPERS.has(name?.value.split("/").at(-1) ?? "")

const hidesItsName = (command: SimpleCommand) => {
  const { words } = command
  if (words[0]?.value !== "[" && words[0]?.pieces.some((piece) => piece.kind !== "text")) return true
  return isWrapped(command) && (words.length > MAX_WRAPPED_WORDS || words.some(isOpen))
}

const textsOf = (command: SimpleCommand) => {
  const values = command.words.map((word) => word.value)
  // Each wrapper has its own options, so any later word may be where the real command starts.
  const starts = isWrapped(command) ? [...values.keys()] : [0]
  return [command.text, ...starts.map((start) => values.slice(start).join(" "))]
}

/** What all the `if` rules need to know of one line. */
const summarise = (line: string, parsed: Parsed) => {
  const { commands, syntaxError, hasExpandingHeredoc, hasSubstitution } = analyseParsed(line, parsed)
  const namesUnsure = syntaxError !== undefined || hasExpandingHeredoc || commands.some(hidesItsName)
  const texts = namesUnsure ? [] : [...new Set(commands.flatMap(textsOf))]
  const argumentsUnsure = hasSubstitution || commands.some(({ words }) => words.some(isOpen))
  return { namesUnsure, argumentsUnsure, texts, programs: new Set(texts.map(firstWord)) }
}

const summaries = new WeakMap<Parsed, ReturnType<typeof summarise>>()

/** Whether any command in a call's line may fit the inside of `Bash(…)`. When unsure, it does. */
const commandMayFit = (specifier: string, args: object, line: string): boolean => {
  const parsed = parseCommand(args, line)
  const summary = summaries.get(parsed) ?? summarise(line, parsed)
  summaries.set(parsed, summary)
  const pattern = specifier.trim().replace(/:\*$/, " *")
  const namesOnly = /^[^\s*]+ ?\*$/.test(pattern)
  if (summary.namesUnsure || (summary.argumentsUnsure && !namesOnly)) return true
  if (!firstWord(pattern).includes("*") && !summary.programs.has(firstWord(pattern))) return false
  const shapes = [pattern, ...(pattern.endsWith(" *") ? [pattern.slice(0, -2)] : [])].map((shape) => shape.split("*"))
  return shapes.some((pieces) => summary.texts.some((text) => fitsPieces(pieces, text)))
}

/** `disk` is where symbolic links are looked up. */
type Places = RulePlaces & { readonly cwd: string; readonly disk?: DiskView }

/** Whether an absolute path may fit the inside of `Read(…)`, `Edit(…)` or `Write(…)`, which is in gitignore's syntax. */
const pathMayFit = (specifier: string, file: string, { project, home, ...places }: Places): boolean => {
  const disk = remembering(places.disk ?? EMPTY_DISK)
  const names = namesOf(disk, file)

  const fitsUnder = (base: string, pattern: string, paths = names, ignorecase = true) => {
    const anchor = anchored(Path.resolve(base), pattern)
    const test = pathTest(anchor.pattern, [], ignorecase)
    const relatives = routesOf(disk, anchor).flatMap((route) => paths.flatMap((path) => along(route, path) ?? []))
    // A pattern that is too slow leaves us unsure.
    return relatives.some((relative) => test(relative) !== false)
  }

  if (specifier.startsWith("//")) return fitsUnder("/", specifier.slice(1))
  if (specifier.startsWith("~/")) return fitsUnder(home, specifier.slice(1))
  const pattern = specifier.replace(/^\.\//, "")
  if (fitsUnder(project, pattern)) return true
  const atAnyDepth = !pattern.includes("/") || pattern.startsWith("**/")
  const outside = names.filter((name) => namesOf(disk, project).every((root) => below(root, name) === undefined))
  return atAnyDepth && fitsUnder("/", pattern, outside, false)
}

/** Reads `Tool` or `Tool(specifier)`. */
export const parseRule = (text: string) => {
  const [, tool, specifier = ""] = /^([\w*-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? []
  return tool === undefined ? undefined : { tool, specifier }
}

export const ruleNames = ({ tool }: { readonly tool: string }, zotName: string): boolean => {
  if (!tool.startsWith("mcp__")) return claudeNames(zotName).includes(tool)
  const fits = (name: string) => fitsWildcard(name, zotName) || zotName.startsWith(`${name}__`)
  return fits(tool) || fits(tool.replaceAll("-", "_")) || fullNames(tool, zotName).length > 0
}

const NAME = "([A-Z]\\w*|mcp__[\\w*-]+)"
const JOIN = "\\s*(\\|\\|?|,|;|&&|\\s(or|and|OR|AND)\\s)\\s*"
const SEVERAL = new RegExp(`^${NAME}(${JOIN}${NAME}(?!\\w)|\\(.*\\)((${JOIN}|\\s+)${NAME}(\\(.*\\))?))`, "s")

/** An `if` takes one rule, but people write `Bash(git push *) or Bash(rm *)`. */
export const holdsSeveralRules = (text: string): boolean => {
  const [found] = SEVERAL.exec(text.trim()) ?? []
  return found !== undefined && (!found.includes("(") || found === text.trim())
}

/** Such a hook runs for every call, since a guard must not be off by a slip. Only a bare `|` is as in Claude Code. */
export const runsAlways = (text: string): boolean => holdsSeveralRules(text) && !/(\)|^\w+)\|\w/.test(text.trim())

/** Whether a hook with this `if` rule runs for the call. When unsure, it does. */
export const conditionHolds = (condition: string | undefined, call: ToolCall | undefined, places: Places): boolean => {
  if (condition === undefined) return true
  if (call !== undefined && runsAlways(condition)) return true
  const rule = parseRule(condition)
  if (call === undefined || rule === undefined || !ruleNames(rule, call.name)) return false
  if (rule.specifier === "" || rule.specifier === "*") return true
  const { command, path, name } = call.args
  if (call.name === "skill" && typeof name === "string") return fitsValue(rule.specifier.replace(/^\//, ""), name)
  if (call.name === "bash" && typeof command === "string")
    return attempt(() => commandMayFit(rule.specifier, call.args, command)) ?? true
  if (TOOLS.get(call.name)?.args.path?.kind !== "file" || typeof path !== "string") return true
  // The pattern library rejects some rules, such as one with a backward range.
  return attempt(() => pathMayFit(rule.specifier, toolPath(places.cwd, path), places)) ?? true
}
