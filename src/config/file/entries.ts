import type { Node } from "jsonc-parser"
import { EVENT_NAMES, type EventName, eventNamed, isForeignEvent } from "../../domain/event/eventName.js"
import { at, error, type Finding, NO_FIX, unsupported } from "../../domain/hook/diagnostic.js"
import type { HookEntry } from "../../domain/hook/hook.js"
import type { Source } from "../../domain/hook/source.js"
import type { HandlerTable } from "../../handlers/HookHandlers.js"
import { LIMITS } from "../../shared/limits.js"
import { excerpt, nearest } from "../../shared/text.js"
import { MODULES } from "./features.js"
import { badField, OTHER_DIALECTS, readHandler, SHARED_NAMES } from "./handler.js"
import { type Member, memberOf, membersOf } from "./jsonc.js"
import {
  type Advice,
  eventOfKey,
  fieldReader,
  folded,
  GROUP_FORM,
  HOOKS_FORM,
  isComment,
  looksLikeHooks,
  type Reporter,
  readAs,
  reportLost,
  reportStray,
} from "./keys.js"
import { FIELD_FIXES } from "./settingsSchema.js"

const GROUP_NAMES = ["matcher", "hooks"] as const
const readGroupFields = fieldReader(GROUP_NAMES)

const GROUP_ADVICE: Advice = [
  [
    new RegExp(`^(${[...SHARED_NAMES, "shell", "args"].map(folded).join("|")})$`),
    'Move it into each handler in "hooks".',
  ],
  [/^(match|tools?|toolnames?|pattern)$/, 'Use "matcher".'],
  ...OTHER_DIALECTS,
]

const pastLimit = (what: string, fix: string) =>
  error("bad-entry", `The file has reached the limit of ${what}, so its hooks are skipped from here on.`, fix)
const TOO_MANY_HOOKS = pastLimit("20,000 hooks", "Remove some.")
const TOO_MANY_FAULTS = pastLimit("1,000 faults", "Correct the faults above this line.")

const unknownEvent = (name: string): Finding => {
  if (!isForeignEvent(name))
    return error(
      "unknown-event",
      `"${excerpt(name)}" is not an event.`,
      `Did you mean ${nearest(name, EVENT_NAMES).name}?`,
    )
  const cause = `zot has no event like ${name}, so these hooks never run here.`
  return unsupported(`${name} hooks`, false, "foreign-event", cause, NO_FIX)
}

/** Reads a file's hooks. A fault costs only the event, group or handler that has it. */
export const entryReader = (source: Source, handlers: HandlerTable, reporter: Reporter) => {
  const { report, diagnostics, lineOf } = reporter
  const entries: Array<HookEntry> = []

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

  const badGroup = (node: Node, field: (typeof GROUP_NAMES)[number], isGiven = true) =>
    report(node, badField("group", isGiven, { field, fix: FIELD_FIXES[field] ?? "" }))

  const readList = (event: EventName, matcher: Node | undefined, list: Node) => {
    if (matcher && matcher.type !== "string") return badGroup(matcher, "matcher")
    if (list.type !== "array") return badGroup(list, "hooks")
    for (const node of list.children ?? []) {
      const entry = checkLimits(node) ? undefined : readHandler(node, event, handlers, reporter)
      if (entry) entries.push({ ...entry, matcher: matcher?.value ?? ".*", source })
    }
  }

  const readGroup = (event: EventName, node: Node) => {
    if (checkLimits(node)) return
    if (node.type !== "object") return report(node, error("bad-entry", "This is not a group.", `Write ${GROUP_FORM}.`))
    const { all, one, others } = readGroupFields([node], reporter)
    const [matchers, lists] = [all("matcher"), all("hooks")]
    if ([...handlers.values()].some(({ type, mainField = type }) => memberOf(node, mainField)))
      report(node, error("handler-outside-group", "This handler is outside a group.", `Write ${GROUP_FORM}.`))
    else {
      for (const member of reporter.toExamine(others)) reportStray(member, GROUP_NAMES, GROUP_ADVICE, reporter)
      if (lists.length === 0) badGroup(node, "hooks", false)
    }
    // Two groups whose braces were lost: each list keeps its own matcher.
    const isMerged = lists.length > 1 && lists.length === matchers.length
    const matcher = one("matcher")
    for (const [n, list] of lists.entries()) readList(event, isMerged ? matchers[n] : matcher, list)
  }

  const readOtherKey = (member: Member) => {
    const { name, key, value } = member
    if (folded(name) === "hooks" && value.type === "object") {
      report(key, { ...readAs(name, "hooks"), cause: '"hooks" is inside "hooks".', fix: "Remove one level." })
      readHooks(value)
    } else if (folded(name) === "modules") report(key, MODULES)
    else if (isComment(name)) reportLost(member, reporter)
    else if (looksLikeHooks(value) || !reportStray(member, [], [], reporter)) report(key, unknownEvent(name))
  }

  /** Reads one event's groups. */
  const readEvent = (member: Member) => {
    const { name, key, value } = member
    if (checkLimits(key)) return
    const event = eventOfKey(name)
    if (event === undefined) return readOtherKey(member)
    if (eventNamed(name) === undefined) report(key, readAs(name, event))
    if (value.type === "array") for (const group of value.children ?? []) readGroup(event, group)
    else if (value.type !== "null")
      report(value, error("bad-entry", `${event} is not a list of groups.`, `Write "${event}": ${GROUP_FORM}.`))
  }

  /** Reads the value of a `hooks` key. */
  const readHooks = (hooks: Node): void => {
    if (hooks.type === "object") membersOf(hooks).forEach(readEvent)
    else report(hooks, error("bad-entry", '"hooks" is not an object.', `Write ${HOOKS_FORM}.`))
  }

  return { entries, readHooks, readEvent }
}
