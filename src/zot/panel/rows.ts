import * as Effect from "effect/Effect"
import { ruleFindings } from "../../check/rules.js"
import { describeRule } from "../../commands/dryRun/describe.js"
import { describeHook } from "../../commands/list.js"
import { runSummary } from "../../commands/log.js"
import { untilWhen } from "../../commands/manage/disable.js"
import { pathShortener } from "../../commands/output.js"
import { diagnoseHooks } from "../../config/findings/findings.js"
import type { Snapshot } from "../../config/HookLoader.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import type { LoadedHook, Source } from "../../domain/hook/hook.js"
import { scopeOf } from "../../domain/hook/scope.js"
import { historyName } from "../../engine/run/record.js"
import { History, type HistoryEntry } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { count } from "../../shared/text.js"
import type { Row } from "./state.js"

const LAST_RUNS = 5
const RUNS_READ = 2000

/** The hooks, then the rules. A disabled hook keeps its place in its file, so that the cursor stays on it. */
export const rowsOf = (snapshot: Snapshot) =>
  Effect.gen(function* () {
    const [found, history, shorten] = yield* Effect.all([diagnoseHooks(snapshot), History, pathShortener])
    const { entries } = yield* history.read(yield* Project, RUNS_READ, ({ verdict }) => verdict !== "skipped")
    const details = (source: Source, problems: ReadonlyArray<Finding>, isIts: (run: HistoryEntry) => boolean) => ({
      shortSource: shorten(source.path),
      origin: source.owner ? `owner ${source.owner.name}` : scopeOf(source),
      problems: problems.map(({ severity, cause, fix }) => `${severity}: ${cause} ${fix}`),
      hasError: problems.some(({ severity }) => severity === "error"),
      lastRuns: entries
        .filter((run) => run.file === source.path && isIts(run))
        .slice(-LAST_RUNS)
        .reverse()
        .map(runSummary),
    })
    const hookRow = (hook: LoadedHook, off?: string): Row => {
      const name = historyName(hook)
      const isIts = (run: HistoryEntry) => (run.id ? run.id === hook.id : run.hook === name && run.event === hook.event)
      return { is: "hook", ...describeHook(hook), off, ...details(hook.source, found.get(hook) ?? [], isIts) }
    }
    const fileOrder = new Map(snapshot.files.map(({ source }, n) => [source.path, n]))
    const hooks = [
      ...snapshot.hooks.all.map((hook) => hookRow(hook)),
      ...snapshot.disabled.map((hook) => hookRow(hook, untilWhen(hook.disabledUntil))),
    ].sort((a, b) => (fileOrder.get(a.source) ?? 0) - (fileOrder.get(b.source) ?? 0) || a.line - b.line)
    const rules = snapshot.rules.all.map(
      (rule): Row => ({
        is: "rule",
        ...describeRule(rule),
        ...details(rule.source, ruleFindings(rule), (run) => run.rule === true && run.hook === rule.text),
      }),
    )
    return [...hooks, ...rules]
  })

/** What is not in the list and should be. */
export const omissions = ({ diagnostics, unapproved }: Snapshot) => {
  const faults = diagnostics.filter(({ severity }) => severity === "error").length
  if (unapproved.length > 0) return `${count(unapproved.length, "project hook")} not approved: see /hooks trust.`
  return faults > 0 ? `${count(faults, "fault")} in the settings: see /hooks check.` : ""
}
