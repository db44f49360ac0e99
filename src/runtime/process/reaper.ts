import * as Effect from "effect/Effect"
import { keptSet } from "../restart/Recovery.js"

const GRACE_MS = 500
const GRACE_AT_EXIT_MS = 100

export const signalGroup = (leader: number, signal: NodeJS.Signals | 0): boolean => {
  try {
    return process.kill(-leader, signal)
  } catch {
    return false
  }
}

/** The process groups of the hooks that are running. */
export const runningHooks = keptSet("hook")

/** Ends process groups in the background: waiting for one would hold an answer past zot's deadline. */
export const makeReaper = Effect.gen(function* () {
  const running = yield* runningHooks
  const dying = new Map<number, NodeJS.Timeout>()

  const leave = (leader: number) => running.delete(String(leader))

  const kill = (leader: number) => {
    clearTimeout(dying.get(leader))
    dying.delete(leader)
    signalGroup(leader, "SIGKILL")
    leave(leader)
  }

  yield* Effect.addFinalizer(() =>
    Effect.promise(async () => {
      if ([...dying.keys()].some((leader) => signalGroup(leader, 0)))
        await new Promise((resolve) => setTimeout(resolve, GRACE_AT_EXIT_MS))
      for (const leader of [...dying.keys()]) kill(leader)
    }),
  )

  const end = (leader: number): void => {
    if (signalGroup(leader, "SIGTERM")) dying.set(leader, setTimeout(kill, GRACE_MS, leader).unref())
    else leave(leader)
  }

  // Nobody reads the answers of a dead process's hooks, and nobody would time them out.
  for (const leader of running.previous) end(Number(leader))

  return {
    /** Should this process be killed before `end` or `leave`, the next one ends the group. */
    track: (leader: number) => running.add(String(leader)),
    end,
    /** For a hook that has exited. Its background children may go on. */
    leave,
  }
})
