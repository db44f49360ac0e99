import type { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { warning } from "../domain/hook/diagnostic.js"
import type { AnyEntry, LoadedHook } from "../domain/hook/hook.js"
import { exportedHook } from "../domain/hook/hook.js"
import { Project } from "../shared/Project.js"
import type { BuiltInHandler } from "./builtIn.js"
import { commandHandler } from "./command.js"
import type { HandlerType } from "./handlerType.js"
import { httpHandler } from "./http.js"
import { promptHandler } from "./prompt.js"

export const BUILT_IN_HANDLERS: ReadonlyArray<BuiltInHandler> = [commandHandler, httpHandler, promptHandler]

export type HandlerTable = ReadonlyMap<string, HandlerType<object, FileSystem | Project>>

/** The handler types by name. Read it at the moment of use: a team's Layer is built after the standard ones. */
export class HookHandlers extends Context.Reference<HookHandlers>()("zot-cluade-hooks/HookHandlers", {
  defaultValue: (): HandlerTable => new Map(BUILT_IN_HANDLERS.map((handler) => [handler.type, handler])),
}) {}

/** Only a ConfigSchema that makes up entries can give a type that is not in the table. */
export const handlerTypeOf = ({ handler }: AnyEntry) =>
  Effect.flatMap(HookHandlers, (table) => Effect.orDie(Effect.fromNullable(table.get(handler.type))))

export const hookInfo = (hook: LoadedHook) => Effect.map(Project, (project) => ({ hook: exportedHook(hook), project }))

/** What would keep a hook's handler from working on this machine. Nothing is run. */
export const handlerFindings = (hook: LoadedHook) =>
  Effect.gen(function* () {
    const type = yield* handlerTypeOf(hook)
    return type.check ? yield* type.check(hook.handler, yield* hookInfo(hook)) : []
  }).pipe(
    Effect.catchAllDefect(() =>
      Effect.succeed([warning("check-failed", "This handler could not be checked.", "Report it to its author.")]),
    ),
  )
