import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Engine } from "../app.js"
import { decodeZotEvent } from "../domain/event/zotEvent.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { type Incoming, Protocol } from "../runtime/protocol/Protocol.js"
import { keepingNothing } from "../runtime/restart/Recovery.js"
import { makeDriver } from "../session/driver.js"
import { stringOf } from "../shared/json.js"
import { excerpt } from "../shared/text.js"
import { makeAnnouncer } from "./announce.js"
import type { HelloAck } from "./handshake.js"
import { makeInterceptions } from "./interceptions.js"
import { announceRestart } from "./restart.js"
import { makeSlashCommand } from "./slashCommand.js"

/** Reads zot's frames until it leaves. Nothing here waits for a hook. Gives whether zot asked us to stop. */
export const route = (helloAck: HelloAck, warning: string | undefined) =>
  Effect.gen(function* () {
    const [protocol, active, tasks, notifier] = yield* Effect.all([Protocol, ActivePolicy, Tasks, Notifier])
    yield* active.start
    const [driver, answer, announcer] = yield* Effect.all([
      makeDriver(helloAck.extensionDir),
      makeInterceptions,
      makeAnnouncer(warning),
    ])
    const slashCommand = yield* keepingNothing(makeSlashCommand(helloAck.extensionDir, announcer.reload))
    yield* announceRestart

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
            ? Effect.flatMap(driver.onEvent(zotEvent.right, bytes), announcer.onEvent)
            : Effect.logWarning(
                `Skipped the event ${excerpt(stringOf(frame.event) ?? "", 40)}: missing or wrongly typed ${zotEvent.left}.`,
              )
        }
        case "event_intercept":
        case "request_transform":
          return Effect.flatMap(driver.current(stringOf(frame.session_id)), (session) =>
            Effect.zipRight(answer({ ...session, frame, arrivedAt }), announcer.onRequest),
          )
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
      yield* tasks.catchDefects(driver.leave(asked))
      return asked
    }
  }).pipe(Effect.scoped)
