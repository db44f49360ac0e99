import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"

/** Waits for an effect until a moment on the clock. Gives whether it finished. */
export const finishesBy = (effect: Effect.Effect<unknown>, time: number): Effect.Effect<boolean> =>
  Effect.flatMap(Clock.currentTimeMillis, (now) => Effect.isSuccess(Effect.timeout(effect, Math.max(0, time - now))))

/** Work that something else must wait for. */
export interface Holds {
  /** Takes effect at once, so that the very next frame sees it. Gives the function that lets go. */
  readonly hold: () => () => void
  readonly isFree: () => boolean
  /** Gives whether all were let go by that time. */
  readonly waitUntil: (time: number) => Effect.Effect<boolean>
}

export const makeHolds = (): Holds => {
  const held = new Set<object>()
  const free = Effect.unsafeMakeLatch(true)
  return {
    hold: () => {
      const token = {}
      held.add(token)
      free.unsafeClose()
      return () => {
        if (held.delete(token) && held.size === 0) free.unsafeOpen()
      }
    },
    isFree: () => held.size === 0,
    waitUntil: (time) => Effect.suspend(() => (held.size === 0 ? Effect.succeed(true) : finishesBy(free.await, time))),
  }
}
