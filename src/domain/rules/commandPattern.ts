import { fitsPieces } from "../match/wildcard.js"
import { firstWord } from "../shell/fields.js"
import { actOf } from "./spellings.js"

export type CommandPattern = ReturnType<typeof commandPattern>
export type LinePattern = ReturnType<typeof linePattern>

/** Commands that run a script by its name, where `test:unit` is a kind of `test`. */
const SCRIPT_RUNNER = /(^| )(run|run-script|task|pnpm|yarn|bun|composer|rake|rails|artisan) [^\s-]\S*$/

const unescaped = (text: string) => text.replace(/\\([*()\\])/g, "$1")

/** A star after an odd number of backslashes is no wildcard. */
const aroundStars = (text: string) => text.split(/(?=\*)(?<=(?<!\\)(?:\\\\)*)\*+/).map(unescaped)

/** The literal text around a pattern's wildcards. A command fits if it fits any of these lists. */
const shapesOf = (text: string): ReadonlyArray<ReadonlyArray<string>> => {
  if (text.endsWith(":*")) {
    const prefix = unescaped(text.slice(0, -2).trimEnd())
    return [[prefix], [`${prefix} `, ""], ...(SCRIPT_RUNNER.test(prefix) ? [[`${prefix}:`, ""]] : [])]
  }
  const pieces = aroundStars(text)
  const [first = "", last] = pieces
  return pieces.length === 2 && last === "" && first.endsWith(" ") ? [[first.trimEnd()], pieces] : [pieces]
}

/** The pattern for one simple command. */
export const commandPattern = (text: string) => {
  const shapes = shapesOf(text)
  const [shape = []] = shapes
  const [first = "", last] = shape
  const isPrefix = shapes.length > 1 || (shape.length === 2 && last === "")
  return {
    shapes,
    /** The first word of every command that fits, if there is one such word. */
    program: shape.length === 1 || first.includes(" ") ? firstWord(first) : undefined,
    act: isPrefix ? actOf(first, shapes.length === 1) : undefined,
    /** It says nothing of the arguments. */
    isOnlyProgram: /^\S+$/.test(first) && (isPrefix || shape.length === 1),
    startsOpen: shape.length > 1 && first === "",
    endsOpen: shapes.some((pieces) => pieces.length > 1 && pieces.at(-1) === ""),
  }
}

export const fitsText = ({ shapes }: CommandPattern, text: string): boolean =>
  shapes.some((pieces) => fitsPieces(pieces, text))

const TOKEN = /\\.|"(?:\\.|[^"\\])*"|'[^']*'|[$<]\([^()]*\)|&&|\|[|&]?|[^\S\n]+|./gs
const OPERATORS: Readonly<Record<string, string>> = { "&&": "&&", "||": "||", "|": "|", "|&": "|", ";": ";", "\n": ";" }

/** Beside an operator, whoever writes `*bash:*` means the first star as a wildcard too. */
const stepPattern = (text: string): CommandPattern => {
  const [, start] = /^(.*(?<!\\)\*.*):\*$/s.exec(text) ?? []
  if (start === undefined) return commandPattern(text)
  const open = commandPattern(`${start} *`)
  return { ...open, shapes: [...shapesOf(start), ...open.shapes] }
}

/** The inside of `Bash(…)`: one command, or several with the operators that join them. */
export const linePattern = (text: string) => {
  const tokens = (text.match(TOKEN) ?? []).map((token) => (/^[^\S\n]/.test(token) ? " " : token))
  const steps = [{ operator: "", text: "" }]
  for (const token of tokens) {
    const operator = OPERATORS[token]
    const last = steps.at(-1)
    if (operator) steps.push({ operator, text: "" })
    else if (last) last.text += token
  }
  /** All of it as one command, operators and all. */
  const whole = commandPattern(tokens.join(""))
  const inStep = (text: string) => (steps.length > 1 ? stepPattern(text.trim()) : whole)
  const patterns = steps.map(({ operator, text }) => ({ operator, command: inStep(text) }))
  // Commands are compared without their redirections, so a pattern that has one never matches.
  return { steps: patterns, whole, redirects: tokens.includes(">") }
}
