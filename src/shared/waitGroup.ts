import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { RuntimeFiber } from "effect/Fiber"

/** Waits for an effect until a moment on the clock. Gives whether it finished. */
export const finishesBy = (effect: Effect.Effect<unknown>, time: number): Effect.Effect<boolean> =>
  Effect.flatMap(Clock.currentTimeMillis, (now) => Effect.isSuccess(Effect.timeout(effect, Math.max(0, time - now))))

/** The same for a fiber, which goes on. Every hook pays for this, and a race would cost it two more fibers. */
export const endsBy = (fiber: RuntimeFiber<unknown, unknown>, time: number): Effect.Effect<boolean> =>
  Effect.clockWith((clock) =>
    Effect.async<boolean>((resume) => {
      const timer = Effect.runFork(clock.sleep(Duration.millis(time - clock.unsafeCurrentTimeMillis())))
      const end = () => {
        resume(Effect.succeed(fiber.unsafePoll() !== null))
        timer.unsafeInterruptAsFork(fiber.id())
      }
      for (const each of [fiber, timer]) each.addObserver(end)
      return Effect.sync(end)
    }),
  )

/** Work that something else must wait for. */
export const makeWaitGroup = () => {
  const members = new Set<object>()
  const empty = Effect.unsafeMakeLatch(true)
  return {
    /** Takes effect at once, so that the very next frame sees it. Gives the function that ends it. */
    add: () => {
      const token = {}
      members.add(token)
      empty.unsafeClose()
      return () => {
        if (members.delete(token) && members.size === 0) empty.unsafeOpen()
      }
    },
    wait: empty.await,
    /** Gives whether all had ended by that time. */
    waitUntil: (time: number): Effect.Effect<boolean> =>
      Effect.suspend(() => (members.size === 0 ? Effect.succeed(true) : finishesBy(empty.await, time))),
  }
}

export type WaitGroup = ReturnType<typeof makeWaitGroup>
