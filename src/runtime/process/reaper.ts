import * as Effect from "effect/Effect"

const GRACE_MS = 500
const GRACE_AT_EXIT_MS = 100

const signalGroup = (leader: number, signal: NodeJS.Signals | 0): boolean => {
  try {
    return process.kill(-leader, signal)
  } catch {
    return false
  }
}

/** Ends process groups in the background: waiting for one would hold an answer past zot's deadline. */
export const makeReaper = Effect.gen(function* () {
  const dying = new Map<number, NodeJS.Timeout>()

  const kill = (leader: number) => {
    clearTimeout(dying.get(leader))
    dying.delete(leader)
    signalGroup(leader, "SIGKILL")
  }

  yield* Effect.addFinalizer(() =>
    Effect.promise(async () => {
      if ([...dying.keys()].some((leader) => signalGroup(leader, 0)))
        await new Promise((resolve) => setTimeout(resolve, GRACE_AT_EXIT_MS))
      for (const leader of [...dying.keys()]) kill(leader)
    }),
  )

  return (leader: number): void => {
    if (signalGroup(leader, "SIGTERM")) dying.set(leader, setTimeout(kill, GRACE_MS, leader).unref())
  }
})
