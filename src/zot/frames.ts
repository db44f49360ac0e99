import * as Either from "effect/Either"
import * as Schema from "../shared/schema.js"

const text = Schema.maybe(Schema.String)

/** A failure names the faulty fields, and never their values. */
const decoder = <Fields extends Schema.Struct.Fields>(fields: Fields) => {
  type Decoded = Schema.Struct.Type<Fields>
  const decode = Schema.decodeUnknownEither(Schema.Struct(fields) as unknown as Schema.Schema<Decoded>)
  return (frame: unknown): Either.Either<Decoded, string> =>
    Either.mapLeft(decode(frame), (error) => Schema.faultyFields(error).join(", "))
}

/** Only the name is checked. A guard must run whatever else is wrong with the frame. */
export const decodeToolCall = decoder({ tool_name: Schema.String })

export const decodeAgentStart = decoder({
  system_prompt: text,
  agent_run_id: text,
  cwd: text,
  provider: text,
  model: text,
})

export const decodeTransform = decoder({
  purpose: text,
  provider: text,
  model: text,
  deadline_ms: Schema.maybe(Schema.Number),
  // Schema.Array would visit each of thousands.
  segments: Schema.maybe(Schema.declare((value): value is ReadonlyArray<unknown> => Array.isArray(value))),
})
