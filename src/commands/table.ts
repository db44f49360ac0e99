import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import { excerpt, nearest } from "../shared/text.js"
import { approve } from "./approve.js"
import type { Command, Flags } from "./arguments.js"
import { check, reload } from "./check.js"
import { run } from "./dryRun/run.js"
import { list, locations, secrets } from "./list.js"
import { log } from "./log.js"
import { add, addRule, init } from "./manage/add.js"
import { disable, enable, remove } from "./manage/remove.js"
import { mode } from "./mode.js"
import { type FrontEnd, Refused, WrongUse } from "./output.js"
import { test } from "./test/test.js"
import { trust } from "./trust.js"
import { why } from "./why.js"

export const CLI_FLAGS: Flags = {
  project: ["The project. Default: the current directory.", "DIR"],
  json: ["Print JSON."],
}

type Row = Omit<Command, "name">

const ON_A_HOOK = {
  more: "HOOK is an id, or a part of a command that only one hook has.",
  args: ["HOOK…"],
  reloads: true,
} as const

const SCOPE = ["project (the default), local or user.", "SCOPE"] as const

const ruleCommand = (kind: "deny" | "ask", about: string, example: string): Row => ({
  about,
  example,
  args: ["RULE"],
  flags: {
    reason: ["What the model and you are told.", "TEXT"],
    except: ["What it leaves alone. Repeat it for more.", "RULE…"],
    scope: SCOPE,
  },
  reloads: true,
  run: (given) => addRule(kind, given),
})

const COMMANDS: Readonly<Record<string, Row>> = {
  init: {
    about: "Write a starter policy, with its tests.",
    more: "They go to the repository's root. It overwrites nothing.",
    reloads: true,
    run: (_, front) => init(front),
  },
  list: {
    about: "List the hooks or the rules in force.",
    example: "list --rules",
    flags: { rules: ["The rules, in place of the hooks."] },
    run: list,
  },
  add: {
    about: "Add a hook.",
    more: "Flags end at the first word of the command.",
    example: "add PreToolUse --matcher Bash ./guard.sh",
    args: ["EVENT", "COMMAND"],
    flags: {
      matcher: ["Which tools, such as Bash or Edit|Write.", "TOOLS"],
      if: ["Which calls, such as 'Bash(git push *)'.", "RULE"],
      timeout: ["How long it may run.", "SECONDS"],
      scope: SCOPE,
      mode: ["zot or claude, for all hooks of that file.", "MODE"],
    },
    reloads: true,
    run: add,
  },
  deny: ruleCommand("deny", "Add a rule that blocks calls.", "deny 'Bash(npm i:*)' --reason 'Use pnpm.'"),
  ask: ruleCommand("ask", "Add a rule that asks you first.", "ask Bash --except 'Bash(ls:*)'"),
  disable: {
    about: "Switch a hook off, for you alone.",
    ...ON_A_HOOK,
    example: "disable guard.sh --for 8h",
    flags: { for: ["Only for 30m, 8h or 7d.", "TIME"] },
    run: disable,
  },
  enable: {
    about: "Switch a hook on again.",
    ...ON_A_HOOK,
    example: "enable guard.sh",
    run: enable,
  },
  remove: {
    about: "Take a hook or a rule out of its file.",
    ...ON_A_HOOK,
    example: "remove 'Read(.env)'",
    args: ["HOOK|RULE…"],
    flags: { at: ["Which one, where a rule is in several places.", "FILE:LINE"] },
    run: remove,
  },
  check: {
    about: "Explain every hook and rule that cannot work.",
    more: "It runs nothing, and exits 1 on an error.",
    example: "check --strict",
    flags: { all: ["Show the notes too."], strict: ["Exit 1 on a warning too."] },
    run: check,
  },
  run: {
    about: "Try the hooks and rules on a made-up event.",
    more: "The hooks run, but the tool does not. It exits 2 on a block.",
    example: `run PreToolUse --input '{"command":"git push -f"}'`,
    args: ["EVENT"],
    flags: {
      tool: ["Such as Bash or bash. Default: bash.", "NAME"],
      input: ["Arguments, or a whole payload. - reads stdin.", "JSON"],
      mode: ["auto, zot or claude. Default: your own.", "MODE"],
      payload: ["Show what each hook read."],
    },
    run,
  },
  test: {
    about: "Run the project's test cases.",
    more: "The default file is .zot/zot-cluade-hooks.test.json.",
    example: "test --mode claude",
    args: ["[FILE…]"],
    flags: { mode: ["auto (the default), zot or claude.", "MODE"] },
    run: test,
  },
  why: {
    about: "Say what happened to the last calls, and why.",
    example: "why --all",
    only: "zot",
    flags: {
      limit: ["How many calls. Default: up to 5.", "N"],
      all: ["Also name each hook and rule that did nothing."],
    },
    run: why,
  },
  log: {
    about: "Show recent runs.",
    example: "log --since 2h --verdict block",
    flags: {
      limit: ["How many. Default: 20; all with --since.", "N"],
      since: ["Only the last 30m, 2h or 7d.", "TIME"],
      event: ["Only this event.", "EVENT"],
      verdict: ["Only pass, block, ask, failure and so on.", "VERDICT"],
      session: ["Only this session.", "ID"],
      all: ["Also dry runs, and guards that were skipped."],
      stats: ["Counts and times for each hook and rule."],
    },
    run: log,
  },
  approve: {
    about: "Let a call that waits for you run once.",
    only: "zot",
    flags: { session: ["Always in this session, for that rule or hook."] },
    run: approve,
  },
  trust: {
    about: "Review and approve the project's hooks.",
    example: "trust --yes",
    flags: {
      yes: ["Run them."],
      always: ["Run them, and all later changes in this repository."],
      never: ["Don't run them."],
      revoke: ["Forget all answers for this repository."],
    },
    run: trust,
  },
  mode: {
    about: "Show each file's mode, or set the option.",
    args: ["[auto | zot | claude]"],
    run: mode,
  },
  locations: { about: "Show where settings are looked for.", run: () => locations },
  secrets: { about: "List protected files and the names of hidden values", run: () => secrets },
  reload: { about: "Read the files again, and say what changed.", only: "zot", run: (_, front) => reload(front) },
}

