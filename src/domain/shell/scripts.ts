import * as Path from "node:path"
import type { Variables } from "../../shared/Machine.js"
import type { CommandHandler } from "../hook/hook.js"
import { argvOf } from "../hook/variables.js"
import { analyseShell, plainWord, type ShellWord, type SimpleCommand, WRAPPERS } from "./shell.js"

/** A file or program that a hook's command names. */
export interface Mention {
  /** `program` is looked up on PATH, `direct` needs its run bit, `shell` and `interpreted` are read by another program. */
  readonly role: "program" | "direct" | "shell" | "interpreted" | "argument"
  readonly word: ShellWord
  /** The absolute path, or the bare name of a program. */
  readonly path: string
  /** False when `path` is a guess, because it depends on something that is known only at run time. */
  readonly certain: boolean
  /** The command text that comes before it, and after the start of its own command. */
  readonly before: string
  readonly after: string
}

const SHELLS = /^(sh|bash|dash|zsh|ksh|source|\.)$/
const INTERPRETERS = /^(python[\d.]*|node|ruby|perl|php|tsx|ts-node|pwsh)$/
const LAUNCHERS = /^(uv|bun|deno|npx|bunx|poetry|pipx)$/
const INLINE_CODE = /^(-[a-z]*[cemp]|-E|--eval|--print|-Command)$/
const MAX_NESTING = 4

export const SCRIPT_NAME = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php|ps1|awk|jq|lua)$/

export const expandWord = ({ pieces, tilde }: ShellWord, variables: Variables) => {
  let value = ""
  let certain = true
  for (const piece of pieces) {
    const known = piece.kind === "text" ? piece.value : piece.kind === "variable" ? variables[piece.name] : undefined
    // What follows an unknown part, as in `$(git rev-parse --show-toplevel)/x.sh`, most likely starts at the project.
    value = typeof known === "string" ? value + known : "."
    certain &&= typeof known === "string"
  }
  return { value: tilde ? `${variables.HOME}${value.slice(1)}` : value, certain }
}

const isOption = ({ value }: ShellWord) => value.startsWith("-")

/** The words from the real command on, and whether a wrapper's option may have hidden where that starts. */
const unwrap = (words: ReadonlyArray<ShellWord>) => {
  if (!WRAPPERS.has(words[0]?.value ?? "")) return { words, sure: true }
  const start = words.findIndex(({ value }) => !WRAPPERS.has(value) && !/^(-|\d|\w+=)/.test(value))
  return { words: start < 0 ? [] : words.slice(start), sure: !words.slice(0, start).some(isOption) }
}

const scriptOperand = (program: string, args: ReadonlyArray<ShellWord>) => {
  if (LAUNCHERS.test(program))
    return args[0]?.value === "run" ? args.find(({ value }) => SCRIPT_NAME.test(value)) : undefined
  if (!SHELLS.test(program) && !INTERPRETERS.test(program)) return undefined
  const first = args.findIndex((word) => !isOption(word))
  const isInline = ({ value }: ShellWord) => (SHELLS.test(program) ? /^-[a-z]*[cs]/ : INLINE_CODE).test(value)
  if (first < 0 || args.slice(0, first).some(isInline)) return undefined
  return first === 0 ? args[0] : args.slice(first).find(({ value }) => SCRIPT_NAME.test(value))
}

const mentionsIn = (script: string, commands: Array<SimpleCommand>, cwd: string, given: Variables, depth = 0) => {
  // A variable that the script assigns no longer has the value that we know.
  const assigned = Array.from(script.matchAll(/(?<![\w$-])([A-Za-z_]\w{0,63})=/g), ([, name]) => [name, undefined])
  const variables: Variables = { ...given, ...Object.fromEntries(assigned) }
  const mentions: Array<Mention> = []
  let directory = { value: cwd, certain: true }

  for (const command of commands) {
    const { words, sure } = unwrap(command.words)
    const [name, ...args] = words
    if (name === undefined) continue
    const locate = (word: ShellWord) => {
      const { value, certain } = expandWord(word, variables)
      const anchored = Path.isAbsolute(value) || directory.certain
      return { value: Path.resolve(directory.value, value), certain: certain && anchored }
    }
    const mention = (role: Mention["role"], word: ShellWord, { value, certain } = locate(word)) => {
      const [before, after] = [script.slice(0, command.offset), script.slice(command.offset)]
      mentions.push({ role, word, path: value, certain: certain && sure, before, after })
    }
    if (name.value === "cd") {
      directory = args[0] ? locate(args[0]) : { ...directory, certain: false }
      continue
    }
    const called = expandWord(name, variables)
    if (called.value.includes("/")) mention("direct", name)
    else mention("program", name, called)

    const program = Path.basename(called.value)
    const operand = scriptOperand(program, args)
    if (operand) mention(SHELLS.test(program) ? "shell" : "interpreted", operand)
    for (const word of [...args, ...command.inputs]) if (word !== operand) mention("argument", word)

    const inner = SHELLS.test(program) ? args.find((_, at) => /^-[a-z]*c$/.test(args[at - 1]?.value ?? "")) : undefined
    if (inner === undefined || depth >= MAX_NESTING) continue
    // A program whose name is unknown may be a shell, so trust covers what the text names, but `check` cannot be sure.
    const nested = analyseShell(inner.value).commands
    for (const found of mentionsIn(inner.value, nested, directory.value, variables, depth + 1))
      mentions.push({ ...found, certain: found.certain && (called.certain || program !== ".") })
  }
  return mentions
}

/** What a hook's command names, as far as that can be told without running it. */
export const analyseCommand = (handler: CommandHandler, project: string, places: Variables, env: Variables) => {
  const direct = { words: argvOf(handler, places).map(plainWord), inputs: [], text: "", offset: 0 }
  const [script, commands] = handler.args ? ["", [direct]] : [handler.command, analyseShell(handler.command).commands]
  return { mentions: mentionsIn(script, commands, project, { ...env, ...places, PWD: project }) }
}
