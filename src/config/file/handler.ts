import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import type { EventName } from "../../domain/event/eventName.js"
import { error, type Finding, unsupported, warning } from "../../domain/hook/diagnostic.js"
import type { HookEntry } from "../../domain/hook/hook.js"
import { decoderOf } from "../../handlers/builtIn.js"
import { BUILT_IN_HANDLERS, type HandlerTable } from "../../handlers/HookHandlers.js"
import type { BadField } from "../../handlers/handlerType.js"
import { stringOf } from "../../shared/json.js"
import * as Schema from "../../shared/schema.js"
import { excerpt } from "../../shared/text.js"
import { membersOf, nodeValue } from "./jsonc.js"
import { type Advice, fieldReader, folded, type Reporter, reportStray } from "./keys.js"
import { COMMON_FIELDS, EXTRA_FIELDS, FIELD_FIXES } from "./settingsSchema.js"

/** Most handlers have none of these fields, and a file may hold 20,000 handlers. */
const optionalFields = <A, I>(schema: Schema.Schema<A, I> & { readonly fields: object }) => {
  const [names, decode] = [Object.keys(schema.fields), decoderOf(schema, FIELD_FIXES)]
  const none = decode({})
  return (entry: object) => (names.some((name) => name in entry) ? decode(entry) : none)
}
const decodeCommon = optionalFields(Schema.Struct(COMMON_FIELDS))
const decodeExtra = optionalFields(Schema.Struct(EXTRA_FIELDS))

export const SHARED_NAMES = ["type", ...Object.keys(COMMON_FIELDS), ...Object.keys(EXTRA_FIELDS)]

const readerOf = (own: ReadonlyArray<string>) => {
  const names = [...new Set([...SHARED_NAMES, ...own])]
  return { names, read: fieldReader(names) }
}
const BUILT_IN_READERS = new Map(BUILT_IN_HANDLERS.map((it) => [it.type, readerOf(Object.keys(it.schema.fields))]))
const TEAM_READER = readerOf([])

/** What other programs call these things. It holds for a group as well. */
export const OTHER_DIALECTS: Advice = [
  [/^(enabled|disabled)$/, "To turn a hook off, use `/hooks disable`."],
  [/^(when|conditions?|unless)$/, 'Put one rule on the handler: "if": "Bash(git *)".'],
  [/^timeout(ms|millis|s|secs?|seconds)$/, 'Put seconds on the handler: "timeout": 5.'],
  [/^(failclosed|failopen|failmode|onerror|ontimeout|blocking|continueonerror)$/, 'Use "onFailure" on the handler.'],
  [/^(cwd|workingdir(ectory)?)$/, "Start the command with cd."],
  [/^(env|environment)$/, "Set the variables in the command: NAME=value program."],
  [/^events?$/, 'Name the event as a key of "hooks".'],
]

const ADVICE: Advice = [
  [/^(matchers?|match|tools?|toolnames?|pattern)$/, 'Put "matcher" on the group, beside "hooks".'],
  [/^(hooks|commands)$/, "Make each hook an item of the group's list."],
  [/^(background|runinbackground)$/, 'Use "async".'],
  [/^arguments$/, 'Use "args".'],
  [/^(command|url|prompt)$/, 'Give it a handler of its own, with the right "type".'],
  ...OTHER_DIALECTS,
]

const unknownType = (type: string | undefined, event: EventName): Finding => {
  if (type === "agent" || type === "mcp_tool") {
    const cause = `A handler of type ${type} does not run in zot.`
    return unsupported(`${type} handlers`, event === "PreToolUse", "unsupported-type", cause, "Use a command handler.")
  }
  const cause = type === undefined ? 'The handler has no "type".' : `"${excerpt(type)}" is not a type of handler.`
  return error("bad-entry", cause, 'Write {"type": "command", "command": "…"}.')
}

export const badField = (what: string, isGiven: boolean, { field, fix }: BadField): Finding =>
  error("bad-entry", `"${field}" is ${isGiven ? "not valid" : "missing"}, so this ${what} is skipped.`, fix)

/** Reads one item of a group's `hooks`. */
export const readHandler = (
  node: Node,
  event: EventName,
  handlers: HandlerTable,
  reporter: Reporter,
): Omit<HookEntry, "matcher" | "source"> | undefined => {
  const { report, lineOf } = reporter
  const typed = stringOf(membersOf(node).findLast(({ name }) => folded(name) === "type")?.value.value)
  const type = handlers.get(typed ?? "") ?? handlers.get(typed?.trim().toLowerCase() ?? "")
  if (type === undefined) return void report(node, unknownType(typed, event))

  const builtIn = "schema" in type ? BUILT_IN_READERS.get(type.type) : undefined
  const { names, read } = builtIn ?? TEAM_READER
  const { one, others } = read([node], reporter)
  const nodes = new Map(others.map(({ name, value }) => [name, value]))
  for (const name of names) {
    const value = one(name)
    if (value) nodes.set(name, value)
  }
  // Only its author knows the keys of a team's own type.
  if (builtIn) for (const member of reporter.toExamine(others)) reportStray(member, names, ADVICE, reporter)
  const raw: Record<string, unknown> = Object.fromEntries([...nodes].map(([name, value]) => [name, nodeValue(value)]))
  raw.type = type.type

  if (builtIn && raw.shell === "powershell") {
    const [cause, fix] = ["A PowerShell hook does not run in zot.", 'Remove "shell", and start pwsh in the command.']
    return void report(node, unsupported("PowerShell hooks", event === "PreToolUse", "unsupported-type", cause, fix))
  }
  const decoded = Either.all([type.decode(raw), decodeCommon(raw)])
  if (Either.isLeft(decoded)) {
    const value = nodes.get(decoded.left.field)
    return void report(value ?? node, badField("hook", value !== undefined, decoded.left))
  }

  const readExtra = (fields: typeof raw): Schema.Struct.Type<typeof EXTRA_FIELDS> =>
    Either.getOrElse(decodeExtra(fields), ({ field, fix }) => {
      report(nodes.get(field) ?? node, warning("bad-entry", `"${field}" is not valid, so it is ignored.`, fix))
      return readExtra({ ...fields, [field]: undefined })
    })

  const [config, common] = decoded.right
  return {
    event,
    condition: common.if?.trim() || undefined,
    handler: { ...config, type: type.type },
    timeoutSeconds: common.timeout === undefined ? undefined : Number(common.timeout),
    async: common.async ?? false,
    onFailure: common.onFailure,
    ...readExtra(raw),
    line: lineOf(nodes.get(type.mainField ?? type.type) ?? node),
  }
}
