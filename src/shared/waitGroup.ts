import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import { liveServices } from "effect/DefaultServices"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { RuntimeFiber } from "effect/Fiber"

/** Waits for an effect until a moment on the clock. Gives whether it finished. */
export const finishesBy = (effect: Effect.Effect<unknown>, time: number): Effect.Effect<boolean> =>
  Effect.flatMap(Clock.currentTimeMillis, (now) => Effect.isSuccess(Effect.timeout(effect, Math.max(0, time - now))))

const REAL_CLOCK = Context.get(liveServices, Clock.Clock)
const MAX_TIMER_MS = 2 ** 31 - 1

/** Gives the function that cancels it. Only a test's clock needs a fiber, whose interruption is slow. */
const after = (clock: Clock.Clock, ms: number, action: () => void) => {
  if (clock === REAL_CLOCK) return clearTimeout.bind(undefined, setTimeout(action, Math.min(ms, MAX_TIMER_MS)))
  const timer = Effect.runFork(Effect.map(clock.sleep(Duration.millis(ms)), action))
  return () => timer.unsafeInterruptAsFork(timer.id())
}

/** The same for a fiber, which goes on. Every hook pays for this, and a race would cost it two more fibers. */
export const endsBy = (fiber: RuntimeFiber<unknown, unknown>, time: number): Effect.Effect<boolean> =>
  Effect.clockWith((clock) =>
    Effect.async<boolean>((resume) => {
      const cancel = after(clock, Math.max(0, time - clock.unsafeCurrentTimeMillis()), () =>
        resume(Effect.succeed(false)),
      )
      fiber.addObserver(() => resume(Effect.succeed(true)))
      fiber.addObserver(cancel)
      return Effect.sync(cancel)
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
    isEmpty: () => members.size === 0,
    wait: empty.await,
    /** Gives whether all had ended by that time. */
    waitUntil: (time: number): Effect.Effect<boolean> =>
      Effect.suspend(() => (members.size === 0 ? Effect.succeed(true) : finishesBy(empty.await, time))),
  }
}

export type WaitGroup = ReturnType<typeof makeWaitGroup>
