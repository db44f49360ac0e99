import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { isForeignEvent } from "../../domain/event/eventName.js"
import { error, note, warning } from "../../domain/hook/diagnostic.js"
import type { Settings } from "../../domain/hook/settings.js"
import type { Source } from "../../domain/hook/source.js"
import type { HandlerTable } from "../../handlers/HookHandlers.js"
import { excerpt } from "../../shared/text.js"
import { CLAUDE_KEYS, readClaudeKeys, topLevelFeature } from "./claudeKeys.js"
import { entryReader } from "./entries.js"
import { itemsOf, type Member, memberOf, membersOf, parseDocument } from "./jsonc.js"
import * as Keys from "./keys.js"
import { readRules } from "./permissions.js"

const KEYS = ["hooks", "permissions", ...CLAUDE_KEYS] as const
const readFields = Keys.fieldReader(KEYS)

/** Short names such as `env` are too near to other words. */
const LONG_KEYS = KEYS.filter((key) => key.length > 6)

const NO_EVENT = warning("misplaced-hooks", "This hook has no event, so it is not read.", Keys.WHERE.hooks)

const isEvent = ({ name, value }: Member) =>
  value.type === "array" && Keys.looksLikeHooks(value) && (Keys.eventOfKey(name) !== undefined || isForeignEvent(name))

/** Keys, scripts and rules that show that a file was meant as settings, though nothing in it loaded. */
const SIGNS_OF_SETTINGS = [
  /"(command|url|prompt|type|options|trust|disableAllHooks)"|pre.?tool.?use/i,
  /"hooks"\s*:\s*[^\s{]|"permissions"\s*:\s*\{|\[\s*\{/i,
  /\.(sh|py|[cm]?[jt]s)\b/,
  /"(\w+\(|mcp__|(Bash|Read|Edit|Write)")/,
]

/** The objects that hold the settings: the file's own, or those of a list at the top. */
const topObjects = (source: Source, root: Node | undefined, { report }: Keys.Reporter): ReadonlyArray<Node> => {
  if (root === undefined || root.type === "object") return itemsOf(root)
  const isSettings = (member: Member) =>
    isEvent(member) || (/^(hooks|permissions)$/.test(Keys.folded(member.name)) && member.value.type === "object")
  const items = root.type === "array" || root.type === "string" ? itemsOf(root) : []
  const objects = items.filter((item) => membersOf(item).some(isSettings))
  if (objects[0]) report(root, note("near-miss", "The settings are inside a list.", "Remove the outer [ and ]."))
  const isHook = (item: Node) => memberOf(item, "hooks") || (memberOf(item, "type") && memberOf(item, "command"))
  const lost = items.find((item) => isHook(item) && !membersOf(item).some(isSettings))
  if (lost) report(lost, NO_EVENT)
  else if (!objects[0] && !Keys.mayBeOtherJson(source.path) && items.some(({ type }) => type !== "number"))
    report(root, error("bad-entry", "The file is not a JSON object, so nothing in it is read.", Keys.WHERE.hooks))
  return objects
}

/** What to say of a top-level key that is not read, and holds no hooks or rules. */
const otherKeyFinding = (source: Source, member: Member) => {
  const { name, value } = member
  const isSurelySettings = !Keys.mayBeOtherJson(source.path)
  const feature = topLevelFeature(member)
  if (feature && (isSurelySettings || source.owner?.kind === "plugin")) return feature
  if (Keys.isOption(member) || (/^(zot)?options?$/.test(Keys.folded(name)) && membersOf(value).some(Keys.isOption))) {
    const fix = `Options count only inside "options" in ${Keys.OPTIONS_PLACE}.`
    return warning("ignored-options", `"${excerpt(name)}" is ignored in this file.`, fix)
  }
  if (!isSurelySettings) return undefined
  const meant = Keys.misspeltName(name, LONG_KEYS)
  return Keys.folded(name) === "command" ? NO_EVENT : meant && Keys.ignoredKey(name, `Did you mean "${meant}"?`)
}

export const decodeSettings = (source: Source, text: string, handlers: HandlerTable) =>
  Either.map(parseDocument(source.path, text), (document): Settings => {
    const reporter = Keys.reporterFor(source.path, document)
    const root = source.under === undefined ? document.root : memberOf(document.root, source.under)
    const fields = readFields(topObjects(source, root, reporter), reporter)
    const { entries, readHooks, readEvent } = entryReader(source, handlers, reporter)
    fields.all("hooks").forEach(readHooks)
    for (const member of fields.others.filter(isEvent)) {
      const fix = "Move it inside, where Claude Code reads it."
      reporter.report(member.key, note("near-miss", `${member.name} is outside "hooks".`, fix))
      readEvent(member)
    }
    for (const member of reporter.toExamine(fields.others.filter((member) => !isEvent(member)))) {
      const finding = !Keys.reportLost(member, reporter, KEYS) && otherKeyFinding(source, member)
      if (finding) reporter.report(member.key, finding)
    }
    const rules = readRules(source, fields.all("permissions"), reporter)
    const claudeKeys = readClaudeKeys(source, fields, entries.length > 0, reporter)
    const isData =
      entries.length + rules.length === 0 &&
      !source.owner &&
      Keys.mayBeOtherJson(source.path) &&
      !SIGNS_OF_SETTINGS.some((sign) => sign.test(text))
    const diagnostics = isData ? [] : reporter.diagnostics
    return { source, blank: document.root === undefined, entries, rules, ...claudeKeys, diagnostics }
  })
