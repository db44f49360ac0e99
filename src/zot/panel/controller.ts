import * as Effect from "effect/Effect"
import { approveCall } from "../../commands/approve.js"
import { diagnoseHooks } from "../../commands/check.js"
import { describeHook } from "../../commands/list.js"
import { runSummary } from "../../commands/log.js"
import { add } from "../../commands/manage/add.js"
import { pathShortener } from "../../commands/output.js"
import type { Snapshot } from "../../config/HookLoader.js"
import { ActiveHooks } from "../../engine/ActiveHooks.js"
import { Notifier } from "../../engine/Notifier.js"
import { historyName } from "../../engine/run/record.js"
import { Tasks } from "../../engine/Tasks.js"
import { History } from "../../runtime/History.js"
import { type Frame, Protocol } from "../../runtime/protocol/Protocol.js"
import { stringOf } from "../../shared/json.js"
import { Project } from "../../shared/Project.js"
import { count } from "../../shared/text.js"
import { type HookRow, INITIAL, type PanelState, resized, type Screen, visibleHooks } from "./state.js"
import { type Action, update } from "./update.js"
import { view } from "./view.js"

export const PANEL_ID = "hooks"
const LAST_RUNS = 5

const rowsOf = (snapshot: Snapshot) =>
  Effect.gen(function* () {
    const [found, history, shorten] = yield* Effect.all([diagnoseHooks(snapshot), History, pathShortener])
    const { entries } = yield* history.read(yield* Project, 2000, ({ verdict }) => verdict !== "skipped")
    return snapshot.hooks.all.map((hook): HookRow => {
      const [name, problems] = [historyName(hook), found.get(hook) ?? []]
      const runs = entries.filter(
        (run) => run.hook === name && run.event === hook.event && run.file === hook.source.path,
      )
      return {
        ...describeHook(hook),
        shortSource: shorten(hook.source.path),
        problems: problems.map(({ severity, cause, fix }) => `${severity}: ${cause} ${fix}`),
        hasError: problems.some(({ severity }) => severity === "error"),
        lastRuns: runs.slice(-LAST_RUNS).reverse().map(runSummary),
      }
    })
  })

/** What is not in the list and should be. */
const omissions = ({ diagnostics, unapproved }: Snapshot) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : ""
}

/** Connects the pure panel to zot and to the commands. */
export const makePanel = Effect.gen(function* () {
  const [{ send, terminal }, active, tasks, notifier] = yield* Effect.all([Protocol, ActiveHooks, Tasks, Notifier])
  let state = INITIAL
  let isOpen = false

  const show = (next: PanelState) =>
    Effect.suspend(() => {
      state = next
      return isOpen ? send({ type: "panel_render", panel_id: PANEL_ID, ...view(state) }) : Effect.void
    })

  const close = Effect.suspend(() => {
    isOpen = false
    return send({ type: "panel_close", panel_id: PANEL_ID })
  })

  const reload = (status: string, isWanted: (row: HookRow) => boolean = () => false) =>
    Effect.gen(function* () {
      const snapshot = yield* active.fresh
      const hooks = yield* rowsOf(snapshot)
      const visible = visibleHooks({ ...state, hooks })
      const wanted = visible.findLastIndex(isWanted)
      const cursor = wanted >= 0 ? wanted : Math.max(0, Math.min(state.cursor, visible.length - 1))
      yield* show({ ...state, hooks, cursor, status: `${status} ${omissions(snapshot)}`.trim() })
    })

  const perform = (action: Action) =>
    Effect.gen(function* () {
      switch (action.do) {
        case "close":
          return yield* close
        case "reload":
          return yield* tasks.spawn(reload("Reloaded."))
        case "approve":
          yield* close
          return yield* notifier.notify("info", yield* approveCall(action.key))
        case "add": {
          const { event, command } = action
          const saving = Effect.matchEffect(add(event, command), {
            onSuccess: ({ data, lines }) =>
              reload(
                lines[1]?.text ?? (data.added ? "Added." : "It is already there."),
                (row) => row.event === event && row.command === command,
              ),
            // The typed command is kept, so that a refused write loses nothing.
            onFailure: ({ message }) =>
              Effect.zipRight(
                notifier.notify("error", message),
                show({ ...state, screen: { name: "command", event, text: command }, status: `Not added: ${message}` }),
              ),
          })
          return yield* tasks.spawn(saving)
        }
      }
    })

  return {
    /** The fields of the `command_response` that opens it. */
    open: (screen: Screen) =>
      Effect.gen(function* () {
        const snapshot = yield* active.snapshot()
        const hooks = screen.name === "approve" ? [] : yield* rowsOf(snapshot)
        state = { ...INITIAL, width: state.width, maxLines: state.maxLines, screen, hooks, status: omissions(snapshot) }
        const size = terminal?.()
        if (size) state = resized(state, size.width, size.height)
        isOpen = true
        return { action: "open_panel", open_panel: { id: PANEL_ID, ...view(state) } }
      }),
    onFrame: (frame: Frame) =>
      Effect.gen(function* () {
        if (frame.type === "panel_resize") return yield* show(resized(state, Number(frame.width), Number(frame.height)))
        isOpen &&= frame.type !== "panel_close"
        if (!isOpen) return
        const step = update(state, { key: stringOf(frame.key) ?? "", text: stringOf(frame.text) })
        if (step.action?.do !== "close") yield* show(step.state)
        if (step.action) yield* perform(step.action)
      }),
  }
})
