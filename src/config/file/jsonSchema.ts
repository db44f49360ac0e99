import { EVENT_NAMES } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { BUILT_IN_HANDLERS } from "../../handlers/HookHandlers.js"
import { NAME } from "../../shared/product.js"
import * as Schema from "../../shared/schema.js"
import { COMMON_FIELDS, EXTRA_FIELDS, groupOf, OPTIONS } from "./settingsSchema.js"

const entries = BUILT_IN_HANDLERS.map(({ schema }) =>
  Schema.Struct({ ...schema.fields, ...COMMON_FIELDS, ...EXTRA_FIELDS }),
)
const Group = Schema.typeSchema(groupOf(Schema.Union(...entries) as unknown as Schema.Schema<unknown>)).annotations({
  identifier: "Group",
})

const events = EVENT_NAMES.map(
  (name) => [name, Schema.optional(Schema.Array(Group)).annotations({ description: EVENTS[name].summary })] as const,
)

const rules = (description: string) =>
  Schema.optional(Schema.Union(Schema.Array(Schema.String), Schema.String)).annotations({ description })

const SettingsFile = Schema.Struct({
  permissions: Schema.optional(
    Schema.Struct({
      deny: rules("Calls that are blocked, such as Read(.env) or Bash(git push --force:*)."),
      ask: rules("Calls that wait for your approval, such as Bash(git push *)."),
    }),
  ),
  hooks: Schema.optional(Schema.Struct(Object.fromEntries(events))),
  disableAllHooks: Schema.optional(Schema.Boolean).annotations({ description: "Only in Claude's files." }),
  allowManagedHooksOnly: Schema.optional(Schema.Boolean).annotations({
    description: "Only in managed settings, in mode claude.",
  }),
  options: Schema.optional(Schema.partial(Schema.Struct(OPTIONS))).annotations({
    description: `Only in $ZOT_HOME/${NAME}.json.`,
  }),
})

/** The JSON Schema for editors. Unknown keys load, so it allows them everywhere but among the events. */
export const settingsJsonSchema = (): string => {
  const open = (_key: string, value: unknown) => {
    const node = value as { additionalProperties?: unknown; properties?: object } | null
    const closed = node?.additionalProperties === false && !("PreToolUse" in (node.properties ?? {}))
    return closed ? { ...node, additionalProperties: undefined } : value
  }
  return `${JSON.stringify({ title: `${NAME} settings`, ...Schema.toJsonSchema(SettingsFile) }, open, 2)}\n`
}
