import { forEachChild, type ParsedScript, parse, type SyntaxNode } from "unbash"
import { LINE_LIMITS, LimitReached, startBudget, TOO_DEEP, TOO_LONG, withinLimits } from "./budget.js"

/** A syntax tree with every substitution in it parsed, or the limit that kept it from being read. */
export type Parsed = { readonly script: ParsedScript } | { readonly limit: string }

/** The nodes that count as a level of nesting. */
const LEVEL =
  /^(\w*Group|\w*For|If|Select|While|Case|Subshell|ProcessSubstitution|(Command|Parameter|Arith\w+)Expansion)$/

export const isLevel = (node: SyntaxNode): boolean => LEVEL.test(node.type)

/** The parser is lazy. Visiting every node makes it do all its work now, under the timer. */
const parseAll = (node: SyntaxNode, depth: number): void => {
  const inner = isLevel(node) ? depth + 1 : depth
  if (inner > LINE_LIMITS.depth) throw new LimitReached(TOO_DEEP)
  if (node.type === "Script" && node.errors?.some(({ message }) => message.includes("nesting")))
    throw new LimitReached(TOO_DEEP)
  forEachChild(node, (child) => parseAll(child, inner))
}

/** The text up to where twice as many brackets are open as may be, whether they are syntax or only quoted. */
const deepStart = (text: string): string | undefined => {
  let open = 0
  for (let at = 0; at < text.length; at++) {
    const char = text[at]
    if (char === ")" || char === "}") open = Math.max(0, open - 1)
    else if ((char === "(" || char === "{") && ++open > 2 * LINE_LIMITS.depth) return text.slice(0, at)
  }
  return undefined
}

/** For text inside a line, which runs under that line's timer. Throws `LimitReached`. */
export const parseNested = (text: string): ParsedScript => {
  if (Buffer.byteLength(text) > LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
  // The parser reads all the rest of the text again at each level, so a start that is too deep is tried alone first.
  const start = deepStart(text)
  if (start !== undefined) parseAll(parse(start), 0)
  const script = parse(text)
  parseAll(script, 0)
  return script
}

/** The parser gives up on a line at a stray `;` or `&&`. This is what follows, for another try. */
export const afterStrayOperator = (text: string, { errors }: ParsedScript): string | undefined => {
  const rest = errors?.[0]?.message.startsWith("unexpected") ? text.slice(errors[0].pos) : ""
  return /^[;&|]/.test(rest) ? rest.replace(/^[;&|\s]+/, "") : undefined
}

export const parseLine = (text: string, budget = startBudget()): Parsed =>
  withinLimits(budget, text, () => ({ script: parseNested(text) }))

const parsedCalls = new WeakMap<object, Parsed>()

/** The `command` of a call's arguments, parsed once for all the rules and hooks that look at that call. */
export const parseCommand = (args: object, command: string, budget = startBudget()): Parsed => {
  const parsed = parsedCalls.get(args) ?? parseLine(command, budget)
  parsedCalls.set(args, parsed)
  return parsed
}
