import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { type Holds, makeHolds } from "../shared/waitGroup.js"
import { Notes } from "./Notifier.js"

/** Background work. It lives until the extension ends, and its defects end nothing but itself. */
export class Tasks extends Effect.Service<Tasks>()("zot-cluade-hooks/Tasks", {
  scoped: Effect.gen(function* () {
    const [scope, notes] = yield* Effect.all([Effect.scope, Notes])
    const running = makeHolds()

    const contain = <R>(effect: Effect.Effect<unknown, never, R>) =>
      Effect.catchAllCause(effect, (cause) =>
        Cause.isInterruptedOnly(cause)
          ? Effect.void
          : Effect.zipRight(
              Effect.logError("Internal error:", cause),
              notes.warnOnce("An internal error kept some hooks from acting. See `zot ext logs zot-cluade-hooks`."),
            ),
      )

    const fork = <R>(effect: Effect.Effect<unknown, never, R>, after: () => void) =>
      Effect.forkIn(Effect.ensuring(Effect.interruptible(contain(effect)), Effect.sync(after)), scope)

    return {
      contain,
      /** Shutdown waits for these a while. */
      running,
      /** Starts work, and keeps each of `holds` until it ends. */
      spawn: <R>(effect: Effect.Effect<unknown, never, R>, ...holds: ReadonlyArray<Holds>) =>
        Effect.suspend(() => {
          const releases = [running, ...holds].map(({ hold }) => hold())
          return Effect.asVoid(
            fork(effect, () => {
              for (const release of releases) release()
            }),
          )
        }),
      /** Starts work that shutdown does not wait for, such as a timer. */
      aside: <R>(effect: Effect.Effect<unknown, never, R>) => fork(effect, () => {}),
    }
  }),
}) {}
