import * as Path from "node:path"
import type { CommandHandler } from "../../domain/hook/hook.js"
import { analyseCommand, type Mention } from "../../domain/shell/scripts.js"
import { analyseShell } from "../../domain/shell/shell.js"
import type { DiskReader } from "../../runtime/Disk.js"
import type { Variables } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"

/** Where a hook runs. */
export interface Surroundings {
  readonly env: Variables
  /** The variables that name the project and the hook's plugin or extension. */
  readonly places: Variables
  readonly project: string
  readonly isGuard: boolean
  readonly disk: DiskReader
}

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
const HEAD_BYTES = 64 * 1024

/** The start of a text file, as far as checks look. A missing file and a binary one have none. */
export const headOf = (path: string, disk: DiskReader): string | undefined => {
  const head = disk.bytes(path, 0, HEAD_BYTES)
  return head?.includes(0) ? undefined : head?.toString()
}

const SHELLS: Readonly<Record<string, Script["shell"]>> = {
  sh: "sh",
  dash: "sh",
  bash: "bash",
  zsh: "other",
  ksh: "other",
}

/** The shell that reads a script: the one that the command names, else that of its first line, else its caller's. */
const shellOf = ({ role, after }: Mention, head: string, caller: Script): Pick<Script, "shell" | "toBash"> => {
  if (role === "interpreted") return { toBash: "" }
  if (role === "shell") {
    const named = /(?:^|[\s/"'])(sh|dash|bash|zsh|ksh|source|\.)["']?\s/.exec(after || caller.text)?.[1]
    if (named && SHELLS[named]) return { shell: SHELLS[named], toBash: `Start it with bash, not ${named}.` }
    // A file that is sourced inside `bash -c` is read by bash.
    return after && !caller.text.endsWith(after) && /\b(ba|z)sh +-/.test(caller.text)
      ? { shell: "bash", toBash: "" }
      : caller
  }
  const first = /^#!.*/.exec(head)?.[0]
  const shell = first === undefined ? caller.shell : SHELLS[/\b(ba|z|k|da)?sh\b/.exec(first)?.[0] ?? ""]
  return { shell, toBash: "Make its first line #!/usr/bin/env bash." }
}

/** The text that the command gives to `sh -c`. What it names is already among the command's own mentions. */
const inlineScripts = ({ command, args }: CommandHandler): ReadonlyArray<Script> => {
  const commands = args
    ? [[command, ...args]]
    : analyseShell(command).commands.map(({ words }) => words.map(({ value }) => value))
  return commands.flatMap(([program = "", flag = "", text]) =>
    SHELLS[Path.basename(program)] === "sh" && /^-[a-z]*c$/.test(flag) && text
      ? [{ where: "The command", text, shell: "sh", toBash: "Write bash -c.", isWhole: true, mentions: [] }]
      : [],
  )
}

/** A Python string that starts a line is a docstring. */
const withoutDocstrings = (text: string) => text.replace(/^[ \t]*"""[\s\S]*?"""|("""[\s\S]*?""")/gm, "$1")

const withoutComments = (text: string, isShell: boolean) =>
  isShell ? text.replace(/^[ \t]*#.*/gm, "") : withoutDocstrings(text).replace(/^[ \t]*(#|\/\/|\/?\*+ ).*/gm, "")

/** A hook's command, then the scripts that it starts, and those that they start. Nothing is run. */
export const scriptsOf = (handler: CommandHandler, { project, places, env, disk }: Surroundings) => {
  const mentionsOf = (it: CommandHandler) => analyseCommand(it, project, places, env).mentions
  const command: Script = {
    where: "The command",
    text: [handler.command, ...(handler.args ?? [])].join(" "),
    shell: handler.args ? undefined : (handler.shell ?? "sh"),
    toBash: 'Add "shell": "bash".',
    isWhole: true,
    mentions: mentionsOf(handler),
  }
  const scripts = [command, ...inlineScripts(handler)]
  // The list grows while it is read.
  for (const caller of scripts)
    for (const mention of caller.mentions.filter(({ role }) => role !== "program" && role !== "argument")) {
      // An unknown start, as in "$(dirname "$0")/lib.sh", most likely means the caller's own directory.
      const base = caller.path && !mention.certain ? Path.dirname(caller.path) : project
      const path = Path.resolve(base, Path.relative(project, mention.path))
      const isNew = scripts.length <= MAX_SCRIPTS && !scripts.some((known) => known.path === path)
      const head = isNew ? headOf(path, disk) : undefined
      if (head === undefined) continue
      const { shell, toBash } = shellOf(mention, head, caller)
      const text = withoutComments(head, shell !== undefined)
      const where = `The script ${excerpt(caller.path ? Path.basename(path) : mention.word.value)}`
      const mentions = shell ? mentionsOf({ type: "command", command: text }) : []
      scripts.push({ where, path, text, shell, toBash, isWhole: Buffer.byteLength(head) < HEAD_BYTES, mentions })
    }
  return scripts
}
