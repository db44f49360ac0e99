import { createInterface } from "node:readline"
import { buffer } from "node:stream/consumers"
import * as Args from "@effect/cli/Args"
import * as CliCommand from "@effect/cli/Command"
import * as CliOptions from "@effect/cli/Options"
import { Path } from "@effect/platform/Path"
import * as NodeTerminal from "@effect/platform-node/NodeTerminal"
import * as Cause from "effect/Cause"
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as LogLevel from "effect/LogLevel"
import * as Record from "effect/Record"
import * as LosslessJson from "lossless-json"
import { type Command, type Flags, type Given, readArguments } from "../commands/arguments.js"
import { onOwnEngine } from "../commands/dryRun/simulate.js"
import { type Line, line, type Tone, WrongUse } from "../commands/output.js"
import { CLI_FLAGS, commandNamed, commandsOf, explain, help } from "../commands/table.js"
import { readOptions } from "../config/Options.js"
import { statOf } from "../runtime/files.js"
import { logTo } from "../runtime/logger.js"
import { onPlatform } from "../runtime/platform.js"
import { type Services, standardServices } from "../services.js"
import { stringifyJson } from "../shared/json.js"
import { type Variables, withVariables } from "../shared/Machine.js"
import { NAME, VERSION } from "../shared/product.js"
import { errorMessage, oneLine, shellQuote } from "../shared/text.js"

type Output = NodeJS.WritableStream & { readonly isTTY?: boolean }

/** What a run of the command line takes from its process. */
interface Terminal {
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean }
  readonly stdout: Output
  readonly stderr: Output
  readonly env: Variables
  readonly cwd: () => string
}

const COLOURS: Readonly<Record<Tone, number>> = { error: 31, warning: 33, note: 36, good: 32, dim: 2 }

/** Waits for the write, since exiting would cut it off for a slow reader. */
const write = (stream: Output, text: string) =>
  Effect.async<void>((resume) => void stream.write(text, () => resume(Effect.void)))

const print = (terminal: Terminal, to: "stdout" | "stderr", lines: ReadonlyArray<Line>) => {
  const coloured = terminal[to].isTTY && !terminal.env.NO_COLOR && terminal.env.TERM !== "dumb"
  const paint = ({ text, cells = [text], tone }: Line) => {
    const safe = cells.map(oneLine).join("\t")
    return tone && coloured ? `\x1b[${COLOURS[tone]}m${safe}\x1b[0m\n` : `${safe}\n`
  }
  return write(terminal[to], lines.map(paint).join(""))
}

const confirm = (terminal: Terminal) => (lines: ReadonlyArray<Line>, question: string) =>
  Effect.gen(function* () {
    yield* print(terminal, "stdout", lines)
    yield* write(terminal.stdout, `${question} [y/N] `)
    const { value = "" } = yield* Effect.promise(() => createInterface(terminal.stdin)[Symbol.asyncIterator]().next())
    return /^y(es)?$/i.test(value.trim())
  })

const readStdin = ({ stdin }: Terminal) =>
  Effect.tryPromise({
    try: async () => new TextDecoder().decode(await buffer(stdin)),
    catch: (error) => new WrongUse({ message: `stdin cannot be read: ${errorMessage(error)}.` }),
  })

const prettyJson = (data: unknown) => LosslessJson.stringify(LosslessJson.parse(stringifyJson(data)), null, 2)

/** A command is one quoted word, which flags may follow, or else all the words that are left. */
const restOf = (words: ReadonlyArray<string>) =>
  words.length < 2 || /\s/.test(words[0] ?? "") || words.some((word) => /^--(json|project)(=|$)/.test(word))
    ? undefined
    : words.map(shellQuote).join(" ")

/**
 * The library takes an unknown flag for an argument, and looks for flags inside a hook's command too. So the words
 * are first read as `/hooks` reads them, and it gets them with all flags in front.
 */
const flagsFirst = Effect.fnUntraced(function* ([name = "", ...words]: ReadonlyArray<string>) {
  if (name === "--completions" && /^(bash|zsh|fish)$/.test(words.join(" "))) return [name, ...words]
  const command = yield* commandNamed("cli", name)
  const syntax = { ...command, flags: { ...command.flags, ...CLI_FLAGS } }
  const { args, flags } = yield* readArguments(syntax, words, (index) => restOf(words.slice(index)))
  return [name, ...Object.entries(flags).flatMap(([flag, value = ""]) => [`--${flag}`, value]), "--", ...args]
})

