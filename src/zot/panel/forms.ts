import type { Given } from "../../commands/arguments.js"
import { ruleProblem } from "../../commands/manage/add.js"
import { BASE_EVENTS, type EventName } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { BACK, edited, moved, pageOf, rowsOfText, type Screen, type Step } from "./screen.js"

const NO_PASTING = "Pasting does not work here. Use /hooks add EVENT COMMAND, or /hooks deny RULE."

/** `retry` is the screen as it stands, so that a refused write loses nothing. */
type Next = (text: string, retry: Screen) => Step

/** `about` is what was chosen so far, or an example. */
const textScreen = (title: string, label: string, about: string, next: Next, text = ""): Screen => ({
  view: ({ width, maxLines, status }) => {
    const typed = rowsOfText(`${label}: ${text}▏`, width).slice(-maxLines + (status ? 1 : 0))
    return { title, lines: [...typed, ...rowsOfText(status || about, width)], footer: "enter confirm · esc cancel" }
  },
  onKey: (key) => {
    const screen = textScreen(title, label, about, next, edited(text, key))
    if (key.key === "esc") return BACK
    if (key.key === "unknown") return { status: NO_PASTING }
    return key.key === "enter" ? next(text.trim(), screen) : { screen }
  },
})

const save = (name: string, args: Array<string>, flags: Given["flags"], retry: Screen): Step => ({
  ...BACK,
  filter: "",
  status: "Adding…",
  action: { do: "command", name, args, flags, retry },
})

const commandStep = (event: EventName, matcher?: string): Step => {
  const next: Next = (text, retry) =>
    text ? save("add", [event, text], { matcher }, retry) : { status: "Type a command first." }
  const about = `Event: ${event}${matcher ? `, for ${matcher}` : ""}`
  return { screen: textScreen("Add a hook: type the command", "Command", about, next) }
}

/** Names of tools, with spaces or commas between them. */
const NAMES = /^(([A-Z]\w*|mcp__[^\s,|]*|bash|read|edit|write|glob)([\s,|]+|$))+$/

/** No tool's name has a space or a slash, so other text with one is from a user who went straight on to the command. */
const isCommand = (text: string) => /^[^(|]*[\s/][^|]/.test(text)

const toolsStep = (event: EventName): Step => {
  const next: Next = (text, retry) => {
    if (NAMES.test(text)) return commandStep(event, text.match(/[^\s,|]+/g)?.join("|"))
    return isCommand(text) ? save("add", [event, text], {}, retry) : commandStep(event, text)
  }
  const about = "Such as Bash, Edit|Write, Read, Agent or mcp__.*. Enter for all tools."
  return { screen: textScreen("Add a hook: choose the tools", "Tools", about, next) }
}

const ruleStep = (kind: "deny" | "ask"): Step => {
  const title = kind === "deny" ? "Add a deny rule" : "Add an ask rule"
  const afterRule = (rule: string): Step => {
    const status = ruleProblem(rule)
    const next: Next = (text, retry) => save(kind, [rule], { reason: text || undefined }, retry)
    const about = `What the model is told about ${rule}. Enter for none.`
    return status ? { status } : { screen: textScreen(title, "Reason", about, next) }
  }
  return { screen: textScreen(title, "Rule", "Such as Bash(git push:*) or Read(.env).", afterRule) }
}

const KINDS = [
  ...BASE_EVENTS.map((name) => {
    const { summary, hasTool } = EVENTS[name]
    return { name, summary, next: hasTool && name !== "Notification" ? toolsStep(name) : commandStep(name) }
  }),
  { name: "deny rule", summary: "Block the calls that match", next: ruleStep("deny") },
  { name: "ask rule", summary: "Ask you before the calls that match", next: ruleStep("ask") },
]

export const addScreen = (query = "", cursor = 0): Screen => {
  // Names that start with the query come first, so that "stop" offers Stop before SubagentStop.
  const place = ({ name }: { name: string }) => name.toLowerCase().indexOf(query.trim().toLowerCase())
  const kinds = [...KINDS.filter((it) => place(it) === 0), ...KINDS.filter((it) => place(it) > 0)]
  return {
    view: ({ maxLines }) => {
      const rows = pageOf(kinds, cursor, maxLines - 1).map((it) => it.mark + it.item.name.padEnd(18) + it.item.summary)
      const lines = [`Event (or deny, ask): ${query}▏`, ...(rows.length > 0 ? rows : ["Nothing matches."])]
      return { title: "Add a hook: choose the event", lines, footer: "type or ↑↓ · enter next · esc cancel" }
    },
    onKey: (key) => {
      const typed = edited(query, key)
      if (key.key === "esc" || key.key === "left") return BACK
      if (key.key === "enter") return kinds[cursor]?.next ?? {}
      return { screen: addScreen(typed, typed === query ? moved(cursor, key, kinds.length, 5) : 0) }
    },
  }
}
