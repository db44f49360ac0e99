import * as Either from "effect/Either"
import { type JsonObject, listOr, objectOr, stringOf } from "../../shared/json.js"
import * as Schema from "../../shared/schema.js"

// zot leaves out fields that are empty or zero, so little can be required.
const text = Schema.maybe(Schema.String)
const number = Schema.maybe(Schema.Number)
const flag = Schema.maybe(Schema.Boolean)
const anything = Schema.optional(Schema.Unknown)

const common = { session_id: text, cwd: text, sequence: number }
const tool = { ...common, tool_id: text, tool_name: Schema.String }
const compaction = { ...common, compaction_id: text, message_count: number, token_estimate: number }
const subagent = { ...common, agent_id: text, agent_run_id: text, name: text }
const outcome = { status: text, error: text }

const FIELDS = {
  session_start: common,
  session_end: { ...common, reason: text },
  user_prompt_submit: { ...common, text, queued: flag, image_count: number },
  turn_start: { ...common, step: Schema.Number },
  turn_end: { ...common, stop: text, error: text },
  assistant_message: { ...common, text },
  tool_call: { ...tool, tool_args: anything },
  tool_result: {
    ...tool,
    tool_args: anything,
    tool_args_raw: text,
    status: text,
    executed: flag,
    result: Schema.maybe(Schema.Object),
  },
  tool_confirmation_requested: { ...tool, tool_preview: text },
  permission_decision: { ...tool, decision: text, source: text, stage: text, reason: text },
  pre_compact: compaction,
  post_compact: { ...compaction, ...outcome },
  subagent_start: subagent,
  subagent_stop: { ...subagent, ...outcome },
} satisfies Record<string, Schema.Struct.Fields>

type ZotEventName = keyof typeof FIELDS
export type ZotEventOf<Name extends ZotEventName> = Schema.Struct.Type<(typeof FIELDS)[Name]> & { readonly event: Name }

/** One of zot's one-way events. */
export type ZotEvent = { [Name in ZotEventName]: ZotEventOf<Name> }[ZotEventName]

const decoders = new Map<string, (frame: JsonObject) => Either.Either<ZotEvent, string>>()

/** `undefined` for an event that we do not know. A failure names the faulty fields. */
export const decodeZotEvent = (frame: JsonObject): Either.Either<ZotEvent, string> | undefined => {
  const event = stringOf(frame.event)
  if (event === undefined) return Either.left("event")
  if (!Object.hasOwn(FIELDS, event)) return undefined
  // Built on first use, to keep fourteen schemas out of the start-up.
  if (!decoders.has(event)) {
    const schema = Schema.Struct({ event: Schema.String, ...FIELDS[event as ZotEventName] })
    const decode = Schema.decodeUnknownEither(schema as unknown as Schema.Schema<ZotEvent>)
    decoders.set(event, (input) => Either.mapLeft(decode(input), (error) => Schema.faultyFields(error).join(", ")))
  }
  return decoders.get(event)?.(frame)
}

/** The text blocks of a tool's result. */
export const resultTexts = (zotEvent: ZotEventOf<"tool_result">): ReadonlyArray<string> =>
  listOr(objectOr(zotEvent.result).content)
    .map(objectOr)
    .flatMap((block) => (block.type === "text" ? [stringOf(block.text) ?? ""] : []))
