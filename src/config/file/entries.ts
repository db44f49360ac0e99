import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { EVENT_NAMES, type EventName, eventNamed, isForeignEvent } from "../../domain/event/eventName.js"
import { at, error, type Finding, NO_FIX, unsupported } from "../../domain/hook/diagnostic.js"
import type { HookEntry } from "../../domain/hook/hook.js"
import type { Source } from "../../domain/hook/source.js"
import { BUILT_IN_HANDLERS, type HandlerTable } from "../../handlers/HookHandlers.js"
import type { BadField } from "../../handlers/handlerType.js"
import { stringOf } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { excerpt, nearest } from "../../shared/text.js"
import { featureFinding } from "./claudeKeys.js"
import { itemsOf, type Member, memberOf, membersOf, nodeValue } from "./jsonc.js"
import * as Keys from "./keys.js"
import { decodeShared, EXTRA_FIELDS, FIELD_FIXES, SHARED_NAMES } from "./settingsSchema.js"

const GROUP_NAMES = ["matcher", "hooks"] as const
const readGroupFields = Keys.fieldReader(GROUP_NAMES)

const readerOf = (own: ReadonlyArray<string>) => Keys.fieldReader([...new Set([...SHARED_NAMES, ...own])])
const BUILT_IN_READERS = new Map(BUILT_IN_HANDLERS.map((it) => [it.type, readerOf(Object.keys(it.schema.fields))]))
const TEAM_READER = readerOf([])

/** What other programs call these things. */
const OTHER_DIALECTS: Keys.Advice = [
  [/^(enabled|disabled)$/, "To turn a hook off, use `/hooks disable`."],
  [/^(when|conditions?|unless)$/, 'Put one rule on the handler: "if": "Bash(git *)".'],
  [/^timeout(ms|millis|s|secs?|seconds)$/, 'Put seconds on the handler: "timeout": 5.'],
  [/^(failclosed|failopen|failmode|onerror|ontimeout|blocking|continueonerror)$/, 'Use "onFailure" on the handler.'],
  [/^(env|environment)$/, "Set the variables in the command: NAME=value program."],
]

const GROUP_ADVICE: Keys.Advice = [
  [new RegExp(`^(${SHARED_NAMES.join("|")}|shell|args)$`, "i"), 'Move it into each handler in "hooks".'],
  [/^(match|tools?|toolnames?|pattern)$/, 'Use "matcher".'],
  ...OTHER_DIALECTS,
]

const HANDLER_ADVICE: Keys.Advice = [
  [/^(matchers?|match|tools?|toolnames?|pattern)$/, 'Put "matcher" on the group, beside "hooks".'],
  [/^(command|url|prompt)$/, 'Give it a handler of its own, with the right "type".'],
  ...OTHER_DIALECTS,
]

const TOO_MANY_HOOKS = error("bad-entry", "The file has over 20,000 hooks, so all are skipped.", "Remove some.")
const MANY_FAULTS = "The file has over 1,000 faults, so its hooks are skipped from here on."
const TOO_MANY_FAULTS = error("bad-entry", MANY_FAULTS, "Correct the faults above this line.")

const unknownEvent = (name: string): Finding => {
  const absent = `zot has no event like ${name}, so these hooks never run here.`
  if (isForeignEvent(name)) return unsupported(`${name} hooks`, false, "foreign-event", absent, NO_FIX)
  const meant = nearest(name, EVENT_NAMES).name
  return error("unknown-event", `"${excerpt(name)}" is not an event.`, `Did you mean ${meant}?`)
}

const unknownType = (type: string | undefined, event: EventName): Finding => {
  if (type === "agent" || type === "mcp_tool") {
    const cause = `A handler of type ${type} does not run in zot.`
    return unsupported(`${type} handlers`, event === "PreToolUse", "unsupported-type", cause, "Use a command handler.")
  }
  const cause = type === undefined ? 'The handler has no "type".' : `"${excerpt(type)}" is not a type of handler.`
  return error("bad-entry", cause, 'Write {"type": "command", "command": "…"}.')
}

const badField = (what: string, isGiven: boolean, { field, fix }: BadField): Finding =>
  error("bad-entry", `"${field}" is ${isGiven ? "not valid" : "missing"}, so this ${what} is skipped.`, fix)

/** Reads one item of a group's `hooks`. */
const readHandler = (node: Node, event: EventName, handlers: HandlerTable, reporter: Keys.Reporter) => {
  const { report, lineOf } = reporter
  const typed = stringOf(membersOf(node).findLast(({ name }) => Keys.folded(name) === "type")?.value.value)
  const type = handlers.get(typed ?? "") ?? handlers.get(typed?.trim().toLowerCase() ?? "")
  if (type === undefined) return void report(node, unknownType(typed, event))

  const builtIn = "schema" in type ? BUILT_IN_READERS.get(type.type) : undefined
  const { names, one, others } = (builtIn ?? TEAM_READER)([node], reporter)
  const nodes = new Map(others.map(({ name, value }) => [name, value]))
  for (const name of names) {
    const value = one(name)
    if (value) nodes.set(name, value)
  }
  // Only its author knows the keys of a team's own type.
  if (builtIn)
    for (const member of reporter.toExamine(others)) Keys.reportStray(member, names, HANDLER_ADVICE, reporter)
  const raw: Record<string, unknown> = Object.fromEntries([...nodes].map(([name, value]) => [name, nodeValue(value)]))
  raw.type = type.type

  if (builtIn && raw.shell === "powershell") {
    const [cause, fix] = ["A PowerShell hook does not run in zot.", 'Remove "shell", and start pwsh in the command.']
    return void report(node, unsupported("PowerShell hooks", event === "PreToolUse", "unsupported-type", cause, fix))
  }
  const readShared = (fields: typeof raw): ReturnType<typeof decodeShared> =>
    Either.orElse(decodeShared(fields), (bad) => {
      if (!(bad.field in EXTRA_FIELDS)) return Either.left(bad)
      report(nodes.get(bad.field) ?? node, Keys.ignoredValue(`"${bad.field}"`, bad.fix))
      return readShared({ ...fields, [bad.field]: undefined })
    })
  const decoded = Either.all([type.decode(raw), readShared(raw)])
  if (Either.isLeft(decoded)) {
    const value = nodes.get(decoded.left.field)
    return void report(value ?? node, badField("hook", value !== undefined, decoded.left))
  }
  const [config, { if: condition, timeout, async = false, ...shared }] = decoded.right
  return {
    ...shared,
    condition: condition?.trim() || undefined,
    handler: { ...config, type: type.type },
    timeoutSeconds: timeout === undefined ? undefined : Number(timeout),
    async,
    line: lineOf(nodes.get(type.mainField ?? type.type) ?? node),
  }
}

