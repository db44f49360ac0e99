import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { isStillApproved } from "../config/trust/applyTrust.js"
import { payloadOf } from "../domain/event/hookEvent.js"
import { fileAndLine, nameOf } from "../domain/hook/hook.js"
import type { MatchedHook } from "../domain/hook/hookSet.js"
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
import type { HookRun } from "../domain/result/outcome.js"
import { handlerTypeOf } from "../handlers/HookHandlers.js"
import { Disk } from "../runtime/Disk.js"
import { type JsonObject, stringifyJson } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import { Project } from "../shared/Project.js"
import { endsBy } from "../shared/waitGroup.js"
import type { EventRequest, Work } from "./eventRequest.js"
import { Notifier } from "./Notifier.js"
import { runSpan } from "./report.js"
import { Tasks } from "./Tasks.js"

export interface HookRequest extends MatchedHook, EventRequest {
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

const execute = ({ hook, event, session, matcherIsTooSlow }: HookRequest, payload: string, timeoutMs: number) =>
  Effect.gen(function* () {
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
        Effect.zipRight(
          Effect.logError("Internal error:", Cause.die(defect)),
          refuse("an internal error; see the log"),
        ),
      ),
    )
  })

/**
 * Calls a hook's handler once, within its timeout and the deadline, and reads the result. Whatever the handler does,
 * it gives a run. `input` picks one of an edit's inputs.
 */
export const callHandler = (request: HookRequest, input?: JsonObject): Work<HookRun> =>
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
        Effect.whenEffect(
          notifier.warnOnce(`The ${nameOf(hook)} (${fileAndLine(hook)}) was cancelled at shutdown.`),
          tasks.isClosing,
        ),
      ),
    )
    yield* request.session.variables.afterRun(hook)
    yield* Effect.annotateCurrentSpan("hook.status", status)
    const durationMs = (yield* Clock.currentTimeMillis) - startedAt
    return { hook, event, spelling, payload, output, exit, status, durationMs }
  }).pipe(runSpan(request.hook))
