import { described } from "../../handlers/builtIn.js"
import * as Schema from "../../shared/schema.js"

const OnFailure = Schema.Literal("continue", "block")
const OnDeadline = Schema.Literal("cancel", "wait")
const NumericText = Schema.String.pipe(Schema.pattern(/^\s*-?(\d+\.?\d*|\.\d+)\s*$/))

/** The fields that every type of handler has. */
export const COMMON_FIELDS = {
  if: described(Schema.String, "One permission rule, such as Bash(git push *), that narrows a tool hook."),
  timeout: described(Schema.Union(Schema.Number, NumericText), "Seconds, from 0.1 to 86400."),
  async: described(Schema.Boolean, "Start the hook and do not wait for it. It cannot block."),
  onFailure: described(OnFailure, "Whether a failure of this PreToolUse hook blocks the call."),
}

/** Further fields of every handler. A wrong value costs only the field, since the hook can run without it. */
export const EXTRA_FIELDS = {
  onDeadline: described(OnDeadline, "Whether a guard that needs over 5 s is cancelled, or its call waits for it."),
  statusMessage: described(Schema.String, "Shown while a call waits for this guard."),
  asyncRewake: described(Schema.Boolean, "Run in the background, and tell the model of an exit 2. For mode claude."),
  rewakeMessage: described(Schema.String, "The words that go before what an asyncRewake hook tells the model."),
}

export const groupOf = <A, I>(entry: Schema.Schema<A, I>) =>
  Schema.Struct({
    matcher: described(Schema.String, "Which tools: zot's ^bash$ or Claude's Edit|Write. All when absent."),
    hooks: Schema.Array(entry),
  })

export const OPTIONS = {
  mode: Schema.Literal("zot", "claude"),
  onFailure: OnFailure,
  trust: Schema.Literal("all", "approved"),
  permissions: Schema.Literal("enforce", "ignore"),
  project: Schema.Literal("directory", "repository"),
  onDeadline: OnDeadline,
}

export type OptionName = keyof typeof OPTIONS

export const OPTION_NAMES = Object.keys(OPTIONS) as ReadonlyArray<OptionName>

/** The value of an option that was meant, whatever its letter case and outer spaces. */
export const optionValue = <Name extends OptionName>(name: Name, said: unknown) =>
  OPTIONS[name].literals.find((value) => typeof said === "string" && said.trim().toLowerCase() === value) as
    | (typeof OPTIONS)[Name]["literals"][number]
    | undefined

/** How to correct each field that a schema above can reject. */
export const FIELD_FIXES: Readonly<Record<string, string>> = {
  if: 'Give one rule as text: "if": "Bash(git *)".',
  timeout: 'Give a number of seconds: "timeout": 5.',
  async: "Use true or false, without quotes.",
  onFailure: 'Use "continue" or "block".',
  onDeadline: 'Use "cancel" or "wait".',
  statusMessage: "Give it as text.",
  asyncRewake: "Use true or false, without quotes.",
  rewakeMessage: "Give it as text.",
  matcher: 'Give one string, with | between names: "matcher": "Edit|Write".',
  hooks: 'Give a list of handlers: "hooks": [{"type": "command", "command": "…"}].',
}
