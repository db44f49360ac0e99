import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { CommandHandler } from "../../domain/hook/hook.js"
import { analyseCommand, type Mention } from "../../domain/shell/scripts.js"
import { analyseShell } from "../../domain/shell/shell.js"
import { statOf } from "../../runtime/files.js"
import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { HEAD_BYTES, headOf } from "./scriptFiles.js"

/** A hook's command, or a script that it starts. */
export interface Script {
  /** How a sentence about it starts. */
  readonly where: string
  /** Absent for the command itself. */
  readonly path?: string
  /** Without the lines that are only comments. */
  readonly text: string
  /** `sh` is `/bin/sh` or dash. Absent for another language, and for a command that has `args`. */
  readonly shell?: "sh" | "bash" | "other"
  /** How to make bash run it. */
  readonly toBash: string
  readonly isWhole: boolean
  readonly mentions: ReadonlyArray<Mention>
}

const MAX_SCRIPTS = 12

const shellNamed = (name: string | undefined): Script["shell"] =>
  name === "sh" || name === "dash"
    ? "sh"
    : name === "bash"
      ? "bash"
      : /^(zsh|ksh)$/.test(name ?? "")
        ? "other"
        : undefined

/** The shell that reads a script: the one that the command names, else that of its first line, else its caller's. */
const shellOf = ({ role, after }: Mention, head: string, caller: Script): Pick<Script, "shell" | "toBash"> => {
  if (role === "interpreted") return { toBash: "" }
  if (role === "shell") {
    const named = /(?:^|[\s/"'])(sh|dash|bash|zsh|ksh|source|\.)["']?\s/.exec(after || caller.text)?.[1]
    if (shellNamed(named)) return { shell: shellNamed(named), toBash: `Start it with bash, not ${named}.` }
    // A file that is sourced inside `bash -c` is read by bash.
    return after && !caller.text.endsWith(after) && /\b(ba|z)sh +-/.test(caller.text)
      ? { shell: "bash", toBash: "" }
      : caller
  }
  const first = /^#!.*/.exec(head)?.[0]
  const shell = first === undefined ? caller.shell : shellNamed(/\b(ba|z|k|da)?sh\b/.exec(first)?.[0])
  return { shell, toBash: "Make its first line #!/usr/bin/env bash." }
}

/** The text that the command gives to `sh -c`. What it names is already among the command's own mentions. */
const inlineScripts = ({ command, args }: CommandHandler): ReadonlyArray<Script> => {
  const commands = args
    ? [[command, ...args]]
    : analyseShell(command).commands.map(({ words }) => words.map(({ value }) => value))
  return commands.flatMap(([program = "", flag = "", text]) =>
    shellNamed(Path.basename(program)) === "sh" && /^-[a-z]*c$/.test(flag) && text
      ? [{ where: "The command", text, shell: "sh", toBash: "Write bash -c.", isWhole: true, mentions: [] }]
      : [],
  )
}

/** A Python string that starts a line is a docstring. */
const withoutDocstrings = (text: string) => text.replace(/^[ \t]*"""[\s\S]*?"""|("""[\s\S]*?""")/gm, "$1")

const withoutComments = (text: string, isShell: boolean) =>
  isShell ? text.replace(/^[ \t]*#.*/gm, "") : withoutDocstrings(text).replace(/^[ \t]*(#|\/\/|\/?\*+ ).*/gm, "")

/** A hook's command, then the scripts that it starts, and those that they start. Nothing is run. */
export const scriptsOf = (handler: CommandHandler, project: string, places: Variables, env: Variables) =>
  Effect.gen(function* () {
    const command: Script = {
      where: "The command",
      text: [handler.command, ...(handler.args ?? [])].join(" "),
      shell: handler.args ? undefined : (handler.shell ?? "sh"),
      toBash: 'Add "shell": "bash".',
      isWhole: true,
      mentions: analyseCommand(handler, project, places, env).mentions,
    }
    const scripts = [command, ...inlineScripts(handler)]
    // The list grows while it is read.
    for (const caller of scripts)
      for (const mention of caller.mentions.filter(({ role }) => role !== "program" && role !== "argument")) {
        // An unknown start, as in "$(dirname "$0")/lib.sh", most likely means the caller's own directory.
        const path =
          caller.path && !mention.certain
            ? Path.resolve(caller.path, "..", Path.relative(project, mention.path))
            : mention.path
        if (scripts.length > MAX_SCRIPTS || scripts.some((known) => known.path === path)) continue
        const head = yield* headOf(path)
        // A missing file and a binary one have no head either.
        if (head === "" && Number((yield* statOf(path))?.size) !== 0) continue
        const { shell, toBash } = shellOf(mention, head, caller)
        const text = withoutComments(head, shell !== undefined)
        scripts.push({
          where: `The script ${excerpt(caller.path ? Path.basename(path) : mention.word.value)}`,
          path,
          text,
          shell,
          toBash,
          isWhole: Buffer.byteLength(head) < HEAD_BYTES,
          mentions: shell ? analyseCommand({ type: "command", command: text }, project, places, env).mentions : [],
        })
      }
    return scripts
  })
