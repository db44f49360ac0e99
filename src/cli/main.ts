import * as Path from "node:path"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as LogLevel from "effect/LogLevel"
import { engineLayer } from "../app.js"
import { type Flags, flagForms, readArguments, usage } from "../commands/arguments.js"
import { line, WrongUse } from "../commands/output.js"
import { type Command, commandsOf, explain, findCommand, notACommand } from "../commands/table.js"
import { Options } from "../config/Options.js"
import { Host } from "../engine/Host.js"
import { statOf } from "../runtime/files.js"
import { logTo } from "../runtime/logger.js"
import { type Services, standardServices } from "../services.js"
import { Machine, machineOf } from "../shared/Machine.js"
import { NAME, VERSION } from "../shared/product.js"
import { errorMessage } from "../shared/text.js"
import { confirm, print, type Terminal, write } from "./terminal.js"

const COMMON: Flags = { project: ["The project. Default: the current directory.", "DIR"], json: ["Print JSON."] }

const help = (name: string, command: Command | undefined) => {
  const commands = commandsOf("cli").map(({ name, about }) => ({ form: name, about }))
  const rows = [...(command ? [] : commands), ...flagForms({ ...command?.flags, ...COMMON })]
  const head = [`Use: ${name} ${command ? usage(command) : "COMMAND"}`, command?.about ?? "Runs hooks inside zot.", ""]
  return `${[...head, ...rows.map(({ form, about }) => `  ${form.padEnd(16)}${about}`)].join("\n")}\n`
}

/** One run of the command line. It gives the exit status, and touches no process but through `terminal`. */
export const main = <A, E>(words: string[], terminal: Terminal, layer: Layer.Layer<A, E, Services>, name = NAME) => {
  const say = (text: string) => Effect.as(write(terminal.stdout, text), 0)
  const fail = (message: string) => Effect.as(print(terminal, "stderr", [line(message, "error")]), 1)
  const warn = (text: string) => print(terminal, "stderr", [line(text, "warning")])
  const host = Layer.succeed(Host, {
    notify: (_, note) => Effect.forEach(note.split("\n"), warn),
    submit: () => Effect.void,
  })
  const ownServices = Layer.catchAllCause(layer, (cause) =>
    Layer.fail(new Error(`${name} could not start its own services: ${errorMessage(Cause.squash(cause))}`)),
  )
  const services = Layer.provideMerge(ownServices, standardServices)
  const [first = "help", ...rest] = words
  const command = findCommand("cli", first === "help" ? rest[0] : first)

  return Effect.gen(function* () {
    const has = (flag: string) => words.slice(0, [...words, "--"].indexOf("--")).includes(flag)
    if (first === "help" || has("--help") || has("-h")) return yield* say(help(name, command))
    if (has("--version")) return yield* say(`${VERSION}\n`)
    if (command === undefined) return yield* notACommand(first)
    const given = yield* readArguments({ ...command, flags: { ...command.flags, ...COMMON } }, rest)
    const { json, project: directory = "." } = given.flags
    const project = Path.isAbsolute(directory) ? Path.resolve(directory) : Path.resolve(terminal.cwd(), directory)
    if ((yield* statOf(project))?.type !== "Directory")
      return yield* new WrongUse({ message: `${project} is not a directory.` })
    const ask = !json && terminal.stdin.isTTY ? confirm(terminal) : undefined
    const engine = Layer.provideMerge(engineLayer(project), Layer.merge(Options.layer, host))
    const running = command.run(given, { name: "cli", reload: Effect.succeed(undefined), confirm: ask })
    const report = yield* Effect.provide(running, engine).pipe(Effect.provide(services))
    yield* print(terminal, "stderr", report.warnings ?? [])
    yield* json ? say(`${JSON.stringify(report.data, null, 2)}\n`) : print(terminal, "stdout", report.lines)
    return report.status ?? 0
  }).pipe(
    Effect.catchAll((error) => fail(explain(error, name, "cli", first))),
    Effect.catchAllDefect((defect) => fail(`Internal error: ${errorMessage(defect)}`)),
    Logger.withMinimumLogLevel(LogLevel.Error),
    Effect.provide([NodeFileSystem.layer, logTo((text) => terminal.stderr.write(text))]),
    Effect.provideService(Machine, machineOf({ ...terminal.env })),
  )
}
