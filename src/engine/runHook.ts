import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Fiber from "effect/Fiber"
import { isStillApproved } from "../config/trust/applyTrust.js"
import { payloadOf } from "../domain/event/hookEvent.js"
import type { Hook } from "../domain/hook/hook.js"
import type { MatchedHook } from "../domain/hook/hookSet.js"
import { conditionHolds } from "../domain/match/condition.js"
import { kindOf } from "../domain/match/links.js"
import {
  CouldNotStart,
  DeadlineReached,
  type HookFailure,
  NeedsReview,
  TimedOut,
  UncheckableCall,
} from "../domain/result/failure.js"
import { failedOutput, readOutput } from "../domain/result/hookOutput.js"
import { type HookRun, type ReportedRun, type SkipReason, withFailure } from "../domain/result/outcome.js"
import { withOpenedPath } from "../domain/tool/arguments.js"
import { claudeInputs, joinRewrites, readRewrite } from "../domain/tool/spelling.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { handlerTypeOf } from "../handlers/HookHandlers.js"
import { Disk } from "../runtime/Disk.js"
import { type JsonObject, stringifyJson } from "../shared/json.js"
import { Machine, Project } from "../shared/Machine.js"
import { endsBy } from "../shared/waitGroup.js"
import type { EventRequest, Work } from "./eventRequest.js"
import { contextOf, type Decider, plainVerdict } from "./events/decider.js"
import { asReminder, renderText } from "./modelText.js"
import { Notifier } from "./Notifier.js"
import { describeRun, exitTwoFaults, reportRun, runSpan } from "./report.js"
import { Tasks } from "./Tasks.js"

interface HookRequest extends MatchedHook, EventRequest {
  /** When the answer is due, on the clock. */
  readonly deadline?: number
}

const refuse = (reason: string) => new CouldNotStart({ reason })

const SLOW_MATCHER = "its matcher took over 100 ms on this name; make the expression simpler"

const STATUS: Partial<Record<HookFailure["_tag"], string>> = {
  TimedOut: "timeout",
  DeadlineReached: "deadline",
  HttpFailed: "http error",
  UnreadableOutput: "bad answer",
}

/** Answer first, reap afterwards: `Effect.timeout` alone would wait for the finalizers of a team's ProcessRunner. */
const within = <A, E, R, Late>(work: Effect.Effect<A, E, R>, time: number, onTimeout: () => Late) =>
  Effect.uninterruptibleMask((restore) =>
    Effect.flatMap(Effect.forkDaemon(Effect.interruptible(work)), (fiber) =>
      restore(endsBy(fiber, time)).pipe(
        Effect.flatMap((ended): Effect.Effect<A, E | Late> => (ended ? Fiber.join(fiber) : Effect.fail(onTimeout()))),
        Effect.onError(() => Fiber.interruptFork(fiber)),
      ),
    ),
  )

const execute = Effect.fnUntraced(function* (
  { hook, event, session, matcherIsTooSlow }: HookRequest,
  payload: string,
  timeoutMs: number,
) {
  if (matcherIsTooSlow) return yield* refuse(SLOW_MATCHER)
  // The files are not read again in the middle of a run, but a script that changed there must not run unseen.
  if (!(yield* isStillApproved(hook))) return yield* new NeedsReview()
  const [type, { home }, disk] = [yield* handlerTypeOf(hook), yield* Machine, yield* Disk]
  const [env, { project }] = [yield* session.variables.forHook(hook, event), hook]
  const runIn = (cwd: string) =>
    Effect.suspend(() => type.run(hook.handler, { hook, project, event, payload, env, cwd, timeoutMs }))
  // A hook of another folder than the project runs in its own, wherever the event was.
  const cwd = (project === (yield* Project) && event.directory) || project
  return yield* runIn(cwd).pipe(
    // Deleting the project must not turn the user's own guards off.
    Effect.catchTag("CouldNotStart", (failure) =>
      hook.source.scope !== "project" && kindOf(disk, cwd) === undefined ? runIn(home) : failure,
    ),
    Effect.catchAllDefect((defect) =>
      Effect.zipRight(Effect.logError("Internal error:", Cause.die(defect)), refuse("an internal error; see the log")),
    ),
  )
})

/**
 * Calls a hook's handler once, within its timeout and the deadline, and reads the result. Whatever the handler does,
 * it gives a run. `input` picks one of an edit's inputs.
 */
