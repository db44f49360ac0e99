import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as FiberId from "effect/FiberId"

/**
 * Fails after `ms`, and interrupts the work without waiting for it: answer first, reap afterwards.
 * `Effect.timeout` would wait for the finalizers of another team's ProcessRunner, and takes twice the fibers.
 */
export const within = <A, E, R, Late>(work: Effect.Effect<A, E, R>, ms: number, onTimeout: () => Late) =>
  Effect.uninterruptibleMask((restore) => {
    const result = Deferred.unsafeMake<A, E | Late>(FiberId.none)
    const timer = Effect.zipRight(Effect.sleep(ms), Effect.failSync(onTimeout))
    return Effect.flatMap(Effect.forkDaemon(restore(work)), (worker) =>
      Effect.flatMap(Effect.forkDaemon(restore(timer)), (clock) => {
        worker.addObserver((exit) => Deferred.unsafeDone(result, exit))
        clock.addObserver((exit) => Deferred.unsafeDone(result, exit))
        return Effect.flatMap(Effect.exit(restore(Deferred.await(result))), (exit) => {
          if (!Exit.isSuccess(exit)) worker.unsafeInterruptAsFork(FiberId.none)
          clock.unsafeInterruptAsFork(FiberId.none)
          return exit
        })
      }),
    )
  })
