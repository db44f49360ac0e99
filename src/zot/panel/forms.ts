import { ruleProblem } from "../../commands/manage/add.js"
import { BASE_EVENTS, type EventName } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { BACK, edited, moved, pageOf, rowsOfText, type Screen, type Step } from "./screen.js"

interface Field {
  readonly title: string
  readonly label: string
}

interface TextField extends Field {
  /** What was chosen so far, or an example. */
  readonly about: string
  /** `retry` has the typed text, so that a refused write loses nothing. */
  readonly next: (text: string, retry: Screen) => Step
}

const textScreen = (field: TextField, text = ""): Screen => ({
  view: ({ width, maxLines, status }) => {
    const typed = rowsOfText(`${field.label}: ${text}▏`, width).slice(-maxLines + (status ? 1 : 0))
    return {
      title: field.title,
      lines: [...typed, ...rowsOfText(status || field.about, width)],
      footers: ["enter confirm · backspace edit · esc cancel", "enter confirm · esc cancel"],
    }
  },
  onKey: (key) => {
    if (key.key === "esc") return BACK
    if (key.key === "unknown")
      return { status: "Pasting does not work here. Use /hooks add EVENT COMMAND, or /hooks deny RULE." }
    if (key.key === "enter") return field.next(text.trim(), textScreen(field, text))
    return { screen: textScreen(field, edited(text, key)) }
  },
})

type Option = readonly [name: string, about: string, next: (retry: Screen) => Step]

/** Names that start with the query come first, so that "stop" offers Stop before SubagentStop. */
const narrowed = (options: ReadonlyArray<Option>, query: string) => {
  const place = ([name]: Option) => name.toLowerCase().indexOf(query.toLowerCase())
  return [...options.filter((it) => place(it) === 0), ...options.filter((it) => place(it) > 0)]
}

const pickScreen = (
  field: Field,
  optionsFor: (query: string) => ReadonlyArray<Option>,
  query = "",
  cursor = 0,
): Screen => {
  const options = optionsFor(query.trim())
  return {
    view: ({ width, maxLines, status }) => {
      const top = rowsOfText(status || `${field.label}: ${query}▏`, width).slice(1 - maxLines)
      const page = pageOf(options, cursor, maxLines - top.length)
      const rows = page.map(({ item: [name, about], mark }) => `${mark}${name.padEnd(17)} ${about}`)
      return {
        title: field.title,
        lines: [...top, ...(rows.length > 0 ? rows : ["Nothing matches."])],
        footers: ["type to narrow · ↑↓ choose · enter next · esc cancel", "type or ↑↓ · enter next · esc cancel"],
      }
    },
    onKey: (key) => {
      const [[, , next] = [], typed] = [options[cursor], edited(query, key)]
      if (key.key === "esc" || key.key === "left") return BACK
      if (key.key === "enter" && next) return next(pickScreen(field, optionsFor, query, cursor))
      return {
        screen: pickScreen(field, optionsFor, typed, typed === query ? moved(cursor, key, options.length, 5) : 0),
      }
    },
  }
}

const save = (name: string, args: Array<string>, flags: Record<string, string>, retry: Screen): Step => ({
  ...BACK,
  filter: "",
  status: "Adding…",
  action: { do: "command", name, args, flags, retry, done: "Added." },
})

const commandStep =
  (event: EventName, matcher = "") =>
  (): Step => ({
    screen: textScreen({
      title: "Add a hook: type the command",
      label: "Command",
      about: `Event: ${event}${matcher && `, for ${matcher}`}`,
      next: (text, retry) =>
        text ? save("add", [event, text], { matcher }, retry) : { status: "Type a command first." },
    }),
  })

const COMMON_TOOLS = {
  Bash: "Shell commands",
  "Edit|Write": "Changes to files",
  Read: "Reading a file",
  Agent: "Starting a sub-agent",
  "mcp__.*": "The tools of MCP servers",
}

const toolsStep = (event: EventName) => (): Step => {
  const common = Object.entries(COMMON_TOOLS).map(([name, about]): Option => [name, about, commandStep(event, name)])
  const optionsFor = (typed: string): ReadonlyArray<Option> => {
    if (typed === "") return [["All tools", "Or type a matcher, such as Glob|Skill", commandStep(event)], ...common]
    const asMatcher: Option = [typed, "The tools that this matches", commandStep(event, typed)]
    // No tool's name has a space or a slash, so the user has gone straight on to the command.
    if (/^[^(|]*[\s/][^|]/.test(typed))
      return [["All tools", `Run: ${typed}`, (retry) => save("add", [event, typed], {}, retry)], asMatcher]
    const found = narrowed(common, typed)
    return typed in COMMON_TOOLS ? found : [...found, asMatcher]
  }
  return { screen: pickScreen({ title: "Add a hook: choose the tools", label: "Tools" }, optionsFor) }
}

const SCOPES = { project: "For the team", local: "For you, in this project", user: "For you, in every project" }

const ruleStep = (kind: "deny" | "ask") => (): Step => {
  const title = kind === "deny" ? "Add a deny rule" : "Add an ask rule"
  const ask = (label: string, about: string, next: TextField["next"]) => ({
    screen: textScreen({ title, label, about, next }),
  })
  const ifSound = (rule: string, step: Step) => {
    const status = ruleProblem(rule)
    return status ? { status } : step
  }
  const scopeStep = (rule: string, reason: string, except: string) => {
    const options = Object.entries(SCOPES).map(
      ([scope, about]): Option => [scope, about, (retry) => save(kind, [rule], { reason, except, scope }, retry)],
    )
    return { screen: pickScreen({ title, label: "Scope" }, (typed) => narrowed(options, typed)) }
  }
  const exceptStep = (rule: string, reason: string) =>
    ask("Except", `A rule for what ${rule} leaves alone. Enter for none.`, (except) =>
      except ? ifSound(except, scopeStep(rule, reason, except)) : scopeStep(rule, reason, ""),
    )
  const reasonStep = (rule: string) =>
    ask("Reason", `What the model is told about ${rule}. Enter for none.`, (reason) => exceptStep(rule, reason))
  return ask("Rule", "Such as Bash(git push:*), Read(.env) or Edit(dist/**).", (rule) =>
    ifSound(rule, reasonStep(rule)),
  )
}

const THINGS_TO_ADD: ReadonlyArray<Option> = [
  ...BASE_EVENTS.map((event): Option => {
    const { summary, hasTool } = EVENTS[event]
    return [event, summary, hasTool && event !== "Notification" ? toolsStep(event) : commandStep(event)]
  }),
  ["deny rule", "Block the calls that match", ruleStep("deny")],
  ["ask rule", "Ask you before the calls that match", ruleStep("ask")],
]

export const addScreen = pickScreen({ title: "Add a hook: choose the event", label: "Event (or deny, ask)" }, (typed) =>
  narrowed(THINGS_TO_ADD, typed),
)
