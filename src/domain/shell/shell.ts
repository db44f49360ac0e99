import QuickLRU from "quick-lru"
import type { Command, SyntaxNode, Word, WordPart } from "unbash"
import { nodesOf, type Parsed, parseLine } from "./parse.js"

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

export type SimpleCommand = ReturnType<typeof commandOf>
export type ShellAnalysis = ReturnType<typeof analyseParsed>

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

const commandOf = ({ name, args, redirects, pos, end }: Command, script: string) => ({
  words: [name ?? [], args].flat().map((word) => (word.type === "Word" ? wordOf(word) : plainWord(word.text))),
  /** The files that `<` feeds to it. */
  inputs: redirects.flatMap((to) => (to.operator === "<" && to.target ? [wordOf(to.target)] : [])),
  text: script.slice(pos, end),
  offset: pos,
})

const variablesReadBy = (node: SyntaxNode) => {
  if (node.type === "SimpleExpansion") return [node.text.slice(1)]
  return node.type === "ParameterExpansion" && node.operation?.type !== "Default" ? [node.parameter] : []
}

/** What can be known about a shell script without running it. */
export const analyseParsed = (script: string, parsed: Parsed) => {
  const nodes = nodesOf(parsed)
  const errors = nodes.flatMap((node) => (node.type === "Script" && node.errors) || [])
  return {
    commands: nodes.flatMap((node) => (node.type === "Command" && node.name ? [commandOf(node, script)] : [])),
    /** Those that it reads with no default. */
    variables: nodes.flatMap(variablesReadBy),
    syntaxError: "limit" in parsed ? parsed.limit : errors[0]?.message,
    hasSubstitution: nodes.some(({ type }) => type === "CommandExpansion" || type === "ProcessSubstitution"),
    hasExpandingHeredoc: nodes.some((node) => node.type === "HereDoc" && !node.delimiter?.quoted),
  }
}

/** A hook's command is read before each of its runs, to see whether its scripts have changed. */
const analysed = new QuickLRU<string, ShellAnalysis>({ maxSize: 32 })

export const analyseShell = (script: string): ShellAnalysis => {
  const analysis = analysed.get(script) ?? analyseParsed(script, parseLine(script))
  // A busy machine can pass the time limit once, and that result names no script.
  if (script.length < 2000 && !analysis.syntaxError) analysed.set(script, analysis)
  return analysis
}
