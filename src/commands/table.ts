import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { UnusableFile } from "../domain/hook/settings.js"
import { nearest } from "../shared/nearest.js"
import { excerpt } from "../shared/text.js"
import { approve } from "./approve.js"
import { type Given, type Syntax, usage } from "./arguments.js"
import { check } from "./check.js"
import { run } from "./dryRun/run.js"
import { list } from "./list.js"
import { locations } from "./locations.js"
import { log } from "./log.js"
import { add } from "./manage/add.js"
import { mode } from "./mode.js"
import { type FrontEnd, type Report, WrongUse } from "./output.js"
import { load, reload, withWarnings } from "./snapshot.js"
import { trust } from "./trust.js"

export interface Command extends Syntax {
  readonly about: string
  /** The one front end that has it. */
  readonly only?: FrontEnd["name"]
  readonly run: (given: Given, front: FrontEnd) => Effect.Effect<Report<unknown>, WrongUse | UnusableFile, Engine>
}

const COMMANDS: ReadonlyArray<Command> = [
  { name: "list", about: "List the loaded hooks.", run: () => withWarnings(list) },
  { name: "locations", about: "Show where hooks are looked for.", run: () => Effect.flatMap(load, locations) },
  {
    name: "run",
    about: "Run the hooks of a made-up event, without the tool.",
    only: "cli",
    args: ["EVENT"],
    flags: {
      tool: ["In either spelling. Default: bash.", "NAME"],
      input: ["The tool's arguments, or the event's fields.", "JSON"],
      payload: ["Show what each hook read on stdin."],
    },
    run: ({ args: [event = ""], flags: { tool, input, payload } }) =>
      withWarnings((snapshot) => run(snapshot, { event, tool, input, showPayload: !!payload })),
  },
  { name: "check", about: "Explain every hook that cannot work.", run: () => Effect.flatMap(load, check) },
  {
    name: "add",
    about: "Add a hook to this project.",
    args: ["EVENT", "'COMMAND'"],
    run: ({ args: [event = "", command = ""] }, front) => Effect.tap(add(event, command), front.reload),
  },
  {
    name: "log",
    about: "Show recent runs.",
    flags: {
      limit: ["How many. Default: 20, or all with --since or --stats.", "N"],
      since: ["Only the last 30m, 2h or 7d.", "TIME"],
      event: ["Only this event.", "EVENT"],
      verdict: ["Only pass, block, ask, rewrite, failure, ignored or skipped.", "VERDICT"],
      session: ["Only this session. The start of its id is enough.", "ID"],
      all: ["Also the guards that were skipped."],
      stats: ["Counts and times for each hook and rule."],
    },
    run: log,
  },
  {
    name: "trust",
    about: "Review and approve the project's hooks.",
    flags: { yes: ["Approve without asking."], revoke: ["Take back all approvals for the project."] },
    run: trust,
  },
  { name: "mode", about: "Show or set the mode.", args: ["[zot | claude]"], run: ({ args }) => mode(args[0]) },
  { name: "approve", about: "Let an asked call run once.", only: "zot", run: () => approve },
  { name: "reload", about: "Read the files again.", only: "zot", run: (_, front) => reload(front) },
]

export const commandsOf = (front: FrontEnd["name"]) => COMMANDS.filter(({ only = front }) => only === front)

export const findCommand = (front: FrontEnd["name"], typed = "") => commandsOf(front).find(({ name }) => name === typed)

export const notACommand = (typed: string) => new WrongUse({ message: `"${excerpt(typed, 40)}" is not a command.` })

/** An error in one line. Wrong use ends with the right form of the command, or of the nearest one. */
export const explain = (error: Error, program: string, front: FrontEnd["name"], typed: string) => {
  const meant = findCommand(front, nearest(typed, [...commandsOf(front).map(({ name }) => name), "help"]).name)
  return error instanceof WrongUse ? `${error.message} Use: ${program} ${meant ? usage(meant) : "help"}` : error.message
}
