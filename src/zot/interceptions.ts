import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Engine } from "../app.js"
import type { ToolCallRequest } from "../calls/stages.js"
import { Options } from "../config/Options.js"
import { NotChecked, ShuttingDown } from "../domain/result/failure.js"
import { blocksOn } from "../domain/result/verdict.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Dispatcher } from "../engine/Dispatcher.js"
import { Notifier } from "../engine/Notifier.js"
import type { SessionMode } from "../engine/session/Modes.js"
import { Tasks } from "../engine/Tasks.js"
import { type Frame, Protocol } from "../runtime/protocol/Protocol.js"
import { rememberCall, type Session } from "../session/Sessions.js"
import { type JsonObject, stringOf } from "../shared/json.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { shortNote } from "../shared/text.js"
import { finishesBy } from "../shared/waitGroup.js"
import { makeAdmission } from "./admission.js"
import { decodeAgentStart, decodeToolCall, decodeTransform } from "./frames.js"
import { TRANSFORM_TIMEOUT_MS } from "./handshake.js"

/** A request from zot, with the state of things when it arrived. */
export interface Request {
  readonly frame: Frame
  readonly arrivedAt: number
  readonly session: Session
  readonly mode: SessionMode
}

type Decision = Effect.Effect<JsonObject, never, Engine>

const TRANSFORM_MARGIN_MS = 1000

const block = (reason: string) => ({ block: true, reason })

