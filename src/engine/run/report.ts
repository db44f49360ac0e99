import * as Effect from "effect/Effect"
import { diagnoseCommand } from "../../check/command.js"
import { diagnoseTimeout } from "../../check/definition.js"
import type { Finding } from "../../domain/hook/diagnostic.js"
import { commandText, nameOf, placeOf } from "../../domain/hook/hook.js"
import { nonBlank } from "../../domain/result/hookOutput.js"
import { History } from "../../runtime/History.js"
import { Project } from "../../shared/Project.js"
import { clipBytes } from "../../shared/text.js"
import { Notes } from "../Notifier.js"
import type { Run } from "./runHook.js"

const EXPLAIN_MS = 250

/** What shells and interpreters say as they exit 2 by accident. */
const ACCIDENT = /No such file|cannot open|can't open|not found|syntax error|illegal|invalid option/i

export const subjectOf = ({ hook }: Pick<Run, "hook">): string => `The ${nameOf(hook)} (${placeOf(hook)})`

const explain = ({ hook }: Run, withinMs: number) =>
  diagnoseCommand(hook).pipe(
    Effect.timeout(Math.max(0, Math.min(withinMs, EXPLAIN_MS))),
    Effect.orElseSucceed((): ReadonlyArray<Finding> => []),
  )

/** The faults that would make this run's exit 2 an accident, such as a missing script. */
export const accidentsOf = (run: Run, withinMs = EXPLAIN_MS) =>
  run.status === "exit 2" && (run.reply.stderr === "" || ACCIDENT.test(run.reply.stderr))
    ? Effect.map(explain(run, withinMs), (findings) => findings.filter(({ severity }) => severity === "error"))
    : Effect.succeed([])

const asLines = (findings: ReadonlyArray<Finding>) => findings.slice(0, 2).map(({ cause, fix }) => `${cause} ${fix}`)

/** Tells the user about a failure, once for each hook and cause. `consequence` says what it cost. */
export const reportFailure = (run: Run, consequence: string, withinMs = EXPLAIN_MS) =>
  Effect.gen(function* () {
    const { failure, stderr } = run.reply
    if (failure === undefined) return
    const notes = yield* Notes
    const headline = `${subjectOf(run)} ${failure.message}. ${consequence}`.trim()
    yield* Effect.logWarning(`${placeOf(run.hook)}: ${run.event.name} hook failed: ${failure._tag}, ${run.status}`)
    if (!notes.isNew(headline)) return
    const findings =
      failure._tag === "DeadlineReached" ? [diagnoseTimeout(run.hook) ?? []].flat() : yield* explain(run, withinMs)
    yield* notes.say("warn", [headline, ...asLines(findings), ...(stderr ? [`stderr: ${stderr}`] : [])].join("\n"))
  })

/** Warns when an exit 2 looks like a block and is really a broken hook. */
export const reportAccident = (run: Run, consequence: string, withinMs = EXPLAIN_MS) =>
  Effect.gen(function* () {
    const notes = yield* Notes
    if (run.status !== "exit 2" || !notes.isNew(`${subjectOf(run)} ${ACCIDENT.test(run.reply.stderr)}`)) return
    const findings = yield* accidentsOf(run, withinMs)
    const headline = `${subjectOf(run)} exited with status 2, but it looks broken. ${consequence}`
    if (findings.length > 0) yield* notes.say("warn", [headline, ...asLines(findings)].join("\n"))
  })

export const showSystemMessage = ({ hook, reply }: Run) => {
  const message = nonBlank(reply.json.systemMessage)
  return message === undefined
    ? Effect.void
    : Effect.flatMap(Notes, (notes) => notes.say("warn", `The ${nameOf(hook)} says: ${message}`))
}

export type Outcome = "pass" | "rewrite" | "ask" | "block" | "failure" | "ignored"

/** How the history states a hook. */
export const historyName = (hook: Run["hook"]): string => clipBytes(commandText(hook.handler), 200)

export const record = ({ hook, event, durationMs, status }: Run, verdict: Outcome) =>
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
export interface Judged extends Run {
  readonly outcome: Outcome
}
