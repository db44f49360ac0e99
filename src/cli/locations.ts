import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import { locations } from "../commands/locations.js"
import { common, inProject, load } from "./project.js"
import { show } from "./terminal.js"

export const locationsCommand = Command.make("locations", common, ({ project, json }) =>
  load.pipe(
    Effect.flatMap(locations),
    Effect.flatMap((report) => show(report, json)),
    inProject(project),
  ),
).pipe(Command.withDescription("Every place where hooks are looked for, in order."))