export const commandsOf = (front: FrontEnd["name"]) =>
  Object.entries(COMMANDS).flatMap(([name, row]) => ((row.only ?? front) === front ? { name, ...row } : []))

const findCommand = (front: FrontEnd["name"], typed = "") => commandsOf(front).find(({ name }) => name === typed)

export const commandNamed = (front: FrontEnd["name"], typed: string): Effect.Effect<Command, Error> => {
  const command = findCommand(front, typed)
  if (command) return Effect.succeed(command)
  if (findCommand("zot", typed))
    return new Refused({ message: `${typed} needs a running session. In zot, type /hooks ${typed}` })
  const hint = typed.startsWith("-") ? " Flags go after it." : ""
  return new WrongUse({ message: `"${excerpt(typed, 40)}" is not a command.${hint}` })
}

type Reader = Pick<FrontEnd, "name" | "program">

const flagForms = (flags: Flags = {}) =>
  Object.entries(flags).map(([name, [about, value]]) => [`--${name}${value ? ` ${value}` : ""}`, about])

const usage = ({ name, args = [] }: Command, flags: ReadonlyArray<string>) =>
  [name, ...flags.map((flag) => `[${flag}]`), ...args].join(" ").replace(/(HOOK|RULE)…$/, "$1")

const columns = (rows: ReadonlyArray<ReadonlyArray<string>>) => {
  const width = Math.max(...rows.map(([form = ""]) => form.length)) + 2
  return rows.map(([form = "", about]) => `  ${form.padEnd(width)}${about}`)
}

/** The help of one command, or else all commands. It fits 80 columns, also after the label that zot puts before it. */
export const help = (
  { name, program }: Reader,
  topic: string | undefined,
  room = Number.POSITIVE_INFINITY,
): ReadonlyArray<string> => {
  const [command, common] = [findCommand(name, topic), name === "cli" ? CLI_FLAGS : {}]
  const flags = columns(flagForms({ ...command?.flags, ...common }))
  if (command) {
    const { about, more = [], example = command.name } = command
    const [forms, table] = flags.length > 0 ? [["FLAGS"], ["", ...flags]] : [[], []]
    const use = `Use: ${program} ${usage(command, forms)}`
    return [use, "", about, more, table, "", "Example:", `  ${program} ${example}`].flat()
  }
  const more = `For a command's flags and an example: ${program} help COMMAND`
  // Past the `room` on zot's screen, the list would scroll its own start away.
  const [first, rest] = Arr.splitAt(commandsOf(name), room)
  const rows = columns(first.map((it) => [it.name, it.about]))
  if (rest.length > 0) rows.push(`Also: ${rest.map((it) => it.name).join(", ")}`)
  if (name === "zot") return [...rows, more]
  return [`Use: ${program} COMMAND [FLAGS]`, "", ...rows, "", "Every command takes:", ...flags, "", more]
}

/** An error in one line. Wrong use ends with the right form of the command, or of the nearest one. */
export const explain = (error: Error, { name, program }: Reader, typed: string) => {
  if (!(error instanceof WrongUse)) return error.message
  const guess = nearest(typed, [...commandsOf(name).map((command) => command.name), "help"])
  const meant =
    guess.edits <= Math.min(3, typed.length / 2) || guess.name.startsWith(typed)
      ? findCommand(name, guess.name)
      : undefined
  const hint = meant && meant.name !== typed ? ` Did you mean ${meant.name}?` : ""
  const flags = flagForms(meant?.flags).map(([form = ""]) => form)
  return `${error.message}${hint} Use: ${program} ${meant ? usage(meant, flags) : "help"}`
}
