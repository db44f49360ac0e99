import type { Node } from "jsonc-parser"
import { error, warning } from "../../domain/hook/diagnostic.js"
import type { Source } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { permissionFeature } from "./claudeKeys.js"
import { itemsOf } from "./jsonc.js"
import * as Keys from "./keys.js"
import { optionValue } from "./settingsSchema.js"

const KINDS = ["deny", "ask"] as const
const readFields = Keys.fieldReader(KINDS)

const MAX_RULES = 20_000
const TOO_MANY = "The file has reached the limit of 20,000 rules, so the rest is skipped."

/** Reads the values of a file's `permissions` keys. A faulty rule or field costs only itself. */
export const readRules = (source: Source, values: ReadonlyArray<Node>, reporter: Keys.Reporter) => {
  const { report, lineOf } = reporter
  const fault = (node: Node, cause: string, fix: string) => report(node, error("bad-rule", cause, fix))
  const rules: Array<RuleEntry> = []

  for (const value of values.filter(({ type }) => type !== "object")) {
    const move = `Move it into "options" in ${Keys.OPTIONS_PLACE}.`
    if (optionValue("permissions", value.value))
      report(value, warning("ignored-options", 'The option "permissions" is ignored here.', move))
    else if (Keys.looksLikeRules(value) || !Keys.mayBeOtherJson(source.path))
      fault(value, '"permissions" is not an object, so it gives no rule.', `Write ${Keys.RULES_FORM}.`)
  }

  const { all, others } = readFields(values, reporter)
  for (const kind of KINDS)
    for (const item of all(kind).flatMap(itemsOf)) {
      if (rules.length >= MAX_RULES) {
        fault(item, TOO_MANY, "Remove some.")
        return rules
      }
      if (item.type !== "string")
        fault(item, `This ${kind} rule is not text, so it is skipped.`, `Write "${kind}": ["Read(.env)"].`)
      else if (!/^\s*(\/\/|#) /.test(item.value))
        rules.push({ kind, text: item.value.trim(), source, line: lineOf(item) })
    }

  for (const member of reporter.toExamine(others)) {
    const feature = permissionFeature(member)
    if (feature) report(member.key, feature)
    const isUnknownList = !feature && !Keys.isComment(member.name) && Keys.looksLikeRules(member.value)
    Keys.reportStray(member, KINDS, isUnknownList ? [[/^(?!allow)/, 'Use "deny" or "ask".']] : [], reporter)
  }
  return rules
}
