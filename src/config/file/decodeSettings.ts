import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { isForeignEvent } from "../../domain/event/eventName.js"
import { error, note, warning } from "../../domain/hook/diagnostic.js"
import { type Settings, UnusableFile } from "../../domain/hook/settings.js"
import type { Source } from "../../domain/hook/source.js"
import type { HandlerTable } from "../../handlers/HookHandlers.js"
import { excerpt } from "../../shared/text.js"
import { rulesInBrokenFile } from "./brokenFile.js"
import { CLAUDE_KEYS, featureFinding, readClaudeKeys } from "./claudeKeys.js"
import { entryReader } from "./entries.js"
import { type Document, itemsOf, type Member, memberOf, membersOf, parseDocument } from "./jsonc.js"
import * as Keys from "./keys.js"
import { readPermissions } from "./permissions.js"
import { optionValue } from "./settingsSchema.js"
import { decidingSign } from "./signs.js"

const KEYS = ["hooks", "permissions", "mode", ...CLAUDE_KEYS] as const
const readFields = Keys.fieldReader(KEYS)

/** Short names such as `env` are too near to other words. */
const LONG_KEYS = KEYS.filter((key) => key.length > 6)

const NO_EVENT = warning("misplaced-hooks", "This hook has no event, so it is not read.", Keys.WHERE.hooks)

const isEvent = ({ name, value }: Member) =>
  value.type === "array" && Keys.looksLikeHooks(value) && (Keys.eventOfKey(name) !== undefined || isForeignEvent(name))

/** Keys, scripts and rules that show that a file was meant as settings, though nothing in it loaded. */
const TRACES_OF_SETTINGS = [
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
  const feature = featureFinding(member)
  if (feature && (isSurelySettings || source.owner?.kind === "plugin")) return feature
  if (Keys.isOption(member) || (/^(zot)?options?$/.test(Keys.folded(name)) && membersOf(value).some(Keys.isOption))) {
    const fix = `Options count only inside "options" in ${Keys.OPTIONS_PLACE}.`
    return warning("ignored-options", `"${excerpt(name)}" is ignored in this file.`, fix)
  }
  if (!isSurelySettings) return undefined
  if (Keys.IN_PERMISSIONS[0].test(Keys.folded(name))) return Keys.ignoredKey(name, Keys.IN_PERMISSIONS[1])
  const meant = Keys.misspeltName(name, name !== "model" && optionValue("mode", value.value) ? KEYS : LONG_KEYS)
  return Keys.folded(name) === "command" ? NO_EVENT : meant && Keys.ignoredKey(name, `Did you mean "${meant}"?`)
}

const BAD_MODE = Keys.ignoredValue('"mode"', 'Use "zot" or "claude".')

const readMode = (source: Source, stated: Node | undefined, objects: ReadonlyArray<Node>, reporter: Keys.Reporter) => {
  const said = optionValue("mode", stated?.value)
  if (stated && (said === "zot" || said === "claude"))
    return { mode: said, line: reporter.lineOf(stated), because: `"mode": "${said}"`, stated: true } as const
  const isSettings = !Keys.mayBeOtherJson(source.path) || objects.some((object) => memberOf(object, "hooks"))
  if (stated && said !== "auto" && isSettings) reporter.report(stated, BAD_MODE)
  const sign = source.family === "claude" ? decidingSign(objects.flatMap(membersOf)) : undefined
  return sign && { mode: sign.mode, line: reporter.lineOf(sign.node), because: sign.because, stated: false }
}

const readSettings = (source: Source, text: string, document: Document, handlers: HandlerTable): Settings => {
  const reporter = Keys.reporterFor(source.path, document)
  const objects = topObjects(source, source.under ? memberOf(document.root, source.under) : document.root, reporter)
  const fields = readFields(objects, reporter)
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
  const permissions = readPermissions(source, fields.all("permissions"), reporter)
  const claudeKeys = readClaudeKeys(source, fields, entries.length > 0, reporter)
  const mode = readMode(source, fields.one("mode"), objects, reporter)
  const isData =
    entries.length + permissions.rules.length === 0 &&
    !source.owner &&
    Keys.mayBeOtherJson(source.path) &&
    !TRACES_OF_SETTINGS.some((trace) => trace.test(text))
  const diagnostics = isData ? [] : reporter.diagnostics
  return { source, blank: document.root === undefined, mode, entries, ...permissions, ...claudeKeys, diagnostics }
}

export const decodeSettings = (source: Source, text: string, handlers: HandlerTable) =>
  Either.mapBoth(parseDocument(source.path, text), {
    onLeft: ({ path, line, problem, fix }) =>
      new UnusableFile({ path, line, problem, fix, rules: rulesInBrokenFile(source, text) }),
    onRight: (document) => readSettings(source, text, document, handlers),
  })
