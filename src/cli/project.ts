import * as Path from "node:path"
import * as CliOptions from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import { engineLayer } from "../app.js"
import { diagnosticLines } from "../commands/check.js"
import { line, pathShortener, WrongUse } from "../commands/output.js"
import { HookLoader } from "../config/HookLoader.js"
import { Options } from "../config/Options.js"
import { Host } from "../engine/Host.js"
import { statOf } from "../runtime/files.js"
import { standardServices } from "../services.js"
import { count } from "../shared/text.js"
import { print } from "./terminal.js"

export const common = {
  project: CliOptions.text("project").pipe(
    CliOptions.withDescription("The project. Default: the current directory."),
    CliOptions.optional,
  ),
  json: CliOptions.boolean("json").pipe(CliOptions.withDescription("Print JSON.")),
}

const host = Layer.succeed(Host, {
  notify: (_level, message) =>
    print(
      message.split("\n").map((text) => line(text, "warning")),
      process.stderr,
    ),
  submit: () => Effect.void,
})

const services = Layer.mergeAll(standardServices, Options.layer, host)

/** Runs a subcommand on the same engine as the extension. */
export const inProject =
  (directory: Option.Option<string>) =>
  <A, E, R>(subcommand: Effect.Effect<A, E, R>) =>
    Effect.gen(function* () {
      const project = Path.resolve(Option.getOrElse(directory, () => "."))
      if ((yield* statOf(project))?.type !== "Directory")
        return yield* new WrongUse({ message: `${project} is not a directory.` })
      return yield* Effect.provide(subcommand, Layer.provideMerge(engineLayer(project), services))
    })

export const load = Effect.flatMap(HookLoader, (loader) => loader.load)

/** The same, and says on stderr what kept any hook from loading. */
export const loadAndWarn = Effect.tap(load, ({ diagnostics, unapproved }) =>
  Effect.flatMap(pathShortener, (shorten) => {
    const faults = diagnostics.filter(({ code }) => code !== "permissions-deny")
    const skipped =
      unapproved.length > 0
        ? [line(`${count(unapproved.length, "project hook")} skipped as not approved; see trust.`, "warning")]
        : []
    return print([...diagnosticLines(faults, shorten), ...skipped], process.stderr)
  }),
)
