import type { Assignment, HereDoc, Word, WordPart } from "unbash"
import { expandBraces } from "./braces.js"
import { LINE_LIMITS, LimitReached, TOO_LONG } from "./budget.js"
import { type Field, fieldOf, literal, type Marked, QUOTES, textOf, UNKNOWN } from "./fields.js"
import { type Scope, valuesOf } from "./scope.js"

/** The directories that stay the same for a whole line. */
export interface Directories {
  readonly home: string
  readonly repository?: string
}

const unknown = (part: WordPart): Marked => UNKNOWN + literal(part.text)

/** Without quotes a value is split at its spaces, and its globs count. */
const unquote = (value: Marked): Marked =>
  value.includes(UNKNOWN) ? value : value.replace(/\\([\s*?[\]])|(\\.)/g, "$1$2")

const known = (value: string | undefined) => (value === undefined ? undefined : [literal(value)])

const variable = (name: string, all: boolean, scope: Scope, { home }: Directories) => {
  if (name === "PWD") return known(scope.directory)
  if (/^[1-9]$/.test(name)) return valuesOf(scope, "@")?.slice(Number(name) - 1, Number(name))
  if (name === "@" || name === "*") return valuesOf(scope, "@")
  const values = valuesOf(scope, name) ?? (name === "HOME" ? known(home) : undefined)
  return all ? values : values?.slice(0, 1)
}

const valuesIn = (part: WordPart, scope: Scope, places: Directories): ReadonlyArray<Marked> | undefined => {
  if (part.type === "SimpleExpansion") return variable(part.text.slice(1), false, scope, places)
  if (part.type === "CommandExpansion") {
    if (/^(\$\(|`)pwd[)`]$/.test(part.text)) return known(scope.directory)
    return /^(\$\(|`)git rev-parse --show-toplevel[)`]$/.test(part.text) ? known(places.repository) : undefined
  }
  if (part.type !== "ParameterExpansion" || part.prefix || (part.index && !/^[@*]$/.test(part.index.text))) return
  const values = variable(part.parameter, part.index !== undefined, scope, places)
  const { operation } = part
  const keepsValue = operation?.type === "Default" && !operation.operator.endsWith("+") && textOf(values?.[0] ?? "")
  return operation === undefined || keepsValue ? values : undefined
}

const mark = (parts: ReadonlyArray<WordPart>, quoted: boolean, scope: Scope, places: Directories): Marked => {
  let marked = ""
  for (const part of parts) {
    if (part.type === "Literal") marked += quoted ? literal(part.value) : withoutLineJoins(part.text)
    else if (part.type === "SingleQuoted" || part.type === "AnsiCQuoted") marked += literal(part.value) || QUOTES
    else if (part.type === "DoubleQuoted" || part.type === "LocaleString")
      marked += mark(part.parts, true, scope, places) || QUOTES
    else if (part.type === "Glob") marked += part.text
    else if (part.type === "BraceExpansion")
      marked += part.parts ? `{${mark(part.parts, false, scope, places)}}` : part.text
    else
      marked +=
        valuesIn(part, scope, places)
          ?.map(quoted ? String : unquote)
          .join(" ") ?? unknown(part)
    // `X=$X$X`, a few dozen times, would fill the memory.
    if (marked.length > 2 * LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
  }
  return marked
}

/** Takes out each backslash that joins two lines. */
const withoutLineJoins = (text: string): Marked => (text.includes("\\") ? text.replace(/\\\n|(\\.)/g, "$1") : text)

const markWord = (word: Word, scope: Scope, places: Directories) =>
  word.parts ? mark(word.parts, false, scope, places) : withoutLineJoins(word.text)

/** `special` also matches a character that is escaped already, which stays as it is. */
const escaped = (marked: Marked, special: RegExp): Marked =>
  marked.replace(special, (piece) => (piece.length > 1 ? piece : `\\${piece}`))

const splitAtSpaces = (marked: Marked): ReadonlyArray<Marked> =>
  /\s/.test(marked) ? (marked.match(/(?:[^\\ \t\n]+|\\.?)+/gs) ?? []) : marked === "" ? [] : [marked]

export const expandWord = (word: Word, scope: Scope, places: Directories): ReadonlyArray<Field> => {
  const { text: written, value: unquoted, parts } = word
  if (parts === undefined) return [{ marked: withoutLineJoins(written), text: unquoted, written, unquoted }]
  const marked = markWord(word, scope, places)
  const hasBraces = parts.some(({ type }) => type === "BraceExpansion")
  const pieces = hasBraces ? expandBraces(marked).flatMap(splitAtSpaces) : splitAtSpaces(marked)
  return pieces.map((piece, index) => ({
    marked: scope.globs ? piece : escaped(piece, /\\.|[*?[]/gs),
    text: textOf(piece),
    written: index === 0 ? written : "",
    unquoted: index === 0 ? unquoted : "",
  }))
}

/** A word where the shell neither splits it nor expands its globs: an assigned value, or a here-string. */
export const expandWhole = (word: Word, scope: Scope, places: Directories): Field => {
  const marked = markWord(word, scope, places).replace(/^~(?=\/|$)/, () => literal(places.home))
  return fieldOf(escaped(marked, /\\.|[\s*?[\]{},~]/gs))
}

export const assign = ({ name, value, append, index }: Assignment, scope: Scope, places: Directories): void => {
  const isArray = value.type === "ArrayValue"
  const fields = isArray
    ? value.elements.flatMap((word) => expandWord(word, scope, places))
    : [expandWhole(value, scope, places)]
  const values = fields.map(({ marked }) => marked)
  const before = append ? valuesOf(scope, name) : []
  const all = before && (isArray ? [...before, ...values] : [[...before, ...values].join("")])
  scope.variables.set(name, index ? undefined : all)
}

export const heredocText = ({ body, delimiter, operator }: HereDoc, scope: Scope, places: Directories): string => {
  const plain = delimiter?.quoted ? body.text : body.text.replace(/\\\n|\\([$`\\])/g, "$1")
  const text = body.parts ? textOf(mark(body.parts, true, scope, places)) : plain
  return operator === "<<-" ? text.replace(/^\t+/gm, "") : text
}
