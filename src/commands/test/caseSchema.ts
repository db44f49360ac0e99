import { EVENT_NAMES } from "../../domain/event/eventName.js"
import { described, NonBlank } from "../../handlers/builtIn.js"
import { NAME } from "../../shared/product.js"
import * as Schema from "../../shared/schema.js"

const Fields = Schema.Record({ key: Schema.String, value: Schema.Unknown })

export const Case = Schema.Struct({
  name: described(Schema.String, "What the report calls this case."),
  event: described(Schema.Literal(...EVENT_NAMES), "Default: PreToolUse."),
  tool: described(NonBlank, "In either spelling, such as Bash or bash."),
  input: described(Fields, "The tool's arguments, or for an event without a tool, the payload's fields."),
  expect: Schema.Literal("allow", "block", "ask").annotations({ description: "What must happen." }),
  reason: described(NonBlank, "A part of the reason for the block or the ask."),
  rewrite: described(Fields, "Some of the arguments that the tool must get, in either spelling."),
  context: described(NonBlank, "A part of what the model must be told."),
})

export const FIELD_FIXES: Readonly<Record<keyof typeof Case.Type, string>> = {
  name: "Give it as text.",
  event: 'Name an event: "event": "PreToolUse".',
  tool: 'Name one tool: "tool": "Bash".',
  input: 'Give an object: "input": {"command": "ls"}.',
  expect: 'Use "allow", "block" or "ask".',
  reason: "Give a part of the reason as text.",
  rewrite: 'Give an object: "rewrite": {"command": "ls"}.',
  context: "Give a part of the context as text.",
}

/** For editors. */
export const testsJsonSchema = (): string => {
  const file = Schema.Struct({ $schema: Schema.optional(Schema.String), tests: Schema.Array(Schema.typeSchema(Case)) })
  // The library gives each field of any type one and the same $id, which validators refuse.
  const withoutIds = (key: string, value: unknown) => (key === "$id" ? undefined : value)
  return `${JSON.stringify({ title: `${NAME} tests`, ...Schema.toJsonSchema(file) }, withoutIds, 2)}\n`
}
