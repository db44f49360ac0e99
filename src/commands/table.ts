import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { UnusableFile } from "../domain/hook/settings.js"
import type { Services } from "../services.js"
import { excerpt, nearest } from "../shared/text.js"
import { approve } from "./approve.js"
import { type Given, type Syntax, usage } from "./arguments.js"
import { check } from "./check.js"
import { run } from "./dryRun/run.js"
import { list } from "./list.js"
import { load, reload } from "./load.js"
import { locations } from "./locations.js"
import { log } from "./log.js"
import { add } from "./manage/add.js"
import { disable, enable } from "./manage/disable.js"
import { init } from "./manage/init.js"
import { remove } from "./manage/remove.js"
import { mode } from "./mode.js"
import { type FrontEnd, Refused, type Report, WrongUse } from "./output.js"
import { test } from "./test/test.js"
import { trust } from "./trust.js"
import { why } from "./why.js"

export type CommandError = WrongUse | Refused | UnusableFile

export interface Command extends Syntax {
  readonly about: string
  /** A second line for its own help. */
  readonly more?: string
  readonly example: string
  /** The one front end that has it. */
  readonly only?: FrontEnd["name"]
  /** It changes what is in force, so a session reads the files again afterwards. */
  readonly reloads?: true
  readonly run: (given: Given, front: FrontEnd) => Effect.Effect<Report<unknown>, CommandError, Engine | Services>
}

const HOOK = "HOOK is an id, or a part of a command that only one hook has."

const COMMANDS: ReadonlyArray<Command> = [
  {
    name: "init",
    about: "Write a starter policy, with its tests.",
    more: "It overwrites nothing.",
    example: "init",
    reloads: true,
    run: (_, front) => init(front),
  },
  {
    name: "list",
    about: "List the hooks or the rules in force.",
    example: "list --rules",
    flags: { rules: ["The rules, in place of the hooks."] },
    run: list,
  },
  {
    name: "add",
    about: "Add a hook.",
    more: "Flags end at the first word of the command.",
    example: "add PreToolUse --matcher Bash ./guard.sh",
    args: ["EVENT", "COMMAND"],
    flags: {
      matcher: ["Which tools, such as Bash or Edit|Write.", "TOOLS"],
      if: ["Which calls, such as 'Bash(git push *)'.", "RULE"],
      timeout: ["How long it may run. Default: 10.", "SECONDS"],
      scope: ["project (the default), local or user.", "SCOPE"],
    },
    reloads: true,
    run: add,
  },
  {
    name: "disable",
    about: "Switch a hook off, for you alone.",
    more: HOOK,
    example: "disable guard.sh --for 8h",
    args: ["HOOK…"],
    flags: { for: ["Only for 30m, 8h or 7d.", "TIME"] },
    reloads: true,
    run: ({ args, flags }, front) => disable(args.join(" "), flags.for, front),
  },
  {
    name: "enable",
    about: "Switch a hook on again.",
    more: HOOK,
    example: "enable guard.sh",
    args: ["HOOK…"],
    reloads: true,
    run: ({ args }) => enable(args.join(" ")),
  },
  {
    name: "remove",
    about: "Take a hook out of its file.",
    more: HOOK,
    example: "remove guard.sh",
    args: ["HOOK…"],
    reloads: true,
    run: ({ args }) => remove(args.join(" ")),
  },
  {
    name: "check",
    about: "Explain every hook and rule that cannot work.",
    more: "It runs nothing, and exits 1 on an error.",
    example: "check",
    run: () => Effect.flatMap(load, check),
  },
  {
    name: "run",
    about: "Try the hooks and rules on a made-up event.",
    more: "The hooks run, but the tool does not. It exits 2 on a block.",
    example: `run PreToolUse --input '{"command":"git push -f"}'`,
    args: ["EVENT"],
    flags: {
      tool: ["Such as Bash or bash. Default: bash.", "NAME"],
      input: ["Arguments, or a whole payload. - reads stdin.", "JSON"],
      mode: ["zot or claude. Default: your own.", "MODE"],
      payload: ["Show what each hook read."],
    },
    run,
  },
  {
    name: "test",
    about: "Run the project's test cases.",
    more: "The default file is .zot/zot-cluade-hooks.test.json.",
    example: "test --mode claude",
    args: ["[FILE…]"],
    flags: { mode: ["zot (the default) or claude.", "MODE"] },
    run: test,
  },
  {
    name: "why",
    about: "Say what each hook and rule did to the last calls.",
    example: "why --limit 1",
    only: "zot",
    flags: { limit: ["How many calls. Default: 5.", "N"] },
    run: why,
  },
  {
    name: "log",
    about: "Show recent runs.",
    example: "log --since 2h --verdict block",
    flags: {
      limit: ["How many. Default: 20; all with --since.", "N"],
      since: ["Only the last 30m, 2h or 7d.", "TIME"],
      event: ["Only this event.", "EVENT"],
      verdict: ["Only pass, block, ask, failure and so on.", "VERDICT"],
      session: ["Only this session.", "ID"],
      all: ["Also the guards that were skipped."],
      stats: ["Counts and times for each hook and rule."],
    },
    run: log,
  },
  {
    name: "approve",
    about: "Let a call that waits for you run once.",
    example: "approve --session",
    only: "zot",
    flags: { session: ["Always in this session, for that rule or hook."] },
    run: approve,
  },
  {
    name: "trust",
    about: "Review and approve the project's hooks.",
    example: "trust --yes",
    flags: { yes: ["Approve without asking."], revoke: ["Take back all approvals for the project."] },
    run: trust,
  },
  {
    name: "mode",
    about: "Show or set the mode.",
    example: "mode claude",
    args: ["[zot | claude]"],
    run: ({ args }, front) => mode(args[0], front),
  },
  {
    name: "locations",
    about: "Show where settings are looked for.",
    example: "locations",
    run: () => Effect.flatMap(load, locations),
  },
  {
    name: "reload",
    about: "Read the files again, and say what changed.",
    example: "reload",
    only: "zot",
    run: (_, front) => reload(front),
  },
]

export const commandsOf = (front: FrontEnd["name"]) => COMMANDS.filter(({ only = front }) => only === front)

export const findCommand = (front: FrontEnd["name"], typed = "") => commandsOf(front).find(({ name }) => name === typed)

export const notACommand = (typed: string) =>
  findCommand("zot", typed)
    ? new Refused({ message: `${typed} needs a running session. In zot, type /hooks ${typed}` })
    : new WrongUse({
        message: `"${excerpt(typed, 40)}" is not a command.${typed.startsWith("-") ? " Flags go after it." : ""}`,
      })

/** An error in one line. Wrong use ends with the right form of the command, or of the nearest one. */
export const explain = (error: Error, { name, program }: Pick<FrontEnd, "name" | "program">, typed: string) => {
  const guess = nearest(typed, [...commandsOf(name).map((command) => command.name), "help"])
  const meant = guess.edits <= 3 || guess.name.startsWith(typed) ? findCommand(name, guess.name) : undefined
  const hint = meant && meant.name !== typed ? ` Did you mean ${meant.name}?` : ""
  return error instanceof WrongUse
    ? `${error.message}${hint} Use: ${program} ${meant ? usage(meant) : "help"}`
    : error.message
}
