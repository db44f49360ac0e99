import { isDeepStrictEqual } from "node:util"
import * as Arrays from "effect/Array"
import { fileAndLine } from "../domain/hook/hook.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import type { RuleMatch } from "../domain/rules/ruleSet.js"
import { clipBytes, excerpt } from "../shared/text.js"
import type { Asker } from "./approvals.js"
import { block, callSoFar, type Stage } from "./callState.js"

const nameOfRule = (rule: RuleEntry) => {
  const text = excerpt(rule.text.trim(), 300)
  return rule.line === 0 ? `the built-in rule ${text}` : `the permission rule ${text} (${fileAndLine(rule)})`
}

const NO_WAY_AROUND =
  "Do not work around it with another tool, command or script. Go on without it, or tell the user that you need it."

const reasonOf = ({ reason = "" }: RuleEntry) => clipBytes(reason, 4096)
const asking = (rules: ReadonlyArray<RuleEntry>) => rules.filter(({ kind }) => kind === "ask")

/** The reason to block, when one of these rules denies. */
export const ruleDenial = (rules: ReadonlyArray<RuleEntry>): string | undefined => {
  const denying = rules.filter(({ kind }) => kind === "deny")
  const rule = denying.find(({ reason }) => reason) ?? denying[0]
  return rule && `This call is denied by ${nameOfRule(rule)}. ${reasonOf(rule) || NO_WAY_AROUND}`
}

export const ruleAskers = (rules: ReadonlyArray<RuleEntry>): ReadonlyArray<Asker> =>
  asking(rules).map((rule) => ({
    id: `${rule.source.path} ${rule.text} ${rule.reason ?? ""}`,
    name: nameOfRule(rule),
    source: rule.source,
    line: rule.line,
    reason: rule.reason,
  }))

/** What the rules ask about a call, one sentence each. */
export const ruleQuestions = ({ rules, limit }: RuleMatch): ReadonlyArray<string> => [
  ...asking(rules).map((rule) => `This call matches ${nameOfRule(rule)}. ${reasonOf(rule)}`.trimEnd()),
  ...(limit === undefined ? [] : [`The permission rules could not check this call: ${limit}.`]),
]

export const bothMatches = (first: RuleMatch, second: RuleMatch): RuleMatch => ({
  rules: Arrays.dedupeWith([...first.rules, ...second.rules], isDeepStrictEqual),
  limit: first.limit ?? second.limit,
})

export const rules: Stage = (state) => {
  const { policy, event } = state.request
  if (!policy.rules.appliesTo(state.call.name)) return state
  const match = bothMatches(state.match, policy.rules.match(callSoFar(state), event.cwd))
  const denial = ruleDenial(match.rules)
  return denial === undefined ? { ...state, match } : block({ ...state, match }, denial)
}
