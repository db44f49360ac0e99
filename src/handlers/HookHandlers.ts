import type { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { warning } from "../domain/hook/diagnostic.js"
import type { Hook, HookEntry } from "../domain/hook/hook.js"
import type { Project } from "../shared/Machine.js"
import { commandHandler } from "./command.js"
import type { HandlerType } from "./handlerType.js"
import { httpHandler } from "./http.js"
import { promptHandler } from "./prompt.js"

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

/** @internal The `schema` of each both reads the settings and describes them to editors. */
export const BUILT_IN_HANDLERS = [commandHandler, httpHandler, promptHandler]

/** @internal */
export type HandlerTable = ReadonlyMap<string, HandlerType<object, FileSystem | Project>>

/** @internal The handler types by name. Read it at the moment of use: a team's Layer is built after the standard ones. */
export class HookHandlers extends Context.Reference<HookHandlers>()("zot-cluade-hooks/HookHandlers", {
  defaultValue: (): HandlerTable =>
    new Map<string, HandlerType<object, FileSystem>>(BUILT_IN_HANDLERS.map((handler) => [handler.type, handler])),
}) {}

/** @internal Only a ConfigSchema that makes up entries can give a type that is not in the table. */
export const handlerTypeOf = ({ handler }: HookEntry) =>
  Effect.flatMap(HookHandlers, (table) => Effect.orDie(Effect.fromNullable(table.get(handler.type))))

/** @internal What would keep a hook's handler from working on this machine. Nothing is run. */
export const handlerFindings = (hook: Hook) =>
  Effect.gen(function* () {
    const type = yield* handlerTypeOf(hook)
    return type.check ? yield* type.check(hook.handler, { hook, project: hook.project }) : []
  }).pipe(
    Effect.catchAllDefect(() =>
      Effect.succeed([warning("check-failed", "This handler could not be checked.", "Report it to its author.")]),
    ),
  )
