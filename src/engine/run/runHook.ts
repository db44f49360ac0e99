import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { digestOf } from "../../config/trust.js"
import { type HookEvent, payloadOf } from "../../domain/event/hookEvent.js"
import { fileAndLine, nameOf } from "../../domain/hook/hook.js"
import type { MatchedHook } from "../../domain/hook/hookSet.js"
import {
  CouldNotStart,
  DeadlineReached,
  type HookFailure,
  TimedOut,
  UncheckableCall,
} from "../../domain/result/failure.js"
import { failedOutput, readOutput } from "../../domain/result/hookOutput.js"
import type { HookRun } from "../../domain/result/outcome.js"
import { handlerTypeOf, hookInfo } from "../../handlers/HookHandlers.js"
import type { JsonObject } from "../../shared/json.js"
import { Notifier } from "../Notifier.js"
import type { Session } from "../session/Sessions.js"
import { runSpan } from "./spans.js"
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

const execute = ({ hook, event, session }: HookRequest, payload: string, timeoutMs: number) =>
  Effect.gen(function* () {
    // The files are not read again in the middle of a run, but a script that changed there must not run unseen.
    if (hook.approvedAs !== undefined && hook.approvedAs !== (yield* digestOf(hook)))
      return yield* refuse("its script changed after you approved it; see `/hooks trust`")
    const [type, info] = yield* Effect.all([handlerTypeOf(hook), hookInfo(hook)])
    const env = yield* session.variables.forHook(info.hook, event)
    return yield* type.run(hook.handler, {
      ...info,
      event,
      payload,
      env,
      cwd: event.directory ?? info.project,
      timeoutMs,
    })
  })

const absorbEnvFile = (session: Session) =>
  Effect.gen(function* () {
    const notifier = yield* Notifier
    const ignored = (yield* session.variables.absorb).slice(0, MAX_LOGGED_LINES).filter(notifier.isNew)
    yield* Effect.forEach(ignored, (problem) => Effect.logWarning(problem))
    if (ignored.length > 0) yield* notifier.notify("warn", ignored.join("\n"))
  })

const STATUS: Partial<Record<HookFailure["_tag"], string>> = {
  TimedOut: "timeout",
  DeadlineReached: "deadline",
  HttpFailed: "http error",
}

/** Runs one hook within its timeout and the deadline. Whatever happens, it gives a run. */
export const runHook = (request: HookRequest) =>
  Effect.gen(function* () {
    const { hook, event, spelling, input, deadline = Number.POSITIVE_INFINITY } = request
    const notifier = yield* Notifier
    const startedAt = yield* Clock.currentTimeMillis
    const limit = Math.min(hook.timeoutMs, deadline - startedAt)
    let payload = ""

    const attempt = Effect.gen(function* () {
      if (limit <= 0) return yield* new DeadlineReached({ started: false })
      payload = yield* Effect.try({
        try: () => JSON.stringify(payloadOf(event, hook.mode, spelling, input)),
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
          output: readOutput(result),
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
        notifier.warnOnce(`The ${nameOf(hook)} (${fileAndLine(hook)}) was cancelled at shutdown.`),
      ),
    )
    if (event.name === "SessionStart") yield* absorbEnvFile(request.session)
    yield* Effect.annotateCurrentSpan("hook.status", status)
    const run: HookRun = {
      hook,
      event,
      payload,
      output,
      exit,
      status,
      durationMs: (yield* Clock.currentTimeMillis) - startedAt,
    }
    return run
  }).pipe(runSpan(request.hook))
