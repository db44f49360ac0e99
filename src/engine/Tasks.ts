import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { RuntimeFiber } from "effect/Fiber"
import * as FiberSet from "effect/FiberSet"
import * as Option from "effect/Option"
import * as Runtime from "effect/Runtime"
import { SHUTDOWN } from "../shared/limits.js"
import { makeWaitGroup, type WaitGroup } from "../shared/waitGroup.js"
import { Notifier } from "./Notifier.js"

/** Lets a test host see when all work is done. */
export class RunningTasks extends Context.Tag("zot-cluade-hooks/RunningTasks")<RunningTasks, WaitGroup>() {}

/** Background work. Its defects end nothing but itself. At shutdown it gets a while to finish, and is then interrupted. */
export class Tasks extends Effect.Service<Tasks>()("zot-cluade-hooks/Tasks", {
  scoped: Effect.gen(function* () {
    const [fibers, notifier, closedAt] = yield* Effect.all([FiberSet.make(), Notifier, Deferred.make<number>()])
    const running = Option.getOrElse(yield* Effect.serviceOption(RunningTasks), makeWaitGroup)
    const final = makeWaitGroup()

    const catchDefects = <R>(effect: Effect.Effect<unknown, never, R>) =>
      Effect.catchAllCause(effect, (cause) =>
        Cause.isInterruptedOnly(cause)
          ? Effect.void
          : Effect.zipRight(
              Effect.logError("Internal error:", cause),
              notifier.warnOnce("An internal error kept some hooks from acting. See `zot ext logs zot-cluade-hooks`."),
            ),
      )

    const follow = (fiber: RuntimeFiber<unknown>, groups: ReadonlyArray<WaitGroup>) => {
      for (const group of groups) fiber.addObserver(group.add())
      FiberSet.unsafeAdd(fibers, fiber)
    }
    const fork = <R>(effect: Effect.Effect<unknown, never, R>, groups: ReadonlyArray<WaitGroup>) =>
      Effect.uninterruptible(
        Effect.map(Effect.forkDaemon(Effect.interruptible(catchDefects(effect))), (it) => follow(it, groups)),
      )

    /** For finalizers. There is no wait when the extension is interrupted, as a test's is. */
    const finish = (exit: Exit.Exit<unknown, unknown>) =>
      Effect.gen(function* () {
        if (!Exit.isSuccess(exit)) return
        yield* Deferred.succeed(closedAt, yield* Clock.currentTimeMillis)
        const since = yield* closedAt
        yield* running.waitUntil(since + SHUTDOWN.backlogMs)
        yield* final.waitUntil(since + SHUTDOWN.sessionEndMs)
      }).pipe(Effect.interruptible)
    yield* Effect.addFinalizer(finish)

    return {
      catchDefects,
      finish,
      running,
      /** The work that shutdown waits for longest: SessionEnd's hooks. */
      final,
      /** Waits for shutdown to begin, and gives that time. */
      closing: Deferred.await(closedAt),
      isClosing: Deferred.isDone(closedAt),
      /** Starts work, which is in each of `groups` until it ends. */
      spawn: <R>(effect: Effect.Effect<unknown, never, R>, ...groups: ReadonlyArray<WaitGroup>) =>
        fork(effect, [running, ...groups]),
      /** Gives a `spawn` that runs the work at once, as far as it gets without waiting. For the answers that zot waits on. */
      spawnerFor: <R>() =>
        Effect.map(Effect.runtime<R>(), (runtime) => (effect: Effect.Effect<unknown, never, R>) => {
          const fiber = Runtime.runFork(runtime)(catchDefects(effect))
          if (fiber.unsafePoll() === null) follow(fiber, [running])
        }),
      /** Starts work that shutdown does not wait for, such as a timer. */
      forkBackground: <R>(effect: Effect.Effect<unknown, never, R>) => fork(effect, []),
    }
  }),
}) {}
