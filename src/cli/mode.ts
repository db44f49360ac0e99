import * as Args from "@effect/cli/Args"
import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { mode } from "../commands/mode.js"
import { common, inProject } from "./project.js"
import { show } from "./terminal.js"

const config = { ...common, wanted: Args.optional(Args.text({ name: "zot|claude" })) }

export const modeCommand = Command.make("mode", config, ({ project, json, wanted }) =>
  mode(Option.getOrUndefined(wanted)).pipe(
    Effect.flatMap((report) => show(report, json)),
    inProject(project),
  ),
).pipe(Command.withDescription("Show or set the mode."))
