import { startBudget } from "../shell/budget.js"
import { firstWord } from "../shell/fields.js"
import { type Parsed, parseCommand } from "../shell/parse.js"
import { analyseParsed, type ShellWord, type SimpleCommand, WRAPPERS } from "../shell/shell.js"
import { fitsPieces } from "./wildcard.js"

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
interface Summary {
  readonly namesUnsure: boolean
  readonly argumentsUnsure: boolean
  readonly texts: ReadonlyArray<string>
  readonly programs: ReadonlySet<string>
}

const summarise = (line: string, parsed: Parsed): Summary => {
  const { commands, syntaxError, hasExpandingHeredoc, hasSubstitution } = analyseParsed(line, parsed)
  const namesUnsure = syntaxError !== undefined || hasExpandingHeredoc || commands.some(hidesItsName)
  const texts = namesUnsure ? [] : [...new Set(commands.flatMap(textsOf))]
  const argumentsUnsure = hasSubstitution || commands.some(({ words }) => words.some(isOpen))
  return { namesUnsure, argumentsUnsure, texts, programs: new Set(texts.map(firstWord)) }
}

const summaries = new WeakMap<Parsed, Summary>()

/** Whether any command in a call's line may fit the inside of `Bash(…)`. When unsure, it does. */
export const commandMayFit = (specifier: string, args: object, line: string): boolean => {
  const parsed = parseCommand(args, line, startBudget())
  const summary = summaries.get(parsed) ?? summarise(line, parsed)
  summaries.set(parsed, summary)
  const pattern = specifier.trim().replace(/:\*$/, " *")
  const namesOnly = /^[^\s*]+ ?\*$/.test(pattern)
  if (summary.namesUnsure || (summary.argumentsUnsure && !namesOnly)) return true
  if (!firstWord(pattern).includes("*") && !summary.programs.has(firstWord(pattern))) return false
  const shapes = [pattern, ...(pattern.endsWith(" *") ? [pattern.slice(0, -2)] : [])].map((shape) => shape.split("*"))
  return shapes.some((pieces) => summary.texts.some((text) => fitsPieces(pieces, text)))
}
