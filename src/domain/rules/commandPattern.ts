import { fitsPieces } from "../match/wildcard.js"
import { type Field, firstWord, plainField } from "../shell/fields.js"
import { type Option, readArguments, type Syntax } from "../shell/programs/options.js"
import { programNamed } from "../shell/programs/table.js"

/** A prefix that ends in flags, which a command may give in any order, place or bundle. */
export interface FlagPattern {
  /** The program and the words before the flags. */
  readonly head: ReadonlyArray<string>
  readonly flags: ReadonlyArray<Option>
  /** The last flag ran into the `*`, as in `--force*`. */
  readonly lastIsOpen: boolean
  readonly syntax: Syntax
}

/** A longer run of letters after one dash is a word, such as `-delete`. */
const WORD_FLAG = /^-[a-zA-Z][\w-]{4,}/

const syntaxOf = (head: ReadonlyArray<string>): Syntax =>
  programNamed(head.slice(0, head[0] === "git" ? 2 : 1).join(" ")) ?? {}

const optionsIn = (args: ReadonlyArray<Field>, syntax: Syntax): ReadonlyArray<Option> =>
  readArguments(args, syntax).options.map(({ name, value }) => ({ name: syntax.aliases?.[name] ?? name, value }))

export const flagPattern = (prefix: string, lastIsOpen: boolean): FlagPattern | undefined => {
  const words = prefix.split(" ")
  const start = words.findLastIndex((word) => !/^--?[a-zA-Z\d]/.test(word)) + 1
  if (start === 0 || start === words.length) return undefined
  const [head, given] = [words.slice(0, start), words.slice(start)]
  const known = syntaxOf(head)
  const syntax: Syntax = given.some((flag) => WORD_FLAG.test(flag)) ? { ...known, singleDash: true } : known
  const flags = given.flatMap((flag) => optionsIn([plainField(flag)], syntax))
  return { head, flags, lastIsOpen, syntax }
}

/** The arguments other than the head's words, if those come first. Flags may come between them: `npm -g install`. */
const withoutHead = (head: ReadonlyArray<string>, words: ReadonlyArray<Field>) => {
  const rest: Array<Field> = []
  let next = 1
  for (const word of words.slice(1)) {
    if (word.text === head[next]) next++
    else if (next === head.length || word.text.startsWith("-")) rest.push(word)
    else return undefined
  }
  return next === head.length ? rest : undefined
}

const gives = (option: Option, flag: Option, isOpen: boolean): boolean => {
  const fits = (text: string, wanted: string) => (isOpen ? text.startsWith(wanted) : text === wanted)
  if (flag.value) return option.name === flag.name && fits(option.value?.text ?? "", flag.value.text)
  return fits(option.name, flag.name) && option.value?.text !== "false"
}

/** `words` are those of a command that starts with the pattern's program. */
export const fitsFlags = ({ head, flags, lastIsOpen, syntax }: FlagPattern, words: ReadonlyArray<Field>): boolean => {
  const args = withoutHead(head, words)
  if (args === undefined) return false
  const options = optionsIn(args, syntax)
  return flags.every((flag, at) => options.some((option) => gives(option, flag, lastIsOpen && at === flags.length - 1)))
}

/** The pattern for one simple command. */
export interface CommandPattern {
  /** The literal text around its wildcards. A command fits if it fits any of these lists. */
  readonly shapes: ReadonlyArray<ReadonlyArray<string>>
  /** The first word of every command that fits, if there is one such word. */
  readonly program: string | undefined
  /** Text that every command which fits holds. Looking for these in a whole line at once spares most patterns the rest. */
  readonly words: ReadonlyArray<string>
  readonly flags: FlagPattern | undefined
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
  const flags = isPrefix ? flagPattern(first, shapes.length === 1) : undefined
  return {
    shapes,
    words: flags?.head ?? shape.flatMap((piece) => piece.split(" ")),
    program: shape.length === 1 || first.includes(" ") ? firstWord(first) : undefined,
    flags,
    startsOpen: shape.length > 1 && first === "",
    endsOpen,
  }
}

export const fitsText = ({ shapes }: CommandPattern, text: string): boolean =>
  shapes.some((pieces) => fitsPieces(pieces, text))

const TOKEN = /\\.|"(?:\\.|[^"\\])*"|'[^']*'|[$<]\([^()]*\)|&&|\|[|&]?|[ \t]+|./gs
const OPERATORS: Readonly<Record<string, string>> = { "&&": "&&", "||": "||", "|": "|", "|&": "|", ";": ";", "\n": ";" }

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
  return {
    steps: steps.map(({ operator, text }) => ({ operator, command: commandPattern(text.trim()) })),
    whole,
    redirects: tokens.includes(">"),
  }
}
