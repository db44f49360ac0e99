import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { EventName } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { decodeZotEvent } from "../../domain/event/zotEvent.js"
import { zotArguments } from "../../domain/tool/spelling.js"
import { type Argument, TOOLS, type ToolCall, zotName } from "../../domain/tool/tools.js"
import { isObject, type JsonObject, parseJson } from "../../shared/json.js"
import { WrongUse } from "../output.js"

export const SAMPLE_SESSION = "made-up-session"

const SAMPLES: JsonObject = {
  command: "echo hello",
  path: "example.txt",
  content: "hello\n",
  edits: [{ oldText: "hello", newText: "goodbye" }],
  pattern: "**/*",
}

/** Payload fields whose name in zot's frame is another. */
const FRAME_NAMES: Readonly<Record<string, string>> = {
  prompt: "text",
  message: "text",
  stop_reason: "stop",
  agent_name: "name",
  tool_status: "status",
}

export const readInput = (text: string | undefined) => {
  const input = text === undefined ? undefined : parseJson(text)
  return text === undefined || isObject(input)
    ? Effect.succeed(input as JsonObject | undefined)
    : Effect.fail(new WrongUse({ message: `--input must be a JSON object, such as '{"command":"ls"}'.` }))
}

/** The tool and its input may be in either spelling. */
export const sampleCall = (tool: string, input: JsonObject | undefined, cwd: string): ToolCall => {
  const name = zotName(tool)
  const known: ReadonlyArray<[string, Argument]> = Object.entries(TOOLS.get(name)?.args ?? {})
  const call = { id: "made-up-call", name }
  if (input === undefined) {
    const required = known.filter(([, argument]) => argument.required)
    return { ...call, args: Object.fromEntries(required.map(([key]) => [key, SAMPLES[key] ?? "example"])) }
  }
  const theirKeys = known.flatMap(([, { claude }]) => claude ?? [])
  const isClaudes =
    name !== tool ||
    (theirKeys.some((key) => key in input) && !known.some(([key, { claude }]) => claude && key in input))
  if (!isClaudes) return { ...call, args: input }
  const translated = [...theirKeys, "old_string", "new_string", "replace_all"]
  const rest = Object.fromEntries(Object.entries(input).filter(([key]) => !translated.includes(key)))
  return { ...call, args: zotArguments({ name, args: rest }, input, cwd) }
}

/** The event that zot would send for this event. `fields` are in the payload's names or the frame's. */
export const sampleZotEvent = (
  event: EventName,
  call: ToolCall | undefined,
  fields: JsonObject,
  more: JsonObject = {},
) => {
  const given = Object.entries(fields).map(([key, value]) => [FRAME_NAMES[key] ?? key, value])
  const frame = {
    ...EVENTS[event].sample,
    session_id: SAMPLE_SESSION,
    sequence: 1,
    ...(call && { tool_id: call.id, tool_name: call.name, tool_args: call.args }),
    ...Object.fromEntries(given.filter(([key]) => key !== "event")),
    ...more,
  }
  return Either.mapLeft(
    decodeZotEvent(frame) ?? Either.left("event"),
    (names) => new WrongUse({ message: `--input has the wrong type for ${names}.` }),
  )
}
