import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import { pendingAsks } from "../commands/approve.js"
import { readArguments, usage } from "../commands/arguments.js"
import { type FrontEnd, type Line, line } from "../commands/output.js"
import { commandsOf, explain, findCommand, notACommand } from "../commands/table.js"
import { statOf } from "../runtime/files.js"
import { type Frame, Protocol } from "../runtime/protocol/Protocol.js"
import { type JsonObject, stringOf } from "../shared/json.js"
import { NAME } from "../shared/product.js"
import { excerpt, oneLine } from "../shared/text.js"
import type { Announcer } from "./announce.js"
import { fitNote } from "./layout.js"
import { makePanel } from "./panel/controller.js"
import { CHOOSE_EVENT, LIST } from "./panel/state.js"

const MAX_DISPLAY_LINES = 400

const refusal = (message: string): JsonObject => ({ action: "noop", error: oneLine(message) })

/** `/hooks` and its subcommands. */
export const makeSlashCommand = (extensionDir: string, reload: Announcer["reload"]) =>
  Effect.gen(function* () {
    const [{ send, terminal }, panel] = yield* Effect.all([Protocol, makePanel])
    const front: FrontEnd = { name: "zot", reload: Effect.provide(reload, yield* Effect.context<Engine>()) }

    const display = (lines: ReadonlyArray<Line>): JsonObject => {
      const shown = lines.slice(0, MAX_DISPLAY_LINES).map(({ text }) => excerpt(text, 4000))
      if (lines.length > shown.length)
        shown.push(`… and ${lines.length - shown.length} more lines; the command line shows all.`)
      return { action: "display", display: fitNote(shown.join("\n"), "hooks", terminal?.()) }
    }

    const help = Effect.gen(function* () {
      const forms = commandsOf("zot").map((command) => line(`/hooks ${usage(command).padEnd(26)}${command.about}`))
      const path = Path.join(extensionDir, NAME)
      // An extension that is built on the library has no launcher.
      return display([...forms, ...((yield* statOf(path)) ? [line(`Command line: ${path}`)] : [])])
    })

    const respond = (typed: string) => {
      const [first, ...rest] = typed.matchAll(/\S+/g)
      const name = first?.[0].toLowerCase() ?? "list"
      return Effect.gen(function* () {
        if (name === "help") return yield* help
        if (name === "list") return yield* panel.open(LIST)
        if (name === "add" && rest.length === 0) return yield* panel.open(CHOOSE_EVENT)
        const asks = name === "approve" && rest.length === 0 ? yield* pendingAsks : []
        if (asks.length > 1) return yield* panel.open({ name: "approve", asks, cursor: 0 })
        const command = findCommand("zot", name) ?? (yield* notACommand(name))
        const words = rest.map(([word]) => (name === "trust" ? word.replace(/^(?=yes$|revoke$)/, "--") : word))
        const given = yield* readArguments(command, words, (index) => typed.slice(rest[index]?.index))
        return display((yield* command.run(given, front)).lines)
      }).pipe(Effect.catchAll((error) => Effect.succeed(refusal(explain(error, "/hooks", "zot", name)))))
    }

    const invoke = (frame: Frame) =>
      Effect.onExit(respond(stringOf(frame.args) ?? ""), (exit) => {
        const response = exit._tag === "Success" ? exit.value : refusal("The command failed; see the log.")
        return send({ type: "command_response", id: frame.id, ...response })
      })

    return { panel, invoke }
  })
