import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Finding } from "../../domain/hook/diagnostic.js"
import { error } from "../../domain/hook/diagnostic.js"
import { fileAndLine, nameOf } from "../../domain/hook/hook.js"
import { MODES } from "../../domain/hook/modes.js"
import { nonBlank } from "../../domain/result/hookOutput.js"
import type { HookRun, ReportedRun } from "../../domain/result/outcome.js"
import { isShellsOwnError, needsBash } from "../../domain/result/shellErrors.js"
import { unusedOutput } from "../../domain/result/unusedOutput.js"
import { handlerFindings } from "../../handlers/HookHandlers.js"
import { DEADLINE_MS } from "../../shared/limits.js"
import { Notifier } from "../Notifier.js"
import { record } from "./record.js"
import type { EventRequest } from "./request.js"

/** How long a look at the disk may take: while zot waits for an answer, and otherwise. */
const EXPLAIN_MS = { beforeDeadline: 250, otherwise: 30_000 }

/** What shells and interpreters say as they exit 2 by accident. */
const SHELL_ERROR =
  /No such file|cannot open|can't open|not found|syntax error|illegal|invalid option|bad substitution/i

export const describeRun = ({ hook }: Pick<HookRun, "hook">): string => `The ${nameOf(hook)} (${fileAndLine(hook)})`

const explain = ({ hook }: HookRun, deadline: number | undefined) =>
  Effect.flatMap(Clock.currentTimeMillis, (now) =>
    Effect.timeout(
      handlerFindings(hook),
      deadline === undefined ? EXPLAIN_MS.otherwise : Math.max(0, Math.min(deadline - now, EXPLAIN_MS.beforeDeadline)),
    ),
  ).pipe(Effect.orElseSucceed((): ReadonlyArray<Finding> => []))

const ownError = (stderr: string) =>
  error(
    "shell-error",
    "That status is the shell's own error.",
    needsBash(stderr) ? "Run the hook with bash." : "Correct the hook.",
  )

/** What shows that this run's exit 2 is an accident, such as a missing script, and no answer. */
export const exitTwoFaults = (run: HookRun, deadline?: number) =>
  Effect.gen(function* () {
    const { stderr } = run.output
    if (run.exit !== 2) return []
    const isOwnError = isShellsOwnError(stderr, run.hook.description)
    if (!isOwnError && stderr !== "" && !SHELL_ERROR.test(stderr)) return []
    const errors = (yield* explain(run, deadline)).filter(({ severity }) => severity === "error")
    if (isOwnError) return errors.length > 0 ? errors : [ownError(stderr)]
    return errors.filter(({ code }) => code === "missing-script")
  })

const asLines = (findings: ReadonlyArray<Finding>) =>
  findings
    .filter(({ severity }) => severity !== "note")
    .slice(0, 2)
    .map(({ cause, fix }) => `${cause} ${fix}`)

const LET_IT_WAIT = 'To let it take longer, add "onDeadline": "wait" to it.'

const causesOf = (run: HookRun, deadline: number | undefined) =>
  run.output.failure?._tag === "DeadlineReached"
    ? Effect.succeed(run.event.name === "PreToolUse" ? [LET_IT_WAIT] : [])
    : Effect.map(explain(run, deadline), asLines)

/**
 * Records a run, and tells the user what went wrong in it: once in a session for each cause, and for a guard once in
 * each prompt. `consequence` says what a failure cost.
 */
export const reportRun = (run: ReportedRun, consequence: string, request: EventRequest) =>
  Effect.gen(function* () {
    const { hook, event, output, verdict, status, durationMs } = run
    yield* record(hook, { durationMs, status, verdict }, request)
    if (verdict === "pass" && Object.keys(output.json).length === 0) return
    const notifier = yield* Notifier
    const isGuard = event.name === "PreToolUse"
    const isNew = isGuard ? notifier.isNewInPrompt : notifier.isNew
    const deadline = request.arrivedAt === undefined ? undefined : request.arrivedAt + DEADLINE_MS
    const subject = describeRun(run)
    const warn = (...lines: ReadonlyArray<string>) => notifier.notify("warn", lines.filter(Boolean).join("\n"))
    const stderr = output.stderr && `stderr: ${output.stderr}`

    if (output.failure !== undefined && verdict !== "pass" && verdict !== "ignored") {
      const headline = `${subject} ${output.failure.message}. ${consequence}`.trim()
      const isNews = isNew(headline)
      // The history has every run. The log need not repeat a whole burst.
      if (isNews || output.failure._tag !== "DeadlineReached")
        yield* Effect.logWarning(`${fileAndLine(hook)}: ${event.name} hook failed: ${output.failure._tag}, ${status}`)
      if (isNews) yield* warn(headline, ...(yield* causesOf(run, deadline)), stderr)
    }
    if (output.warning !== undefined && isNew(`${subject} ${output.warning}`))
      yield* warn(`${subject} ${output.warning}.`, stderr)
    if (run.exit === 2 && isNew(`${subject} ${SHELL_ERROR.test(output.stderr)} ${run.faults?.length}`)) {
      const faults = run.faults ?? (yield* exitTwoFaults(run, deadline))
      const headline = `${subject} exited with status 2, but it looks broken. ${consequence}`.trim()
      if (faults.length > 0) yield* warn(headline, ...asLines(faults), stderr)
    }
    const message = nonBlank(output.json.systemMessage)
    if (message !== undefined && (MODES[hook.mode].readsOutput || isGuard))
      yield* warn(`The ${nameOf(hook)} says: ${message}`)
    if (verdict === "ignored" && !hook.asyncRewake) {
      const why = hook.async ? "an async hook cannot block" : `${event.name} cannot block in mode ${hook.mode}`
      const headline = `${subject} objected, but ${why}.`
      if (isNew(headline)) yield* warn(headline, output.reason ?? "")
    }
    const unused = unusedOutput(run)
    if (unused && notifier.isNew(`${subject} ${unused.text}`))
      yield* notifier.notify(unused.level, `${subject} ${unused.text}.`)
  })
