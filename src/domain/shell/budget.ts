export const LINE_LIMITS = { bytes: 1024 * 1024, depth: 64, ms: 1000 } as const

export const TOO_LONG = "the command is longer than 1 MiB"
export const TOO_DEEP = `the command is nested more than ${LINE_LIMITS.depth} levels deep`
export const TOOK_TOO_LONG = "checking the command took more than 1 s"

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

/** The clause for an error that a limit caused. Any other error is thrown on. */
export const limitOf = (error: unknown): string => {
  if (error instanceof LimitReached) return error.message
  // The stack ran out.
  if (error instanceof RangeError) return TOO_DEEP
  throw error
}
