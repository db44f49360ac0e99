import { FileSystem } from "@effect/platform/FileSystem"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { urlAllowed } from "../../check/definition.js"
import { digestOf } from "../../config/trust.js"
import { type HookEvent, payloadOf } from "../../domain/event/hookEvent.js"
import { type Hook, nameOf, placeOf } from "../../domain/hook/hook.js"
import type { Candidate } from "../../domain/hook/hookSet.js"
import { argvOf, placeVariables } from "../../domain/hook/variables.js"
import {
  CouldNotStart,
  DeadlineReached,
  type HookFailure,
  TimedOut,
  UncheckableCall,
} from "../../domain/result/failure.js"
import { failedReply, type Reply, readReply } from "../../domain/result/hookOutput.js"
import { postHook } from "../../handlers/http.js"
import { ProcessRunner } from "../../runtime/ProcessRunner.js"
import type { JsonObject } from "../../shared/json.js"
import { Project } from "../../shared/Project.js"
import { Notes } from "../Notifier.js"
import type { Session } from "../session/Sessions.js"
import { runSpan } from "./spans.js"
import { within } from "./within.js"

export interface Invocation extends Candidate {
  readonly event: HookEvent
  readonly session: Session
  /** Which of an edit's inputs this run gets. */
  readonly input?: JsonObject
  /** When the answer is due, on the clock. */
  readonly deadline?: number
}

/** One run of one hook. */
export interface Run {
  readonly hook: Hook
  readonly event: HookEvent
  readonly payload: string
  readonly reply: Reply
  /** `exit 0`, a signal's name, `timeout` and the like. */
  readonly status: string
  readonly durationMs: number
}

const MAX_LOGGED_LINES = 20

const refuse = (reason: string) => new CouldNotStart({ reason })

const execute = ({ hook, event, session }: Invocation, payload: string, timeoutMs: number) =>
  Effect.gen(function* () {
    const { handler, source } = hook
    // The files are not read again in the middle of a run, but a script that changed there must not run unseen.
    if (hook.approvedAs !== undefined && hook.approvedAs !== (yield* digestOf(hook)))
      return yield* refuse("its script changed after you approved it; see `/hooks trust`")
    const env = yield* session.variables.forHook(hook, event)
    if (handler.type === "http")
      return yield* urlAllowed(handler.url, hook.allowedUrls)
        ? postHook(handler, payload, env)
        : refuse("allowedHttpHookUrls does not list its address")
    if (source.owner?.kind === "plugin")
      yield* Effect.ignore((yield* FileSystem).makeDirectory(source.owner.data, { recursive: true }))
    const project = yield* Project
    const argv = argvOf(handler, placeVariables(hook, project))
    const cwd = event.directory ?? project
    return yield* (yield* ProcessRunner).run({ hook, argv, cwd, env, stdin: `${payload}\n`, timeoutMs })
  })

const absorbEnvFile = (session: Session) =>
  Effect.gen(function* () {
    const notes = yield* Notes
    const ignored = (yield* session.variables.absorb).slice(0, MAX_LOGGED_LINES).filter(notes.isNew)
    yield* Effect.forEach(ignored, (problem) => Effect.logWarning(problem))
    if (ignored.length > 0) yield* notes.say("warn", ignored.join("\n"))
  })

const STATUS: Partial<Record<HookFailure["_tag"], string>> = {
  TimedOut: "timeout",
  DeadlineReached: "deadline",
  HttpFailed: "http error",
}

/** Runs one hook within its timeout and the deadline. Whatever happens, it gives a run. */
export const invoke = (invocation: Invocation) =>
  Effect.gen(function* () {
    const { hook, event, spelling, input, deadline = Number.POSITIVE_INFINITY } = invocation
    const notes = yield* Notes
    const startedAt = yield* Clock.currentTimeMillis
    const limit = Math.min(hook.timeoutMs, deadline - startedAt)
    let payload = ""

    const attempt = Effect.gen(function* () {
      if (limit <= 0) return yield* new DeadlineReached({ started: false })
      payload = yield* Effect.try({
        try: () => JSON.stringify(payloadOf(event, hook.mode, spelling, input)),
        catch: () => new UncheckableCall({ reason: "its arguments are nested too deeply" }),
      })
      return yield* within(execute(invocation, payload, limit), limit, () =>
        limit < hook.timeoutMs ? new DeadlineReached({ started: true }) : new TimedOut({ afterMs: hook.timeoutMs }),
      )
    })

    const { reply, status } = yield* attempt.pipe(
      Effect.catchAllDefect((defect) =>
        Effect.zipRight(
          Effect.logError("Internal error:", Cause.die(defect)),
          refuse("an internal error; see the log"),
        ),
      ),
      Effect.tap(({ caveat }) => (caveat === undefined ? Effect.void : notes.warnOnce(`For hooks, ${caveat}`))),
      Effect.match({
        onSuccess: (result) => ({
          reply: readReply(result),
          status: typeof result.exit === "number" ? `exit ${result.exit}` : result.exit,
        }),
        onFailure: (failure) => ({ reply: failedReply(failure), status: STATUS[failure._tag] ?? "not started" }),
      }),
      Effect.onInterrupt(() => notes.warnOnce(`The ${nameOf(hook)} (${placeOf(hook)}) was cancelled at shutdown.`)),
    )
    if (event.name === "SessionStart") yield* absorbEnvFile(invocation.session)
    yield* Effect.annotateCurrentSpan("hook.status", status)
    const run: Run = { hook, event, payload, reply, status, durationMs: (yield* Clock.currentTimeMillis) - startedAt }
    return run
  }).pipe(runSpan(invocation.hook))
