import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import type { CommandHandler } from "../domain/hook/hook.js"
import { argvOf, pathVariables, pluginOptionFault } from "../domain/hook/variables.js"
import { CouldNotStart } from "../domain/result/failure.js"
import { analyseCommand, type Mention, SCRIPT_NAME } from "../domain/shell/scripts.js"
import { Disk, type DiskReader } from "../runtime/Disk.js"
import { ProcessRunner } from "../runtime/ProcessRunner.js"
import { Machine } from "../shared/Machine.js"
import * as Schema from "../shared/schema.js"
import { shellQuote } from "../shared/text.js"
import { diagnoseCommand } from "./command/diagnose.js"
import type { HandlerType } from "./handlerType.js"

const schema = Schema.Struct({
  type: Schema.Literal("command"),
  command: Schema.NonBlank.annotations({ description: "Run by /bin/sh -c, with the event as JSON on stdin." }),
  args: Schema.described(
    Schema.Array(Schema.String),
    "Run the command directly with these arguments, without a shell.",
  ),
  shell: Schema.described(Schema.Literal("bash", "sh"), "The shell that runs the command."),
})

/** A plain argument may be a log that the hook itself writes, which would undo the approval at each run. */
const isScript = (disk: DiskReader, { role, path }: Mention) =>
  role === "argument" ? SCRIPT_NAME.test(path) || ((disk.info(path)?.mode ?? 0) & 0o111) !== 0 : role !== "program"

export const commandHandler: HandlerType<CommandHandler, FileSystem> & { schema: typeof schema } = {
  type: "command",
  schema,
  decode: Schema.decoderOf(schema, {
    command: 'Give the shell command as text: "command": "sh guard.sh".',
    args: 'Give a list of strings: "args": ["--check"].',
    shell: 'Use "bash", or leave it out for /bin/sh.',
  }),
  describe: ({ command, args = [] }) => [command, ...args.map(shellQuote)].join(" "),
  identity: ({ command, args }) => [command, args],
  run: Effect.fnUntraced(function* (handler, { hook, project, cwd, env, payload, timeoutMs }) {
    const fault = pluginOptionFault(handler, hook)
    if (fault) return yield* new CouldNotStart({ reason: fault.cause.replace(/\.$/, "") })
    const { owner } = hook.source
    if (owner?.kind === "plugin")
      yield* Effect.ignore((yield* FileSystem).makeDirectory(owner.data, { recursive: true }))
    const argv = argvOf(handler, pathVariables(hook, project))
    // A shell sets this for itself.
    const exact = handler.args ? { ...env, PWD: cwd } : env
    return yield* (yield* ProcessRunner).run({ hook, argv, cwd, env: exact, stdin: `${payload}\n`, timeoutMs })
  }),
  check: diagnoseCommand,
  files: Effect.fnUntraced(function* (handler, { hook, project }) {
    const [{ env, home }, disk] = [yield* Machine, yield* Disk]
    const variables = { ...env, HOME: home, ...hook.env }
    const { mentions } = analyseCommand(handler, project, pathVariables(hook, project), variables)
    return mentions.filter((mention) => isScript(disk, mention)).map(({ path }) => path)
  }),
}
