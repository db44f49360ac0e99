import * as Args from "@effect/cli/Args"
import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import { add } from "../commands/add.js"
import { common, inProject } from "./project.js"
import { show } from "./terminal.js"

const config = { ...common, event: Args.text({ name: "EVENT" }), command: Args.text({ name: "COMMAND" }) }

export const addCommand = Command.make("add", config, ({ project, json, event, command }) =>
  add(event, command).pipe(
    Effect.flatMap((report) => show(report, json)),
    inProject(project),
  ),
).pipe(Command.withDescription("Add a hook to the project's .zot/zot-cluade-hooks.json."))
