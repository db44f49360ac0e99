import * as Either from "effect/Either"
import type { Node } from "jsonc-parser"
import { isForeignEvent } from "../../domain/event/eventName.js"
import { error, note, warning } from "../../domain/hook/diagnostic.js"
import type { Settings, UnusableFile } from "../../domain/hook/settings.js"
import type { Source } from "../../domain/hook/source.js"
import type { HandlerTable } from "../../handlers/HookHandlers.js"
import { excerpt } from "../../shared/text.js"
import { CLAUDE_KEYS, readClaudeKeys } from "./claudeKeys.js"
import { entryReader } from "./entries.js"
import { topLevelFeature } from "./features.js"
import { type Member, memberOf, membersOf, parseDocument } from "./jsonc.js"
import {
  eventOfKey,
  fieldReader,
  folded,
  ignoredKey,
  isOption,
  looksLikeHooks,
  misspeltName,
  OPTIONS_PLACE,
  type Reporter,
  reporterFor,
  reportLost,
  WHERE,
} from "./keys.js"
import { readRules } from "./permissions.js"

const KEYS = ["hooks", "permissions", ...CLAUDE_KEYS] as const
const readFields = fieldReader(KEYS)

/** Short names such as `env` are too near to other words. */
const LONG_KEYS = KEYS.filter((key) => key.length > 6)

const isEvent = ({ name, value }: Member) =>
  value.type === "array" && looksLikeHooks(value) && (eventOfKey(name) !== undefined || isForeignEvent(name))

/** A directory of hooks also holds the hooks' own data, of any shape. */
const mayBeOtherJson = ({ path }: Source) => /\/hooks\/[^/]+$/.test(path)

/** Keys, scripts and rules that show that a file was meant as settings, though nothing in it loaded. */
const SIGNS_OF_SETTINGS = [
  /"(command|url|prompt|type|options|trust|disableAllHooks)"|pre.?tool.?use/i,
  /"hooks"\s*:\s*[^\s{]|"permissions"\s*:\s*\{|\[\s*\{/i,
  /\.(sh|py|[cm]?[jt]s)\b/,
  /"(\w+\(|mcp__|(Bash|Read|Edit|Write)")/,
]

/** The objects that hold the settings: the file's own, or those of a list at the top. */
const topObjects = (source: Source, root: Node | undefined, { report }: Reporter): ReadonlyArray<Node> => {
  if (root === undefined || root.type === "object") return root ? [root] : []
  const isSettings = (member: Member) =>
    isEvent(member) || (/^(hooks|permissions)$/.test(folded(member.name)) && member.value.type === "object")
  const items = root.type === "array" ? (root.children ?? []) : []
  const objects = items.filter((item) => membersOf(item).some(isSettings))
  if (objects.length > 0)
    report(root, note("near-miss", "The settings are inside a list.", "Remove the outer [ and ]."))
  const isHook = (item: Node) => memberOf(item, "hooks") || (memberOf(item, "type") && memberOf(item, "command"))
  const lost = items.find((item) => isHook(item) && !membersOf(item).some(isSettings))
  if (lost) report(lost, warning("misplaced-hooks", "This hook has no event, so it is not read.", WHERE.hooks))
  else if (
    objects.length === 0 &&
    !mayBeOtherJson(source) &&
    (root.type === "string" || items.some(({ type }) => type !== "number"))
  )
    report(root, error("bad-entry", "The file is not a JSON object, so nothing in it is read.", WHERE.hooks))
  return objects
}

const reportOtherKey = (source: Source, member: Member, reporter: Reporter) => {
  const { name, key, value } = member
  const { report } = reporter
  if (reportLost(member, reporter, KEYS)) return
  const feature = topLevelFeature(member)
  const isPluginFile = source.owner?.kind === "plugin"
  if (feature && (isPluginFile || !mayBeOtherJson(source))) return report(key, feature)
  if (isOption(member) || (/^(zot)?options?$/.test(folded(name)) && membersOf(value).some(isOption))) {
    const cause = `"${excerpt(name)}" is ignored in this file.`
    return report(key, warning("ignored-options", cause, `Options count only inside "options" in ${OPTIONS_PLACE}.`))
  }
  if (folded(name) === "command" && !mayBeOtherJson(source))
    return report(key, warning("misplaced-hooks", "This hook has no event, so it is not read.", WHERE.hooks))
  const meant = mayBeOtherJson(source) ? undefined : misspeltName(name, LONG_KEYS)
  if (meant) report(key, ignoredKey(name, `Did you mean "${meant}"?`))
}

export const decodeSettings = (
  source: Source,
  text: string,
  handlers: HandlerTable,
): Either.Either<Settings, UnusableFile> =>
  Either.map(parseDocument(source.path, text), (document) => {
    const reporter = reporterFor(source.path, document)
    const root = source.under === undefined ? document.root : memberOf(document.root, source.under)
    const fields = readFields(topObjects(source, root, reporter), reporter)
    const { entries, readHooks, readEvent } = entryReader(source, handlers, reporter)
    fields.all("hooks").forEach(readHooks)
    for (const member of fields.others.filter(isEvent)) {
      const outside = note(
        "near-miss",
        `${member.name} is outside "hooks".`,
        "Move it inside, where Claude Code reads it.",
      )
      reporter.report(member.key, outside)
      readEvent(member)
    }
    for (const member of reporter.toExamine(fields.others.filter((member) => !isEvent(member))))
      reportOtherKey(source, member, reporter)
    const rules = readRules(source, fields.all("permissions"), reporter)
    const claudeKeys = readClaudeKeys(source, fields, entries.length > 0, reporter)
    const isData =
      entries.length + rules.length === 0 &&
      !source.owner &&
      mayBeOtherJson(source) &&
      !SIGNS_OF_SETTINGS.some((sign) => sign.test(text))
    return {
      source,
      blank: document.root === undefined,
      entries,
      rules,
      ...claudeKeys,
      diagnostics: isData ? [] : reporter.diagnostics,
    }
  })
