import { TOO_SLOW, withinTime } from "../match/timeLimit.js"

export const LINE_LIMITS = { bytes: 1024 * 1024, depth: 64, ms: 1000 } as const

export const TOO_LONG = "the command is longer than 1 MiB"
export const TOO_DEEP = `the command is nested more than ${LINE_LIMITS.depth} levels deep`
const TOOK_TOO_LONG = "checking the call took more than 1 s"

/** Ends the work on a line. Its message is a clause that names the limit. */
export class LimitReached extends Error {}

/** The time by which the work on one line must end. */
export const startBudget = (): number => performance.now() + LINE_LIMITS.ms

const count = (line: string, what: RegExp) => line.match(what)?.length ?? 0

/** A short line with little to nest and little to multiply its words is sure to be quick, unlike starting the timer. */
const isPlain = (line: string) =>
  line.length < 1000 && count(line, /[$(`]/g) <= 8 && count(line, /\bfor\b|xargs|\{(?=[^}]*(,|\.\.))/g) <= 1

/** Does work on a line, or names the limit that ended it. Work that waits for the disk calls `checkTime` in between. */
export const withinLimits = <A>(
  end: number,
  line: string,
  work: (checkTime: () => void) => A,
): A | { limit: string } => {
  const checkTime = () => {
    if (performance.now() > end) throw new LimitReached(TOOK_TOO_LONG)
  }
  try {
    const result = isPlain(line) ? work(checkTime) : withinTime(end - performance.now(), () => work(checkTime))
    return result === TOO_SLOW ? { limit: TOOK_TOO_LONG } : result
  } catch (error) {
    // A RangeError means that the stack ran out.
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error
    return { limit: error instanceof RangeError ? TOO_DEEP : error.message }
  }
}
