import { updateAsk, updatePick } from "./approval.js"
import {
  CHOOSE_EVENT,
  type Key,
  LIST,
  matchingEvents,
  moved,
  type PanelState,
  type Row,
  rowsPerPage,
  type Screen,
  type Step,
  visibleRows,
} from "./state.js"
import { maxScroll } from "./view.js"

const edited = (text: string, key: Key): string => {
  if (key.key === "backspace") return [...text].slice(0, -1).join("")
  return key.key === "rune" ? text + (key.text ?? "").replace(/\p{Cc}/gu, "") : text
}

const PASTE_HINT = "Pasting does not work here. Use /hooks add EVENT COMMAND."

const changeRow = (state: PanelState, row: Row, letter: string | undefined): Step => {
  const say = (status: string) => ({ state: { ...state, screen: LIST, status } })
  if (row.is === "rule") return say(`To change a rule, edit ${row.shortSource}:${row.line}.`)
  if (letter === "d")
    return row.off
      ? say("It is disabled. Press e to enable it.")
      : { ...say(""), action: { do: "disable", id: row.id } }
  if (letter === "e") return row.off ? { ...say(""), action: { do: "enable", id: row.id } } : say("It is not disabled.")
  return { state: { ...state, screen: { name: "remove", hook: row } } }
}

/** The panel's next state after a key. Pure. */
export const update = (before: PanelState, key: Key): Step => {
  const state = { ...before, status: "" }
  const { screen } = state
  const show = (next: Screen, more: Partial<PanelState> = {}): Step => ({ state: { ...state, screen: next, ...more } })
  const [enter, esc] = [key.key === "enter", key.key === "esc"]
  const letter = key.key === "rune" ? key.text : undefined
  const rows = visibleRows(state)
  const cursor = moved(state.cursor, key, rows.length, rowsPerPage(state))
  const selected = rows[state.cursor]
  const isChange = letter === "d" || letter === "e" || letter === "x" || key.key === "delete"
  if (isChange && selected && (screen.name === "list" || screen.name === "details"))
    return changeRow(state, selected, letter)

  switch (screen.name) {
    case "list":
      if (esc) return { state, action: { do: "close" } }
      if (letter === "r") return { state, action: { do: "reload" } }
      if (letter === "a") return show(CHOOSE_EVENT)
      if (letter === "/") return show({ name: "filter" })
      if ((enter || key.key === "right") && rows.length > 0) return show({ name: "details", scroll: 0 })
      return show(LIST, { cursor })
    case "filter": {
      if (esc || (key.key === "backspace" && state.filter === "")) return show(LIST, { filter: "", cursor: 0 })
      const filter = edited(state.filter, key)
      return show(enter ? LIST : screen, { filter, cursor: filter === state.filter ? cursor : 0 })
    }
    case "details":
      if (esc || enter || key.key === "left" || key.key === "backspace") return show(LIST)
      return show({ ...screen, scroll: moved(screen.scroll, key, maxScroll(state) + 1, state.maxLines) })
    case "event": {
      const events = matchingEvents(screen.query)
      const event = events[screen.cursor]
      if (esc || key.key === "left") return show(LIST)
      if (enter && event) return show({ name: "command", event, text: "" })
      const query = edited(screen.query, key)
      return show({
        name: "event",
        query,
        cursor: query === screen.query ? moved(screen.cursor, key, events.length, 5) : 0,
      })
    }
    case "command": {
      const command = screen.text.trim()
      if (esc) return show(LIST)
      if (key.key === "unknown") return show(screen, { status: PASTE_HINT })
      if (!enter) return show({ ...screen, text: edited(screen.text, key) })
      if (command === "") return show(screen, { status: "Type a command first." })
      return { ...show(LIST, { filter: "", status: "Adding…" }), action: { do: "add", event: screen.event, command } }
    }
    case "remove":
      return letter === "y"
        ? { ...show(LIST), action: { do: "remove", id: screen.hook.id } }
        : show(LIST, { status: "Not removed." })
    case "approve":
      return updatePick(state, screen, key)
    case "ask":
      return updateAsk(state, screen, key)
  }
}
