import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { HookHandlers } from "./HookHandlers.js"
import type { HandlerType } from "./handlerType.js"

/**
 * A Layer that adds handler types, for `runExtension`, `runCli` and `makeTestHost`.
 * Give them all in one call: of two such Layers under `Layer.merge`, only the last counts.
 */
export const withHandlers = (...types: ReadonlyArray<HandlerType>): Layer.Layer<never> =>
  Layer.effect(
    HookHandlers,
    Effect.flatMap(HookHandlers, (table) => {
      const taken = types.find(({ type }) => type === "command" || type === "http")
      return taken
        ? Effect.dieMessage(`The handler type ${taken.type} cannot be replaced.`)
        : Effect.succeed(new Map([...table, ...types.map((handler) => [handler.type, handler] as const)]))
    }),
  )
