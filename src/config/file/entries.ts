import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { EVENT_NAMES, type EventName, eventNamed, isForeignEvent } from "../../domain/event/eventName.js"
import { at, type Diagnostic, error, type Finding, note } from "../../domain/hook/diagnostic.js"
import type { AnyEntry, Source } from "../../domain/hook/hook.js"
import { decoderOf } from "../../handlers/builtIn.js"
import type { HandlerTable } from "../../handlers/HookHandlers.js"
import type { BadField } from "../../handlers/handlerType.js"
import { objectOr, stringOf } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { nearest } from "../../shared/nearest.js"
import * as Schema from "../../shared/schema.js"
import { excerpt } from "../../shared/text.js"
import { type Document, type Member, memberOf, membersOf, nodeValue } from "./jsonc.js"
import { COMMON_FIELDS, FIELD_FIXES, groupOf } from "./settingsSchema.js"

const decodeGroup = decoderOf(groupOf(Schema.Unknown), FIELD_FIXES)
const decodeCommon = decoderOf(Schema.Struct(COMMON_FIELDS), FIELD_FIXES)

const GROUP_FORM = '[{"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}]'

const pastLimit = (what: string, fix: string) =>
  error("bad-entry", `The file has reached the limit of ${what}, so its hooks are skipped from here on.`, fix)
const TOO_MANY_HOOKS = pastLimit("20,000 hooks", "Remove some.")
const TOO_MANY_FAULTS = pastLimit("1,000 faults", "Correct the faults above this line.")

const unknownEvent = (name: string): Finding =>
  isForeignEvent(name)
    ? note(
        "foreign-event",
        `zot has no event like ${name}, so these hooks never run here.`,
        "Nothing else is affected.",
      )
    : error("unknown-event", `"${excerpt(name)}" is not an event.`, `Did you mean ${nearest(name, EVENT_NAMES).name}?`)

const unknownType = (type: unknown): Finding => {
  if (type === "prompt" || type === "agent" || type === "mcp_tool")
    return error("unsupported-type", `A handler of type ${type} does not run in zot.`, "Use a command handler.")
  const cause = typeof type === "string" ? `"${excerpt(type)}" is not a type of handler.` : 'The handler has no "type".'
  return error("bad-entry", cause, 'Write {"type": "command", "command": "…"}.')
}

/** Reads the value of a `hooks` key. A fault costs only the event, group or handler that has it. */
export const readEntries = (source: Source, { lineOf }: Document, hooks: Node, handlers: HandlerTable) => {
  const entries: Array<AnyEntry> = []
  const diagnostics: Array<Diagnostic> = []
  const report = (node: Node, finding: Finding) => void diagnostics.push(at(source.path, lineOf(node), finding))

  // No guard runs while the files are read, so one file must not make that take long.
  let isOverLimit = false
  const checkLimits = (node: Node) => {
    const isFull = entries.length >= LIMITS.settingsHooks
    if (isOverLimit || !(isFull || diagnostics.length >= LIMITS.settingsFaults)) return isOverLimit
    // First, since the user is shown only the first few.
    diagnostics.unshift(at(source.path, lineOf(node), isFull ? TOO_MANY_HOOKS : TOO_MANY_FAULTS))
    isOverLimit = true
    return true
  }

  const badField = (node: Node, what: string, { field, fix }: BadField) => {
    const value = memberOf(node, field)
    const cause = `"${field}" is ${value ? "not valid" : "missing"}, so this ${what} is skipped.`
    report(value ?? node, error("bad-entry", cause, fix))
  }

  const readHandler = (event: EventName, matcher: string, node: Node) => {
    if (checkLimits(node)) return
    const raw = objectOr(nodeValue(node))
    const type = handlers.get(stringOf(raw.type) ?? "")
    if (type === undefined) return report(node, unknownType(raw.type))
    const decoded = Either.all([type.decode(raw), decodeCommon(raw)])
    if (Either.isLeft(decoded)) return badField(node, "hook", decoded.left)
    const [config, entry] = decoded.right
    entries.push({
      event,
      matcher,
      condition: entry.if?.trim() || undefined,
      handler: { ...config, type: type.type },
      timeoutSeconds: entry.timeout === undefined ? undefined : Number(entry.timeout),
      async: entry.async ?? false,
      onFailure: entry.onFailure,
      source,
      line: lineOf(memberOf(node, type.mainField ?? type.type) ?? node),
    })
  }

  const readGroup = (event: EventName, node: Node) => {
    if (checkLimits(node)) return
    if (node.type !== "object") return report(node, error("bad-entry", "This is not a group.", `Write ${GROUP_FORM}.`))
    if ([...handlers.values()].some(({ type, mainField = type }) => memberOf(node, mainField))) {
      report(node, error("handler-outside-group", "This handler is outside a group.", `Write ${GROUP_FORM}.`))
      if (!memberOf(node, "hooks")) return
    }
    // The handlers are left out, since they are read one by one below, and only up to the limit.
    const fields = membersOf(node).map(({ name, value }) => [name, value.type === "array" ? [] : nodeValue(value)])
    const group = decodeGroup(Object.fromEntries(fields))
    if (Either.isLeft(group)) return badField(node, "group", group.left)
    const lists = membersOf(node).filter(({ name, value }) => name === "hooks" && value.type === "array")
    for (const handler of lists.flatMap(({ value }) => value.children ?? []))
      readHandler(event, group.right.matcher ?? ".*", handler)
  }

  const readEvent = ({ name, key, value }: Member) => {
    if (checkLimits(key)) return
    const event = eventNamed(name)
    // A key such as "//" or "_comment" is how people write comments in strict JSON.
    if (event === undefined) return /^[_/#$]/.test(name) ? undefined : report(key, unknownEvent(name))
    if (value.type === "array") for (const group of value.children ?? []) readGroup(event, group)
    else if (value.type !== "null")
      report(value, error("bad-entry", `${event} is not a list of groups.`, `Write "${event}": ${GROUP_FORM}.`))
  }

  if (hooks.type === "object") membersOf(hooks).forEach(readEvent)
  else if (hooks.type !== "null")
    report(hooks, error("bad-entry", '"hooks" is not an object.', `Write "hooks": {"PreToolUse": ${GROUP_FORM}}.`))
  return { entries, diagnostics }
}
