import type { EventName } from "../../domain/event/eventName.js"
import {
  CHOOSE_EVENT,
  hooksPerPage,
  LIST,
  matchingEvents,
  type PanelState,
  type Screen,
  visibleHooks,
} from "./state.js"
import { maxScroll } from "./view.js"

export interface Key {
  readonly key: string
  readonly text?: string
}

/** What the panel asks its owner to do. */
export type Action =
  | { readonly do: "close" | "reload" }
  | { readonly do: "add"; readonly event: EventName; readonly command: string }
  | { readonly do: "approve"; readonly key: string }

export interface Step {
  readonly state: PanelState
  readonly action?: Action
}

const moved = (cursor: number, { key }: Key, length: number, page: number): number => {
  const by = { up: -1, down: 1, pageup: -page, pagedown: page, home: -length, end: length }
  return Math.max(0, Math.min(length - 1, cursor + (new Map(Object.entries(by)).get(key) ?? 0)))
}

const edited = (text: string, key: Key): string => {
  if (key.key === "backspace") return [...text].slice(0, -1).join("")
  return key.key === "rune" ? text + (key.text ?? "").replace(/\p{Cc}/gu, "") : text
}

const PASTE_HINT = "Pasting does not work here. Use /hooks add EVENT COMMAND."

/** The panel's next state after a key. Pure. */
export const update = (before: PanelState, key: Key): Step => {
  const state = { ...before, status: "" }
  const { screen } = state
  const show = (next: Screen, more: Partial<PanelState> = {}): Step => ({ state: { ...state, screen: next, ...more } })
  const [enter, esc] = [key.key === "enter", key.key === "esc"]
  const letter = key.key === "rune" ? key.text : undefined
  const hooks = visibleHooks(state)
  const cursor = moved(state.cursor, key, hooks.length, hooksPerPage(state))

  switch (screen.name) {
    case "list":
      if (esc) return { state, action: { do: "close" } }
      if (letter === "r") return { state, action: { do: "reload" } }
      if (letter === "a") return show(CHOOSE_EVENT)
      if (letter === "/") return show({ name: "filter" })
      if ((enter || key.key === "right") && hooks.length > 0) return show({ name: "details", scroll: 0 })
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
    case "approve": {
      const ask = screen.asks[screen.cursor]
      if (esc) return { state, action: { do: "close" } }
      if (enter && ask) return { state, action: { do: "approve", key: ask.key } }
      return show({ ...screen, cursor: moved(screen.cursor, key, screen.asks.length, 5) })
    }
  }
}
