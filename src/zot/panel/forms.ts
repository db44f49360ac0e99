import { BASE_EVENTS, type EventName } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { oneLine } from "../../shared/text.js"
import { wrap } from "../layout.js"
import { BACK, edited, moved, pageOf, type Screen } from "./screen.js"

const commandScreen = (event: EventName, text = ""): Screen => ({
  view: ({ width, maxLines, status }) => ({
    title: "Add a hook: type the command",
    lines: [`Event: ${event}`, ...wrap(oneLine(`Command: ${text}▏`), width - 1).slice(3 - maxLines), "", status],
    footer: "enter save · backspace edit · esc cancel",
  }),
  onKey: (key) => {
    if (key.key === "esc") return BACK
    if (key.key === "unknown") return { status: "Pasting does not work here. Use /hooks add EVENT COMMAND." }
    if (key.key !== "enter") return { screen: commandScreen(event, edited(text, key)) }
    if (text.trim() === "") return { status: "Type a command first." }
    // The typed command is kept, so that a refused write loses nothing.
    const command = { name: "add", args: [event, text.trim()], flags: {}, retry: commandScreen(event, text) }
    return { ...BACK, filter: "", status: "Adding…", action: { do: "command", done: "Added.", ...command } }
  },
})

export const eventScreen = (query = "", cursor = 0): Screen => {
  // Names that start with the query come first, so that "stop" offers Stop before SubagentStop.
  const place = (name: string) => name.toLowerCase().indexOf(query.trim().toLowerCase())
  const events = [...BASE_EVENTS.filter((it) => place(it) === 0), ...BASE_EVENTS.filter((it) => place(it) > 0)]
  return {
    view: ({ maxLines }) => {
      const page = pageOf(events, cursor, maxLines - 2)
      const rows = page.map(({ item, mark }) => `${mark}${item.padEnd(18)}${EVENTS[item].summary}`)
      return {
        title: "Add a hook: choose the event",
        lines: [`Event: ${query}▏`, "", ...(rows.length > 0 ? rows : ["No event matches."])],
        footer: "type to narrow · ↑↓ choose · enter next · esc cancel",
      }
    },
    onKey: (key) => {
      const [event, typed] = [events[cursor], edited(query, key)]
      if (key.key === "esc" || key.key === "left") return BACK
      if (key.key === "enter" && event) return { screen: commandScreen(event) }
      return { screen: eventScreen(typed, typed === query ? moved(cursor, key, events.length, 5) : 0) }
    },
  }
}
