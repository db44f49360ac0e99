import type { Node } from "jsonc-parser"
import { EVENT_NAMES, type EventName } from "../../domain/event/eventName.js"
import { at, type Diagnostic, type Finding, note, warning } from "../../domain/hook/diagnostic.js"
import { stableJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { NAME } from "../../shared/product.js"
import { excerpt, nearest } from "../../shared/text.js"
import { type Document, itemsOf, type Member, memberOf, membersOf, nodeValue } from "./jsonc.js"
import { OPTION_NAMES, optionValue } from "./settingsSchema.js"

export const GROUP_FORM = '[{"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}]'
export const HOOKS_FORM = `"hooks": {"PreToolUse": ${GROUP_FORM}}`
export const RULES_FORM = '"permissions": {"deny": ["Read(.env)"]}'
export const OPTIONS_PLACE = `$ZOT_HOME/${NAME}.json`

/** No guard runs while the files are read, and a file with this many unknown keys is some other program's data. */
const MAX_EXAMINED = 5000

/** Collects what is wrong in one file. */
export const reporterFor = (path: string, { lineOf }: Document) => {
  const diagnostics: Array<Diagnostic> = []
  const report = (node: Node, finding: Finding) => {
    if (diagnostics.length < 2 * LIMITS.settingsFaults) diagnostics.push(at(path, lineOf(node), finding))
  }
  let examined = 0
  /** Those of these unknown keys that there is still time to compare with the known ones. */
  const toExamine = (members: ReadonlyArray<Member>) => members.filter(() => examined++ < MAX_EXAMINED)
  return { lineOf, diagnostics, report, toExamine }
}

export type Reporter = ReturnType<typeof reporterFor>

/** A key such as "//" or "_hooks" is how people write a comment, or set something aside, in strict JSON. */
export const isComment = (key: string): boolean => /^[_/#$]/.test(key)

/** A key without its letter case, separators, a stray colon, and the invisible characters that pasting brings. */
export const folded = (key: string): string => (isComment(key) ? key : key.replace(/[\s_:\p{Cf}-]/gu, "").toLowerCase())

const sorted = (text: string) => [...text].sort().join("")

/** The name of which `key` is most likely a typing error. */
export const misspeltName = (key: string, names: ReadonlyArray<string>): string | undefined => {
  const typed = folded(key.slice(0, 64))
  if (isComment(key) || typed.length < 3) return undefined
  return names.find((name) => {
    const { edits } = nearest(typed, [folded(name)])
    return edits <= (name.length > 6 ? 2 : 1) || (edits === 2 && sorted(typed) === sorted(folded(name)))
  })
}

export const ignoredKey = (key: string, fix: string): Finding =>
  warning("ignored-key", `"${excerpt(key, 60)}" is ignored here.`, fix)

export const ignoredValue = (what: string, fix: string): Finding =>
  warning("bad-entry", `${what} is not valid, so it is ignored.`, fix)

export const readAs = (key: string, name: string, why = ", the only form that Claude Code reads"): Finding =>
  note("near-miss", `"${excerpt(key, 60)}" is read as "${name}".`, `Write "${name}"${why}.`)

/** Makes a reader for objects with these keys, which it knows in any letter case and with any separators. */
export const fieldReader = <Name extends string>(names: ReadonlyArray<Name>, whyExact?: string) => {
  const byKey = new Map<string, Name>(names.flatMap((name) => [[name, name] as const, [folded(name), name] as const]))
  return (objects: ReadonlyArray<Node>, { report }: Reporter) => {
    const known = new Map<Name, Array<Node>>()
    const others: Array<Member> = []
    for (const member of objects.flatMap(membersOf)) {
      const name = byKey.get(member.name) ?? byKey.get(folded(member.name))
      if (name === undefined) others.push(member)
      else if (member.value.type !== "null") {
        if (name !== member.name) report(member.key, readAs(member.name, name, whyExact))
        if (!known.get(name)?.push(member.value)) known.set(name, [member.value])
      }
    }
    /** Every value given for a name, for keys whose values add up. `null` counts as absent. */
    const all = (name: Name): ReadonlyArray<Node> => known.get(name) ?? []
    /** The last value. It warns when a different one came before it. */
    const one = (name: Name) => {
      const [values, last] = [all(name), all(name).at(-1)]
      if (last && values.length > 1 && new Set(values.map((value) => stableJson(nodeValue(value)))).size > 1) {
        const cause = `"${name}" is given more than once, and only the last counts.`
        report(last, warning("repeated-key", cause, "Keep one."))
      }
      return last
    }
    return { names, all, one, others }
  }
}

/** An object's members, sorted by the name that each stands for. */
export type Fields<Name extends string> = Omit<ReturnType<ReturnType<typeof fieldReader<Name>>>, "names">

const EVENTS_BY_KEY = new Map(EVENT_NAMES.map((name) => [folded(name), name]))

export const eventOfKey = (key: string): EventName | undefined => EVENTS_BY_KEY.get(folded(key))

const hasKey = (node: Node, pattern: RegExp) =>
  itemsOf(node).some((item) => membersOf(item).some(({ name }) => pattern.test(folded(name))))

/** A `statusLine` has the form of a handler too, so a lone handler counts only where hooks are expected. */
export const looksLikeHooks = (node: Node): boolean => hasKey(node, /^(hooks|command|url)$/)

const RULE =
  /^\s*(mcp__\w|(Bash|Read|Edit|Write|WebFetch|WebSearch|Agent|Task|Glob|Grep|Skill)\s*(\(|$)|(bash|read|edit|write)\()/

/** A hook's own data file may have a "deny" list too, of paths or patterns. */
export const looksLikeRules = (node: Node): boolean =>
  itemsOf(node).some((item) => RULE.test((memberOf(item, "rule") ?? item).value))

const RULE_LIST = /^(permissions?\.)?(deny|ask|denied|denylist|block(ed|list)?|forbid(den)?|disallow(ed)?(tools)?)$/

/** A directory of hooks also holds the hooks' own data, of any shape. */
export const mayBeOtherJson = (path: string): boolean => /\/hooks\/[^/]+$/.test(path)

type Lost = "hooks" | "rules" | undefined

const lostIn = ({ name, value }: Member): Lost => {
  const event = eventOfKey(name.replace(/^hooks[./]/i, ""))
  if (event && (looksLikeHooks(value) || itemsOf(value).some(({ type }) => type === "string"))) return "hooks"
  return RULE_LIST.test(folded(name)) && looksLikeRules(value) ? "rules" : lostBelow(value)
}

/** Whether hooks or rules lie anywhere in a value that is not read. */
export const lostBelow = (node: Node): Lost => {
  if (node.type === "array") return itemsOf(node).map(lostBelow).find(Boolean)
  const isList = ({ name, value }: Member) =>
    folded(name) === "hooks" && value.type === "array" && hasKey(value, /^type$/)
  return membersOf(node).some(isList) ? "hooks" : membersOf(node).map(lostIn).find(Boolean)
}

export const WHERE = { hooks: `Write ${HOOKS_FORM} at the top level.`, rules: `Write ${RULES_FORM} at the top level.` }

/** Reports hooks or rules under a key that is not read. Gives whether there were any. */
export const reportLost = (member: Member, { report }: Reporter, names: ReadonlyArray<string> = []): boolean => {
  const lost = lostIn(member)
  if (lost === undefined) return false
  const severity = isComment(member.name) || /disabled|old|backup|example|unused/i.test(member.name) ? note : warning
  const meant = misspeltName(member.name, names)
  const cause = /^(hooks|permissions)$/.test(member.name)
    ? `"${member.name}" is at the wrong level, so the ${lost} in it are not read.`
    : `The ${lost} under "${excerpt(member.name, 60)}" are not read.`
  report(member.key, severity(`misplaced-${lost}`, cause, meant ? `Did you mean "${meant}"?` : WHERE[lost]))
  return true
}

/** Whether a member is one of our options, with one of its values. */
export const isOption = ({ name, value }: Member): boolean =>
  OPTION_NAMES.some((option) => folded(option) === folded(name) && optionValue(option, value.value))

/** Advice by key, for keys that belong at another level or to another program. */
export type Advice = ReadonlyArray<readonly [keys: RegExp, fix: string]>

export const IN_PERMISSIONS = [
  /^(block(read|write)soutside\w+|denyinsteadofprompting)$/,
  'Move it into "permissions".',
] as const

const EVERYWHERE: Advice = [
  [/^(disableallhooks|allowmanagedhooksonly|enabledplugins|permissions)$/, "Move it to the top level of the file."],
  IN_PERMISSIONS,
  [/^options$/, `Move it to the top level of ${OPTIONS_PLACE}.`],
]

/** Says what is wrong with a key that is not one of `names`. A key that resembles nothing is fine. Gives whether it did. */
export const reportStray = (member: Member, names: ReadonlyArray<string>, advice: Advice, reporter: Reporter) => {
  if (reportLost(member, reporter, names)) return true
  const meant = misspeltName(member.name, names)
  const place = folded(member.name) === "mode" ? "to the top level of the file" : `into "options" in ${OPTIONS_PLACE}`
  const fix =
    [...advice, ...EVERYWHERE].find(([keys]) => keys.test(folded(member.name)))?.[1] ??
    (isOption(member) ? `Move it ${place}.` : meant && `Did you mean "${meant}"?`)
  if (fix) reporter.report(member.key, ignoredKey(member.name, fix))
  return Boolean(fix)
}
