import * as Effect from "effect/Effect"
import { diagnoseHooks } from "../../check/findings.js"
import { ruleFindings } from "../../check/rules.js"
import { runSummary } from "../../commands/log.js"
import { untilWhen } from "../../commands/manage/remove.js"
import { pathShortener } from "../../commands/output.js"
import type { Policy } from "../../config/policy.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import { fileAndLine, type Hook, nameOf } from "../../domain/hook/hook.js"
import { SCOPES } from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { historyName } from "../../engine/report.js"
import { History, type HistoryEntry } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { count, oneLine } from "../../shared/text.js"
import { cutEnd } from "../layout.js"
import type { Row } from "./screen.js"

const LAST_RUNS = 5
const RUNS_READ = 2000

interface Own extends Omit<Row, "file" | "facts" | "at"> {
  readonly facts: ReadonlyArray<string | undefined>
  readonly problems: ReadonlyArray<Finding>
  readonly isItsRun: (run: HistoryEntry) => boolean
}

const ofHook = (hook: Hook, problems: ReadonlyArray<Finding> = [], off?: string): Own => ({
  is: "hook",
  id: hook.id,
  name: nameOf(hook),
  title: `${hook.event} ${cutEnd(oneLine(hook.matcher), 20)}  ${hook.description}`,
  facts: [off && "DISABLED", `mode ${hook.mode}`, hook.id],
  details: [
    `Id       ${hook.id}${off ? `, disabled ${off}` : ""}`,
    `Event    ${hook.event}, mode ${hook.mode}`,
    `Matcher  ${hook.matcher}${hook.condition === undefined ? "" : `, if ${hook.condition}`}`,
    `Runs     ${hook.description}`,
    `Limits   ${hook.timeoutMs / 1000} s, on failure ${hook.onFailure}${hook.async ? ", async" : ""}`,
  ],
  isDisabled: off !== undefined,
  problems,
  isItsRun: (run) => (run.id ? run.id === hook.id : run.event === hook.event && run.hook === historyName(hook)),
})

const ofRule = (rule: RuleEntry): Own => ({
  is: "rule",
  id: rule.text,
  name: `${rule.kind} rule ${rule.text}`,
  title: `${rule.kind} rule  ${rule.text}`,
  facts: [rule.except && count(rule.except.length, "exception"), rule.reason],
  details: [
    `Rule     ${rule.kind} ${rule.text}`,
    ...(rule.reason ? [`Reason   ${rule.reason}`] : []),
    ...(rule.except ?? []).map((text) => `Except   ${text}`),
  ],
  problems: ruleFindings(rule),
  isItsRun: (run) => run.rule === true && run.hook === rule.text,
})

/** The hooks, then the rules. A disabled hook keeps its place in its file, so that the cursor stays on it. */
export const rowsOf = (policy: Policy) =>
  Effect.gen(function* () {
    const [found, history, shorten] = yield* Effect.all([diagnoseHooks(policy), History, pathShortener])
    const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped")
    const rowOf = ({ source, line }: Hook | RuleEntry, { problems, isItsRun, ...own }: Own): Row => {
      const origin = source.owner ? `owner ${source.owner.name}` : SCOPES[source.scope].label
      const error = problems.some(({ severity }) => severity === "error") && "ERROR"
      const runs = entries.filter((run) => run.file === source.path && isItsRun(run)).slice(-LAST_RUNS)
      const mode = own.is === "hook" ? policy.modes[source.path] : undefined
      const details = [
        ...own.details,
        `Source   ${fileAndLine({ source, line })} (${origin})`,
        ...(mode ? [`Mode     ${mode.mode}${mode.line ? `, by line ${mode.line}` : ""}: ${mode.because}`] : []),
        ...problems.map(({ severity, cause, fix }) => `Check    ${severity}: ${cause} ${fix}`),
        "",
        runs.length > 0 ? "Last runs" : `It has not ${own.is === "rule" ? "matched" : "run"} lately.`,
        ...runs.reverse().map((run) => `  ${runSummary(run)}`),
      ]
      const facts = [`:${line}`, error, cutEnd(oneLine(origin), 24), ...own.facts].filter(Boolean).join(" · ")
      return { ...own, at: fileAndLine({ source, line }), file: shorten(source.path), facts, details }
    }
    const fileOrder = new Map(policy.files.map(({ source }, n) => [source.path, n]))
    const rank = ({ source }: Hook) => fileOrder.get(source.path) ?? 0
    const off = new Map<Hook, string>(policy.disabled.map((hook) => [hook, untilWhen(hook.disabledUntil)]))
    const hooks = [...policy.hooks.all, ...policy.disabled].sort((a, b) => rank(a) - rank(b) || a.line - b.line)
    return [
      ...hooks.map((hook) => rowOf(hook, ofHook(hook, found.get(hook), off.get(hook)))),
      ...policy.rules.all.map((rule) => rowOf(rule, ofRule(rule))),
    ]
  })

/** What is not in the list and should be. */
export const omissions = ({ diagnostics, unapproved }: Policy) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : ""
}
