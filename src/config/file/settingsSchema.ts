import * as Schema from "../../shared/schema.js"

const described = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.maybe(schema).annotations({ description })

const Filled = Schema.String.pipe(Schema.pattern(/\S/))
const Texts = Schema.Array(Schema.String)
const OnFailure = Schema.Literal("continue", "block")
const NumericText = Schema.String.pipe(Schema.pattern(/^\s*-?(\d+\.?\d*|\.\d+)\s*$/))

const common = {
  if: described(Schema.String, "One permission rule, such as Bash(git push *), that narrows a tool hook."),
  timeout: described(Schema.Union(Schema.Number, NumericText), "Seconds, from 0.1 to 86400."),
  async: described(Schema.Boolean, "Start the hook and do not wait for it. It cannot block."),
  onFailure: described(OnFailure, "Whether a failure of this PreToolUse hook blocks the call."),
}

export const CommandEntry = Schema.Struct({
  type: Schema.Literal("command"),
  command: Filled.annotations({ description: "Run by /bin/sh -c, with the event as JSON on stdin." }),
  args: described(Texts, "Run the command directly with these arguments, without a shell."),
  shell: described(Schema.Literal("bash", "sh"), "The shell that runs the command."),
  ...common,
})

export const HttpEntry = Schema.Struct({
  type: Schema.Literal("http"),
  url: Schema.String.pipe(Schema.pattern(/^https?:\/\/\S+$/)).annotations({
    description: "Gets the event as a POST. Only in Claude's files, in mode claude.",
  }),
  headers: described(Schema.Record({ key: Schema.String, value: Schema.String }), "Values may use $NAME."),
  allowedEnvVars: described(Texts, "The variables that headers may use."),
  ...common,
})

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
  command: 'Give the shell command as text: "command": "sh guard.sh".',
  args: 'Give a list of strings: "args": ["--check"].',
  shell: 'Use "bash", or leave it out for /bin/sh.',
  if: 'Give one rule as text: "if": "Bash(git *)".',
  timeout: 'Give a number of seconds: "timeout": 5.',
  async: "Use true or false, without quotes.",
  onFailure: 'Use "continue" or "block".',
  url: "Give an address that starts with http:// or https://.",
  headers: "Give an object whose values are strings.",
  allowedEnvVars: "Give a list of variable names.",
  matcher: 'Give one string, with | between names: "matcher": "Edit|Write".',
  hooks: 'Give a list of handlers: "hooks": [{"type": "command", "command": "…"}].',
}
