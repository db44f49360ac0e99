import * as Command from "@effect/cli/Command"
import * as Effect from "effect/Effect"
import { check } from "../commands/check.js"
import { common, inProject, load } from "./project.js"
import { exitWith, show } from "./terminal.js"

export const checkCommand = Command.make("check", common, ({ project, json }) =>
  Effect.gen(function* () {
    const report = yield* check(yield* load)
    yield* show(report, json)
    yield* exitWith(report.data.ok ? 0 : 1)
  }).pipe(inProject(project)),
).pipe(Command.withDescription("Explain every hook that cannot work. Runs nothing."))
