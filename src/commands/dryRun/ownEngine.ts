import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { engineLayer } from "../../app.js"
import { Options, type OptionValues } from "../../config/Options.js"
import { Host } from "../../engine/Notifier.js"
import { RunningTasks } from "../../engine/Tasks.js"
import { StartDirectory } from "../../shared/Project.js"
import { makeWaitGroup } from "../../shared/waitGroup.js"
import { type Line, line, type Report } from "../output.js"

/**
 * Runs a command on an engine of its own, so that a made-up event leaves a live session's approvals and variables
 * alone, and starts no turn. What a session would be told becomes the report's warnings.
 */
export const onOwnEngine = <A, E, R>(options: OptionValues, command: Effect.Effect<Report<A>, E, R>) =>
  Effect.gen(function* () {
    const notes: Array<Line> = []
    const notify = (_level: string, note: string) =>
      Effect.sync(() => void notes.push(...note.split("\n").map((text) => line(text, "warning"))))
    const surroundings = Layer.mergeAll(
      Layer.succeed(Options, options),
      Layer.succeed(Host, { notify, submit: () => Effect.void }),
      Layer.sync(RunningTasks, makeWaitGroup),
    )
    const engine = Layer.provideMerge(Layer.fresh(engineLayer(yield* StartDirectory)), surroundings)
    const report = yield* Effect.provide(command, engine)
    return { ...report, warnings: [...(report.warnings ?? []), ...notes] }
  })
