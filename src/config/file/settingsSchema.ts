import { described } from "../../handlers/builtIn.js"
import * as Schema from "../../shared/schema.js"

const OnFailure = Schema.Literal("continue", "block")
const NumericText = Schema.String.pipe(Schema.pattern(/^\s*-?(\d+\.?\d*|\.\d+)\s*$/))

/** The fields that every type of handler has. */
export const COMMON_FIELDS = {
  if: described(Schema.String, "One permission rule, such as Bash(git push *), that narrows a tool hook."),
  timeout: described(Schema.Union(Schema.Number, NumericText), "Seconds, from 0.1 to 86400."),
  async: described(Schema.Boolean, "Start the hook and do not wait for it. It cannot block."),
  onFailure: described(OnFailure, "Whether a failure of this PreToolUse hook blocks the call."),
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
}

/** How to correct each field that a schema above can reject. */
export const FIELD_FIXES: Readonly<Record<string, string>> = {
  if: 'Give one rule as text: "if": "Bash(git *)".',
  timeout: 'Give a number of seconds: "timeout": 5.',
  async: "Use true or false, without quotes.",
  onFailure: 'Use "continue" or "block".',
  matcher: 'Give one string, with | between names: "matcher": "Edit|Write".',
  hooks: 'Give a list of handlers: "hooks": [{"type": "command", "command": "…"}].',
}
