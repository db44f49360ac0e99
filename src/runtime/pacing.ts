import * as Effect from "effect/Effect"

/**
 * Lets one caller through in each turn of the event loop. `spawn` blocks for milliseconds, so a burst of calls
 * would otherwise keep us from reading zot's frames, from collecting results and from noticing deadlines.
 */
export const makePacer = (): Effect.Effect<void> => {
  const waiting = new Set<() => void>()
  let busy = false

  const admit = () => {
    const [next] = waiting
    busy = next !== undefined
    if (next === undefined) return
    waiting.delete(next)
    setImmediate(admit)
    next()
  }

  return Effect.async<void>((resume) => {
    const go = () => resume(Effect.void)
    waiting.add(go)
    if (!busy) admit()
    return Effect.sync(() => waiting.delete(go))
  })
}
