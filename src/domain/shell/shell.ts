import { forEachChild, type SyntaxNode, type Word, type WordPart } from "unbash"
import { type Parsed, parseLine } from "./parse.js"

export type Piece =
  | { readonly kind: "text"; readonly value: string }
  | { readonly kind: "variable"; readonly name: string; readonly quoted: boolean; readonly value: string }
  | { readonly kind: "glob" | "unknown"; readonly value: string }

export interface ShellWord {
  /** Without its quotes, and with its expansions as written. */
  readonly value: string
  readonly pieces: ReadonlyArray<Piece>
  /** Starts with an unquoted `~`. */
  readonly tilde: boolean
}

export interface SimpleCommand {
  readonly words: ReadonlyArray<ShellWord>
  /** The files that `<` feeds to it. */
  readonly inputs: ReadonlyArray<ShellWord>
  readonly text: string
  readonly offset: number
}

/** What can be known about a shell script without running it. */
export interface ShellAnalysis {
  readonly commands: ReadonlyArray<SimpleCommand>
  /** The variables that it reads with no default. */
  readonly variables: ReadonlyArray<string>
  readonly syntaxError: string | undefined
  readonly hasSubstitution: boolean
  readonly hasExpandingHeredoc: boolean
}

/** Programs that run their arguments as a command. */
export const WRAPPERS: ReadonlySet<string> = new Set(
  "timeout env sudo doas xargs nohup nice ionice stdbuf setsid time command builtin exec".split(" "),
)

const piecesOf = (part: WordPart, quoted: boolean): ReadonlyArray<Piece> => {
  const { type, text: value } = part
  if (type === "Literal" || type === "SingleQuoted" || type === "AnsiCQuoted") return plainWord(part.value).pieces
  if (type === "DoubleQuoted" || type === "LocaleString") return part.parts.flatMap((inner) => piecesOf(inner, true))
  if (type === "SimpleExpansion") return [{ kind: "variable", name: value.slice(1), quoted, value }]
  if (type === "ParameterExpansion" && !part.operation && !part.prefix && !part.index)
    return [{ kind: "variable", name: part.parameter, quoted, value }]
  return [{ kind: type === "Glob" ? "glob" : "unknown", value }]
}

export const plainWord = (value: string): ShellWord => ({ value, pieces: [{ kind: "text", value }], tilde: false })

const wordOf = (word: Word): ShellWord => ({
  value: word.value,
  pieces: word.parts?.flatMap((part) => piecesOf(part, false)) ?? plainWord(word.value).pieces,
  tilde: word.text === "~" || word.text.startsWith("~/"),
})

export const analyseParsed = (script: string, parsed: Parsed): ShellAnalysis => {
  const commands: Array<SimpleCommand> = []
  const variables: Array<string> = []
  let syntaxError: string | undefined
  let hasSubstitution = false
  let hasExpandingHeredoc = false

  const visit = (node: SyntaxNode): void => {
    if (node.type === "Script") syntaxError ??= node.errors?.[0]?.message
    else if (node.type === "CommandExpansion" || node.type === "ProcessSubstitution") hasSubstitution = true
    else if (node.type === "HereDoc") hasExpandingHeredoc ||= !node.delimiter?.quoted
    else if (node.type === "SimpleExpansion") variables.push(node.text.slice(1))
    else if (node.type === "ParameterExpansion" && node.operation?.type !== "Default") variables.push(node.parameter)
    else if (node.type === "Command" && node.name !== undefined) {
      commands.push({
        words: [node.name, ...node.args].map((word) => (word.type === "Word" ? wordOf(word) : plainWord(word.text))),
        inputs: node.redirects.flatMap((to) => (to.operator === "<" && to.target ? [wordOf(to.target)] : [])),
        text: script.slice(node.pos, node.end),
        offset: node.pos,
      })
    }
    forEachChild(node, visit)
  }

  if ("limit" in parsed) syntaxError = parsed.limit
  else visit(parsed.script)
  return { commands, variables, syntaxError, hasSubstitution, hasExpandingHeredoc }
}

export const analyseShell = (script: string): ShellAnalysis => analyseParsed(script, parseLine(script))
