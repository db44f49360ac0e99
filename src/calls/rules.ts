import { isDeepStrictEqual } from "node:util"
import { fileAndLine } from "../domain/hook/hook.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import type { RuleMatch } from "../domain/rules/ruleSet.js"
import { clipBytes, excerpt } from "../shared/text.js"
import type { Asker } from "./approvals.js"

const nameOfRule = (rule: RuleEntry) => {
  const text = excerpt(rule.text.trim(), 300)
  return rule.line === 0 ? `the built-in rule ${text}` : `the permission rule ${text} (${fileAndLine(rule)})`
}

const MAX_REASON_BYTES = 4096
const NO_WAY_AROUND =
  "Do not work around it with another tool, command or script. Go on without it, or tell the user that you need it."

/** The reason to block, when one of these rules denies. */
export const ruleDenial = (rules: ReadonlyArray<RuleEntry>): string | undefined => {
  const denying = rules.filter(({ kind }) => kind === "deny")
  const rule = denying.find(({ reason }) => reason) ?? denying[0]
  return (
    rule && `This call is denied by ${nameOfRule(rule)}. ${clipBytes(rule.reason || NO_WAY_AROUND, MAX_REASON_BYTES)}`
  )
}

export const ruleAskers = (rules: ReadonlyArray<RuleEntry>): ReadonlyArray<Asker> =>
  rules
    .filter(({ kind }) => kind === "ask")
    .map((rule) => ({
      id: `${rule.source.path} ${rule.text} ${rule.reason ?? ""}`,
      name: nameOfRule(rule),
      source: rule.source,
      line: rule.line,
      reason: rule.reason,
    }))

/** What the rules ask about a call, one sentence each. */
export const ruleQuestions = ({ rules, limit }: RuleMatch): ReadonlyArray<string> => [
  ...rules
    .filter(({ kind }) => kind === "ask")
    .map((rule) =>
      `This call matches ${nameOfRule(rule)}. ${clipBytes(rule.reason ?? "", MAX_REASON_BYTES)}`.trimEnd(),
    ),
  ...(limit === undefined ? [] : [`The permission rules could not check this call: ${limit}.`]),
]

export const bothMatches = (first: RuleMatch, second: RuleMatch): RuleMatch => ({
  rules: [
    ...first.rules,
    ...second.rules.filter((rule) => !first.rules.some((known) => isDeepStrictEqual(known, rule))),
  ],
  limit: first.limit ?? second.limit,
})
