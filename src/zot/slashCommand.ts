import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { add } from "../commands/add.js"
import { approveCall, pendingAsks } from "../commands/approve.js"
import { check } from "../commands/check.js"
import { locations } from "../commands/locations.js"
import { log } from "../commands/log.js"
import { mode } from "../commands/mode.js"
import { type Line, line, WrongUse } from "../commands/output.js"
import { approve, type Review, reviewTrust, revoke } from "../commands/trust.js"
import { HookLoader } from "../config/HookLoader.js"
import { ActiveHooks } from "../engine/ActiveHooks.js"
import { statOf } from "../runtime/files.js"
import { type Frame, Protocol } from "../runtime/protocol/Protocol.js"
import { type JsonObject, stringOf } from "../shared/json.js"
import { nearest } from "../shared/nearest.js"
import { NAME } from "../shared/product.js"
import { count, excerpt, oneLine } from "../shared/text.js"
import { announceFaults } from "./announce.js"
import { fitNote } from "./layout.js"
import { makePanel } from "./panel/controller.js"
import { CHOOSE_EVENT, LIST } from "./panel/state.js"

const FORMS = {
  add: ["add [EVENT COMMAND]", "add a hook to this project"],
  approve: ["approve", "let an asked call run once"],
  check: ["check", "explain every hook that cannot work"],
  log: ["log", "recent runs"],
  locations: ["locations", "where hooks are looked for"],
  reload: ["reload", "read the files again"],
  trust: ["trust [--yes|--revoke]", "review the project's hooks"],
  mode: ["mode [zot|claude]", "show or set the mode"],
  help: ["help", "this list"],
} as const

type Subcommand = keyof typeof FORMS

const MAX_DISPLAY_LINES = 400

const displayText = (lines: ReadonlyArray<Line>) => {
  const shown = lines.slice(0, MAX_DISPLAY_LINES).map(({ text }) => excerpt(text, 4000))
  const cut =
    lines.length > shown.length ? [`… and ${lines.length - shown.length} more lines; the command line shows all.`] : []
  return [...shown, ...cut].join("\n")
}

const refusal = (message: string): JsonObject => ({ action: "noop", error: oneLine(message) })

/** `/hooks` and its subcommands. */
export const makeSlashCommand = (extensionDir: string) =>
  Effect.gen(function* () {
    const [{ send, terminal }, active, loader, panel] = yield* Effect.all([
      Protocol,
      ActiveHooks,
      HookLoader,
      makePanel,
    ])
    const reload = Effect.tap(active.fresh, (snapshot) => announceFaults(snapshot, false))
    const display = (lines: ReadonlyArray<Line>): JsonObject => ({
      action: "display",
      display: fitNote(displayText(lines), "hooks", terminal?.()),
    })
    let lastReview: Review | undefined

    const trust = (flag: string) =>
      Effect.gen(function* () {
        if (flag === "revoke") return (yield* Effect.tap(revoke, () => reload)).lines
        if (flag !== "" && flag !== "yes")
          return yield* new WrongUse({ message: `"${excerpt(flag, 40)}" is not an option.` })
        const shown = lastReview
        const review = flag === "yes" && shown ? shown : yield* reviewTrust(yield* loader.load)
        lastReview = flag === "yes" ? undefined : review
        if (flag === "")
          return [...review.lines, ...(review.waiting > 0 ? [line("To approve them: /hooks trust --yes")] : [])]
        const { lines } = yield* Effect.tap(approve(review), () => reload)
        return shown ? lines : [...review.lines, ...lines]
      })

    // Looking at the files must not put them in force, so `check`, `locations` and `trust` read a snapshot of their own.
    const perform = (name: Subcommand, rest: string) =>
      Effect.gen(function* () {
        if (rest !== "" && !FORMS[name][0].includes("["))
          return yield* new WrongUse({ message: `${name} takes no arguments.` })
        switch (name) {
          case "add": {
            const [, event, command = ""] = /^(\S+)\s*(.*)$/s.exec(rest) ?? []
            if (event === undefined) return yield* panel.open(CHOOSE_EVENT)
            return display((yield* Effect.tap(add(event, command), () => reload)).lines)
          }
          case "approve": {
            const asks = yield* pendingAsks
            if (asks.length > 1) return yield* panel.open({ name: "approve", asks, cursor: 0 })
            return display([line(asks[0] ? yield* approveCall(asks[0].key) : "No call is waiting for approval.")])
          }
          case "check":
            return display((yield* check(yield* loader.load)).lines)
          case "log":
            return display((yield* log()).lines)
          case "locations":
            return display((yield* locations(yield* loader.load)).lines)
          case "reload":
            return display([line(`Reloaded: ${count((yield* reload).hooks.all.length, "hook")}.`)])
          case "trust":
            return display(yield* trust(rest.replace(/^--/, "")))
          case "mode":
            return display((yield* mode(rest || undefined)).lines)
          case "help": {
            const forms = [["", "open the panel"], ...Object.values(FORMS)]
            const path = Path.join(extensionDir, NAME)
            // An extension that is built on the library has no launcher.
            const launcher = (yield* statOf(path)) ? [line(`Command line: ${path}`)] : []
            return display([...forms.map(([form = "", does]) => line(`/hooks ${form.padEnd(23)}${does}`)), ...launcher])
          }
        }
      }).pipe(
        Effect.catchTags({
          WrongUse: ({ message }) => Effect.succeed(refusal(`${message} Use: /hooks ${FORMS[name][0]}`)),
          UnusableFile: ({ message }) => Effect.succeed(refusal(message)),
        }),
      )

    const respond = (args: string) => {
      const [, word, rest = ""] = /^(\S+)\s*(.*)$/s.exec(args.trim()) ?? []
      const name = word?.toLowerCase()
      if (name === undefined || name === "list") return panel.open(LIST)
      if (Object.hasOwn(FORMS, name)) return perform(name as Subcommand, rest)
      const guess = nearest(name, Object.keys(FORMS)).name
      return Effect.succeed(refusal(`"${excerpt(name, 40)}" is not a subcommand. Use: /hooks ${guess}, or /hooks help`))
    }

    return {
      panel,
      invoke: (frame: Frame) =>
        Effect.onExit(
          Effect.suspend(() => respond(stringOf(frame.args) ?? "")),
          (exit) =>
            send({
              type: "command_response",
              id: frame.id,
              ...(exit._tag === "Success" ? exit.value : refusal("The command failed; see the log.")),
            }),
        ),
    }
  })