/** Answers zot's requests: each exactly once and in time, whatever goes wrong. */
export const makeInterceptions = Effect.gen(function* () {
  const [{ send }, active, tasks, notifier, options] = yield* Effect.all([
    Protocol,
    ActivePolicy,
    Tasks,
    Notifier,
    Options,
  ])
  const [admit, dispatcher] = [makeAdmission(), yield* Dispatcher]

  // Mode zot has no other use for turns, and each costs a round trip. Subscribing twice does no harm.
  const interceptTurns = yield* Effect.once(send({ type: "subscribe", events: [], intercept: ["turn_start"] }))

  const answer = (
    type: string,
    { frame }: Request,
    decision: Decision,
    otherwise: (interrupted: boolean) => Decision,
  ) =>
    tasks.spawn(
      Effect.onExit(decision, (exit) =>
        Effect.flatMap(exit._tag === "Success" ? exit : otherwise(Cause.isInterruptedOnly(exit.cause)), (fields) =>
          send({ type, id: frame.id, ...fields }),
        ),
      ),
    )
  const unchanged = () => Effect.succeed({})

  /** No guard saw this call, so it is treated like the failure of one. */
  const unguarded = (failure: NotChecked | ShuttingDown): Decision => {
    const why = failure._tag === "NotChecked" ? failure.message : "zot closed first"
    const blocks = blocksOn(failure, options)
    const note = `No hook checked a tool call: ${why}. The call ${blocks ? "was blocked" : "went ahead"}.`
    return Effect.as(
      Effect.zipRight(Effect.logWarning(`A call was not checked: ${why}.`), notifier.notify("error", note)),
      blocks ? block(`No hook could check this call: ${why}.`) : {},
    )
  }
  const notChecked = (message: string) => unguarded(new NotChecked({ message }))

  /** Waits for a load in progress and for SessionStart hooks, but leaves the guards half their time. */
  const readyHooks = ({ session, arrivedAt }: Request) => {
    const [policy, settled] = [active.current(), active.settled()]
    return Effect.gen(function* () {
      const waitLimit = arrivedAt + (active.lastLoaded() ? HALF_DEADLINE_MS : DEADLINE_MS)
      const loaded = settled !== undefined || (yield* finishesBy(policy, waitLimit))
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS)
      if (!loaded && active.lastLoaded())
        yield* notifier.warnOnce("Reading the hooks is slow, so the earlier ones were used.")
      return loaded ? yield* policy : active.lastLoaded()
    })
  }

  const check = (request: Request, call: ToolCallRequest["call"]): Decision =>
    Effect.flatMap(readyHooks(request), (policy) =>
      Effect.gen(function* () {
        const { session, mode } = request
        if (policy === undefined) return yield* notChecked("the hooks were still loading at zot's deadline")
        // Only once the hooks are known, so that a call that is given up follows their `onFailure`.
        const outcome = yield* admit(request.arrivedAt, (arrivedAt) =>
          mode.toolCall({ call, session, policy, arrivedAt }),
        )
        if (policy.hooks.has("PermissionRequest")) rememberCall(session, outcome.call)
        if (!session.heldCalls.isEmpty()) yield* interceptTurns
        return outcome.blocked === undefined ? { modified_args: outcome.rewrite } : block(outcome.blocked)
      }),
    )

  const toolCall = (request: Request) => {
    const { frame, session, mode } = request
    const failed = (interrupted: boolean) =>
      interrupted ? unguarded(new ShuttingDown()) : notChecked("an internal error")
    const reply = (decision: Decision) => answer("event_intercept_response", request, decision, failed)
    const decoded = decodeToolCall(frame)
    if (Either.isLeft(decoded)) return reply(notChecked("zot's request names no tool"))
    const call = { id: stringOf(frame.tool_id), name: decoded.right.tool_name, args: frame.tool_args }

    const policy = !mode.seesEveryCall && session.starting.isEmpty() ? active.settled() : undefined
    // A fault here takes the long way, which answers for it.
    if (
      policy &&
      Either.getOrElse(
        Either.try(() => dispatcher.passUnchecked({ call, session, policy })),
        () => false,
      )
    ) {
      if (policy.hooks.has("PermissionRequest"))
        rememberCall(session, { ...call, args: canonicalArguments(call.name, call.args).args })
      return send({ type: "event_intercept_response", id: frame.id })
    }

    return reply(check(request, call))
  }

  const skip = ({ frame }: Request, fields: string) =>
    Effect.as(Effect.logWarning(`Skipped a ${frame.type} with missing or wrongly typed fields: ${fields}.`), {})

  const agentStart = (request: Request): Decision =>
    Effect.flatMap(readyHooks(request), (policy) =>
      Effect.gen(function* () {
        const decoded = decodeAgentStart(request.frame)
        if (Either.isLeft(decoded)) return yield* skip(request, decoded.left)
        if (policy === undefined)
          return yield* Effect.as(
            notifier.warnOnce("The hooks were still loading, so the system prompt stays as it was."),
            {},
          )
        const { system_prompt: prompt = "", cwd, ...fields } = decoded.right
        const { session, arrivedAt, mode } = request
        const event = {
          name: "BeforeAgentStart",
          cwd: cwd || session.cwd,
          sessionId: session.id,
          fields: { ...fields, system_prompt: prompt },
        } as const
        const { systemPrompt: replaced } = yield* dispatcher.dispatch({ event, session, policy, arrivedAt })
        const last = yield* mode.systemPrompt(replaced ?? prompt, arrivedAt, fields)
        return replaced === undefined && last === prompt ? {} : { system_prompt: last }
      }),
    )

  // The model is asked again only when a held call has its verdict, so that one repeat is enough.
  const turnStart = ({ frame, arrivedAt, mode, session }: Request): Decision =>
    Effect.sync(session.heldCalls.nextStep).pipe(
      Effect.zipRight(session.heldCalls.waitUntil(arrivedAt + DEADLINE_MS)),
      Effect.zipRight(mode.turnStart(Number(frame.step), arrivedAt)),
      Effect.map((reason) => (reason === undefined ? {} : block(shortNote(reason)))),
    )

  const transform = (request: Request): Decision =>
    Effect.gen(function* () {
      const decoded = decodeTransform(request.frame)
      if (Either.isLeft(decoded)) return yield* skip(request, decoded.left)
      const { purpose = "chat", provider, model, segments = [], deadline_ms } = decoded.right
      const dueAt = (deadline_ms || request.arrivedAt + TRANSFORM_TIMEOUT_MS) - TRANSFORM_MARGIN_MS
      yield* request.session.heldCalls.waitUntil(dueAt)
      const { replacements, front } = yield* request.mode.transform({ purpose, provider, model, segments, dueAt })
      return { replacements, prepend_user_context: front }
    })

  return {
    intercept: (request: Request) => {
      const { frame } = request
      if (frame.event === "tool_call") return toolCall(request)
      const decision =
        frame.event === "before_agent_start"
          ? agentStart(request)
          : frame.event === "turn_start"
            ? turnStart(request)
            : unchanged()
      return answer("event_intercept_response", request, decision, unchanged)
    },
    transform: (request: Request) =>
      answer(
        "request_transform_response",
        request,
        Effect.map(transform(request), (fields) => ({ replacements: {}, ...fields })),
        () => Effect.succeed({ replacements: {} }),
      ),
  }
})
