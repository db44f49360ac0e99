import { EVENT_NAMES } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { BUILT_IN_HANDLERS } from "../../handlers/HookHandlers.js"
import { NAME } from "../../shared/product.js"
import * as Schema from "../../shared/schema.js"
import { decoderOf, described } from "../../shared/schema.js"

const OnFailure = Schema.Literal("continue", "block")
const OnDeadline = Schema.Literal("cancel", "wait")
const NumericText = Schema.String.pipe(Schema.pattern(/^\s*-?(\d+\.?\d*|\.\d+)\s*$/))

/** A wrong value of one of these costs only the field, since the hook can run without it. */
export const EXTRA_FIELDS = {
  onDeadline: described(OnDeadline, "Whether a guard that needs over 5 s is cancelled, or its call waits for it."),
  statusMessage: described(Schema.String, "Shown while a call waits for this guard."),
  asyncRewake: described(Schema.Boolean, "Run in the background, and tell the model of an exit 2. For mode claude."),
  rewakeMessage: described(Schema.String, "The words that go before what an asyncRewake hook tells the model."),
}

/** The fields that every type of handler has. */
const SHARED_FIELDS = {
  if: described(Schema.String, "One permission rule, such as Bash(git push *), that narrows a tool hook."),
  timeout: described(Schema.Union(Schema.Number, NumericText), "Seconds, from 0.1 to 86400."),
  async: described(Schema.Boolean, "Start the hook and do not wait for it. It cannot block."),
  onFailure: described(OnFailure, "Whether a failure of this PreToolUse hook blocks the call."),
  ...EXTRA_FIELDS,
}

/** How to correct each field that can be rejected. */
export const FIELD_FIXES = {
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

export const SHARED_NAMES = ["type", ...Object.keys(SHARED_FIELDS)]
export const decodeShared = decoderOf(Schema.Struct(SHARED_FIELDS), FIELD_FIXES)

export const OPTIONS = {
  mode: Schema.Literal("auto", "zot", "claude"),
  onFailure: OnFailure,
  trust: Schema.Literal("auto", "approved", "all"),
  permissions: Schema.Literal("enforce", "ignore"),
  project: Schema.Literal("directory", "repository"),
  onDeadline: OnDeadline,
}

export type OptionName = keyof typeof OPTIONS

export const OPTION_NAMES = Object.keys(OPTIONS) as ReadonlyArray<OptionName>

export type OptionValue<Name extends OptionName> = (typeof OPTIONS)[Name]["literals"][number]

/** The value of an option that was meant, whatever its letter case and outer spaces. */
export const optionValue = <Name extends OptionName>(name: Name, said: unknown): OptionValue<Name> | undefined =>
  OPTIONS[name].literals.find((value) => typeof said === "string" && said.trim().toLowerCase() === value)

const optional = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.optional(schema).annotations({ description })

/** The JSON Schema for editors. Unknown keys load, so it allows them everywhere but among the events. */
export const settingsJsonSchema = (): string => {
  const handlers = BUILT_IN_HANDLERS.map(({ schema }) => Schema.Struct({ ...schema.fields, ...SHARED_FIELDS }))
  const group = Schema.Struct({
    matcher: optional(Schema.String, "Which tools: zot's ^bash$ or Claude's Edit|Write. All when absent."),
    hooks: Schema.Array(Schema.Union(...handlers) as unknown as Schema.Schema<unknown>),
  })
  const groups = Schema.Array(Schema.typeSchema(group).annotations({ identifier: "Group" }))
  const events = Object.fromEntries(EVENT_NAMES.map((name) => [name, optional(groups, EVENTS[name].summary)]))
  const texts = Schema.Union(Schema.Array(Schema.String), Schema.String)
  const rule = Schema.Struct({
    rule: Schema.String,
    reason: optional(Schema.String, "Told to the model and to you. Name the safe way."),
    except: optional(texts, "Rules for the commands and paths that this one leaves alone."),
  }).annotations({ identifier: "Rule", description: "Only in zot's files: Claude Code refuses an object." })
  const rules = Schema.Union(Schema.Array(Schema.Union(Schema.String, rule)), Schema.String)
  const permissions = Schema.Struct({
    deny: optional(rules, "Calls that are blocked, such as Read(.env) or Bash(git push --force:*)."),
    ask: optional(rules, "Calls that wait for your approval, such as Bash(git push *)."),
    blockReadsOutsideWorkingDirectories: optional(Schema.Boolean, "Deny such a read, and ask for a command's."),
    blockWritesOutsideWorkingDirectories: optional(Schema.Boolean, "Deny such a write by the file tools."),
    additionalDirectories: optional(texts, "Working directories besides the project."),
    denyInsteadOfPrompting: optional(Schema.Boolean, "Block every call that would wait for your approval."),
  })
  const file = Schema.Struct({
    mode: optional(Schema.Literal("zot", "claude"), "Which agent's timing and effects this file's hooks get."),
    permissions: Schema.optional(permissions),
    hooks: Schema.optional(Schema.Struct(events)),
    disableAllHooks: optional(Schema.Boolean, "Only in Claude's files."),
    allowManagedHooksOnly: optional(Schema.Boolean, "Only in managed settings."),
    options: optional(Schema.partial(Schema.Struct(OPTIONS)), `Only in $ZOT_HOME/${NAME}.json.`),
  })
  const open = (_key: string, value: unknown) => {
    const node = value as { additionalProperties?: unknown; properties?: object } | null
    const closed = node?.additionalProperties === false && !("PreToolUse" in (node.properties ?? {}))
    return closed ? { ...node, additionalProperties: undefined } : value
  }
  return `${JSON.stringify({ title: `${NAME} settings`, ...Schema.toJsonSchema(file) }, open, 2)}\n`
}
