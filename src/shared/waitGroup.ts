import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"

/** Waits for an effect until a moment on the clock. Gives whether it finished. */
export const finishesBy = (effect: Effect.Effect<unknown>, time: number): Effect.Effect<boolean> =>
  Effect.flatMap(Clock.currentTimeMillis, (now) => Effect.isSuccess(Effect.timeout(effect, Math.max(0, time - now))))

/** Work that something else must wait for. */
export interface WaitGroup {
  /** Takes effect at once, so that the very next frame sees it. Gives the function that ends it. */
  readonly add: () => () => void
  readonly wait: Effect.Effect<void>
  /** Gives whether all had ended by that time. */
  readonly waitUntil: (time: number) => Effect.Effect<boolean>
}

export const makeWaitGroup = (): WaitGroup => {
  const members = new Set<object>()
  const empty = Effect.unsafeMakeLatch(true)
  return {
    add: () => {
      const token = {}
      members.add(token)
      empty.unsafeClose()
      return () => {
        if (members.delete(token) && members.size === 0) empty.unsafeOpen()
      }
    },
    wait: empty.await,
    waitUntil: (time) =>
      Effect.suspend(() => (members.size === 0 ? Effect.succeed(true) : finishesBy(empty.await, time))),
  }
}
