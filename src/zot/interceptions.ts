import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Engine } from "../app.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { dispatch } from "../engine/dispatcher.js"
import type { Work } from "../engine/eventRequest.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { type Frame, Protocol } from "../runtime/protocol/Protocol.js"
import type { Followed } from "../session/follow.js"
import { type JsonObject, listOr, stringOf } from "../shared/json.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { shortNote } from "../shared/text.js"
import { finishesBy } from "../shared/waitGroup.js"
import { TRANSFORM_TIMEOUT_MS } from "./greeting.js"

/** A request from zot, with the session in which it arrived. */
interface Request {
  readonly followed: Followed
  readonly frame: Frame
  readonly arrivedAt: number
}

const TRANSFORM_MARGIN_MS = 1000
/** As many as zot queues for an extension. */
const MAX_GUARDED_CALLS = 256

const block = (reason: string) => ({ block: true, reason })

const modelOf = ({ provider, model }: Frame) => ({ provider: stringOf(provider), model: stringOf(model) })

/** Answers zot's requests: each exactly once and in time, whatever goes wrong. */
export const makeInterceptions = Effect.gen(function* () {
  const [{ send }, active, tasks, notifier] = yield* Effect.all([Protocol, ActivePolicy, Tasks, Notifier])
  const spawn = yield* tasks.spawnerFor<Engine>()

  /** A rule or guard may apply and nobody knows, so our own trouble lets no call through. */
  const notChecked = Effect.fnUntraced(function* (why: string) {
    const note = `A call was blocked unchecked: ${why}.`
    if (notifier.isNewInPrompt(why)) yield* Effect.zipRight(Effect.logWarning(note), notifier.notify("error", note))
    return block(`No hook could check this call, so nothing ran: ${why}. Repeat the identical call.`)
  })

  /** Waits for a load in progress and for SessionStart hooks, but leaves the guards half their time. */
  const readyPolicy = ({ followed: { session }, arrivedAt }: Request) => {
    const [loading, settled] = [active.current(), active.settled()]
    if (settled && session.starting.isEmpty()) return Effect.succeed(settled)
    return Effect.gen(function* () {
      const waitLimit = arrivedAt + (active.lastLoaded() ? HALF_DEADLINE_MS : DEADLINE_MS)
      const loaded = settled !== undefined || (yield* finishesBy(loading, waitLimit))
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS)
      if (!loaded && active.lastLoaded())
        yield* notifier.warnOnce("Reading the hooks is slow, so the earlier ones were used.")
      return loaded ? yield* loading : active.lastLoaded()
    })
  }

  const toolCall = (request: Request): Work<JsonObject> => {
    const [{ frame, arrivedAt }, { tools, session }] = [request, request.followed]
    const [name, isSide] = [stringOf(frame.tool_name), session.state.phase.is === "side"]
    if (name === undefined) return notChecked("zot's request names no tool")
    const call = { id: stringOf(frame.tool_id), name, args: frame.tool_args }
    return Effect.flatMap(readyPolicy(request), (policy) =>
      policy === undefined
        ? notChecked("the hooks were still loading at zot's deadline")
        : Effect.map(
            tools.guard(call, policy, arrivedAt, isSide),
            ({ blocked, rewrite }): JsonObject => (blocked === undefined ? { modified_args: rewrite } : block(blocked)),
          ),
    )
  }

  const agentStart = (request: Request): Work<JsonObject> =>
    Effect.flatMap(readyPolicy(request), (policy) =>
      Effect.gen(function* () {
        const [{ frame, arrivedAt }, { session, systemPrompt }] = [request, request.followed]
        const prompt = frame.system_prompt ?? ""
        if (typeof prompt !== "string")
          return yield* Effect.as(Effect.logWarning("Skipped a system_prompt that is no text."), {})
        if (policy === undefined)
          return yield* Effect.as(
            notifier.warnOnce("The hooks were still loading, so the system prompt stays as it was."),
            {},
          )
        const fields = { system_prompt: prompt, agent_run_id: stringOf(frame.agent_run_id), ...modelOf(frame) }
        const cwd = stringOf(frame.cwd) || session.cwd
        const event = { name: "BeforeAgentStart", cwd, sessionId: session.id, fields } as const
        const { systemPrompt: replaced } = yield* dispatch({ event, session, policy, arrivedAt })
        const last = yield* systemPrompt(replaced ?? prompt, arrivedAt, fields)
        return replaced === undefined && last === prompt ? {} : { system_prompt: last }
      }),
    )

  const decide = (request: Request): Work<JsonObject> => {
    const { frame, arrivedAt, followed } = request
    if (frame.type === "request_transform") {
      if (!Array.isArray(frame.segments ?? [])) return Effect.succeed({ replacements: {} })
      const dueAt = (Number(frame.deadline_ms) || arrivedAt + TRANSFORM_TIMEOUT_MS) - TRANSFORM_MARGIN_MS
      const [purpose, segments] = [stringOf(frame.purpose) ?? "chat", listOr(frame.segments)]
      return followed.transform({ purpose, segments, dueAt, ...modelOf(frame) })
    }
    if (frame.event === "tool_call") return toolCall(request)
    if (frame.event === "before_agent_start") return agentStart(request)
    if (frame.event !== "turn_start") return Effect.succeed({})
    return Effect.map(followed.turnStart(Number(frame.step), arrivedAt), (why) => (why ? block(shortNote(why)) : {}))
  }

  const afterFault = (frame: Frame, cause: Cause.Cause<never>, session?: Followed): Work<JsonObject> => {
    // What was hidden stays hidden, though no hook is waited for.
    if (frame.type === "request_transform" && session)
      return session.requests.transform(stringOf(frame.purpose) ?? "chat", listOr(frame.segments), Date.now())
    if (frame.event !== "tool_call") return Effect.succeed({})
    return notChecked(Cause.isInterruptedOnly(cause) ? "zot closed first" : "an internal error")
  }

  const mayBeGuarded = ({ event, tool_name }: Frame) => {
    const call = { id: undefined, name: String(tool_name), args: {} }
    return event === "tool_call" && active.settled()?.hooks.select({ name: "PreToolUse", call }).matched.length !== 0
  }
  let guardedCalls = 0

  /** `opening` gives the session, and runs before the next frame is read. A fault in it is answered like any other. */
  return (frame: Frame, arrivedAt: number, opening: Effect.Effect<Followed, never, Engine>) => {
    const reply = (fields: JsonObject) => send({ type: `${frame.type}_response`, id: frame.id, ...fields })
    const isGuarded = mayBeGuarded(frame)
    // Taking each call of a flood through the stages, only to refuse it there, would make the last answers late.
    if (isGuarded && guardedCalls >= MAX_GUARDED_CALLS)
      return Effect.flatMap(notChecked("the guards were too busy"), reply)
    if (isGuarded) guardedCalls++
    return Effect.map(Effect.exit(opening), (opened) => {
      const session = Exit.isSuccess(opened) ? opened.value : undefined
      const decision = session ? decide({ followed: session, frame, arrivedAt }) : Effect.as(opened, {})
      spawn(
        Effect.onExit(decision, (exit) => {
          if (isGuarded) guardedCalls--
          return Exit.isSuccess(exit)
            ? reply(exit.value)
            : Effect.flatMap(afterFault(frame, exit.cause, session), reply)
        }),
      )
    })
  }
})
