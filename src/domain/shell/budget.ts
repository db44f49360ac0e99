import { TOO_SLOW, withinTime } from "../match/timeLimit.js"

export const LINE_LIMITS = { bytes: 1024 * 1024, depth: 64, ms: 1000 } as const

export const TOO_LONG = "the command is longer than 1 MiB"
export const TOO_DEEP = `the command is nested more than ${LINE_LIMITS.depth} levels deep`
export const TOOK_TOO_LONG = "checking the call took more than 1 s"

/** Ends the work on a line. Its message is a clause that names the limit. */
export class LimitReached extends Error {}

/** The time that is left for one line. */
export interface Budget {
  readonly left: () => number
  /** Throws `LimitReached` once the time is up. */
  readonly check: () => void
}

export const startBudget = (): Budget => {
  const end = performance.now() + LINE_LIMITS.ms
  const left = () => end - performance.now()
  return {
    left,
    check: () => {
      if (left() < 0) throw new LimitReached(TOOK_TOO_LONG)
    },
  }
}

const count = (line: string, what: RegExp) => line.match(what)?.length ?? 0

/** A short line with little to nest and little to multiply its words is sure to be quick, unlike starting the timer. */
const isPlain = (line: string) =>
  line.length < 1000 && count(line, /[$(`]/g) <= 8 && count(line, /\bfor\b|xargs|\{(?=[^}]*(,|\.\.))/g) <= 1

/** Does work on a line, and interrupts it with `LimitReached` when the time is up. */
export const withinBudget = <A>(budget: Budget, line: string, work: () => A): A => {
  const result = isPlain(line) ? work() : withinTime(budget.left(), work)
  if (result === TOO_SLOW) throw new LimitReached(TOOK_TOO_LONG)
  return result
}

/** The clause for an error that a limit caused. Any other error is thrown on. */
export const limitOf = (error: unknown): string => {
  if (error instanceof LimitReached) return error.message
  // The stack ran out.
  if (error instanceof RangeError) return TOO_DEEP
  throw error
}
