import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { Policy } from "../config/policy.js"
import { callOf, eventOf, type SessionInfo } from "../domain/event/events.js"
import type { ZotEvent } from "../domain/event/zotEvent.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Dispatcher } from "../engine/Dispatcher.js"
import { Notifier } from "../engine/Notifier.js"
import { Modes } from "../engine/session/Modes.js"
import { Tasks } from "../engine/Tasks.js"
import { HALF_DEADLINE_MS } from "../shared/limits.js"
import { Project, StartDirectory } from "../shared/Project.js"
import { EventQueue } from "./EventQueue.js"
import { type PromptOrigin, Prompts } from "./Prompts.js"
import { rememberCall, type Session, Sessions } from "./Sessions.js"

/** A zot event, with the state of things when it arrived. */
export interface ReceivedEvent {
  /** As hooks see it. */
  readonly zotEvent: ZotEvent
  readonly asSent: ZotEvent
  readonly session: Session
  readonly sessionInfo: SessionInfo
  readonly policy: Effect.Effect<Policy>
  /** Whose prompt this is, on a prompt and on step 1. */
  readonly origin: PromptOrigin | undefined
  /** True once for each prompt that the user typed: on its event, or on step 1 where zot reports no prompts. */
  readonly typed: boolean
  readonly reloaded: boolean
}

/** Follows zot's events: keeps the session and the hooks current, and queues the hooks of mode `zot`. */
export const makeLifecycle = Effect.gen(function* () {
  const services = [Project, ActivePolicy, Sessions, EventQueue, Prompts, Notifier, Tasks, Dispatcher] as const
  const [project, active, sessions, queue, prompts, notifier, tasks, dispatcher] = yield* Effect.all(services)
  const [context, modes, startDirectory] = yield* Effect.all([Effect.context<Engine>(), Modes, StartDirectory])
  let starts = 0
  let hostGivesIds = false
  let ended = false

  const enqueue = (work: Effect.Effect<unknown, never, Engine>, bytes: number, kind?: "start" | "end") =>
    queue.push({ work: Effect.provide(work, context), bytes, essential: kind !== undefined, final: kind === "end" })

  const startSession = (id: string | undefined, cwd: string) =>
    Effect.gen(function* () {
      const previous = sessions.current()
      yield* sessions.replace(id, cwd)
      yield* enqueue(previous.close, 0, "start")
      ended = false
      if (starts++ > 0) notifier.newSession()
      if (cwd !== project && cwd !== startDirectory)
        yield* notifier.warnOnce(
          `The hooks of ${cwd} are not loaded; those of ${project} stay. Restart zot there to load them.`,
        )
    })

  /** Any frame may tell us the session's id. */
  const noteId = (id: string | undefined) => {
    hostGivesIds ||= Boolean(id)
    if (id && !ended) sessions.current().id = id
  }

  /** Takes note of a zot event at once, so that the next frame finds its effects. */
  const enter = (zotEvent: ZotEvent) =>
    Effect.gen(function* () {
      const { event } = zotEvent
      if (event === "session_start")
        yield* startSession(zotEvent.session_id || undefined, zotEvent.cwd || startDirectory)
      // A sub-agent's events name its parent, which may no longer be the active session.
      if (!event.startsWith("subagent_")) noteId(zotEvent.session_id)
      const session = sessions.current()
      if (event === "turn_start") {
        session.calls.clear()
        session.heldCalls.nextStep()
      }
      const call =
        event === "tool_call" && active.settled()?.hooks.has("PermissionRequest") !== false && callOf(zotEvent)
      if (call) rememberCall(session, call)

      const { origin, typed = false } = prompts.follow(zotEvent) ?? {}
      if (typed) yield* session.onUserPrompt
      // A queued prompt arrives in the middle of a run, where the model may have edited a guard away.
      const reloaded =
        event === "session_start" || (origin === "user" && !(event === "user_prompt_submit" && zotEvent.queued))
      if (reloaded) yield* active.reload
      if (event === "session_end") {
        ended = true
        session.heldCalls.dropAll()
        yield* sessions.replace(undefined, session.cwd)
      }
      const args = "tool_id" in zotEvent ? session.calls.get(zotEvent.tool_id ?? "") : undefined
      const sessionInfo = { sessionId: session.id, cwd: session.cwd, args }
      const policy = active.current()
      const seen = "tool_name" in zotEvent ? (yield* modes.forSession(session)).asProposed(zotEvent) : zotEvent
      const received: ReceivedEvent = {
        zotEvent: seen,
        asSent: zotEvent,
        session,
        sessionInfo,
        policy,
        origin,
        typed,
        reloaded,
      }
      return received
    })

  const dispatch = ({ zotEvent, session, sessionInfo, policy }: ReceivedEvent, bytes: number) =>
    Effect.gen(function* () {
      const event = eventOf(zotEvent, sessionInfo)
      const run = Effect.flatMap(policy, (policy) => dispatcher.dispatch({ event, session, policy }))
      if (event.name === "SessionEnd") return yield* enqueue(Effect.ensuring(run, session.close), bytes, "end")
      if (event.name !== "SessionStart")
        return active.settled()?.hooks.select(event).matched.length === 0 ? undefined : yield* enqueue(run, bytes)

      // Calls wait for these hooks, but not call after call for a backlog that stands in front of them.
      const whileQueued = session.starting.add()
      const waitLimit = Effect.flatMap(policy, ({ hooks }) =>
        hooks.select(event).matched.length > 0 ? Effect.sleep(HALF_DEADLINE_MS) : Effect.void,
      )
      yield* tasks.forkBackground(Effect.map(waitLimit, whileQueued))
      const held = Effect.suspend(() => {
        const whileRunning = session.starting.add()
        whileQueued()
        return Effect.ensuring(run, Effect.sync(whileRunning))
      })
      yield* enqueue(held, bytes, "start")
    })

  return {
    enter,
    dispatch,
    noteId,
    /**
     * Whether SessionEnd is ours to raise as we stop. A newer host that asks us to stop without ending the session
     * is reloading its extensions, and the session goes on.
     */
    owesSessionEnd: (askedToStop: boolean) => !ended && !(hostGivesIds && askedToStop),
  }
})
