import * as Effect from "effect/Effect"
import { diagnoseHooks } from "../../check/findings.js"
import { ruleFindings } from "../../check/rules.js"
import { describeRule } from "../../commands/dryRun/describe.js"
import { describeHook } from "../../commands/list.js"
import { runSummary } from "../../commands/log.js"
import { untilWhen } from "../../commands/manage/disable.js"
import { pathShortener } from "../../commands/output.js"
import type { Policy } from "../../config/policy.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import type { Hook } from "../../domain/hook/hook.js"
import type { Source } from "../../domain/hook/source.js"
import { SCOPES } from "../../domain/hook/source.js"
import { historyName } from "../../engine/report.js"
import { History, type HistoryEntry } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { count } from "../../shared/text.js"
import type { Row } from "./state.js"

const LAST_RUNS = 5
const RUNS_READ = 2000

/** The hooks, then the rules. A disabled hook keeps its place in its file, so that the cursor stays on it. */
export const rowsOf = (policy: Policy) =>
  Effect.gen(function* () {
    const [found, history, shorten] = yield* Effect.all([diagnoseHooks(policy), History, pathShortener])
    const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped")
    const details = (source: Source, problems: ReadonlyArray<Finding>, isIts: (run: HistoryEntry) => boolean) => ({
      shortSource: shorten(source.path),
      origin: source.owner ? `owner ${source.owner.name}` : SCOPES[source.scope].label,
      problems: problems.map(({ severity, cause, fix }) => `${severity}: ${cause} ${fix}`),
      hasError: problems.some(({ severity }) => severity === "error"),
      lastRuns: entries
        .filter((run) => run.file === source.path && isIts(run))
        .slice(-LAST_RUNS)
        .reverse()
        .map(runSummary),
    })
    const hookRow = (hook: Hook, off?: string): Row => {
      const name = historyName(hook)
      const isIts = (run: HistoryEntry) => (run.id ? run.id === hook.id : run.hook === name && run.event === hook.event)
      return { is: "hook", ...describeHook(hook), off, ...details(hook.source, found.get(hook) ?? [], isIts) }
    }
    const fileOrder = new Map(policy.files.map(({ source }, n) => [source.path, n]))
    const hooks = [
      ...policy.hooks.all.map((hook) => hookRow(hook)),
      ...policy.disabled.map((hook) => hookRow(hook, untilWhen(hook.disabledUntil))),
    ].sort((a, b) => (fileOrder.get(a.source) ?? 0) - (fileOrder.get(b.source) ?? 0) || a.line - b.line)
    const rules = policy.rules.all.map(
      (rule): Row => ({
        is: "rule",
        ...describeRule(rule),
        ...details(rule.source, ruleFindings(rule), (run) => run.rule === true && run.hook === rule.text),
      }),
    )
    return [...hooks, ...rules]
  })

/** What is not in the list and should be. */
export const omissions = ({ diagnostics, unapproved }: Policy) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : ""
}
