import * as Effect from "effect/Effect"
import { diagnoseTimeout } from "../../check/definition.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import { fileAndLine, nameOf } from "../../domain/hook/hook.js"
import { nonBlank } from "../../domain/result/hookOutput.js"
import { handlerFindings } from "../../handlers/HookHandlers.js"
import { History } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { clipBytes } from "../../shared/text.js"
import { Notifier } from "../Notifier.js"
import type { HookRun } from "./runHook.js"

const EXPLAIN_MS = 250

/** What shells and interpreters say as they exit 2 by accident. */
const SHELL_ERROR = /No such file|cannot open|can't open|not found|syntax error|illegal|invalid option/i

export const describeRun = ({ hook }: Pick<HookRun, "hook">): string => `The ${nameOf(hook)} (${fileAndLine(hook)})`

const explain = ({ hook }: HookRun, withinMs: number) =>
  handlerFindings(hook).pipe(
    Effect.timeout(Math.max(0, Math.min(withinMs, EXPLAIN_MS))),
    Effect.orElseSucceed((): ReadonlyArray<Finding> => []),
  )

/** The faults that would make this run's exit 2 an accident, such as a missing script. */
export const brokenScriptFindings = (run: HookRun, withinMs = EXPLAIN_MS) =>
  run.status === "exit 2" && (run.output.stderr === "" || SHELL_ERROR.test(run.output.stderr))
    ? Effect.map(explain(run, withinMs), (findings) => findings.filter(({ severity }) => severity === "error"))
    : Effect.succeed([])

const asLines = (findings: ReadonlyArray<Finding>) => findings.slice(0, 2).map(({ cause, fix }) => `${cause} ${fix}`)

/** Tells the user about a failure, once for each hook and cause. `consequence` says what it cost. */
export const reportFailure = (run: HookRun, consequence: string, withinMs = EXPLAIN_MS) =>
  Effect.gen(function* () {
    const { failure, stderr } = run.output
    if (failure === undefined) return
    const notifier = yield* Notifier
    const headline = `${describeRun(run)} ${failure.message}. ${consequence}`.trim()
    yield* Effect.logWarning(`${fileAndLine(run.hook)}: ${run.event.name} hook failed: ${failure._tag}, ${run.status}`)
    if (!notifier.isNew(headline)) return
    const findings =
      failure._tag === "DeadlineReached" ? [diagnoseTimeout(run.hook) ?? []].flat() : yield* explain(run, withinMs)
    yield* notifier.notify(
      "warn",
      [headline, ...asLines(findings), ...(stderr ? [`stderr: ${stderr}`] : [])].join("\n"),
    )
  })

/** Warns when an exit 2 looks like a block and is really a broken hook. */
export const reportBrokenScript = (run: HookRun, consequence: string, withinMs = EXPLAIN_MS) =>
  Effect.gen(function* () {
    const notifier = yield* Notifier
    if (run.status !== "exit 2" || !notifier.isNew(`${describeRun(run)} ${SHELL_ERROR.test(run.output.stderr)}`)) return
    const findings = yield* brokenScriptFindings(run, withinMs)
    const headline = `${describeRun(run)} exited with status 2, but it looks broken. ${consequence}`
    if (findings.length > 0) yield* notifier.notify("warn", [headline, ...asLines(findings)].join("\n"))
  })

export const showSystemMessage = ({ hook, output }: HookRun) => {
  const message = nonBlank(output.json.systemMessage)
  return message === undefined
    ? Effect.void
    : Effect.flatMap(Notifier, (notifier) => notifier.notify("warn", `The ${nameOf(hook)} says: ${message}`))
}

export type RunVerdict = "pass" | "rewrite" | "ask" | "block" | "failure" | "ignored"

/** How the history states a hook. */
export const historyName = (hook: HookRun["hook"]): string => clipBytes(hook.description, 200)

export const record = ({ hook, event, durationMs, status }: HookRun, verdict: RunVerdict) =>
  Effect.gen(function* () {
    const history = yield* History
    history.record({
      time: new Date().toISOString(),
      project: yield* Project,
      event: event.name,
      tool: event.call && clipBytes(event.call.name, 100),
      hook: historyName(hook),
      file: hook.source.path,
      line: hook.line,
      durationMs,
      status,
      verdict,
    })
  })

/** A run, and what came of it. */
export interface ReportedRun extends HookRun {
  readonly outcome: RunVerdict
}
