import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Runtime from "effect/Runtime"
import type { Engine } from "../app.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { ADDS_NOTHING, Modes, type SessionMode } from "../engine/session/Modes.js"
import { Tasks } from "../engine/Tasks.js"
import { type ModelChoice, SessionModel } from "../handlers/prompt/SessionModel.js"
import { sweepTranscripts } from "../requests/sessionFiles.js"
import { makeSessionStore } from "../requests/sessionStore.js"
import { type Session, Sessions } from "../session/Sessions.js"
import { Machine } from "../shared/Machine.js"
import { reviewChanges } from "./hooks/configChange.js"
import { openConversation } from "./session/conversation.js"
import { makeSessionMode, type OpenSession } from "./session/sessionMode.js"
import { isInstalled } from "./session/subagents.js"

/** What zot told us about itself. */
interface ZotInfo extends ModelChoice {
  readonly capabilities: ReadonlyArray<unknown>
  readonly extensionDir: string
}

const makeModes = ({ capabilities, extensionDir }: ZotInfo) =>
  Effect.gen(function* () {
    const services = [Tasks, Machine, Notifier, Sessions, ActivePolicy] as const
    const [tasks, { stateDir }, notifier, sessions, active] = yield* Effect.all(services)
    const runtime = yield* Effect.runtime<Engine>()
    const store = makeSessionStore(stateDir, (text) => void Runtime.runFork(runtime, notifier.warnOnce(text)))
    const host = {
      transforms: capabilities.includes("request_transform"),
      prepends: capabilities.includes("prepend_user_context"),
      reachesSubagents: isInstalled(extensionDir),
    }
    yield* tasks.forkBackground(sweepTranscripts(stateDir))
    let current: OpenSession | undefined
    let previousCwd: string | undefined

    yield* Effect.addFinalizer((exit) =>
      Effect.gen(function* () {
        if (current) yield* current.stopping.tell({ on: "end" })
        yield* tasks.finish(exit)
        if (current) yield* current.stopping.warnIfNotTaken
      }),
    )

    const open = (session: Session) =>
      Effect.gen(function* () {
        if (current?.conversation.session === session && current.conversation.sessionId === session.id) return current
        // A session that stands in between two others has no id, and no directory of its own.
        if (current?.conversation.sessionId) previousCwd = current.conversation.session.cwd
        current = yield* makeSessionMode(yield* openConversation(session, host, store), previousCwd)
        return current
      })

    active.reviewWith((last, next) =>
      last.hooks.has("ConfigChange")
        ? Effect.flatMap(open(sessions.current()), ({ conversation, stopping, refusedChanges }) =>
            reviewChanges(conversation, stopping.raise, refusedChanges, [last, next]),
          ).pipe(Effect.provide(runtime.context))
        : Effect.succeed(next),
    )

    return { forSession: (session: Session) => Effect.map(open(session), ({ mode }) => mode) }
  })

export const claudeMode = (zot: ZotInfo) =>
  Layer.provideMerge(Layer.scoped(Modes, makeModes(zot)), SessionModel.startingWith(zot))

const NOT_KEPT_OUT =
  "In this session, hooks blocked a prompt or replaced a tool's output. Only mode claude keeps those from the model, " +
  "so your next prompt may send them, in a fork too. Use /hooks mode claude, or start a new session."

/** Mode `zot` changes no request. It only says so, in a session that relies on that. */
export const zotMode = Layer.effect(
  Modes,
  Effect.map(Effect.all([Machine, Notifier]), ([{ stateDir }, notifier]) => {
    const mode: SessionMode = {
      ...ADDS_NOTHING,
      onEvent: ({ zotEvent: { event, session_id } }) => {
        if (event !== "session_start" || !session_id) return Effect.void
        const { memory } = makeSessionStore(stateDir, () => {}).open(session_id)
        return memory.hidesSomething() ? notifier.notify("warn", NOT_KEPT_OUT, true) : Effect.void
      },
    }
    return { forSession: () => Effect.succeed(mode) }
  }),
)
