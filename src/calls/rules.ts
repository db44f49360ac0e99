import { fileAndLine } from "../domain/hook/hook.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import type { RuleMatch } from "../domain/rules/ruleSet.js"
import { excerpt } from "../shared/text.js"
import type { Asker } from "./approvals.js"

const nameOfRule = (rule: RuleEntry) => `the permission rule ${excerpt(rule.text.trim(), 300)} (${fileAndLine(rule)})`

/** The reason to block, when one of these rules denies. */
export const ruleDenial = (rules: ReadonlyArray<RuleEntry>): string | undefined => {
  const rule = rules.find(({ kind }) => kind === "deny")
  return (
    rule &&
    `This call is denied by ${nameOfRule(rule)}. Do not work around it with another tool, command or script. Go on without it, or tell the user that you need it.`
  )
}

export const ruleAskers = (rules: ReadonlyArray<RuleEntry>): ReadonlyArray<Asker> =>
  rules
    .filter(({ kind }) => kind === "ask")
    .map((rule) => ({
      id: `${rule.source.path} ${rule.text}`,
      name: nameOfRule(rule),
      source: rule.source,
      line: rule.line,
    }))

/** What the rules ask about a call, one sentence each. */
export const ruleQuestions = ({ rules, limit }: RuleMatch): ReadonlyArray<string> => [
  ...ruleAskers(rules).map(({ name }) => `This call matches ${name}.`),
  ...(limit === undefined ? [] : [`The permission rules could not check this call: ${limit}.`]),
]

export const bothMatches = (first: RuleMatch, second: RuleMatch): RuleMatch => ({
  rules: [...new Set([...first.rules, ...second.rules])],
  limit: first.limit ?? second.limit,
})
