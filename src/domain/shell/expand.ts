import { expand } from "brace-expansion"
import type { Assignment, HereDoc, SyntaxNode, Word, WordPart } from "unbash"
import { type Field, fieldOf, literal, type Marked, plainField, QUOTES, textOf, UNKNOWN } from "./fields.js"
import { printedByFind } from "./find.js"
import { LINE_LIMITS, LimitReached, TOO_LONG } from "./parse.js"
import type { ShellState } from "./state.js"

/** A longer sequence counts rounds of a loop rather than naming files, and stays as written. */
const MAX_SEQUENCE = 256
const MAX_WORDS = 20_000

/** Throws `LimitReached` when the words would be longer than a line may be. */
const expandBraces = (marked: Marked): ReadonlyArray<Marked> => {
  const kept = marked.replace(/\{(-?\d+)\.\.(-?\d+)(?:\.\.(-?\d+))?\}/g, (all, from, to, step) =>
    Math.abs((to - from) / (Number(step) || 1)) < MAX_SEQUENCE ? all : literal(all),
  )
  // The library takes backslashes away, so each escaped character goes through it as a number.
  const hidden = kept.replace(/\\(.)/gs, (_, char) => `\\u${char.charCodeAt(0)};`)
  const words = expand(hidden, { max: MAX_WORDS })
  if (words.length >= MAX_WORDS || words.join(" ").length > LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
  return words.map((word) => word.replace(/\\u(\d+);/g, (_, code) => `\\${String.fromCharCode(code)}`))
}

/** Without quotes a value is split at its spaces, and its globs count. */
const unquote = (value: Marked): Marked =>
  value.includes(UNKNOWN) ? value : value.replace(/\\([\s*?[\]])|(\\.)/g, "$1$2")

const known = (value: string | undefined) => (value === undefined ? undefined : [plainField(value)])

const variable = (name: string, all: boolean, { variables, directory, home, zotHome }: ShellState) => {
  if (name === "PWD") return known(directory)
  if (/^[1-9]$/.test(name)) return variables["@"]?.slice(Number(name) - 1, Number(name))
  if (name === "@" || name === "*") return variables["@"]
  const values = variables[name] ?? known(name === "HOME" ? home : name === "ZOT_HOME" ? zotHome : undefined)
  return all ? values : values?.slice(0, 1)
}

const foundBy = (node: SyntaxNode | undefined, shell: ShellState) => {
  if (node?.type !== "Command" || node.name === undefined) return undefined
  const words = [node.name, ...node.args].flatMap((word) => (word.type === "Word" ? expandWord(word, shell) : []))
  return known(printedByFind(words, shell)?.trimEnd().replaceAll("\n", " "))
}

const valuesIn = (part: WordPart, shell: ShellState): ReadonlyArray<Field> | undefined => {
  if (part.type === "SimpleExpansion") return variable(part.text.slice(1), false, shell)
  if (part.type === "CommandExpansion") {
    if (/^(\$\(|`)\s*find /.test(part.text)) return foundBy(part.script?.commands[0]?.command, shell)
    if (/^(\$\(|`)pwd[)`]$/.test(part.text)) return known(shell.directory)
    return /^(\$\(|`)git rev-parse --show-toplevel[)`]$/.test(part.text) ? known(shell.repository) : undefined
  }
  if (part.type !== "ParameterExpansion" || part.prefix || (part.index && !/^[@*]$/.test(part.index.text))) return
  const values = variable(part.parameter, part.index !== undefined, shell)
  const { operation } = part
  if (operation?.type !== "Default" || operation.operator.endsWith("+")) return operation ? undefined : values
  if (values?.[0]?.text) return values
  // A variable that the line does not set is taken to be unset, as whoever gave it a default expects.
  const isUnset = values !== undefined || !(part.parameter in shell.variables || /^[\d@*]/.test(part.parameter))
  return isUnset && !operation.operator.endsWith("?") ? [expandWhole(operation.operand, shell)] : undefined
}

const mark = (parts: ReadonlyArray<WordPart>, quoted: boolean, shell: ShellState): Marked => {
  let marked = ""
  for (const part of parts) {
    if (part.type === "Literal") marked += quoted ? literal(part.value) : withoutLineJoins(part.text)
    else if (part.type === "SingleQuoted" || part.type === "AnsiCQuoted") marked += literal(part.value) || QUOTES
    else if (part.type === "DoubleQuoted" || part.type === "LocaleString")
      marked += mark(part.parts, true, shell) || QUOTES
    else if (part.type === "Glob") marked += part.text
    else if (part.type === "BraceExpansion") marked += part.parts ? `{${mark(part.parts, false, shell)}}` : part.text
    else {
      const values = valuesIn(part, shell)?.map(({ marked }) => (quoted ? marked : unquote(marked)))
      marked += values?.join(" ") ?? UNKNOWN + literal(part.text)
    }
    // `X=$X$X`, a few dozen times, would fill the memory.
    if (marked.length > 2 * LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
  }
  return marked
}

/** Takes out each backslash that joins two lines. */
const withoutLineJoins = (text: string): Marked => (text.includes("\\") ? text.replace(/\\\n|(\\.)/g, "$1") : text)

const splitAtSpaces = (marked: Marked): ReadonlyArray<Marked> =>
  /\s/.test(marked) ? (marked.match(/(?:[^\\ \t\n]+|\\.?)+/gs) ?? []) : marked === "" ? [] : [marked]

export const expandWord = (word: Word, shell: ShellState): ReadonlyArray<Field> => {
  const { text: written, value: unquoted, parts } = word
  const span = { start: word.pos, end: word.end }
  if (parts === undefined) return [{ marked: withoutLineJoins(written), text: unquoted, written, unquoted, span }]
  const marked = mark(parts, false, shell)
  const hasBraces = parts.some(({ type }) => type === "BraceExpansion")
  const pieces = hasBraces ? expandBraces(marked).flatMap(splitAtSpaces) : splitAtSpaces(marked)
  return pieces.map((piece, index) => ({
    marked: piece,
    text: textOf(piece),
    written: index === 0 ? written : "",
    unquoted: index === 0 ? unquoted : "",
    span,
  }))
}

/** A word where the shell neither splits it nor expands its globs: an assigned value, or a here-string. */
export const expandWhole = (word: Word, shell: ShellState): Field => {
  const typed = word.parts ? mark(word.parts, false, shell) : withoutLineJoins(word.text)
  const marked = typed.replace(/^~(?=\/|$)/, () => literal(shell.home))
  // A character that is escaped already stays as it is.
  return fieldOf(marked.replace(/\\.|[\s*?[\]{},~]/gs, (piece) => (piece.length > 1 ? piece : `\\${piece}`)))
}

export const assign = ({ name, value, append, index }: Assignment, shell: ShellState): void => {
  const isArray = value.type === "ArrayValue"
  const fields = isArray ? value.elements.flatMap((word) => expandWord(word, shell)) : [expandWhole(value, shell)]
  const all = (append ? shell.variables[name] : [])?.concat(fields)
  const joined = all && (isArray ? all : [fieldOf(all.map(({ marked }) => marked).join(""))])
  shell.variables[name] = index ? undefined : joined
}

export const heredocText = ({ body, delimiter, operator }: HereDoc, shell: ShellState): string => {
  const plain = delimiter?.quoted ? body.text : body.text.replace(/\\\n|\\([$`\\])/g, "$1")
  const text = body.parts ? textOf(mark(body.parts, true, shell)) : plain
  return operator === "<<-" ? text.replace(/^\t+/gm, "") : text
}
