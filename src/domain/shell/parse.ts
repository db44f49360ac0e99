import { forEachChild, type ParsedScript, parse, type SyntaxNode } from "unbash"
import { TOO_SLOW, withinTime } from "../match/timeLimit.js"
import { type Budget, LINE_LIMITS, LimitReached, limitOf, TOO_DEEP, TOO_LONG, TOOK_TOO_LONG } from "./budget.js"

/** A syntax tree with every substitution in it parsed, or the limit that kept it from being read. */
export type Parsed = { readonly script: ParsedScript } | { readonly limit: string }

const LEVELS: ReadonlyArray<SyntaxNode["type"]> = [
  "CommandExpansion",
  "ProcessSubstitution",
  "ArithmeticExpansion",
  "ArithmeticCommandExpansion",
  "ArithmeticGroup",
  "ParameterExpansion",
  "Subshell",
  "BraceGroup",
  "If",
  "For",
  "ArithmeticFor",
  "Select",
  "While",
  "Case",
  "TestGroup",
]

export const isLevel = (node: SyntaxNode): boolean => LEVELS.includes(node.type)

/** The parser is lazy. Visiting every node makes it do all its work now, under the timer. */
const complete = (node: SyntaxNode, depth: number): void => {
  const inner = isLevel(node) ? depth + 1 : depth
  if (inner > LINE_LIMITS.depth) throw new LimitReached(TOO_DEEP)
  if (node.type === "Script" && node.errors?.some(({ message }) => message.includes("nesting")))
    throw new LimitReached(TOO_DEEP)
  forEachChild(node, (child) => complete(child, inner))
}

/** The parser's time grows with length and with nesting, and the timer costs more than a plain line does. */
const isPlain = (text: string) => text.length < 2000 && text.split(/[({`]/).length < 8

export const parseLine = (text: string, budget: Budget): Parsed => {
  if (Buffer.byteLength(text) > LINE_LIMITS.bytes) return { limit: TOO_LONG }
  const read = () => {
    const script = parse(text)
    complete(script, 0)
    return script
  }
  try {
    const script = isPlain(text) ? read() : withinTime(budget.left(), read)
    return script === TOO_SLOW ? { limit: TOOK_TOO_LONG } : { script }
  } catch (error) {
    return { limit: limitOf(error) }
  }
}

const parsedCalls = new WeakMap<object, Parsed>()

/** The `command` of a call's arguments, parsed once for all the rules and hooks that look at that call. */
export const parseCommand = (args: object, command: string, budget: Budget): Parsed => {
  const parsed = parsedCalls.get(args) ?? parseLine(command, budget)
  parsedCalls.set(args, parsed)
  return parsed
}
