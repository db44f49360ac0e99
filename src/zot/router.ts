import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Engine } from "../app.js"
import { makeClaudeMode } from "../claude/mode.js"
import { Options } from "../config/Options.js"
import { decodeZotEvent, type ZotEvent } from "../domain/event/zotEvent.js"
import { ActiveHooks } from "../engine/ActiveHooks.js"
import { Notifier } from "../engine/Notifier.js"
import { EventQueue } from "../engine/session/EventQueue.js"
import { makeLifecycle } from "../engine/session/lifecycle.js"
import { Sessions } from "../engine/session/Sessions.js"
import { Tasks } from "../engine/Tasks.js"
import { type Frame, type Incoming, Protocol } from "../runtime/protocol/Protocol.js"
import { stringOf } from "../shared/json.js"
import { SHUTDOWN } from "../shared/limits.js"
import { excerpt } from "../shared/text.js"
import { makeWaitGroup } from "../shared/waitGroup.js"
import { announceFaults, announceOlderHost, announceStart } from "./announce.js"
import type { HelloAck } from "./handshake.js"
import { makeInterceptions } from "./interceptions.js"
import { makeSlashCommand } from "./slashCommand.js"

/** An older zot sends session_start before its interface exists, and drops the notes that come that early. */
const INTERFACE_READY_MS = 500

/** Reads zot's frames until it leaves. Nothing here waits for a hook. Gives whether zot asked us to stop. */
export const route = (helloAck: HelloAck, warning: string | undefined) =>
  Effect.gen(function* () {
    const services = [Protocol, Options, ActiveHooks, Sessions, EventQueue, Tasks, Notifier] as const
    const [protocol, options, active, sessions, queue, tasks, notifier] = yield* Effect.all(services)
    yield* active.reload
    const [lifecycle, interceptions] = yield* Effect.all([makeLifecycle, makeInterceptions])
    const ending = makeWaitGroup()

    const host = {
      transforms: helloAck.capabilities.includes("request_transform"),
      prepends: helloAck.capabilities.includes("prepend_user_context"),
      model: helloAck.model,
    }
    const claude = options.mode === "claude" ? yield* makeClaudeMode(host, ending) : undefined
    const slashCommand = yield* makeSlashCommand(helloAck.extensionDir)

    let greeted = false
    let isOlderHost = false
    const announce = (snapshot = active.snapshot()) =>
      Effect.suspend(() => {
        const first = !greeted
        greeted = true
        return tasks.spawn(
          Effect.flatMap(snapshot, (loaded) =>
            Effect.all([
              first && warning ? notifier.notify("error", warning, true) : Effect.void,
              announceFaults(loaded, first),
              isOlderHost ? announceOlderHost(loaded) : Effect.void,
              first ? announceStart(loaded) : Effect.void,
            ]),
          ),
        )
      })
    const greet = Effect.suspend(() => (greeted ? Effect.void : announce()))
    yield* tasks.forkBackground(Effect.delay(greet, INTERFACE_READY_MS))

    const onEvent = (zotEvent: ZotEvent, bytes: number) =>
      Effect.gen(function* () {
        const received = yield* lifecycle.enter(zotEvent)
        if (zotEvent.event === "session_start") isOlderHost = !zotEvent.session_id
        const tooEarly = !greeted && zotEvent.event === "session_start" && isOlderHost
        if (!tooEarly && (received.reloaded || !greeted)) yield* announce(received.snapshot)
        if (claude)
          yield* tasks.catchDefects(Effect.flatMap(claude.of(received.session), (mode) => mode.zotEvent(received)))
        yield* lifecycle.dispatch(received, bytes)
      })

    const onRequest = (frame: Frame, arrivedAt: number) =>
      Effect.gen(function* () {
        lifecycle.noteId(stringOf(frame.session_id))
        const session = sessions.current()
        const request = { frame, arrivedAt, session, claude: claude && (yield* claude.of(session)) }
        yield* frame.type === "request_transform" ? interceptions.transform(request) : interceptions.intercept(request)
        yield* greet
      })

    const onIncoming = (
      incoming: Exclude<Incoming, { kind: "end" }>,
    ): Effect.Effect<void, never, Engine | Protocol> => {
      if (incoming.kind !== "frame")
        return incoming.kind === "junk"
          ? Effect.logWarning(`Ignored a line of ${incoming.bytes} bytes that is not a frame.`)
          : notifier.notify("error", "A frame from zot was over the limit of 128 MiB and was dropped. No hook saw it.")
      const { frame, bytes, arrivedAt } = incoming
      switch (frame.type) {
        case "event": {
          const zotEvent = decodeZotEvent(frame)
          if (zotEvent === undefined) return Effect.void
          return Either.isRight(zotEvent)
            ? onEvent(zotEvent.right, bytes)
            : Effect.logWarning(
                `Skipped the event ${excerpt(stringOf(frame.event) ?? "", 40)}: missing or wrongly typed ${zotEvent.left}.`,
              )
        }
        case "event_intercept":
        case "request_transform":
          return onRequest(frame, arrivedAt)
        case "command_invoked":
          return tasks.spawn(slashCommand.invoke(frame))
        case "panel_key":
        case "panel_close":
        case "panel_resize":
          return slashCommand.panel.onFrame(frame)
        default:
          return Effect.void
      }
    }

    const shutDown = (asked: boolean) =>
      Effect.gen(function* () {
        const since = yield* Clock.currentTimeMillis
        yield* greet
        if (lifecycle.owesSessionEnd(asked)) yield* onEvent({ event: "session_end", reason: "shutdown" }, 0)
        if (claude) yield* claude.raiseDue
        yield* queue.drain(since)
        yield* tasks.running.waitUntil(since + SHUTDOWN.backlogMs)
        yield* ending.waitUntil(since + SHUTDOWN.sessionEndMs)
        if (claude) yield* claude.leave
      })

    for (;;) {
      const incoming = yield* protocol.receive
      const asked = incoming.kind === "frame" && incoming.frame.type === "shutdown"
      if (incoming.kind === "end" || asked) return yield* Effect.as(tasks.catchDefects(shutDown(asked)), asked)
      yield* tasks.catchDefects(Effect.suspend(() => onIncoming(incoming)))
    }
  })
