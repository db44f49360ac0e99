import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { isStillApproved } from "../../config/trust/approvals.js"
import { type HookEvent, payloadOf } from "../../domain/event/hookEvent.js"
import { fileAndLine, nameOf } from "../../domain/hook/hook.js"
import type { MatchedHook } from "../../domain/hook/hookSet.js"
import { kindOf } from "../../domain/match/links.js"
import type { Failure } from "../../domain/result/failure.js"
import { CouldNotStart, DeadlineReached, NeedsReview, TimedOut, UncheckableCall } from "../../domain/result/failure.js"
import { failedOutput, readOutput } from "../../domain/result/hookOutput.js"
import type { HookRun } from "../../domain/result/outcome.js"
import { handlerTypeOf } from "../../handlers/HookHandlers.js"
import { disk } from "../../runtime/Disk.js"
import type { Session } from "../../session/Sessions.js"
import { stringifyJson } from "../../shared/exactJson.js"
import type { JsonObject } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { Notifier } from "../Notifier.js"
import { runSpan } from "../spans.js"
import { Tasks } from "../Tasks.js"
import type { RunServices } from "./request.js"
import { within } from "./within.js"

export interface HookRequest extends MatchedHook {
  readonly event: HookEvent
  readonly session: Session
  /** Which of an edit's inputs this run gets. */
  readonly input?: JsonObject
  /** When the answer is due, on the clock. */
  readonly deadline?: number
}

const MAX_LOGGED_LINES = 20

const refuse = (reason: string) => new CouldNotStart({ reason })

const SLOW_MATCHER = "its matcher took over 100 ms on this name; make the expression simpler"

const execute = ({ hook, event, session, matcherIsTooSlow }: HookRequest, payload: string, timeoutMs: number) =>
  Effect.gen(function* () {
    if (matcherIsTooSlow) return yield* refuse(SLOW_MATCHER)
    // The files are not read again in the middle of a run, but a script that changed there must not run unseen.
    if (!(yield* isStillApproved(hook))) return yield* new NeedsReview()
    const [type, { home }] = yield* Effect.all([handlerTypeOf(hook), Machine])
    const env = yield* session.variables.forHook(hook, event)
    const runIn = (cwd: string) =>
      type.run(hook.handler, { hook, project: hook.project, event, payload, env, cwd, timeoutMs })
    const cwd = event.directory ?? hook.project
    // Deleting the project must not turn the user's own guards off.
    return yield* Effect.catchTag(runIn(cwd), "CouldNotStart", (failure) =>
      hook.source.scope !== "project" && kindOf(disk, cwd) === undefined ? runIn(home) : failure,
    )
  })

const absorbEnvFile = (session: Session) =>
  Effect.gen(function* () {
    const notifier = yield* Notifier
    const ignored = (yield* session.variables.absorb).slice(0, MAX_LOGGED_LINES).filter(notifier.isNew)
    yield* Effect.forEach(ignored, (problem) => Effect.logWarning(problem))
    if (ignored.length > 0) yield* notifier.notify("warn", ignored.join("\n"))
  })

const STATUS: Partial<Record<Failure["_tag"], string>> = {
  TimedOut: "timeout",
  DeadlineReached: "deadline",
  HttpFailed: "http error",
  UnreadableOutput: "bad answer",
}

const OUT_OF_TIME = {
  payload: "",
  output: failedOutput(new DeadlineReached({ started: false })),
  exit: undefined,
  status: "deadline",
  durationMs: 0,
}

/** Runs one hook within its timeout and the deadline. Whatever happens, it gives a run. */
export const runHook = (request: HookRequest): Effect.Effect<HookRun, never, RunServices> =>
  Effect.gen(function* () {
    const { hook, event, spelling, input, deadline = Number.POSITIVE_INFINITY } = request
    const [notifier, tasks] = [yield* Notifier, yield* Tasks]
    const startedAt = yield* Clock.currentTimeMillis
    const limit = Math.min(hook.timeoutMs, deadline - startedAt)
    // In a burst thousands of calls end here, and all their answers are due.
    if (limit <= 0) return { hook, event, spelling, ...OUT_OF_TIME }
    let payload = ""

    const attempt = Effect.gen(function* () {
      payload = yield* Effect.try({
        try: () => stringifyJson(payloadOf(event, hook.mode, spelling, input)),
        catch: () => new UncheckableCall({ reason: "its arguments are nested too deeply" }),
      })
      return yield* within(execute(request, payload, limit), limit, () =>
        limit < hook.timeoutMs ? new DeadlineReached({ started: true }) : new TimedOut({ afterMs: hook.timeoutMs }),
      )
    })

    const { output, exit, status } = yield* attempt.pipe(
      Effect.catchAllDefect((defect) =>
        Effect.zipRight(
          Effect.logError("Internal error:", Cause.die(defect)),
          refuse("an internal error; see the log"),
        ),
      ),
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
        Effect.whenEffect(
          notifier.warnOnce(`The ${nameOf(hook)} (${fileAndLine(hook)}) was cancelled at shutdown.`),
          tasks.isClosing,
        ),
      ),
    )
    if (event.name === "SessionStart") yield* absorbEnvFile(request.session)
    yield* Effect.annotateCurrentSpan("hook.status", status)
    const run: HookRun = {
      hook,
      event,
      spelling,
      payload,
      output,
      exit,
      status,
      durationMs: (yield* Clock.currentTimeMillis) - startedAt,
    }
    return run
  }).pipe(runSpan(request.hook))
