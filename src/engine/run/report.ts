import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { diagnoseTimeout } from "../../check/definition.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import type { LoadedHook } from "../../domain/hook/hook.js"
import { fileAndLine, nameOf } from "../../domain/hook/hook.js"
import { MODES } from "../../domain/hook/modes.js"
import { nonBlank } from "../../domain/result/hookOutput.js"
import type { HookRun, ReportedRun } from "../../domain/result/outcome.js"
import { handlerFindings } from "../../handlers/HookHandlers.js"
import { History } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { clipBytes } from "../../shared/text.js"
import { Notifier } from "../Notifier.js"

/** How long a look at the disk may take: while zot waits for an answer, and otherwise. */
const EXPLAIN_MS = { beforeDeadline: 250, otherwise: 30_000 }

/** What shells and interpreters say as they exit 2 by accident. */
const SHELL_ERROR = /No such file|cannot open|can't open|not found|syntax error|illegal|invalid option/i

export const describeRun = ({ hook }: Pick<HookRun, "hook">): string => `The ${nameOf(hook)} (${fileAndLine(hook)})`

const explain = ({ hook }: HookRun, deadline: number | undefined) =>
  Effect.flatMap(Clock.currentTimeMillis, (now) =>
    Effect.timeout(
      handlerFindings(hook),
      deadline === undefined ? EXPLAIN_MS.otherwise : Math.max(0, Math.min(deadline - now, EXPLAIN_MS.beforeDeadline)),
    ),
  ).pipe(Effect.orElseSucceed((): ReadonlyArray<Finding> => []))

/** The faults that would make this run's exit 2 an accident, such as a missing script. */
export const brokenScriptFindings = (run: HookRun, deadline?: number) =>
  run.exit === 2 && (run.output.stderr === "" || SHELL_ERROR.test(run.output.stderr))
    ? Effect.map(explain(run, deadline), (findings) => findings.filter(({ severity }) => severity === "error"))
    : Effect.succeed([])

const asLines = (findings: ReadonlyArray<Finding>) => findings.slice(0, 2).map(({ cause, fix }) => `${cause} ${fix}`)

/** How the history states a hook. */
export const historyName = (hook: LoadedHook): string => clipBytes(hook.description, 200)

const record = ({ hook, event, durationMs, status, verdict }: ReportedRun) =>
  Effect.zipWith(History, Project, (history, project) =>
    history.record({
      time: new Date().toISOString(),
      project,
      event: event.name,
      tool: event.call && clipBytes(event.call.name, 100),
      hook: historyName(hook),
      file: hook.source.path,
      line: hook.line,
      durationMs,
      status,
      verdict,
    }),
  )

/** Records a run, and tells the user what went wrong in it, once for each cause. `consequence` says what that cost. */
export const reportRun = (run: ReportedRun, consequence: string, deadline?: number) =>
  Effect.gen(function* () {
    const { hook, event, output, verdict } = run
    yield* record(run)
    if (verdict === "pass" && output.json.systemMessage === undefined) return
    const notifier = yield* Notifier
    const warn = (...lines: ReadonlyArray<string>) => notifier.notify("warn", lines.join("\n"))
    const subject = describeRun(run)

    if (output.failure !== undefined && verdict !== "pass" && verdict !== "ignored") {
      const { failure, stderr } = output
      const headline = `${subject} ${failure.message}. ${consequence}`.trim()
      yield* Effect.logWarning(`${fileAndLine(hook)}: ${event.name} hook failed: ${failure._tag}, ${run.status}`)
      if (notifier.isNew(headline)) {
        const findings =
          failure._tag === "DeadlineReached" ? [diagnoseTimeout(hook) ?? []].flat() : yield* explain(run, deadline)
        yield* warn(headline, ...asLines(findings), ...(stderr ? [`stderr: ${stderr}`] : []))
      }
    }
    if (run.exit === 2 && notifier.isNew(`${subject} ${SHELL_ERROR.test(output.stderr)}`)) {
      const findings = run.faults ?? (yield* brokenScriptFindings(run, deadline))
      if (findings.length > 0)
        yield* warn(`${subject} exited with status 2, but it looks broken. ${consequence}`, ...asLines(findings))
    }
    const message = nonBlank(output.json.systemMessage)
    if (message !== undefined && (MODES[hook.mode].readsOutput || event.name === "PreToolUse"))
      yield* warn(`The ${nameOf(hook)} says: ${message}`)
    if (verdict === "ignored") {
      const why = hook.async ? "an async hook cannot block" : `${event.name} cannot block in mode ${hook.mode}`
      const headline = `${subject} objected, but ${why}.`
      if (notifier.isNew(headline)) yield* warn(headline, output.reason ?? "")
    }
  })