const optionOf = ([about, value]: Flags[string], name: string) => {
  const option = value
    ? CliOptions.withDefault(CliOptions.text(name), undefined)
    : CliOptions.map(CliOptions.boolean(name), (isOn) => (isOn ? "on" : undefined))
  return CliOptions.withDescription(option, about)
}

/** One run of the command line. It gives the exit status, and touches no process but through `terminal`. */
export const main = <A, E>(words: string[], terminal: Terminal, layer: Layer.Layer<A, E, Services>, name = NAME) => {
  const say = (text: unknown) => write(terminal.stdout, `${text}\n`)
  const fail = (message: string) => Effect.as(print(terminal, "stderr", [line(message, "error")]), 1)
  const ownServices = Layer.catchAllCause(layer, (cause) =>
    Layer.fail(new Error(`${name} could not start its own services: ${errorMessage(Cause.squash(cause))}`)),
  )
  const [first = "help", ...rest] = words
  const reader = { name: "cli", program: name } as const
  let status = 0

  const run = Effect.fnUntraced(function* (command: Command, given: Given) {
    const [paths, { json, project: directory = "." }] = [yield* Path, given.flags]
    const resolve = (path: string) => paths.resolve(paths.isAbsolute(path) ? "/" : terminal.cwd(), path)
    const project = resolve(directory)
    if ((yield* statOf(project))?.type !== "Directory")
      return yield* new WrongUse({ message: `${project} is not a directory.` })
    const ask = !json && terminal.stdin.isTTY ? confirm(terminal) : undefined
    const front = { ...reader, resolve, stdin: readStdin(terminal), reload: () => Effect.succeed(undefined) }
    const running = onOwnEngine(project, yield* readOptions, command.run(given, { ...front, confirm: ask }))
    const report = yield* Effect.provide(running, Layer.provideMerge(ownServices, standardServices))
    yield* print(terminal, "stderr", report.warnings ?? [])
    yield* json ? say(prettyJson(report.data)) : print(terminal, "stdout", report.lines)
    status = report.status ?? 0
  })

  const subcommand = (command: Command) => {
    const flags = Record.map({ ...command.flags, ...CLI_FLAGS }, optionOf)
    const made = CliCommand.make(command.name, { flags, args: Args.repeated(Args.text()) }, (it) => run(command, it))
    return CliCommand.withDescription(made, command.about)
  }

  /** Help is the table's own, which fits 80 columns and is the same in zot. A hook's command may hold these flags too. */
  const helpOrFail = (error: Error) => {
    if (first === "help" || words.includes("--help") || words.includes("-h"))
      return say(help(reader, first === "help" ? rest[0] : first).join("\n"))
    return words.includes("--version") ? say(VERSION) : Effect.fail(error)
  }

  const runApp = (argv: ReadonlyArray<string>) => {
    const [one, ...others] = commandsOf("cli")
      .filter(({ name }) => [name, "--completions"].includes(argv[0] ?? ""))
      .map(subcommand)
    const root = one && CliCommand.withSubcommands(CliCommand.make(name), [one, ...others])
    const running = root ? CliCommand.run(root, { name, version: VERSION })(["node", name, ...argv]) : Effect.void
    return Console.consoleWith((plain) => Effect.withConsole(running, { ...plain, log: say }))
  }

  return Effect.matchEffect(flagsFirst(words), { onFailure: helpOrFail, onSuccess: runApp }).pipe(
    Effect.map(() => status),
    Effect.catchAll((error) => fail(error instanceof Error ? explain(error, reader, first) : `Use: ${name} help`)),
    Effect.catchAllDefect((defect) => fail(`Internal error: ${errorMessage(defect)}`)),
    Logger.withMinimumLogLevel(LogLevel.Error),
    Effect.provide(NodeTerminal.layer),
    onPlatform,
    logTo((text) => terminal.stderr.write(text)),
    withVariables({ ...terminal.env }),
  )
}
