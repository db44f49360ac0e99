import { fitsPieces } from "../match/wildcard.js"
import { firstWord } from "../shell/fields.js"
import { type Act, actOf } from "./spellings.js"

/** The pattern for one simple command. */
export interface CommandPattern {
  /** The literal text around its wildcards. A command fits if it fits any of these lists. */
  readonly shapes: ReadonlyArray<ReadonlyArray<string>>
  /** The first word of every command that fits, if there is one such word. */
  readonly program: string | undefined
  readonly act: Act | undefined
  /** It says nothing of the arguments. */
  readonly isOnlyProgram: boolean
  readonly startsOpen: boolean
  readonly endsOpen: boolean
}

/** The inside of `Bash(…)`: one command, or several with the operators that join them. */
export interface LinePattern {
  readonly steps: ReadonlyArray<{ readonly operator: string; readonly command: CommandPattern }>
  /** All of it as one command, operators and all. */
  readonly whole: CommandPattern
  /** Commands are compared without their redirections, so such a pattern never matches. */
  readonly redirects: boolean
}

/** Commands that run a script by its name, where `test:unit` is a kind of `test`. */
const SCRIPT_RUNNER = /(^| )(run|run-script|task|pnpm|yarn|bun|composer|rake|rails|artisan) [^\s-]\S*$/

const unescaped = (text: string) => text.replace(/\\([*()\\])/g, "$1")

const aroundStars = (text: string): ReadonlyArray<string> => {
  const pieces = [""]
  for (const [piece] of text.matchAll(/\*+|\\.?|[^*\\]+/gs))
    pieces.push(piece[0] === "*" ? "" : pieces.pop() + unescaped(piece))
  return pieces
}

const shapesOf = (text: string): CommandPattern["shapes"] => {
  if (text.endsWith(":*")) {
    const prefix = unescaped(text.slice(0, -2).trimEnd())
    return [[prefix], [`${prefix} `, ""], ...(SCRIPT_RUNNER.test(prefix) ? [[`${prefix}:`, ""]] : [])]
  }
  const pieces = aroundStars(text)
  const [first = "", last] = pieces
  return pieces.length === 2 && last === "" && first.endsWith(" ") ? [[first.trimEnd()], pieces] : [pieces]
}

export const commandPattern = (text: string): CommandPattern => {
  const shapes = shapesOf(text)
  const [shape = []] = shapes
  const [first = "", last] = shape
  const endsOpen = shapes.some((pieces) => pieces.length > 1 && pieces.at(-1) === "")
  const isPrefix = shapes.length > 1 || (shape.length === 2 && last === "")
  return {
    shapes,
    program: shape.length === 1 || first.includes(" ") ? firstWord(first) : undefined,
    act: isPrefix ? actOf(first, shapes.length === 1) : undefined,
    isOnlyProgram: /^\S+$/.test(first) && (isPrefix || shape.length === 1),
    startsOpen: shape.length > 1 && first === "",
    endsOpen,
  }
}

export const fitsText = ({ shapes }: CommandPattern, text: string): boolean =>
  shapes.some((pieces) => fitsPieces(pieces, text))

const TOKEN = /\\.|"(?:\\.|[^"\\])*"|'[^']*'|[$<]\([^()]*\)|&&|\|[|&]?|[ \t]+|./gs
const OPERATORS: Readonly<Record<string, string>> = { "&&": "&&", "||": "||", "|": "|", "|&": "|", ";": ";", "\n": ";" }

/** Beside an operator, whoever writes `*bash:*` means the first star as a wildcard too. */
const stepPattern = (text: string): CommandPattern => {
  const [, start] = /^(.*(?<!\\)\*.*):\*$/s.exec(text) ?? []
  if (start === undefined) return commandPattern(text)
  const open = commandPattern(`${start} *`)
  return { ...open, shapes: [...shapesOf(start), ...open.shapes] }
}

export const linePattern = (text: string): LinePattern => {
  const tokens = (text.match(TOKEN) ?? []).map((token) => (/^[ \t]/.test(token) ? " " : token))
  const steps = [{ operator: "", text: "" }]
  for (const token of tokens) {
    const operator = OPERATORS[token]
    const last = steps.at(-1)
    if (operator) steps.push({ operator, text: "" })
    else if (last) last.text += token
  }
  const whole = commandPattern(tokens.join(""))
  const inStep = (text: string) => (steps.length > 1 ? stepPattern(text.trim()) : whole)
  const patterns = steps.map(({ operator, text }) => ({ operator, command: inStep(text) }))
  return { steps: patterns, whole, redirects: tokens.includes(">") }
}
