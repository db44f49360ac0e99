import type { FileSystem } from "@effect/platform/FileSystem"
import * as Layer from "effect/Layer"
import { Catalog } from "../config/Catalog.js"
import type { Options } from "../config/Options.js"
import { Project } from "../domain/Project.js"
import { History } from "../runtime/History.js"
import type { ProcessRunner } from "../runtime/ProcessRunner.js"
import { ActiveHooks } from "./ActiveHooks.js"
import { EventQueue } from "./EventQueue.js"
import { Notes } from "./Notes.js"
import { Prompts } from "./Prompts.js"
import { Sessions } from "./Sessions.js"
import { Tasks } from "./Tasks.js"

/** The engine for one project. It is released from the top down: running hooks end before their session's files go. */
export const engineLayer = (project: string) =>
  Layer.merge(ActiveHooks.Default, EventQueue.Default).pipe(
    Layer.provideMerge(Tasks.Default),
    Layer.provideMerge(
      Layer.mergeAll(Catalog.Default, Sessions.Default, History.Default, Notes.Default, Prompts.Default),
    ),
    Layer.provideMerge(Layer.succeed(Project, project)),
  )

export type Engine = Layer.Layer.Success<ReturnType<typeof engineLayer>> | Options | ProcessRunner | FileSystem
