import { forEachChild, type ParsedScript, parse, type SyntaxNode } from "unbash"
import { TOO_SLOW, withinTime } from "../match/timeLimit.js"

export const LINE_LIMITS = { bytes: 1024 * 1024, depth: 64, ms: 1000 } as const

export const TOO_LONG = "the command is longer than 1 MiB"
export const TOO_DEEP = `the command is nested more than ${LINE_LIMITS.depth} levels deep`
const TOOK_TOO_LONG = "checking the call took more than 1 s"

/** Ends the work on a line. Its message is a clause that names the limit. */
export class LimitReached extends Error {}

type Limit = { readonly limit: string }

/** The time by which the work on one line must end. */
export const startBudget = (): number => performance.now() + LINE_LIMITS.ms

const count = (line: string, what: RegExp) => line.match(what)?.length ?? 0

/** A short line with little to nest and little to multiply its words is sure to be quick, unlike starting the timer. */
const isPlain = (line: string) =>
  line.length < 2000 && count(line, /[$(`]/g) <= 8 && count(line, /\bfor\b|xargs|\{(?=[^}]*(,|\.\.))/g) <= 1

/** Does work on a line, or names the limit that ended it. Work that waits for the disk calls `checkTime` in between. */
export const withinLimits = <A>(end: number, line: string, work: (checkTime: () => void) => A): A | Limit => {
  const checkTime = () => {
    if (performance.now() > end) throw new LimitReached(TOOK_TOO_LONG)
  }
  try {
    const result = isPlain(line) ? work(checkTime) : withinTime(end - performance.now(), () => work(checkTime))
    return result === TOO_SLOW ? { limit: TOOK_TOO_LONG } : result
  } catch (error) {
    // A RangeError means that the stack ran out.
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error
    return { limit: error instanceof LimitReached ? error.message : TOO_DEEP }
  }
}

/** A syntax tree with every substitution in it parsed, or the limit that kept it from being read. */
export type Parsed = ReturnType<typeof parseNested> | Limit

export const nodesOf = (parsed: Parsed): ReadonlyArray<SyntaxNode> => ("nodes" in parsed ? parsed.nodes : [])

/** The nodes that count as a level of nesting. */
export const LEVEL =
  /^(\w*Group|\w*For|If|Select|While|Case|Subshell|ProcessSubstitution|(Command|Parameter|Arith\w+)Expansion)$/

/** The parser is lazy. Visiting every node makes it do all its work now, under the timer. */
const parseAll = (node: SyntaxNode, depth = 0, nodes: Array<SyntaxNode> = []): ReadonlyArray<SyntaxNode> => {
  const inner = LEVEL.test(node.type) ? depth + 1 : depth
  if (inner > LINE_LIMITS.depth) throw new LimitReached(TOO_DEEP)
  if (node.type === "Script" && node.errors?.some(({ message }) => message.includes("nesting")))
    throw new LimitReached(TOO_DEEP)
  nodes.push(node)
  forEachChild(node, (child) => void parseAll(child, inner, nodes))
  return nodes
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
export const parseNested = (text: string) => {
  if (Buffer.byteLength(text) > LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
  // The parser reads all the rest of the text again at each level, so a start that is too deep is tried alone first.
  const start = deepStart(text)
  if (start !== undefined) parseAll(parse(start))
  const script = parse(text)
  return { script, nodes: parseAll(script) }
}

/** The parser gives up on a line at a stray `;` or `&&`. This is what follows, for another try. */
export const afterStrayOperator = (text: string, { errors }: ParsedScript): string => {
  const rest = errors?.[0]?.message.startsWith("unexpected") ? text.slice(errors[0].pos) : ""
  return /^[;&|]/.test(rest) ? rest.replace(/^[;&|\s]+/, "") : ""
}

export const parseLine = (text: string, end = startBudget()): Parsed => withinLimits(end, text, () => parseNested(text))

const parsedCalls = new WeakMap<object, Parsed>()

/** The `command` of a call's arguments, parsed once for all the rules and hooks that look at that call. */
export const parseCommand = (args: object, command: string, budget = startBudget()): Parsed => {
  const parsed = parsedCalls.get(args) ?? parseLine(command, budget)
  parsedCalls.set(args, parsed)
  return parsed
}
