import * as Effect from "effect/Effect"
import * as MutableQueue from "effect/MutableQueue"

/** A queue with one reader. Effect's own Queue takes several times the steps to wait, and every frame pays for that. */
export const makeInbox = <A extends object>() => {
  const items = MutableQueue.unbounded<A>()
  let wake: (() => void) | undefined

  const arrival = Effect.async<void>((resume) => {
    wake = () => resume(Effect.void)
    if (!MutableQueue.isEmpty(items)) wake()
  })

  const take: Effect.Effect<A> = Effect.suspend(() => {
    const item = MutableQueue.poll(items, undefined)
    return item === undefined ? afterArrival : Effect.succeed(item)
  })
  const afterArrival = Effect.flatMap(arrival, () => take)

  return {
    take,
    offer: (item: A): void => {
      MutableQueue.offer(items, item)
      wake?.()
      wake = undefined
    },
  }
}
