import * as Command from "@effect/cli/Command"
import * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import { DEFAULT_LOG_LIMIT, log } from "../commands/log.js"
import { WrongUse } from "../commands/output.js"
import { common, inProject } from "./project.js"
import { show } from "./terminal.js"

const limit = Options.integer("limit").pipe(
  Options.withDescription("How many runs."),
  Options.withDefault(DEFAULT_LOG_LIMIT),
)

export const logCommand = Command.make("log", { ...common, limit }, ({ project, json, limit }) =>
  Effect.gen(function* () {
    if (limit < 1) return yield* new WrongUse({ message: "--limit must be 1 or more." })
    yield* show(yield* log(limit), json)
  }).pipe(inProject(project)),
).pipe(Command.withDescription("The project's recent runs."))
