import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Engine } from "../app.js"
import { decodeZotEvent, type ZotEvent } from "../domain/event/zotEvent.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { Modes } from "../engine/session/Modes.js"
import { Tasks } from "../engine/Tasks.js"
import { type Frame, type Incoming, Protocol } from "../runtime/protocol/Protocol.js"
import { keepingNothing } from "../runtime/restart/Recovery.js"
import { makeLifecycle } from "../session/driver.js"
import { Sessions } from "../session/Sessions.js"
import { stringOf } from "../shared/json.js"
import { excerpt } from "../shared/text.js"
import { makeAnnouncer } from "./announce.js"
import type { HelloAck } from "./handshake.js"
import { makeInterceptions } from "./interceptions.js"
import { announceRestart, resumeSession } from "./restart.js"
import { makeSlashCommand } from "./slashCommand.js"

/** Reads zot's frames until it leaves. Nothing here waits for a hook. Gives whether zot asked us to stop. */
export const route = (helloAck: HelloAck, warning: string | undefined) =>
  Effect.gen(function* () {
    const services = [Protocol, Modes, ActivePolicy, Sessions, Tasks, Notifier] as const
    const [protocol, modes, active, sessions, tasks, notifier] = yield* Effect.all(services)
    yield* active.start
    const [lifecycle, interceptions, announcer] = yield* Effect.all([
      makeLifecycle,
      makeInterceptions,
      makeAnnouncer(warning),
    ])
    const slashCommand = yield* keepingNothing(makeSlashCommand(helloAck.extensionDir, announcer.reload))
    const keepSession = yield* resumeSession(lifecycle)
    yield* announceRestart

    const onEvent = (zotEvent: ZotEvent, bytes: number) =>
      Effect.gen(function* () {
        const received = yield* lifecycle.enter(zotEvent)
        keepSession(zotEvent.event)
        yield* announcer.onEvent(received)
        yield* tasks.catchDefects(Effect.flatMap(modes.forSession(received.session), (mode) => mode.onEvent(received)))
        yield* lifecycle.dispatch(received, bytes)
      })

    const onRequest = (frame: Frame, arrivedAt: number) => {
      lifecycle.noteId(stringOf(frame.session_id))
      keepSession()
      const session = sessions.current()
      const answer = frame.type === "request_transform" ? interceptions.transform : interceptions.intercept
      const answered = Effect.flatMap(modes.forSession(session), (mode) => answer({ frame, arrivedAt, session, mode }))
      return Effect.flatMap(answered, () => announcer.onRequest)
    }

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
          return tasks.spawn(keepingNothing(slashCommand.invoke(frame)))
        case "panel_key":
        case "panel_close":
        case "panel_resize":
          return keepingNothing(slashCommand.panel.onFrame(frame))
        default:
          return Effect.void
      }
    }

    for (;;) {
      const incoming = yield* protocol.receive
      const asked = incoming.kind === "frame" && incoming.frame.type === "shutdown"
      if (incoming.kind !== "end" && !asked) {
        yield* tasks.catchDefects(Effect.suspend(() => onIncoming(incoming)))
        continue
      }
      // The rest of the shutdown is the services' finalizers.
      if (lifecycle.owesSessionEnd(asked))
        yield* tasks.catchDefects(onEvent({ event: "session_end", reason: "shutdown" }, 0))
      return asked
    }
  }).pipe(Effect.scoped)
