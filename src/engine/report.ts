import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import { liveServices } from "effect/DefaultServices"
import * as Effect from "effect/Effect"
import { Tracer } from "effect/Tracer"
import { Options } from "../config/Options.js"
import type { EventName } from "../domain/event/eventName.js"
import { error, type Finding } from "../domain/hook/diagnostic.js"
import { fileAndLine, type Hook, MODES, nameOf } from "../domain/hook/hook.js"
import { nonBlank } from "../domain/result/hookOutput.js"
import type { HookRun, ReportedRun } from "../domain/result/outcome.js"
import { isShellsOwnError, needsBash } from "../domain/result/shellErrors.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { Hide } from "../domain/secrets/Hide.js"
import { handlerFindings } from "../handlers/HookHandlers.js"
import { History, type HistoryEntry } from "../runtime/History.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { Machine, Project } from "../shared/Machine.js"
import { clipBytes, withoutUrlSecrets } from "../shared/text.js"
import type { EventRequest } from "./eventRequest.js"
import { Notifier } from "./Notifier.js"

/** Effect's own, whose spans nobody can read. They would still cost a tenth of a call. */
const UNREAD_TRACER = Context.get(liveServices, Tracer)

/** A span ends with its effect's result, and ours hold payloads, so the result is carried past it. */
const span =
  <Result>(name: string, attributes: Record<string, string>, ofResult = (_: Result) => ({})) =>
  <A extends Result, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
    Effect.tracerWith((tracer) => {
      if (tracer === UNREAD_TRACER) return effect
      let result: A
      const kept = Effect.flatMap(effect, (value) => {
        result = value
        return Effect.annotateCurrentSpan(ofResult(value))
      })
      return Effect.map(Effect.withSpan(kept, name, { attributes, captureStackTrace: false }), () => result)
    })

export const eventSpan = ({ name, call }: { readonly name: EventName; readonly call?: { readonly name: string } }) =>
  span("hook.event", { "hook.event": name, ...(call && { "hook.tool": call.name }) })

export const runSpan = (hook: Hook) =>
  span("hook.run", { "hook.event": hook.event, "hook.source": fileAndLine(hook) }, ({ status }: HookRun) => ({
    "hook.status": status,
  }))

type Row = Pick<HistoryEntry, "verdict" | "status"> & { readonly durationMs?: number }

/** Adds a row about a hook or a rule to the history. The call is known there only by its id. */
export const record = Effect.fnUntraced(function* (
  subject: Hook | RuleEntry,
  row: Row,
  { event, dryRun }: EventRequest,
) {
  const [history, project, { env }, hide] = [yield* History, yield* Project, yield* Machine, yield* Hide]
  history.record({
    time: new Date().toISOString(),
    project,
    event: event.name,
    tool: event.call && clipBytes(event.call.name, 100),
    hook: clipBytes(hide(withoutUrlSecrets("text" in subject ? subject.text : subject.description)), 200),
    ...("text" in subject ? { rule: true } : { id: subject.id }),
    file: subject.source.path,
    line: subject.line,
    durationMs: 0,
    ...row,
    session: event.sessionId && clipBytes(event.sessionId, 100),
    call: event.call?.id && clipBytes(event.call.id, 100),
    agent: env.ZOT_SWARM_AGENT_ID || undefined,
    dryRun: dryRun || undefined,
  })
})

/** Claude Code acts on these, and zot has no way to. */
const NEVER_USED = ["terminalSequence", "initialUserMessage", "sessionTitle", "watchPaths", "reloadSkills"]
const FOR_MODEL = ["updatedToolOutput", "updatedMCPToolOutput", "additionalContext"]
const BLOCK_IN_MODE_CLAUDE: ReadonlyArray<EventName> = ["UserPromptSubmit", "PostToolUse", "Stop", "SubagentStop"]