/** Reads a file's hooks. A fault costs only the event, group or handler that has it. */
export const entryReader = (source: Source, handlers: HandlerTable, reporter: Keys.Reporter) => {
  const { report, diagnostics, lineOf } = reporter
  const entries: Array<HookEntry> = []

  // No guard runs while the files are read, so one file must not make that take long, here or in what follows.
  let isOverLimit = false
  const checkLimits = (node: Node, coming = 1) => {
    const isFull = entries.length + coming > LIMITS.settingsHooks
    if (isOverLimit || !(isFull || diagnostics.length >= LIMITS.settingsFaults)) return isOverLimit
    // First, since the user is shown only the first few.
    diagnostics.unshift(at(source.path, lineOf(node), isFull ? TOO_MANY_HOOKS : TOO_MANY_FAULTS))
    if (isFull) entries.length = 0
    isOverLimit = true
    return true
  }

  const badGroup = (node: Node, field: (typeof GROUP_NAMES)[number], isGiven = true) =>
    report(node, badField("group", isGiven, { field, fix: FIELD_FIXES[field] }))

  const readList = (event: EventName, matcher: Node | undefined, list: Node) => {
    if (matcher && matcher.type !== "string") return badGroup(matcher, "matcher")
    if (list.type !== "array") return badGroup(list, "hooks")
    if (checkLimits(list, itemsOf(list).length)) return
    for (const node of itemsOf(list)) {
      const entry = checkLimits(node) ? undefined : readHandler(node, event, handlers, reporter)
      if (entry) entries.push({ event, matcher: matcher?.value ?? ".*", source, ...entry })
    }
  }

  const readGroup = (event: EventName, node: Node) => {
    if (checkLimits(node)) return
    const fix = `Write ${Keys.GROUP_FORM}.`
    if (node.type !== "object") return report(node, error("bad-entry", "This is not a group.", fix))
    const { all, one, others } = readGroupFields([node], reporter)
    const [matchers, lists] = [all("matcher"), all("hooks")]
    if ([...handlers.values()].some(({ type, mainField = type }) => memberOf(node, mainField)))
      report(node, error("handler-outside-group", "This handler is outside a group.", fix))
    else {
      for (const member of reporter.toExamine(others)) Keys.reportStray(member, GROUP_NAMES, GROUP_ADVICE, reporter)
      if (lists.length === 0) badGroup(node, "hooks", false)
    }
    // Two groups whose braces were lost: each list keeps its own matcher.
    const isMerged = lists.length > 1 && lists.length === matchers.length
    const matcher = one("matcher")
    for (const [n, list] of lists.entries()) readList(event, isMerged ? matchers[n] : matcher, list)
  }

  const readOtherKey = (member: Member) => {
    const { name, key, value } = member
    const feature = Keys.folded(name) === "modules" && featureFinding(member)
    if (Keys.folded(name) === "hooks" && value.type === "object") {
      report(key, { ...Keys.readAs(name, "hooks"), cause: '"hooks" is inside "hooks".', fix: "Remove one level." })
      readHooks(value)
    } else if (feature) report(key, feature)
    else if (Keys.isComment(name) || Keys.folded(name) === "modules") Keys.reportLost(member, reporter)
    else if (Keys.looksLikeHooks(value) || !Keys.reportStray(member, [], [], reporter)) report(key, unknownEvent(name))
  }

  /** Reads one event's groups. */
  const readEvent = (member: Member) => {
    const { name, key, value } = member
    if (checkLimits(key)) return
    const event = Keys.eventOfKey(name)
    if (event === undefined) return readOtherKey(member)
    if (eventNamed(name) === undefined) report(key, Keys.readAs(name, event))
    if (value.type === "array") for (const group of itemsOf(value)) readGroup(event, group)
    else if (value.type !== "null")
      report(value, error("bad-entry", `${event} is not a list of groups.`, `Write "${event}": ${Keys.GROUP_FORM}.`))
  }

  /** Reads the value of a `hooks` key. */
  const readHooks = (hooks: Node): void => {
    if (hooks.type === "object") membersOf(hooks).forEach(readEvent)
    else report(hooks, error("bad-entry", '"hooks" is not an object.', `Write ${Keys.HOOKS_FORM}.`))
  }

  return { entries, readHooks, readEvent }
}
