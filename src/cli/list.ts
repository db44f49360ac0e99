import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import { list } from "../commands/list.js"
import { oneLine } from "../shared/text.js"
import { common, inProject, loadAndWarn } from "./project.js"
import { printJson, write } from "./terminal.js"

export const listCommand = Command.make("list", common, ({ project, json }) =>
  Effect.gen(function* () {
    const hooks = list(yield* loadAndWarn)
    const rows = hooks.map(
      ({ event, matcher, source, command }) => `${[event, matcher, source, command].map(oneLine).join("\t")}\n`,
    )
    yield* json ? printJson(hooks) : write(process.stdout, rows.join(""))
  }).pipe(inProject(project)),
).pipe(Command.withDescription("One line for each loaded hook: event, matcher, file, command."))
