import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { flow } from "effect/Function"
import type { Engine } from "../app.js"
import { readArguments, splitWords } from "../commands/arguments.js"
import { type FrontEnd, fromHome, WrongUse } from "../commands/output.js"
import { commandNamed, explain, help } from "../commands/table.js"
import { Tasks } from "../engine/Tasks.js"
import { statOf } from "../runtime/files.js"
import { type Frame, Protocol } from "../runtime/protocol/Protocol.js"
import { keepingNothing } from "../runtime/restart/Recovery.js"
import type { Services } from "../services.js"
import { type JsonObject, stringOf } from "../shared/json.js"
import { Machine, StartDirectory } from "../shared/Machine.js"
import { NAME, VERSION } from "../shared/product.js"
import { excerpt, oneLine } from "../shared/text.js"
import type { Announcer } from "./announce.js"
import { fitNote } from "./layout.js"
import { makePanel } from "./panel/controller.js"
import { addScreen } from "./panel/forms.js"
import { questionScreen } from "./panel/question.js"
import type { Screen } from "./panel/screen.js"

type Answer =
  | { readonly text: string; readonly needsRestart?: boolean }
  | { readonly error: string }
  | { readonly panel: JsonObject }

const FAILED = "The command failed; see the log."
const MAX_DISPLAY_LINES = 400
/** zot gives up on a command after 30 s. */
const ANSWER_WITHIN_MS = 20_000
/** zot takes an answer on another thread than a note, so the note must not overtake it. */
const REDRAW_AFTER_MS = 50

/** zot shows the end of an answer, which is also where a report has its sum. */
const textOf = (lines: ReadonlyArray<string>) => {
  const cut = lines.length > MAX_DISPLAY_LINES ? ["… the command line shows all."] : []
  return [...cut, ...lines.slice(-MAX_DISPLAY_LINES).map((line) => excerpt(line, 4000))].join("\n") || "There are none."
}

/** `/hooks` and its subcommands. */
export const makeSlashCommand = Effect.fnUntraced(function* (extensionDir: string, reload: Announcer["reload"]) {
  const [{ send, terminal }, tasks, start] = yield* Effect.all([Protocol, Tasks, StartDirectory])
  // The router's frames carry only the engine, and commands need what it is built on too.
  const provided = Effect.provide(yield* keepingNothing(Effect.context<Engine | Services>()))
  const front: FrontEnd = {
    name: "zot",
    program: "/hooks",
    resolve: (path) => Path.resolve(start, path),
    stdin: new WrongUse({ message: "There is no stdin here. Give the JSON itself." }),
    reload: (told) => provided(reload(told)),
  }
  const panel = yield* provided(makePanel(front))
  const open = (screen?: Screen) => Effect.map(panel.open(screen), (panel): Answer => ({ panel }))

  const helpOn = Effect.fnUntraced(function* (topic: string | undefined) {
    const [path, size] = [Path.join(extensionDir, NAME), terminal?.()]
    // An extension that is built on the library has no launcher.
    const launcher = (yield* statOf(path)) ? [`Command line: ${size ? fromHome(yield* Machine, path) : path}`] : []
    const more = topic ? [] : ["With no command, /hooks opens the panel.", ...launcher]
    return { text: textOf([...help(front, topic, size && Math.max(4, size.height - 12)), ...more]) }
  })

  const answer = (typed: string) => {
    const [first, ...rest] = splitWords(typed)
    const name = first?.text.toLowerCase() ?? ""
    const words = rest.map(({ text }) => text)
    return Effect.gen(function* () {
      if (/^(help|--help|-h)$/.test(name)) return yield* helpOn(words[0]?.toLowerCase())
      if (/^(--help|-h)$/.test(words[0] ?? "")) return yield* helpOn(name)
      if (name === "--version" || words[0] === "--version") return { text: VERSION }
      if (name === "" || (name === "add" && words.length === 0)) return yield* open(name ? addScreen() : undefined)
      const command = yield* commandNamed("zot", name)
      const given = yield* readArguments(command, words, (index) => typed.slice(rest[index]?.index))
      const { warnings = [], lines, needsRestart, told, question } = yield* command.run(given, front)
      if (question) return yield* open(questionScreen(question))
      if (command.reloads) yield* front.reload(told)
      if (name === "approve") yield* panel.showQuestions
      return { text: textOf([...warnings, ...lines].map(({ text }) => text)), needsRestart }
    }).pipe(
      Effect.catchAll((error) => Effect.succeed({ error: oneLine(explain(error, front, name)) })),
      Effect.catchAllDefect((defect) => Effect.as(tasks.catchDefects(Effect.die(defect)), { error: FAILED })),
    )
  }

  const note = (level: string, message: string) =>
    send({ type: "notify", level, message: fitNote(message, NAME, terminal?.()) })

  const respond = Effect.fnUntraced(function* (id: unknown, done: Answer) {
    const reply = (fields: JsonObject) => send({ type: "command_response", id, ...fields })
    if ("panel" in done) return yield* reply({ action: "open_panel", open_panel: done.panel })
    const thenNote = (level: string, message: string) =>
      tasks.forkBackground(Effect.delay(note(level, message), REDRAW_AFTER_MS))
    const text = "error" in done ? done.error : done.text
    // An error that would make a note of more than two lines is shown as an answer.
    if ("error" in done && fitNote(text, NAME, terminal?.()).split("\n").length <= 2) {
      yield* reply({ action: "noop", error: text })
      // zot draws an error above its notes, which may fill the screen. A note replaces it, at the bottom.
      return yield* terminal?.() ? thenNote("error", text) : Effect.void
    }
    yield* reply({ action: "display", display: fitNote(text, "hooks", terminal?.()) })
    // zot draws a `display` only at the next key or note. An empty note adds no line.
    yield* thenNote("info", "")
    if ("text" in done && done.needsRestart) yield* send({ type: "submit_slash", text: "/reload-ext" })
  })

  const invoke = Effect.fnUntraced(function* (frame: Frame) {
    const running = yield* Effect.fork(answer(stringOf(frame.args) ?? ""))
    const inTime = yield* Effect.timeoutOption(Fiber.join(running), ANSWER_WITHIN_MS)
    if (inTime._tag === "Some") return yield* respond(frame.id, inTime.value)
    yield* respond(frame.id, { text: "Still running. The answer will follow." })
    const late: Answer = yield* Fiber.join(running)
    if ("text" in late) yield* note("info", late.text)
    if ("error" in late) yield* note("error", late.error)
  })

  return {
    showQuestions: provided(panel.showQuestions),
    onPanelFrame: flow(panel.onFrame, provided),
    invoke: flow(invoke, provided),
  }
})
