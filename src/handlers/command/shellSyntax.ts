import type { SyntaxNode } from "unbash"
import { nodesOf, type Parsed } from "../../domain/shell/parse.js"

const BY_NODE: Partial<Record<SyntaxNode["type"], string>> = {
  TestCommand: "[[ … ]]",
  HereString: "<<<",
  ProcessSubstitution: "<( … )",
  ArrayValue: "an array",
  ArithmeticCommand: "(( … ))",
  ArithmeticFor: "for (( … ))",
  AnsiCQuoted: "$'…'",
  ExtendedGlob: "an extended pattern",
  Select: "select",
  Coproc: "coproc",
  Replace: "${name/…}",
  Slice: "${name:…}",
  CaseModification: "${name,,}",
  Transform: "${name@…}",
}

const BUILTINS = /^(source|declare|typeset|shopt|let|mapfile|readarray|pushd|popd|disown)$/
const VARIABLES = /^(BASH_(SOURCE|REMATCH)|PIPESTATUS|FUNCNAME)$/

/** The arguments that a POSIX shell's own command does not take. */
const ARGUMENTS: Readonly<Record<string, RegExp>> = {
  set: /^(-[a-z]*E[a-zA-Z]*|errtrace)$/,
  read: /^-r?[adnNst]/,
  local: /^-[a-zA-Z]/,
  trap: /^ERR$/,
  "[": /^==$/,
  test: /^==$/,
}

const inCommand = (name: string, words: ReadonlyArray<{ readonly text: string }>, hasPipefail: boolean) => {
  const args = words.map(({ text }) => text)
  if (BUILTINS.test(name)) return name
  if (name === "set" && args.includes("pipefail") && !hasPipefail) return "set -o pipefail"
  const odd = Object.hasOwn(ARGUMENTS, name) ? args.find((word) => ARGUMENTS[name]?.test(word)) : undefined
  return odd && `${name} with ${odd}`
}

const bashismAt = (node: SyntaxNode, text: string, hasPipefail: boolean): string | undefined => {
  switch (node.type) {
    case "Command":
      return node.name && inCommand(node.name.value, node.args, hasPipefail)
    case "Function":
      return /^function\s/.test(text.slice(node.pos, node.pos + 9)) ? "the word function" : undefined
    case "Redirect":
      return node.operator.startsWith("&>") ? node.operator : undefined
    case "Pipeline":
      return node.operators.includes("|&") ? "|&" : undefined
    case "Assignment":
      return node.index ? "an array" : /^\w+\+=/.test(node.text) ? "+=" : undefined
    case "SimpleExpansion":
      return VARIABLES.test(node.text.slice(1)) ? node.text : undefined
    case "ParameterExpansion":
      return node.index ? "an array" : node.prefix === "!" ? "${!name}" : undefined
    default:
      return BY_NODE[node.type]
  }
}

/** The first construct that bash knows and dash does not. A script that asks which shell runs it has thought of that. */
export const bashismIn = (text: string, parsed: Parsed, hasPipefail: boolean): string | undefined => {
  if (/\$\{?BASH_VERSION\b/.test(text)) return undefined
  return nodesOf(parsed).flatMap((node) => bashismAt(node, text, hasPipefail) ?? [])[0]
}

/** Makes the test of whether the command at an offset runs only in some cases. */
export const conditionalIn = (parsed: Parsed): ((offset: number) => boolean) => {
  const ranges = nodesOf(parsed).flatMap((node): ReadonlyArray<readonly [number, number]> => {
    if (node.type === "If") return [[node.then.pos, node.end]]
    if (node.type === "AndOr") return [[node.commands[1]?.pos ?? node.end, node.end]]
    return node.type === "CaseItem" || node.type === "Function" ? [[node.pos, node.end]] : []
  })
  return (offset) => ranges.some(([from, to]) => from <= offset && offset < to)
}

/** What keeps the exit status of the command at an offset from being that of the whole text. */
export const statusHiddenBy = (parsed: Parsed, offset: number): string | undefined => {
  const holds = ({ pos, end }: { readonly pos: number; readonly end: number }) => pos <= offset && offset < end
  const isBeforeLast = (parts: ReadonlyArray<SyntaxNode>) => parts.slice(0, -1).some(holds)
  for (const node of nodesOf(parsed).filter(holds)) {
    if (node.type === "Statement" && node.background) return "the & after it"
    if (node.type === "Pipeline" && isBeforeLast(node.commands)) return "the pipe after it"
    if (node.type === "AndOr" && node.operators.slice(node.commands.findIndex(holds)).includes("||"))
      return "the || after it"
    if (node.type === "Script" && isBeforeLast(node.commands)) return "the command after it"
  }
  return undefined
}
