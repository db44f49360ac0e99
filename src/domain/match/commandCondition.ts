import { fitsWildcard } from "../../shared/text.js"
import { analyseShell, type ShellWord, type SimpleCommand, WRAPPERS } from "../shell/shell.js"

/** Past these, the answer is "unsure", so that no command can use up the deadline before a guard starts. */
const MAX_COMMAND_LENGTH = 64 * 1024
const MAX_WRAPPED_WORDS = 32

/** Variables that hold a place or a name, and so cannot spell a subcommand or a flag. */
const PREDICTABLE = new Set(["HOME", "PWD", "OLDPWD", "USER", "LOGNAME", "SHELL", "PATH", "TMPDIR", "?", "$"])

const isOpen = (word: ShellWord) =>
  word.pieces.some((piece) => piece.kind === "unknown" || (piece.kind === "variable" && !PREDICTABLE.has(piece.name)))

const fits = (pattern: string, text: string) =>
  fitsWildcard(pattern, text) || (pattern.endsWith(" *") && fitsWildcard(pattern.slice(0, -2), text))

const mayFit = (pattern: string, namesOnly: boolean, { words, text }: SimpleCommand): boolean => {
  const [name] = words
  if (name === undefined) return false
  if (name.value !== "[" && name.pieces.some((piece) => piece.kind !== "text")) return true
  const wrapped = WRAPPERS.has(name.value)
  if ((wrapped || !namesOnly) && words.some(isOpen)) return true
  if (wrapped && words.length > MAX_WRAPPED_WORDS) return true
  const values = words.map((word) => word.value)
  // Each wrapper has its own options, so any later word may be where the real command starts.
  const starts = wrapped ? [...values.keys()] : [0]
  return fits(pattern, text) || starts.some((start) => fits(pattern, values.slice(start).join(" ")))
}

/** Whether any command in a shell line may fit the inside of `Bash(…)`. When unsure, it does. */
export const commandMayFit = (specifier: string, line: string): boolean => {
  if (line.length > MAX_COMMAND_LENGTH) return true
  const pattern = specifier.trim().replace(/:\*$/, " *")
  const namesOnly = /^[^\s*]+ ?\*$/.test(pattern)
  const analysis = analyseShell(line)
  if (analysis.syntaxError !== undefined || analysis.hasExpandingHeredoc) return true
  if (analysis.hasSubstitution && !namesOnly) return true
  return analysis.commands.some((command) => mayFit(pattern, namesOnly, command))
}