const callHandler = (request: HookRequest, input?: JsonObject): Work<HookRun> =>
  Effect.gen(function* () {
    const { hook, event, spelling, deadline = Number.POSITIVE_INFINITY } = request
    const [notifier, tasks, startedAt] = [yield* Notifier, yield* Tasks, yield* Clock.currentTimeMillis]
    const limit = Math.min(hook.timeoutMs, deadline - startedAt)
    let payload = ""

    const { output, exit, status } = yield* Effect.gen(function* () {
      if (limit <= 0) return yield* new DeadlineReached({ started: false })
      payload = yield* Effect.try({
        try: () => stringifyJson(payloadOf(event, hook.mode, spelling, input)),
        catch: () => new UncheckableCall({ reason: "its arguments are nested too deeply" }),
      })
      return yield* within(execute(request, payload, limit), startedAt + limit, () =>
        limit < hook.timeoutMs ? new DeadlineReached({ started: true }) : new TimedOut({ afterMs: hook.timeoutMs }),
      )
    }).pipe(
      Effect.tap(({ caveat }) => (caveat === undefined ? Effect.void : notifier.warnOnce(`For hooks, ${caveat}`))),
      Effect.match({
        onSuccess: (result) => ({
          output: readOutput(result, hook),
          exit: result.exit,
          status: typeof result.exit === "number" ? `exit ${result.exit}` : result.exit,
        }),
        onFailure: (failure) => ({
          output: failedOutput(failure),
          exit: undefined,
          status: STATUS[failure._tag] ?? "not started",
        }),
      }),
      Effect.onInterrupt(() =>
        Effect.whenEffect(notifier.warnOnce(`${describeRun(request)} was cancelled at shutdown.`), tasks.isClosing),
      ),
    )
    yield* request.session.variables.afterRun(hook)
    const durationMs = (yield* Clock.currentTimeMillis) - startedAt
    return { hook, event, spelling, payload, output, exit, status, durationMs }
  }).pipe(runSpan(request.hook))

/** What became of one hook: its runs, or why there are none. */
export interface HookResult {
  readonly hook: Hook
  readonly runs: ReadonlyArray<ReportedRun>
  readonly skipped?: SkipReason
}

const REPLACEMENTS_AT_ONCE = 8
const TOO_MANY = "it has too many replacements; split the edit"

/** Shows a call to a guard: once, or once for each replacement of an edit in Claude's spelling. */
const showCall = Effect.fnUntraced(function* (request: HookRequest, call: ToolCall) {
  const [{ spelling, event }, disk] = [request, yield* Disk]
  const inputs = spelling === "claude" ? claudeInputs(call, event.cwd) : [undefined]
  const rewrites: Array<JsonObject | undefined> = inputs.map(() => undefined)
  let isDecided = false
  let someFinished = false

  const show = Effect.fnUntraced(function* (input: JsonObject | undefined, index: number) {
    if (isDecided) return []
    const run = yield* callHandler(request, input)
    const { failure, decision, specific } = run.output
    const late = failure?._tag === "DeadlineReached"
    someFinished ||= !late
    isDecided ||= decision === "deny" || (late && !failure.started)
    // The hook works and the edit is too long for it. Failing open would let the model hide a change in padding.
    if (late && someFinished) return [withFailure(run, new UncheckableCall({ reason: TOO_MANY }))]
    if (specific.updatedInput == null || decision === "deny" || decision === "defer") return [run]
    const rewrite = readRewrite(call, spelling, specific.updatedInput, event.cwd)
    if (Either.isLeft(rewrite)) return [withFailure(run, rewrite.left)]
    rewrites[index] = rewrite.right
    return [run]
  })

  const each = yield* Effect.forEach(inputs, show, { concurrency: Math.min(inputs.length, REPLACEMENTS_AT_ONCE) })
  const joined = joinRewrites(call, rewrites, event.cwd)
  return each.flat().map((run, index): HookRun => {
    if (index > 0) return run
    return Either.isLeft(joined)
      ? withFailure(run, joined.left)
      : { ...run, rewrite: joined.right && withOpenedPath({ ...call, args: joined.right }, disk).args }
  })
})

/** With no answer due, there is time to look at the disk, and no reason to wait for the other hooks. */
const reportAtOnce = Effect.fnUntraced(function* (run: ReportedRun, request: EventRequest) {
  const checked = { ...run, faults: yield* exitTwoFaults(run) }
  yield* reportRun(checked, run.event.name === "PreToolUse" ? "The call went ahead." : "", request)
  return checked
})

/** An `async` hook has its own timeout and no deadline. */
const inBackground = Effect.fnUntraced(function* (request: HookRequest) {
  const run = yield* callHandler({ ...request, deadline: undefined })
  const reported = yield* reportAtOnce({ ...run, verdict: plainVerdict(run) }, { ...request, arrivedAt: undefined })
  if (request.onAsyncRun) yield* request.onAsyncRun(reported, yield* renderText(contextOf(run), asReminder))
})

/** Whether a hook's `if` lets it run for this event. */
export const conditionAllows = (
  { condition, project }: Pick<Hook, "condition" | "project">,
  { call, cwd }: EventRequest["event"],
) =>
  condition === undefined
    ? Effect.succeed(true)
    : Effect.zipWith(Machine, Disk, ({ home }, disk) => conditionHolds(condition, call, { project, home, cwd, disk }))

/** Gives one matched hook its turn: tests its `if`, calls it, and has the event's decider read the result. */
export const runHook = (request: HookRequest, decider: Decider): Work<HookResult> =>
  Effect.gen(function* () {
    const { hook, event } = request
    if (!(yield* conditionAllows(hook, event))) return { hook, runs: [], skipped: "if" }
    if (hook.async) {
      yield* (yield* Tasks).spawn(inBackground(request))
      return { hook, runs: [], skipped: "async" }
    }
    const judged = (run: HookRun) => ({ ...run, verdict: (decider.verdict ?? plainVerdict)(run) })
    if (event.name === "PreToolUse" && event.call)
      return { hook, runs: (yield* showCall(request, event.call)).map(judged) }
    const raw = yield* callHandler(request)
    const run = judged(decider.read?.(raw) ?? raw)
    return { hook, runs: [request.arrivedAt === undefined ? yield* reportAtOnce(run, request) : run] }
  })
