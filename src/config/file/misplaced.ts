import type { Node } from "jsonc-parser"
import { EVENT_NAMES, type EventName } from "../../domain/event/eventName.js"
import { note, warning } from "../../domain/hook/diagnostic.js"
import { NAME } from "../../shared/product.js"
import { excerpt } from "../../shared/text.js"
import { type Member, membersOf } from "./jsonc.js"
import { folded, ignoredKey, isComment, misspeltName, type Reporter } from "./keys.js"
import { OPTION_NAMES, optionValue } from "./settingsSchema.js"

export const GROUP_FORM = '[{"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}]'
export const HOOKS_FORM = `"hooks": {"PreToolUse": ${GROUP_FORM}}`
export const RULES_FORM = '"permissions": {"deny": ["Read(.env)"]}'
export const OPTIONS_PLACE = `$ZOT_HOME/${NAME}.json`

const EVENTS_BY_KEY = new Map(EVENT_NAMES.map((name) => [folded(name), name]))

export const eventOfKey = (key: string): EventName | undefined => EVENTS_BY_KEY.get(folded(key))

const itemsOf = (node: Node): ReadonlyArray<Node> => (node.type === "array" ? (node.children ?? []) : [node])

const hasKey = (node: Node, pattern: RegExp) => membersOf(node).some(({ name }) => pattern.test(folded(name)))

/** A `statusLine` has the form of a handler too, so a lone handler counts only where hooks are expected. */
export const looksLikeHooks = (node: Node): boolean =>
  itemsOf(node).some((item) => hasKey(item, /^(hooks|command|url)$/))

const looksLikeGroup = (node: Node) =>
  membersOf(node).some(
    ({ name, value }) =>
      folded(name) === "hooks" && value.type === "array" && itemsOf(value).some((it) => hasKey(it, /^type$/)),
  )

/** A hook's own data file may have a "deny" list too, of paths or patterns. */
export const looksLikeRules = (node: Node): boolean =>
  itemsOf(node).some(({ value }) => typeof value === "string" && RULE.test(value))

const RULE =
  /^\s*(mcp__\w|(Bash|Read|Edit|Write|WebFetch|WebSearch|Agent|Task|Glob|Grep|Skill)\s*(\(|$)|(bash|read|edit|write)\()/

const RULE_LIST = /^(permissions?\.)?(deny|ask|denied|denylist|block(ed|list)?|forbid(den)?|disallow(ed)?(tools)?)$/

type Lost = "hooks" | "rules"

const lostIn = ({ name, value }: Member): Lost | undefined => {
  const event = eventOfKey(name.replace(/^hooks[./]/i, ""))
  if (event && (looksLikeHooks(value) || itemsOf(value).some(({ type }) => type === "string"))) return "hooks"
  return RULE_LIST.test(folded(name)) && looksLikeRules(value) ? "rules" : lostBelow(value)
}

/** Whether hooks or rules lie anywhere in a value that is not read. */
export const lostBelow = (node: Node): Lost | undefined => {
  if (looksLikeGroup(node)) return "hooks"
  for (const item of node.type === "array" ? itemsOf(node) : []) {
    const lost = lostBelow(item)
    if (lost) return lost
  }
  for (const member of membersOf(node)) {
    const lost = lostIn(member)
    if (lost) return lost
  }
  return undefined
}

export const WHERE: Readonly<Record<Lost, string>> = {
  hooks: `Write ${HOOKS_FORM} at the top level.`,
  rules: `Write ${RULES_FORM} at the top level.`,
}

/** Reports hooks or rules under a key that is not read. Gives whether there were any. */
export const reportLost = (member: Member, { report }: Reporter, names: ReadonlyArray<string> = []): boolean => {
  const lost = lostIn(member)
  if (lost === undefined) return false
  const isSetAside = isComment(member.name) || /disabled|old|backup|example|unused/i.test(member.name)
  const meant = misspeltName(member.name, names)
  const cause = /^(hooks|permissions)$/.test(member.name)
    ? `"${member.name}" is at the wrong level, so the ${lost} in it are not read.`
    : `The ${lost} under "${excerpt(member.name, 60)}" are not read.`
  report(
    member.key,
    (isSetAside ? note : warning)(`misplaced-${lost}`, cause, meant ? `Did you mean "${meant}"?` : WHERE[lost]),
  )
  return true
}

/** Whether a member is one of our options, with one of its values. */
export const isOption = ({ name, value }: Member): boolean =>
  OPTION_NAMES.some((option) => folded(option) === folded(name) && optionValue(option, value.value))

/** Advice by key, for keys that belong at another level or to another program. */
export type Advice = ReadonlyArray<readonly [keys: RegExp, fix: string]>

const EVERYWHERE: Advice = [
  [/^(disableallhooks|allowmanagedhooksonly|enabledplugins|permissions)$/, "Move it to the top level of the file."],
  [/^options$/, `Move it to the top level of ${OPTIONS_PLACE}.`],
]

/** Says what is wrong with a key that is not one of `names`. A key that resembles nothing is fine. Gives whether it did. */
export const reportStray = (
  member: Member,
  names: ReadonlyArray<string>,
  advice: Advice,
  reporter: Reporter,
): boolean => {
  if (reportLost(member, reporter, names)) return true
  const key = folded(member.name)
  const meant = misspeltName(member.name, names)
  const fix =
    [...advice, ...EVERYWHERE].find(([keys]) => keys.test(key))?.[1] ??
    (isOption(member) ? `Move it into "options" in ${OPTIONS_PLACE}.` : meant && `Did you mean "${meant}"?`)
  if (fix) reporter.report(member.key, ignoredKey(member.name, fix))
  return Boolean(fix)
}
