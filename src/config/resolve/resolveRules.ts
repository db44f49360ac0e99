import { at, note, warning } from "../../domain/hook/diagnostic.js"
import type { Settings } from "../../domain/hook/settings.js"
import type { Found } from "../../domain/hook/source.js"
import { SCOPES } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { count } from "../../shared/text.js"
import type { OptionValues } from "../Options.js"

const isOfPlugin = ({ source }: RuleEntry) => source.owner?.kind === "plugin"

/** The rules in force. They run nothing, so neither trust nor `disableAllHooks` touches them. */
export const resolveRules = (files: ReadonlyArray<Settings>, { permissions }: OptionValues): Found<RuleEntry> => {
  const all = files.flatMap(({ source, rules = [] }) => (source.rulesOff ? [] : rules))
  const isIgnored = (rule: RuleEntry) => permissions === "ignore" && SCOPES[rule.source.scope].userDecides
  const rules = all.filter((rule) => !isOfPlugin(rule))
  const ignored = rules.filter(isIgnored)
  const byOption = `The option "permissions": "ignore" turns off ${count(ignored.length, "rule")}.`
  const findings = [
    [ignored[0], note("not-in-force", byOption, 'Set it to "enforce" to apply them.')],
    [
      all.find(isOfPlugin),
      warning("ignored-key", "A plugin's rules are not enforced.", "Copy them to your own settings."),
    ],
  ] as const
  return {
    items: rules.filter((rule) => !isIgnored(rule)),
    diagnostics: findings.flatMap(([rule, finding]) => (rule ? [at(rule.source.path, rule.line, finding)] : [])),
  }
}
