import * as Effect from "effect/Effect"
import type { Engine } from "../../app.js"
import { askQuestions } from "../../commands/approve.js"
import type { FrontEnd, Question } from "../../commands/output.js"
import { commandNamed } from "../../commands/table.js"
import { trustQuestion } from "../../commands/trust.js"
import { ActivePolicy } from "../../engine/ActivePolicy.js"
import { Notifier } from "../../engine/Notifier.js"
import { Tasks } from "../../engine/Tasks.js"
import { type Frame, Protocol } from "../../runtime/protocol/Protocol.js"
import { Sessions } from "../../session/Sessions.js"
import { stringOf } from "../../shared/json.js"
import { listScreen, visibleRows } from "./list.js"
import { questionScreen } from "./question.js"
import { omissions, rowsOf } from "./rows.js"
import { type Action, BACK, draw, INITIAL, type PanelState, resized, type Screen, type Step } from "./screen.js"

export const PANEL_ID = "hooks"

/** Connects the pure screens to zot and to the commands. */
export const makePanel = Effect.fnUntraced(function* (front: FrontEnd) {
  const [{ send, terminal }, active, tasks] = yield* Effect.all([Protocol, ActivePolicy, Tasks])
  const [notifier, sessions, engine] = yield* Effect.all([Notifier, Sessions, Effect.context<Engine>()])
  let state = INITIAL
  let isOpen = false
  /** The keys of the questions that are not to open by themselves again. */
  let seen = new Set<string>()
  const bothKinds = Effect.zipWith(trustQuestion(front), askQuestions, (trust, asks) => [trust ?? [], asks].flat())
  const questions = Effect.provide(bothKinds, engine)
  const drawn = () => draw(state.screen ?? listScreen, state)

  const show = (change: Partial<PanelState>) =>
    Effect.suspend(() => {
      state = { ...state, ...change }
      return isOpen ? send({ type: "panel_render", panel_id: PANEL_ID, ...drawn() }) : Effect.void
    })

  const opened = (content: Partial<PanelState>) => {
    const size = terminal?.()
    state = { ...state, ...BACK, cursor: 0, filter: "", status: "", ...content }
    if (size) state = resized(state, size.width, size.height)
    isOpen = true
    return { id: PANEL_ID, ...drawn() }
  }

  const close = Effect.suspend(() => {
    isOpen = false
    return send({ type: "panel_close", panel_id: PANEL_ID })
  })

  /** A question waits its turn: it must not take the place of what the user is reading, or of a half-typed command. */
  const showQuestions = Effect.flatMap(questions, (waiting) => {
    const shown = state.screen?.question?.key
    seen = new Set(waiting.map(({ key }) => key).filter((key) => seen.has(key)))
    const next = waiting.find(({ key }) => !seen.has(key))
    if (isOpen && !shown) return Effect.void
    // Opened anew for a new question, since another extension's panel may have replaced ours without a word.
    if (isOpen && shown && seen.has(shown))
      return next ? send({ type: "open_panel", panel: opened(state) }) : Effect.void
    if (next === undefined) return isOpen ? close : Effect.void
    seen.add(next.key)
    return send({ type: "open_panel", panel: opened({ screen: questionScreen(next) }) })
  })

  /** Closing a question means "later", which holds for those of its kind behind it too. */
  const putOff = (question: Question | undefined) =>
    Effect.map(questions, (waiting) => {
      for (const { key, later } of waiting) if (later === question?.later) seen.add(key)
    })

  sessions.onAsk(({ key }) =>
    Effect.suspend(() => {
      seen.delete(key)
      return showQuestions
    }),
  )

  /** The cursor goes to the row that was `told` of. */
  const reload = Effect.fnUntraced(function* (status: string, told?: ReadonlyArray<string>) {
    const policy = (yield* front.reload(told)) ?? (yield* active.current())
    const rows = yield* rowsOf(policy)
    const filter = visibleRows({ ...state, rows }).length > 0 ? state.filter : ""
    const visible = visibleRows({ ...state, rows, filter })
    const wanted = visible.findLastIndex(({ id }) => told?.includes(id))
    const cursor = wanted >= 0 ? wanted : Math.max(0, Math.min(state.cursor, visible.length - 1))
    yield* show({ rows, cursor, filter, status: `${status} ${omissions(policy)}`.trim() })
  })

  const perform = Effect.fnUntraced(function* (action: Action) {
    if (action.do === "reload") return yield* tasks.spawn(reload("Reloaded."))
    if (action.do === "command") {
      const running = Effect.flatMap(commandNamed("zot", action.name), ({ run }) => run(action, front))
      const reported = Effect.matchEffect(running, {
        onSuccess: ({ lines, told }) => reload(lines.flatMap(({ text, tone }) => (tone ? text : [])).join(" "), told),
        onFailure: ({ message }) => show({ screen: state.screen ?? action.retry, status: message }),
      })
      return yield* tasks.spawn(reported)
    }
    yield* close
    if (action.do === "answer")
      yield* Effect.matchEffect(action.choice.run, {
        onSuccess: (note) => notifier.notify("info", note),
        onFailure: ({ message }) => notifier.notify("error", message),
      }).pipe(tasks.spawn)
  })

  return {
    showQuestions,
    /** Gives the panel for a `command_response`. */
    open: Effect.fnUntraced(function* (screen?: Screen) {
      const policy = yield* active.current()
      yield* putOff(screen?.question)
      const rows = screen?.question ? [] : yield* rowsOf(policy)
      return opened({ screen, rows, status: omissions(policy) })
    }),
    onFrame: Effect.fnUntraced(function* (frame: Frame) {
      if (frame.type === "panel_resize") return yield* show(resized(state, Number(frame.width), Number(frame.height)))
      if (!isOpen) return
      const screen = state.screen ?? listScreen
      const key = { key: stringOf(frame.key) ?? "", text: stringOf(frame.text) }
      isOpen = frame.type !== "panel_close"
      const { action, ...change }: Step = isOpen ? screen.onKey(key, state) : {}
      if (action?.do !== "close") yield* show({ status: "", ...change })
      if (action) yield* perform(action)
      if (isOpen) return
      if (action?.do !== "answer") yield* putOff(screen.question)
      yield* showQuestions
    }),
  }
})
