import * as Path from "node:path"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Option from "effect/Option"
import type { Engine } from "../app.js"
import { extentOf, pendingAsks } from "../commands/approve.js"
import { readArguments, splitWords } from "../commands/arguments.js"
import { helpFor, overview } from "../commands/help.js"
import { type FrontEnd, fromHome, WrongUse } from "../commands/output.js"
import { explain, findCommand, notACommand } from "../commands/table.js"
import { ConfigSchema } from "../config/ConfigSchema.js"
import { Discovery } from "../config/Discovery.js"
import { Tasks } from "../engine/Tasks.js"
import { statOf } from "../runtime/files.js"
import { type Frame, Protocol } from "../runtime/protocol/Protocol.js"
import { SessionEnvironment } from "../runtime/SessionEnvironment.js"
import type { Services } from "../services.js"
import { type JsonObject, stringOf } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import { StartDirectory } from "../shared/Project.js"
import { NAME } from "../shared/product.js"
import { excerpt, oneLine } from "../shared/text.js"
import type { Announcer } from "./announce.js"
import { fitNote } from "./layout.js"
import { makePanel } from "./panel/controller.js"
import { CHOOSE_EVENT, LIST } from "./panel/state.js"

type Answer =
  | { readonly kind: "text"; readonly lines: ReadonlyArray<string>; readonly needsRestart?: boolean }
  | { readonly kind: "error"; readonly message: string }
  | { readonly kind: "panel"; readonly response: JsonObject }

const MAX_DISPLAY_LINES = 400
/** zot gives up on a command after 30 s. */
const ANSWER_WITHIN_MS = 20_000
/** zot takes an answer on another thread than a note, so the note must not overtake it. */
const REDRAW_AFTER_MS = 50

const text = (lines: ReadonlyArray<string>, needsRestart?: boolean): Answer => ({ kind: "text", lines, needsRestart })

const cutShort = (lines: ReadonlyArray<string>) => {
  const more = lines.length - MAX_DISPLAY_LINES
  // The last line is the sum of a report.
  const kept =
    more > 1
      ? [
          ...lines.slice(0, MAX_DISPLAY_LINES),
          `… ${more - 1} more lines; the command line shows all.`,
          ...lines.slice(-1),
        ]
      : lines
  return kept.map((line) => excerpt(line, 4000)).join("\n")
}

/** `/hooks` and its subcommands. */
export const makeSlashCommand = (extensionDir: string, reload: Announcer["reload"]) =>
  Effect.gen(function* () {
    const [{ send, terminal }, tasks, start] = yield* Effect.all([Protocol, Tasks, StartDirectory])
    const engine = yield* Effect.context<Engine>()
    const front: FrontEnd = {
      name: "zot",
      program: "/hooks",
      resolve: (path) => Path.resolve(start, path),
      stdin: new WrongUse({ message: "There is no stdin here. Give the JSON itself." }),
      reload: (told) => Effect.provide(reload(told), engine),
    }
    const panel = yield* makePanel(front)
    const open = (screen: Parameters<typeof panel.open>[0]) =>
      Effect.map(panel.open(screen), (response): Answer => ({ kind: "panel", response }))

    const help = (topic: string | undefined) =>
      Effect.gen(function* () {
        const command = findCommand("zot", topic)
        if (command) return text(helpFor(command, front))
        const path = Path.join(extensionDir, NAME)
        // A path that is broken over two rows cannot be copied.
        const shown = fitNote(`  ${path}`, "hooks", terminal?.()).includes("\n") ? fromHome(yield* Machine, path) : path
        // An extension that is built on the library has no launcher.
        const launcher = (yield* statOf(path)) ? [`Command line: ${shown}`] : []
        return text([...overview(front), "With no command, /hooks opens the panel.", ...launcher])
      })

    const answer = (typed: string) => {
      const [first, ...rest] = splitWords(typed)
      const name = first?.text.toLowerCase() ?? "list"
      const words = rest.map(({ text }) => (name === "trust" ? text.replace(/^(?=yes$|revoke$)/, "--") : text))
      return Effect.gen(function* () {
        if (/^(help|--help|-h)$/.test(name)) return yield* help(words[0]?.toLowerCase())
        if (/^(--help|-h)$/.test(words[0] ?? "")) return yield* help(name)
        if (words.length === 0 && (name === "list" || name === "add"))
          return yield* open(name === "add" ? CHOOSE_EVENT : LIST)
        const command = findCommand("zot", name) ?? (yield* notACommand(name))
        const given = yield* readArguments(command, words, (index) => typed.slice(rest[index]?.index))
        const asks = name === "approve" ? yield* pendingAsks : []
        if (asks.length > 1) return yield* open({ name: "approve", asks, cursor: 0, extent: extentOf(given) })
        const { warnings = [], lines, needsRestart, told } = yield* command.run(given, front)
        if (command.reloads) yield* front.reload(told)
        if (name === "approve") yield* panel.showNextAsk
        const all = [...warnings, ...lines].map((line) => line.text)
        return text(all.length > 0 ? all : ["There are none."], needsRestart)
      }).pipe(
        Effect.catchAll((error) =>
          Effect.succeed<Answer>({ kind: "error", message: oneLine(explain(error, front, name)) }),
        ),
        Effect.catchAllDefect((defect) =>
          Effect.as(tasks.catchDefects(Effect.die(defect)), {
            kind: "error",
            message: "The command failed; see the log.",
          } as Answer),
        ),
      )
    }

    const note = (level: string, message: string) =>
      send({ type: "notify", level, message: fitNote(message, NAME, terminal?.()) })

    const respond = (id: unknown, done: Answer) =>
      Effect.gen(function* () {
        const reply = (fields: JsonObject) => send({ type: "command_response", id, ...fields })
        if (done.kind === "panel") return yield* reply(done.response)
        const thenNote = (level: string, message: string) =>
          tasks.forkBackground(Effect.delay(note(level, message), REDRAW_AFTER_MS))
        if (done.kind === "error") {
          yield* reply({ action: "noop", error: done.message })
          // zot draws an error above its notes, which may fill the screen. A note replaces it, at the bottom.
          return yield* terminal?.() ? thenNote("error", done.message) : Effect.void
        }
        yield* reply({ action: "display", display: fitNote(cutShort(done.lines), "hooks", terminal?.()) })
        // zot draws a `display` only at the next key or note. An empty note adds no line.
        yield* thenNote("info", "")
        if (done.needsRestart) yield* send({ type: "submit_slash", text: "/reload-ext" })
      })

    const invoke = (frame: Frame) =>
      Effect.gen(function* () {
        const running = yield* Effect.fork(answer(stringOf(frame.args) ?? ""))
        const inTime = yield* Effect.timeoutOption(Fiber.join(running), ANSWER_WITHIN_MS)
        yield* respond(
          frame.id,
          Option.getOrElse(inTime, () => text(["Still running. The answer will follow."])),
        )
        const late = Option.isNone(inTime) ? yield* Fiber.join(running) : undefined
        if (late?.kind === "text") yield* note("info", cutShort(late.lines))
        if (late?.kind === "error") yield* note("error", late.message)
      })

    // The router's frames carry only the engine, and `remove`, `run` and `test` need what it is built on.
    const services = Context.pick(ConfigSchema, Discovery, SessionEnvironment)(yield* Effect.context<Services>())
    return {
      panel: { onFrame: (frame: Frame) => Effect.provide(panel.onFrame(frame), services) },
      invoke: (frame: Frame) => Effect.provide(invoke(frame), services),
    }
  })
