import * as Path from "node:path"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as LogLevel from "effect/LogLevel"
import { applyEdits, format } from "jsonc-parser"
import { engineLayer } from "../app.js"
import { type Flags, readArguments } from "../commands/arguments.js"
import { helpFor, overview } from "../commands/help.js"
import { type FrontEnd, line, WrongUse } from "../commands/output.js"
import { explain, findCommand, notACommand } from "../commands/table.js"
import { Options } from "../config/Options.js"
import { Host } from "../engine/Notifier.js"
import { statOf } from "../runtime/files.js"
import { logTo } from "../runtime/logger.js"
import { platformLayer } from "../runtime/platform.js"
import { type Services, standardServices } from "../services.js"
import { stringifyJson } from "../shared/exactJson.js"
import { Machine, machineOf } from "../shared/Machine.js"
import { NAME, VERSION } from "../shared/product.js"
import { errorMessage } from "../shared/text.js"
import { confirm, print, readStdin, type Terminal, write } from "./terminal.js"

const COMMON: Flags = { project: ["The project. Default: the current directory.", "DIR"], json: ["Print JSON."] }

/** Laid out by a formatter, since only the compact encoder keeps every digit of a long number. */
const prettyJson = (data: unknown) => {
  const exact = stringifyJson(data)
  if (exact === JSON.stringify(data)) return JSON.stringify(data, null, 2)
  return applyEdits(exact, format(exact, undefined, { insertSpaces: true, tabSize: 2, eol: "\n" }))
}

/** A word that a shell would read as it is. */
const shellWord = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)

/** A command is one quoted word, which flags may follow, or else all the words that are left. */
const restOf = (words: ReadonlyArray<string>) =>
  words.length < 2 || /\s/.test(words[0] ?? "") || words.some((word) => /^--(json|project)(=|$)/.test(word))
    ? undefined
    : words.map(shellWord).join(" ")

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

  const resolve = (path: string) => (Path.isAbsolute(path) ? Path.resolve(path) : Path.resolve(terminal.cwd(), path))
  const front: FrontEnd = {
    name: "cli",
    program: name,
    resolve,
    stdin: readStdin(terminal),
    reload: () => Effect.succeed(undefined),
  }

  return Effect.gen(function* () {
    const has = (flag: string) => words.slice(0, [...words, "--"].indexOf("--")).includes(flag)
    if (first === "help" || has("--help") || has("-h"))
      return yield* say(`${(command ? helpFor(command, front, COMMON) : overview(front, COMMON)).join("\n")}\n`)
    if (has("--version")) return yield* say(`${VERSION}\n`)
    if (command === undefined) return yield* notACommand(first)
    const given = yield* readArguments({ ...command, flags: { ...command.flags, ...COMMON } }, rest, (index) =>
      restOf(rest.slice(index)),
    )
    const { json, project: directory = "." } = given.flags
    const project = resolve(directory)
    if ((yield* statOf(project))?.type !== "Directory")
      return yield* new WrongUse({ message: `${project} is not a directory.` })
    const ask = !json && terminal.stdin.isTTY ? confirm(terminal) : undefined
    const engine = Layer.provideMerge(engineLayer(project), Layer.merge(Options.layer, host))
    const running = command.run(given, { ...front, confirm: ask })
    const report = yield* Effect.provide(running, engine).pipe(Effect.provide(services))
    yield* print(terminal, "stderr", report.warnings ?? [])
    yield* json ? say(`${prettyJson(report.data)}\n`) : print(terminal, "stdout", report.lines)
    return report.status ?? 0
  }).pipe(
    Effect.catchAll((error) => fail(explain(error, front, first))),
    Effect.catchAllDefect((defect) => fail(`Internal error: ${errorMessage(defect)}`)),
    Logger.withMinimumLogLevel(LogLevel.Error),
    Effect.provide([platformLayer, logTo((text) => terminal.stderr.write(text))]),
    Effect.provideService(Machine, machineOf({ ...terminal.env })),
  )
}
