import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { EventName } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import { decodeZotEvent } from "../../domain/event/zotEvent.js"
import { canonicalArguments, invalidArgument } from "../../domain/tool/arguments.js"
import { zotArguments } from "../../domain/tool/spelling.js"
import { type Argument, TOOLS, type ToolCall, zotName } from "../../domain/tool/tools.js"
import type { Fact } from "../../session/facts.js"
import { isObject, type JsonObject, parseExactJson, stringOf } from "../../shared/json.js"
import { excerpt, nearest } from "../../shared/text.js"
import { WrongUse } from "../output.js"

/** Made-up facts of the kinds that the driver works out, where zot has no event. */
export const sampleFacts = (cwd: string, { event, stop, error }: JsonObject): ReadonlyArray<Fact> => [
  { event: "calls_ended", calls: [[sampleCall("bash", undefined, cwd), "hello"]] },
  { event: "settings_changed", source: { path: `${cwd}/.claude/settings.json`, family: "claude", scope: "project" } },
  { event: "directory_changed", from: Path.dirname(cwd) },
  ...(event === "turn_end" && (stop === "end" || stop === "length") ? [{ event: "run_ended" } as const] : []),
  ...(stop === "error" ? [{ event: "run_failed", error: stringOf(error) } as const] : []),
]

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

export const readInput = (text: string) => {
  const [input, message] = [parseExactJson(text), `--input must be a JSON object, such as '{"command":"ls"}'.`]
  return isObject(input) ? Effect.succeed(input) : Effect.fail(new WrongUse({ message }))
}

/** These describe the session that a payload was taken from, or its call. */
const NOT_REPLAYED = /^(hook_event_name|cwd|session_id|transcript_path|(zot_)?tool_(name|input)|tool_(use_)?id)$/

/** The input may be a whole payload, as a hook once read it, which then names the tool too. */
export const unwrapPayload = Effect.fnUntraced(function* (
  event: EventName,
  tool: string | undefined,
  input: JsonObject | undefined,
) {
  const [named, itsEvent] = [stringOf(input?.tool_name), stringOf(input?.hook_event_name)]
  const args = EVENTS[event].hasTool && isObject(input?.tool_input) ? input.tool_input : undefined
  if (input === undefined || (itsEvent === undefined && args === undefined)) return { tool, input, fields: {} }
  if (tool !== undefined && named !== undefined && zotName(tool) !== zotName(named))
    return yield* new WrongUse({ message: `The payload is for ${excerpt(named, 40)}, not ${excerpt(tool, 40)}.` })
  const fields = Object.fromEntries(Object.entries(input).filter(([key]) => !NOT_REPLAYED.test(key)))
  const hasCall = EVENTS[event].hasTool && (named ?? tool ?? args) !== undefined
  return hasCall ? { tool: named ?? tool, input: args, fields } : { tool, input: fields, fields }
})

/** What is odd about a made-up call. A slip is most likely a typing error, with which no guard sees what was meant. */
export const doubtAbout = (tool: string, { name, args }: ToolCall, input: JsonObject = {}) => {
  const known = TOOLS.get(name)
  if (known === undefined) {
    if (name.startsWith("mcp__")) return undefined
    const names = [...TOOLS].flatMap(([zot, { claude }]) => (/[A-Z]/.test(tool) ? claude : [zot]))
    const closest = nearest(tool.normalize("NFKC"), names)
    const isSlip = closest.edits <= (tool.length > 5 ? 2 : 1)
    const hint = isSlip ? ` Did you mean ${closest.name}?` : ""
    return { text: `"${excerpt(tool, 40)}" is not a known tool.${hint}`, isSlip }
  }
  const [key, argument] = invalidArgument(name, canonicalArguments(name, args).args) ?? []
  if (key === undefined) return undefined
  const wanted = name === tool ? key : key === "edits" ? "old_string" : (argument?.claude ?? key)
  const keys = Object.entries(known.args).flatMap(([zot, { claude = zot }]) => [zot, claude])
  const stray = Object.keys(input).find((given) => !keys.includes(given))
  const problem = args[key] === undefined ? `"${wanted}" is missing` : `"${wanted}" has the wrong type`
  // A guard on paths needs no content, so only the first argument is needed to try one.
  const isSlip = key === keys[0] && (stray !== undefined || args[key] !== undefined)
  return { text: `The argument ${problem} in this call of ${tool}.`, isSlip }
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
export const sampleZotEvent = (event: EventName, call: ToolCall | undefined, fields: JsonObject, more = {}) => {
  const given = Object.entries(fields).map(([key, value]) => [FRAME_NAMES[key] ?? key, value])
  const frame = {
    ...EVENTS[event].sample,
    session_id: SAMPLE_SESSION,
    sequence: 1,
    ...(call && { tool_id: call.id, tool_name: call.name, tool_args: call.args }),
    ...Object.fromEntries(given.filter(([key]) => key !== "event")),
    ...more,
  }
  const wrong = (names: string) => new WrongUse({ message: `The input has the wrong type for ${names}.` })
  return Either.mapLeft(decodeZotEvent(frame) ?? Either.left("event"), wrong)
}
