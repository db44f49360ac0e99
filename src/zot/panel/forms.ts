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

type Option = readonly [name: string, about: string, next: (retry: Screen) => Step]
type Options = (query: string) => ReadonlyArray<Option>

/** Names that start with the query come first, so that "stop" offers Stop before SubagentStop. */
const narrowed = (options: ReadonlyArray<Option>, query: string) => {
  const place = ([name]: Option) => name.toLowerCase().indexOf(query.toLowerCase())
  return [...options.filter((it) => place(it) === 0), ...options.filter((it) => place(it) > 0)]
}

const pickScreen = (title: string, label: string, optionsFor: Options, query = "", cursor = 0): Screen => ({
  view: ({ width, maxLines, status }) => {
    const top = rowsOfText(status || `${label}: ${query}▏`, width).slice(1 - maxLines)
    const page = pageOf(optionsFor(query.trim()), cursor, maxLines - top.length)
    const rows = page.map(({ item: [name, about], mark }) => `${mark}${name.padEnd(17)} ${about}`)
    const lines = [...top, ...(rows.length > 0 ? rows : ["Nothing matches."])]
    return { title, lines, footer: "type or ↑↓ · enter next · esc cancel" }
  },
  onKey: (key) => {
    const [options, typed] = [optionsFor(query.trim()), edited(query, key)]
    const [, , next] = options[cursor] ?? []
    const selected = typed === query ? moved(cursor, key, options.length, 5) : 0
    const screen = pickScreen(title, label, optionsFor, typed, selected)
    if (key.key === "esc" || key.key === "left") return BACK
    return key.key === "enter" && next ? next(screen) : { screen }
  },
})

const save = (name: string, args: Array<string>, flags: Given["flags"], retry: Screen): Step => ({
  ...BACK,
  filter: "",
  status: "Adding…",
  action: { do: "command", name, args, flags, retry, done: "Added." },
})

const commandStep = (event: EventName, matcher?: string) => (): Step => {
  const next: Next = (text, retry) =>
    text ? save("add", [event, text], { matcher }, retry) : { status: "Type a command first." }
  const about = `Event: ${event}${matcher ? `, for ${matcher}` : ""}`
  return { screen: textScreen("Add a hook: type the command", "Command", about, next) }
}

const COMMON_TOOLS = {
  Bash: "Shell commands",
  "Edit|Write": "Changes to files",
  Read: "Reading a file",
  Agent: "Starting a sub-agent",
  "mcp__.*": "The tools of MCP servers",
}

const toolsStep = (event: EventName) => (): Step => {
  const common = Object.entries(COMMON_TOOLS).map(([name, about]): Option => [name, about, commandStep(event, name)])
  const optionsFor: Options = (typed) => {
    if (typed === "") return [["All tools", "Or type a matcher, such as Glob|Skill", commandStep(event)], ...common]
    const asMatcher: Option = [typed, "The tools that this matches", commandStep(event, typed)]
    // No tool's name has a space or a slash, so the user has gone straight on to the command.
    if (/^[^(|]*[\s/][^|]/.test(typed))
      return [["All tools", `Run: ${typed}`, (retry) => save("add", [event, typed], {}, retry)], asMatcher]
    const found = narrowed(common, typed)
    return typed in COMMON_TOOLS ? found : [...found, asMatcher]
  }
  return { screen: pickScreen("Add a hook: choose the tools", "Tools", optionsFor) }
}

const SCOPES = { project: "For the team", local: "For you, in this project", user: "For you, in every project" }

const ruleStep = (kind: "deny" | "ask") => (): Step => {
  const title = kind === "deny" ? "Add a deny rule" : "Add an ask rule"
  const ask = (label: string, about: string, next: Next) => ({ screen: textScreen(title, label, about, next) })
  const ifSound = (rule: string, step: Step) => (ruleProblem(rule) ? { status: ruleProblem(rule) } : step)
  const scopeStep = (rule: string, flags: Given["flags"]) => {
    const saveIn = (scope: string) => (retry: Screen) => save(kind, [rule], { ...flags, scope }, retry)
    const options = Object.entries(SCOPES).map(([scope, about]): Option => [scope, about, saveIn(scope)])
    return { screen: pickScreen(title, "Scope", (typed) => narrowed(options, typed)) }
  }
  const exceptStep = (rule: string, reason: string | undefined) =>
    ask("Except", `A rule for what ${rule} leaves alone. Enter for none.`, (except) =>
      except ? ifSound(except, scopeStep(rule, { reason, except })) : scopeStep(rule, { reason }),
    )
  const reasonStep = (rule: string) =>
    ask("Reason", `What the model is told about ${rule}. Enter for none.`, (text) =>
      exceptStep(rule, text || undefined),
    )
  return ask("Rule", "Such as Bash(git push:*) or Read(.env).", (rule) => ifSound(rule, reasonStep(rule)))
}

const THINGS_TO_ADD: ReadonlyArray<Option> = [
  ...BASE_EVENTS.map((event): Option => {
    const { summary, hasTool } = EVENTS[event]
    return [event, summary, hasTool && event !== "Notification" ? toolsStep(event) : commandStep(event)]
  }),
  ["deny rule", "Block the calls that match", ruleStep("deny")],
  ["ask rule", "Ask you before the calls that match", ruleStep("ask")],
]

export const addScreen = pickScreen("Add a hook: choose the event", "Event (or deny, ask)", (typed) =>
  narrowed(THINGS_TO_ADD, typed),
)
