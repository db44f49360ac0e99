import type { FileSystem } from "@effect/platform/FileSystem"
import * as Layer from "effect/Layer"
import { HookLoader } from "./config/HookLoader.js"
import type { Options } from "./config/Options.js"
import { projectFor } from "./config/Options.js"
import { ActiveHooks } from "./engine/ActiveHooks.js"
import { Dispatcher } from "./engine/Dispatcher.js"
import { Notifier } from "./engine/Notifier.js"
import { EventQueue } from "./engine/session/EventQueue.js"
import { Prompts } from "./engine/session/Prompts.js"
import { Sessions } from "./engine/session/Sessions.js"
import { Tasks } from "./engine/Tasks.js"
import { History } from "./runtime/History.js"
import type { ProcessRunner } from "./runtime/ProcessRunner.js"
import { Project, StartDirectory } from "./shared/Project.js"

/** The engine for one project. It is released from the top down: running hooks end before their session's files go. */
export const engineLayer = (startDirectory: string) =>
  Layer.mergeAll(ActiveHooks.Default, EventQueue.Default, Dispatcher.layer).pipe(
    Layer.provideMerge(Tasks.Default),
    Layer.provideMerge(Layer.mergeAll(HookLoader.Default, Sessions.Default, History.Default, Prompts.Default)),
    Layer.provideMerge(Notifier.Default),
    Layer.provideMerge(Layer.effect(Project, projectFor(startDirectory))),
    Layer.provideMerge(Layer.succeed(StartDirectory, startDirectory)),
  )

export type Engine = Layer.Layer.Success<ReturnType<typeof engineLayer>> | Options | ProcessRunner | FileSystem