/** The part of a hook's answer that has no effect here. `inOtherMode` says that it would have one in mode `claude`. */
const unusedAnswer = ({ hook, event, verdict, output: { json, specific, text } }: ReportedRun) => {
  const isGiven = (key: string) => Boolean(specific[key] ?? json[key])
  const isZots = !MODES[hook.mode].readsOutput
  if (verdict === "ignored" && !hook.asyncRewake) {
    const why = hook.async ? "an async hook cannot block" : `${event.name} cannot block in mode ${hook.mode}`
    return {
      what: `objected, but ${why}`,
      inOtherMode: isZots && !hook.async && BLOCK_IN_MODE_CLAUDE.includes(event.name),
    }
  }
  // zot's own hooks print for their logs. One in Claude's files that prints here means it as context.
  const isContext = text && hook.source.family === "claude" && /^(SessionStart|UserPromptSubmit)$/.test(event.name)
  const forModel = isZots && (FOR_MODEL.find(isGiven) ?? (isContext && "text"))
  if (forModel) return { what: `printed ${forModel}, which the model does not get in mode zot`, inOtherMode: true }
  const never = NEVER_USED.find(isGiven)
  return never && { what: `printed ${never}, which has no effect in zot`, inOtherMode: false }
}

/** How long a look at the disk may take: while zot waits for an answer, and otherwise. */
const EXPLAIN_MS = { beforeDeadline: 250, otherwise: 30_000 }

/** What shells and interpreters say as they exit 2 by accident. */
const SHELL_ERROR =
  /No such file|cannot open|can't open|not found|syntax error|illegal|invalid option|bad substitution/i

export const describeRun = ({ hook }: Pick<HookRun, "hook">): string => `The ${nameOf(hook)} (${fileAndLine(hook)})`

const explain = ({ hook }: HookRun, deadline: number | undefined) =>
  Clock.currentTimeMillis.pipe(
    Effect.map((now) => (deadline ? Math.min(deadline - now, EXPLAIN_MS.beforeDeadline) : EXPLAIN_MS.otherwise)),
    Effect.flatMap((limit) => Effect.timeout(handlerFindings(hook), Math.max(0, limit))),
    Effect.orElseSucceed((): ReadonlyArray<Finding> => []),
  )

/** What shows that this run's exit 2 is an accident, such as a missing script, and no answer. */
export const exitTwoFaults = Effect.fnUntraced(function* (run: HookRun, deadline?: number) {
  const { stderr } = run.output
  if (run.exit !== 2) return []
  const isOwnError = isShellsOwnError(stderr, run.hook.description)
  if (!isOwnError && stderr !== "" && !SHELL_ERROR.test(stderr)) return []
  const errors = (yield* explain(run, deadline)).filter(({ severity }) => severity === "error")
  if (!isOwnError) return errors.filter(({ code }) => code === "missing-script")
  const fix = needsBash(stderr) ? "Run the hook with bash." : "Correct the hook."
  return errors.length > 0 ? errors : [error("shell-error", "That status is the shell's own error.", fix)]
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
export const reportRun = Effect.fnUntraced(function* (run: ReportedRun, consequence: string, request: EventRequest) {
  const { hook, event, output, verdict, status, durationMs } = run
  yield* record(hook, { durationMs, status, verdict }, request)
  const unused = unusedAnswer(run)
  const notifier = yield* Notifier
  const isGuard = event.name === "PreToolUse"
  const isNew = isGuard ? notifier.isNewInPrompt : notifier.isNew
  const deadline = request.arrivedAt === undefined ? undefined : request.arrivedAt + DEADLINE_MS
  const subject = describeRun(run)
  const warn = (...lines: ReadonlyArray<string>) => notifier.notify("warn", lines.filter(Boolean).join("\n"))
  const stderr = output.stderr && `stderr: ${output.stderr}`

  if (output.failure !== undefined && verdict !== "pass" && verdict !== "ignored") {
    const headline = `${subject} ${output.failure.message}. ${consequence}`.trim()
    yield* Effect.logWarning(`${fileAndLine(hook)}: ${event.name} hook failed: ${output.failure._tag}, ${status}`)
    if (isNew(headline)) yield* warn(headline, ...(yield* causesOf(run, deadline)), stderr)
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
  if (unused && isNew(`${subject} ${unused.what}`)) {
    const fix = (yield* Options).mode === "zot" ? "Run /hooks mode auto." : 'Add "mode": "claude" to its file.'
    yield* warn(`${subject} ${unused.what}.`, unused.inOtherMode ? fix : "", output.reason ?? "")
  }
})
