import { createContext, Script } from "node:vm"

export const TOO_SLOW = "too slow"
export type TooSlow = typeof TOO_SLOW

/** For one matcher or path pattern on one subject. */
export const PATTERN_MS = 100

let runner: { readonly script: Script; readonly context: { work?: () => unknown } } | undefined

/** Interrupts synchronous work that we do not control: a regular expression, or a library's parser. */
export const withinTime = <A>(ms: number, work: () => A): A | TooSlow => {
  runner ??= { script: new Script("work()"), context: createContext({}) }
  runner.context.work = work
  try {
    return runner.script.runInContext(runner.context, { timeout: Math.max(1, Math.ceil(ms)) })
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return TOO_SLOW
    throw error
  } finally {
    runner.context.work = undefined
  }
}

/** Backtracking of this many steps takes a few milliseconds. */
const HARMLESS_STEPS = 2e6

/** Many slow patterns at 100 ms each would still stall us, so after a few in a row each gets less time. */
const STREAK = { length: 5, slowMs: 20, gapMs: 500, patternMs: 3 }
let streak = { length: 0, at: 0 }

const cpuMs = () => process.cpuUsage().user / 1000

/** Runs a test that may backtrack. `steps` bounds its worst case: the timer costs a thread, so harmless ones skip it. */
export const withinPatternLimit = <A>(steps: number, test: () => A): A | TooSlow => {
  if (steps <= HARMLESS_STEPS) return test()
  const before = performance.now() - streak.at < STREAK.gapMs ? streak.length : 0
  const ms = before < STREAK.length ? PATTERN_MS : STREAK.patternMs
  const start = cpuMs()
  let result = withinTime(ms, test)
  // On a busy machine the time can pass without our having had the processor.
  if (result === TOO_SLOW && cpuMs() - start < ms / 10) result = withinTime(ms, test)
  if (result === TOO_SLOW || cpuMs() - start > STREAK.slowMs) streak = { length: before + 1, at: performance.now() }
  return result
}
