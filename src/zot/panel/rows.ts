import * as Effect from "effect/Effect"
import { diagnoseHooks } from "../../check/findings.js"
import { ruleFindings } from "../../check/rules.js"
import { runSummary } from "../../commands/log.js"
import { untilWhen } from "../../commands/manage/remove.js"
import { pathShortener } from "../../commands/output.js"
import type { DisabledHook, Policy } from "../../config/policy.js"
import { type FileMode, fileAndLine, type Hook, nameOf } from "../../domain/hook/hook.js"
import { SCOPES } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { History, type HistoryEntry } from "../../runtime/History.js"
import { Project } from "../../shared/Machine.js"
import { count, oneLine } from "../../shared/text.js"
import { cutEnd } from "../layout.js"
import type { Row } from "./screen.js"

const LAST_RUNS = 5
const RUNS_READ = 2000

const isRunOf = (it: Hook | RuleEntry, run: HistoryEntry) =>
  "kind" in it ? run.rule === true && run.hook === it.text : run.id === it.id

const hookDetails = (hook: Hook, off: string | undefined, file: FileMode | undefined) => [
  `Id       ${hook.id}${off ? `, disabled ${off}` : ""}`,
  `Event    ${hook.event}`,
  `Matcher  ${hook.matcher}${hook.condition === undefined ? "" : `, if ${hook.condition}`}`,
  `Runs     ${hook.description}`,
  `Limits   ${hook.timeoutMs / 1000} s, on failure ${hook.onFailure}${hook.async ? ", async" : ""}`,
  `Mode     ${hook.mode}${file?.mode === hook.mode ? `${file.line ? `, by line ${file.line}` : ""}: ${file.because}` : ""}`,
]

const ruleDetails = ({ kind, text, reason, except = [] }: RuleEntry) => [
  `Rule     ${kind} ${text}`,
  ...(reason ? [`Reason   ${reason}`] : []),
  ...except.map((it) => `Except   ${it}`),
]

/** The hooks, then the rules. A disabled hook keeps its place in its file, so that the cursor stays on it. */
export const rowsOf = Effect.fnUntraced(function* (policy: Policy) {
  const [found, history, shorten] = yield* Effect.all([diagnoseHooks(policy), History, pathShortener])
  const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped")
  /** What a hook and a rule have in common, after their own `facts` and `details`. */
  const common = (it: Hook | RuleEntry, facts: Array<unknown>, details: Array<string>) => {
    const { source, line } = it
    const problems = "kind" in it ? ruleFindings(it) : (found.get(it) ?? [])
    const origin = source.owner ? `owner ${source.owner.name}` : SCOPES[source.scope].label
    const error = problems.some(({ severity }) => severity === "error") && "ERROR"
    const runs = entries.filter((run) => run.file === source.path && isRunOf(it, run)).slice(-LAST_RUNS)
    const more = [
      `Source   ${fileAndLine(it)} (${origin})`,
      ...problems.map(({ severity, cause, fix }) => `Check    ${severity}: ${cause} ${fix}`),
      "",
      runs.length > 0 ? "Last runs" : `It has not ${"kind" in it ? "matched" : "run"} lately.`,
      ...runs.reverse().map((run) => `  ${runSummary(run)}`),
    ]
    const all = [`:${line}`, error, cutEnd(oneLine(origin), 24), ...facts].filter(Boolean).join(" · ")
    return { at: fileAndLine(it), file: shorten(source.path), facts: all, details: [...details, ...more] }
  }
  const hookRow = (hook: DisabledHook): Row => {
    const { id, event, matcher, description, mode, source } = hook
    const off = policy.disabled.includes(hook) ? untilWhen(hook.disabledUntil) : undefined
    const title = `${event} ${cutEnd(oneLine(matcher), 20)}  ${description}`
    const rest = common(
      hook,
      [off && "DISABLED", `mode ${mode}`, id],
      hookDetails(hook, off, policy.modes[source.path]),
    )
    return { is: "hook", id, name: nameOf(hook), title, isDisabled: off !== undefined, ...rest }
  }
  const ruleRow = (rule: RuleEntry): Row => {
    const name = `${rule.kind} rule ${rule.text}`
    const facts = [rule.except && count(rule.except.length, "exception"), rule.reason]
    return { is: "rule", id: rule.text, name, title: name, ...common(rule, facts, ruleDetails(rule)) }
  }
  const rank = (hook: Hook) => policy.files.findIndex(({ source }) => source.path === hook.source.path)
  const hooks = [...policy.hooks.all, ...policy.disabled].sort((a, b) => rank(a) - rank(b) || a.line - b.line)
  return [...hooks.map(hookRow), ...policy.rules.all.map(ruleRow)]
})

/** What is not in the list and should be. */
export const omissions = ({ diagnostics, unapproved }: Policy) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : ""
}
