import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { makeWaitGroup, type WaitGroup } from "../shared/waitGroup.js"
import { Notifier } from "./Notifier.js"

/** Background work. It lives until the extension ends, and its defects end nothing but itself. */
export class Tasks extends Effect.Service<Tasks>()("zot-cluade-hooks/Tasks", {
  scoped: Effect.gen(function* () {
    const [scope, notifier] = yield* Effect.all([Effect.scope, Notifier])
    const running = makeWaitGroup()

    const catchDefects = <R>(effect: Effect.Effect<unknown, never, R>) =>
      Effect.catchAllCause(effect, (cause) =>
        Cause.isInterruptedOnly(cause)
          ? Effect.void
          : Effect.zipRight(
              Effect.logError("Internal error:", cause),
              notifier.warnOnce("An internal error kept some hooks from acting. See `zot ext logs zot-cluade-hooks`."),
            ),
      )

    const fork = <R>(effect: Effect.Effect<unknown, never, R>, after: () => void) =>
      Effect.forkIn(Effect.ensuring(Effect.interruptible(catchDefects(effect)), Effect.sync(after)), scope)

    return {
      catchDefects,
      /** Shutdown waits for these a while. */
      running,
      /** Starts work, and keeps each of `holds` until it ends. */
      spawn: <R>(effect: Effect.Effect<unknown, never, R>, ...groups: ReadonlyArray<WaitGroup>) =>
        Effect.suspend(() => {
          const releases = [running, ...groups].map(({ add }) => add())
          return Effect.asVoid(
            fork(effect, () => {
              for (const release of releases) release()
            }),
          )
        }),
      /** Starts work that shutdown does not wait for, such as a timer. */
      forkBackground: <R>(effect: Effect.Effect<unknown, never, R>) => fork(effect, () => {}),
    }
  }),
}) {}
