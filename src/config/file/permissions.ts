import type { Node } from "jsonc-parser"
import { error, warning } from "../../domain/hook/diagnostic.js"
import type { Source } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { permissionFeature } from "./features.js"
import {
  fieldReader,
  isComment,
  looksLikeRules,
  OPTIONS_PLACE,
  type Reporter,
  RULES_FORM,
  reportStray,
} from "./keys.js"
import { optionValue } from "./settingsSchema.js"

const KINDS = ["deny", "ask"] as const
const readFields = fieldReader(KINDS)

const MAX_RULES = 20_000

/** Reads the values of a file's `permissions` keys. A faulty rule or field costs only itself. */
export const readRules = (
  source: Source,
  values: ReadonlyArray<Node>,
  reporter: Reporter,
): ReadonlyArray<RuleEntry> => {
  const { report, lineOf } = reporter
  const rules: Array<RuleEntry> = []

  for (const value of values.filter(({ type }) => type !== "object")) {
    if (optionValue("permissions", value.value))
      report(
        value,
        warning(
          "ignored-options",
          'The option "permissions" is ignored here.',
          `Move it into "options" in ${OPTIONS_PLACE}.`,
        ),
      )
    // In a directory of hooks, another program's file may have a key of this name.
    else if (looksLikeRules(value) || !/\/hooks\/[^/]+$/.test(source.path))
      report(value, error("bad-rule", '"permissions" is not an object, so it gives no rule.', `Write ${RULES_FORM}.`))
  }

  const { all, others } = readFields(values, reporter)
  for (const kind of KINDS)
    for (const item of all(kind).flatMap((list) => (list.type === "array" ? (list.children ?? []) : [list]))) {
      if (rules.length >= MAX_RULES) {
        report(
          item,
          error("bad-rule", "The file has reached the limit of 20,000 rules, so the rest is skipped.", "Remove some."),
        )
        return rules
      }
      if (item.type !== "string")
        report(
          item,
          error("bad-rule", `This ${kind} rule is not text, so it is skipped.`, `Write "${kind}": ["Read(.env)"].`),
        )
      else if (!/^\s*(\/\/|#) /.test(item.value))
        rules.push({ kind, text: item.value.trim(), source, line: lineOf(item) })
    }

  for (const member of reporter.toExamine(others)) {
    const feature = permissionFeature(member)
    if (feature) report(member.key, feature)
    const isUnknownList = !feature && !isComment(member.name) && looksLikeRules(member.value)
    const advice = isUnknownList ? [[/^(?!allow)/, 'Use "deny" or "ask".'] as const] : []
    reportStray(member, KINDS, advice, reporter)
  }
  return rules
}
