import * as Args from "@effect/cli/Args"
import * as Command from "@effect/cli/Command"
import * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { run } from "../commands/run.js"
import { common, inProject, loadAndWarn } from "./project.js"
import { exitWith, show } from "./terminal.js"

const config = {
  ...common,
  event: Args.text({ name: "EVENT" }),
  tool: Options.text("tool").pipe(Options.withDescription("In either spelling. Default: bash."), Options.optional),
  input: Options.text("input").pipe(
    Options.withDescription("A JSON object: the tool's arguments, or for an event without a tool, payload fields."),
    Options.optional,
  ),
  payload: Options.boolean("payload").pipe(Options.withDescription("Show what each hook read on stdin.")),
}

export const runCommand = Command.make("run", config, ({ project, json, event, tool, input, payload }) =>
  Effect.gen(function* () {
    const request = {
      event,
      tool: Option.getOrUndefined(tool),
      input: Option.getOrUndefined(input),
      showPayload: payload,
    }
    const report = yield* run(yield* loadAndWarn, request)
    yield* show(report, json)
    yield* exitWith(report.data.result === "block" ? 2 : 0)
  }).pipe(inProject(project)),
).pipe(Command.withDescription("Run the hooks of a made-up event, without zot or the tool."))
