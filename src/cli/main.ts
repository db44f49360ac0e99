import { stripVTControlCharacters } from "node:util"
import * as CliConfig from "@effect/cli/CliConfig"
import * as Command from "@effect/cli/Command"
import * as HelpDoc from "@effect/cli/HelpDoc"
import * as ValidationError from "@effect/cli/ValidationError"
import * as NodeContext from "@effect/platform-node/NodeContext"
import * as NodeRuntime from "@effect/platform-node/NodeRuntime"
import * as Cause from "effect/Cause"
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import * as LogLevel from "effect/LogLevel"
import { line } from "../commands/output.js"
import { logTo } from "../runtime/logger.js"
import { NAME, VERSION } from "../shared/product.js"
import { errorMessage } from "../shared/text.js"
import { addCommand } from "./add.js"
import { checkCommand } from "./check.js"
import { listCommand } from "./list.js"
import { locationsCommand } from "./locations.js"
import { logCommand } from "./log.js"
import { modeCommand } from "./mode.js"
import { runCommand } from "./run.js"
import { exitWith, print, usesColour, write } from "./terminal.js"
import { trustCommand } from "./trust.js"

const FORMS: ReadonlyMap<string, string> = new Map([
  ["list", "list"],
  ["locations", "locations"],
  ["run", "run EVENT [--tool NAME] [--input JSON] [--payload]"],
  ["check", "check"],
  ["add", "add EVENT 'COMMAND'"],
  ["log", "log [--limit N]"],
  ["trust", "trust [--yes | --revoke]"],
  ["mode", "mode [zot | claude]"],
])

const root = Command.make(NAME).pipe(
  Command.withDescription("Runs Claude-style hooks inside zot."),
  Command.withSubcommands([
    listCommand,
    locationsCommand,
    runCommand,
    checkCommand,
    addCommand,
    logCommand,
    trustCommand,
    modeCommand,
  ]),
)

const fail = (message: string) => Effect.zipRight(print([line(message, "error")], process.stderr), exitWith(1))

const wrongUse = (message: string, subcommand = "") => {
  const form = FORMS.get(subcommand) ?? `<${[...FORMS.keys()].join(" | ")}>`
  return fail(`${message.replace(/(?<![.?])$/, ".")} Use: ${NAME} ${form} [--project DIR] [--json]`)
}

/** The library colours its help wherever it goes, and reports wrong use over many lines. */
const plainConsole = (console: Console.Console): Console.Console => ({
  ...console,
  log: (text: unknown) =>
    write(process.stdout, `${usesColour(process.stdout) ? text : stripVTControlCharacters(String(text))}\n`),
  error: () => Effect.void,
})

export const main = (argv: ReadonlyArray<string>): void => {
  const [node = "", script = "", ...given] = argv
  const args = given.length === 0 || given[0] === "help" ? [...given.slice(1), "--help"] : given
  // A reader such as `head` may close the pipe early.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {})

  const cli = Command.run(root, { name: NAME, version: VERSION })([node, script, ...args])
  Console.consoleWith((console) => Console.withConsole(cli, plainConsole(console))).pipe(
    Effect.catchAll((error) => {
      if (ValidationError.isValidationError(error))
        return wrongUse(stripVTControlCharacters(HelpDoc.toAnsiText(error.error)).replace(/\s+/g, " ").trim(), args[0])
      return error._tag === "WrongUse" ? wrongUse(error.message, args[0]) : fail(error.message)
    }),
    Effect.catchAllCause((cause) =>
      Cause.isInterruptedOnly(cause) ? exitWith(130) : fail(`Internal error: ${errorMessage(Cause.squash(cause))}`),
    ),
    Logger.withMinimumLogLevel(LogLevel.Error),
    Effect.provide([
      NodeContext.layer,
      CliConfig.layer({ showBuiltIns: false, isCaseSensitive: true }),
      logTo((text) => process.stderr.write(text)),
    ]),
    NodeRuntime.runMain({
      disableErrorReporting: true,
      disablePrettyLogger: true,
      teardown: (exit) => process.exit(exit._tag === "Success" ? process.exitCode : 130),
    }),
  )
}
