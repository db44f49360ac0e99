import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import { fileAndLine, type Hook } from "../domain/hook/hook.js"

/** A span ends with its effect's result, and ours hold payloads, so the result is carried past it. */
const span =
  (name: string, attributes: Record<string, string>) =>
  <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
    Effect.suspend(() => {
      let result: A
      const kept = Effect.map(effect, (value) => {
        result = value
      })
      return Effect.map(Effect.withSpan(kept, name, { attributes, captureStackTrace: false }), () => result)
    })

export const eventSpan = ({ name, call }: Pick<HookEvent, "name" | "call">) =>
  span("hook.event", { "hook.event": name, ...(call && { "hook.tool": call.name }) })

export const runSpan = (hook: Hook) => span("hook.run", { "hook.event": hook.event, "hook.source": fileAndLine(hook) })
