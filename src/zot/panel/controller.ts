import * as Effect from "effect/Effect"
import { approveCall, pendingAsks, refuseCall } from "../../commands/approve.js"
import { add } from "../../commands/manage/add.js"
import { disable, enable } from "../../commands/manage/disable.js"
import { remove } from "../../commands/manage/remove.js"
import type { FrontEnd, Report } from "../../commands/output.js"
import { ActivePolicy } from "../../engine/ActivePolicy.js"
import { Notifier } from "../../engine/Notifier.js"
import { Tasks } from "../../engine/Tasks.js"
import { type Frame, Protocol } from "../../runtime/protocol/Protocol.js"
import { Sessions } from "../../session/Sessions.js"
import { stringOf } from "../../shared/json.js"
import type { Project } from "../../shared/Project.js"
import { askScreen } from "./approval.js"
import { omissions, rowsOf } from "./rows.js"
import { type Action, INITIAL, type PanelState, type Row, resized, type Screen, visibleRows } from "./state.js"
import { update } from "./update.js"
import { view } from "./view.js"

export const PANEL_ID = "hooks"

/** Connects the pure panel to zot and to the commands. */
export const makePanel = (front: FrontEnd) =>
  Effect.gen(function* () {
    const [{ send, terminal }, active, tasks] = yield* Effect.all([Protocol, ActivePolicy, Tasks])
    const [notifier, sessions] = yield* Effect.all([Notifier, Sessions])
    let state = INITIAL
    let isOpen = false
    /** The keys of the asks that the user has not been shown yet, oldest first. */
    const unseen = new Set<string>()

    const show = (next: PanelState) =>
      Effect.suspend(() => {
        state = next
        return isOpen ? send({ type: "panel_render", panel_id: PANEL_ID, ...view(state) }) : Effect.void
      })

    const opened = (content: Partial<PanelState>) => {
      state = { ...INITIAL, width: state.width, maxLines: state.maxLines, ...content }
      const size = terminal?.()
      if (size) state = resized(state, size.width, size.height)
      isOpen = true
      return { id: PANEL_ID, ...view(state) }
    }

    /** An ask waits its turn: it must not take the place of what the user is reading, or of a half-typed command. */
    const showNextAsk = Effect.flatMap(pendingAsks, (asks) => {
      const { screen } = state
      for (const key of unseen) if (!asks.some((ask) => ask.key === key)) unseen.delete(key)
      const isBusy = screen.name === "ask" ? asks.some(({ key }) => key === screen.ask.key) : true
      const next = asks.findLast(({ key }) => unseen.has(key))
      // Opened anew, since another extension's panel may have replaced ours without a word.
      if (isOpen && isBusy)
        return screen.name === "ask" ? send({ type: "open_panel", panel: opened(state) }) : Effect.void
      if (next === undefined) return isOpen ? close : Effect.void
      unseen.delete(next.key)
      return send({ type: "open_panel", panel: opened({ screen: askScreen(next) }) })
    })

    const close = Effect.suspend(() => {
      isOpen = false
      return send({ type: "panel_close", panel_id: PANEL_ID })
    })

    const context = yield* Effect.context<Project | Sessions>()
    sessions.onAsk(({ key }) =>
      Effect.suspend(() => {
        unseen.add(key)
        return Effect.provide(showNextAsk, context)
      }),
    )

    const reload = (status: string, isWanted: (row: Row) => boolean = () => false, told?: ReadonlyArray<string>) =>
      Effect.gen(function* () {
        const policy = (yield* front.reload(told)) ?? (yield* active.current())
        const rows = yield* rowsOf(policy)
        const visible = visibleRows({ ...state, rows })
        const wanted = visible.findLastIndex(isWanted)
        const cursor = wanted >= 0 ? wanted : Math.max(0, Math.min(state.cursor, visible.length - 1))
        yield* show({ ...state, rows, cursor, status: `${status} ${omissions(policy)}`.trim() })
      })

    /** The panel's one line may cut a refusal short, so it is a note too. */
    const failed = (message: string, change: Partial<PanelState> = {}) =>
      Effect.zipRight(notifier.notify("error", message), show({ ...state, status: message, ...change }))

    const change = <R>(done: string, id: string, command: Effect.Effect<Report<unknown>, Error, R>) =>
      tasks.spawn(
        Effect.matchEffect(command, {
          onSuccess: ({ told }) => reload(done, (row) => row.is === "hook" && row.id === id, told),
          onFailure: ({ message }) => failed(message),
        }),
      )

    const perform = (action: Action) =>
      Effect.gen(function* () {
        switch (action.do) {
          case "close":
            return yield* close
          case "reload":
            return yield* tasks.spawn(reload("Reloaded."))
          case "approve":
          case "refuse": {
            yield* close
            const answer = action.do === "approve" ? approveCall(action.key, action.extent) : refuseCall(action.key)
            return yield* notifier.notify("info", yield* answer)
          }
          case "disable":
            return yield* change("Disabled. Press e to enable it.", action.id, disable(action.id, undefined, front))
          case "enable":
            return yield* change("Enabled.", action.id, enable(action.id))
          case "remove":
            return yield* change("Removed.", action.id, remove(action.id))
          case "add": {
            const { event, command } = action
            const saving = Effect.matchEffect(add({ args: [event, command], flags: {} }), {
              onSuccess: ({ data, lines }) =>
                reload(
                  lines[1]?.text ?? (data.added ? "Added." : "It is already there."),
                  (row) => row.is === "hook" && row.event === event && row.command === command,
                ),
              // The typed command is kept, so that a refused write loses nothing.
              onFailure: ({ message }) =>
                failed(message, { screen: { name: "command", event, text: command }, status: `Not added: ${message}` }),
            })
            return yield* tasks.spawn(saving)
          }
        }
      })

    return {
      showNextAsk,
      /** The fields of the `command_response` that opens it. */
      open: (screen: Screen) =>
        Effect.gen(function* () {
          const policy = yield* active.current()
          if (screen.name === "approve") unseen.clear()
          const rows = screen.name === "approve" ? [] : yield* rowsOf(policy)
          return { action: "open_panel", open_panel: opened({ screen, rows, status: omissions(policy) }) }
        }),
      onFrame: (frame: Frame) =>
        Effect.gen(function* () {
          if (frame.type === "panel_resize")
            return yield* show(resized(state, Number(frame.width), Number(frame.height)))
          if (!isOpen) return
          const wasAsking = state.screen.name === "ask"
          const step =
            frame.type === "panel_close"
              ? undefined
              : update(state, { key: stringOf(frame.key) ?? "", text: stringOf(frame.text) })
          if (step === undefined) isOpen = false
          else if (step.action?.do !== "close") yield* show(step.state)
          if (step?.action) yield* perform(step.action)
          // Closing an ask means "later", which holds for those behind it too.
          if (wasAsking && (step === undefined || step.action?.do === "close")) unseen.clear()
          if (!isOpen) yield* showNextAsk
        }),
    }
  })
