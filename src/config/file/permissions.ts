import type { Node } from "jsonc-parser"
import { error, warning } from "../../domain/hook/diagnostic.js"
import type { Source } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { featureFinding, readStrings, readSwitch } from "./claudeKeys.js"
import { itemsOf } from "./jsonc.js"
import * as Keys from "./keys.js"
import { optionValue } from "./settingsSchema.js"

const [READS, WRITES] = ["blockReadsOutsideWorkingDirectories", "blockWritesOutsideWorkingDirectories"] as const
const NAMES = ["deny", "ask", READS, WRITES, "additionalDirectories", "denyInsteadOfPrompting"] as const
const readFields = Keys.fieldReader(NAMES)

const RULE_NAMES = ["rule", "reason", "except"] as const
const readRuleFields = Keys.fieldReader(RULE_NAMES, "")

export const MAX_RULES = 20_000
const TOO_MANY = "The file has reached the limit of 20,000 rules, so the rest is skipped."
const OBJECT_FOR_CLAUDE = "This rule is an object. It holds here, but Claude Code refuses the whole file for it."

/** Skills stay readable, as in Claude Code, which also only asks about a command that reads and lets any write. */
const READABLE = ["Read(/**)", "Read(~/.claude/skills/**)", "Read(~/.claude/plugins/**)"]
const CONFINING = {
  [READS]: [
    { kind: "deny", text: "Read(//**)", except: READABLE, only: "files" },
    { kind: "ask", text: "Read(//**)", except: READABLE, only: "shell" },
  ],
  [WRITES]: [{ kind: "deny", text: "Edit(//**)", except: ["Edit(/**)"], only: "files" }],
} as const

/** A faulty `reason` or `except` costs only itself, so the rule then holds without it. */
const readRuleObject = (node: Node, reporter: Keys.Reporter) => {
  const { all, one, others } = readRuleFields([node], reporter)
  for (const { name, key } of reporter.toExamine(others).filter(({ name }) => !Keys.isComment(name)))
    reporter.report(key, Keys.ignoredKey(name, 'A rule has "rule", "reason" and "except".'))
  const reason = one("reason")
  if (reason && reason.type !== "string") reporter.report(reason, Keys.ignoredValue('"reason"', "Give it as text."))
  const except = readStrings("except", all("except"), reporter)?.map((text) => text.trim())
  return { text: one("rule"), reason: (reason?.type === "string" && String(reason.value).trim()) || undefined, except }
}

/** Reads the values of a file's `permissions` keys. A faulty rule or field costs only itself. */
export const readPermissions = (source: Source, values: ReadonlyArray<Node>, reporter: Keys.Reporter) => {
  const { report, lineOf } = reporter
  const fault = (node: Node, cause: string, fix: string) => report(node, error("bad-rule", cause, fix))
  for (const value of values.filter(({ type }) => type !== "object")) {
    const move = `Move it into "options" in ${Keys.OPTIONS_PLACE}.`
    if (optionValue("permissions", value.value))
      report(value, warning("ignored-options", 'The option "permissions" is ignored here.', move))
    else if (Keys.looksLikeRules(value) || !Keys.mayBeOtherJson(source.path))
      fault(value, '"permissions" is not an object, so it gives no rule.', `Write ${Keys.RULES_FORM}.`)
  }

  const { all, one, others } = readFields(values, reporter)
  const items = (["deny", "ask"] as const).flatMap((kind) =>
    all(kind)
      .flatMap(itemsOf)
      .map((item) => ({ kind, item })),
  )
  const tooMany = items[MAX_RULES]
  if (tooMany) fault(tooMany.item, TOO_MANY, "Remove some.")
  const rules: Array<RuleEntry> = []
  for (const { kind, item } of items.slice(0, MAX_RULES)) {
    const { text, ...more } = item.type === "object" ? readRuleObject(item, reporter) : { text: item }
    if (text?.type !== "string") {
      fault(item, `This ${kind} rule has no text, so it is skipped.`, `Write "${kind}": ["Read(.env)"].`)
      continue
    }
    if (text !== item && source.family === "claude")
      fault(item, OBJECT_FOR_CLAUDE, "Move it to .zot/zot-cluade-hooks.json.")
    if (!/^\s*(\/\/|#) /.test(text.value))
      rules.push({ kind, text: text.value.trim(), source, line: lineOf(item), ...more })
  }
  for (const key of [READS, WRITES]) {
    const { value, line = 1 } = readSwitch(key, one(key), reporter, true) ?? {}
    const reason = `This is outside the working directories, and ${key} is set. Ask the user to add the directory.`
    if (value) rules.push(...CONFINING[key].map((rule) => ({ ...rule, reason, source, line })))
  }

  for (const member of reporter.toExamine(others)) {
    const feature = featureFinding(member)
    if (feature) report(member.key, feature)
    const isUnknownList = !feature && !Keys.isComment(member.name) && Keys.looksLikeRules(member.value)
    Keys.reportStray(member, NAMES, isUnknownList ? [[/^(?!allow)/, 'Use "deny" or "ask".']] : [], reporter)
  }
  const additionalDirectories = readStrings("additionalDirectories", all("additionalDirectories"), reporter)
  const denyInsteadOfPrompting = readSwitch("denyInsteadOfPrompting", one("denyInsteadOfPrompting"), reporter, true)
  return { rules, additionalDirectories, denyInsteadOfPrompting }
}
