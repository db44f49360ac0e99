import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Engine } from "../app.js"
import { makeSubagentNote } from "../commands/why.js"
import { decodeZotEvent, type ZotEvent } from "../domain/event/zotEvent.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { runningHooks } from "../runtime/ProcessRunner.js"
import { type Frame, type Incoming, Protocol } from "../runtime/protocol/Protocol.js"
import {
  answerUnchecked,
  type OpenRequest,
  requestInPieces,
  requestOf,
  unfinishedIn,
} from "../runtime/protocol/traffic.js"
import { Recovery } from "../runtime/restart/Recovery.js"
import { makeDriver } from "../session/driver.js"
import { stringOf } from "../shared/json.js"
import { count } from "../shared/text.js"
import { makeAnnouncer } from "./announce.js"
import type { HelloAck } from "./handshake.js"
import { isPrintMode } from "./host.js"
import { makeInterceptions } from "./interceptions.js"
import { PANEL_ID } from "./panel/controller.js"
import { makeSlashCommand } from "./slashCommand.js"

/** Long enough to read what is already in the pipe. */
const LAST_READ_MS = 50
const OVERSIZED = "A frame from zot was over the limit of 128 MiB and was dropped. No hook saw it."

const lossesOf = (requests: ReadonlyArray<OpenRequest>, hooks: number) => {
  const calls = requests.filter(({ event }) => event === "tool_call").length
  const has = (kind: string) => requests.some(({ type, event }) => (event ?? type) === kind)
  return [
    calls > 0 && `Blocked ${count(calls, "unchecked call")}, for the model to repeat.`,
    has("turn_start") && "A turn started without waiting for its hooks.",
    has("before_agent_start") && "The system prompt went out unchanged.",
    hooks > 0 && `Ended ${count(hooks, "running hook")}.`,
  ].filter((line) => line !== false)
}

/** Tells the user that this process took over from one that died, and what that cost. The Protocol has answered zot. */
const announceRestart = Effect.gen(function* () {
  const [{ launch, traffic }, notifier, hooks] = yield* Effect.all([Recovery, Notifier, runningHooks])
  if (launch?.ending === undefined) return
  const { requests, halfRead } = unfinishedIn(traffic?.past ?? [])
  // A long request that was half read is answered unchecked too, once its end has come.
  const cut = halfRead.length > 64 * 1024 ? requestInPieces(halfRead.toString()) : undefined
  const text = [
    `The extension died (${launch.ending}) and was restarted. The same guards are in force.`,
    ...lossesOf(cut ? [...requests, cut] : requests, hooks.previous.length),
    "Events that were waiting for their hooks, and unused approvals, are lost.",
  ].join(" ")
  // A panel that was open would take keys and never change.
  yield* (yield* Protocol).send({ type: "panel_close", panel_id: PANEL_ID })
  yield* Effect.logWarning(text)
  yield* notifier.notify("warn", text)
})

/** The work of the launcher's last run, before it gives up: zot would wait 5 s for each request, and then allow it. */
export const answerWhatIsOpen = Effect.flatMap(Protocol, ({ receive, send }) =>
  Effect.flatMap(receive, (incoming) => {
    const request = incoming.kind === "frame" ? requestOf(incoming.frame) : undefined
    return request ? send(answerUnchecked(request)) : Effect.void
  }).pipe(Effect.forever, Effect.timeout(LAST_READ_MS), Effect.ignore),
)

type Handling = Effect.Effect<void, never, Engine | Protocol>

/** Reads zot's frames until it leaves. Nothing here waits for a hook. Gives whether zot asked us to stop. */
export const route = (helloAck: HelloAck, warning: string | undefined) =>
  Effect.gen(function* () {
    const [protocol, active, tasks, notifier] = yield* Effect.all([Protocol, ActivePolicy, Tasks, Notifier])
    yield* active.start
    const [driver, answer, announcer] = yield* Effect.all([
      makeDriver(helloAck.extensionDir),
      makeInterceptions,
      makeAnnouncer(warning, (): Effect.Effect<void> => slashCommand.showQuestions),
    ])
    const slashCommand = yield* makeSlashCommand(helloAck.extensionDir, announcer.reload)
    const subagentNote = makeSubagentNote()
    let hasSubagents = false
    yield* announceRestart

    const onEvent = Effect.fnUntraced(function* (zotEvent: ZotEvent, bytes: number) {
      yield* announcer.onEvent(yield* driver.onEvent(zotEvent, bytes))
      // Only the history shows a sub-agent's ask, so it is read once there has been a sub-agent.
      hasSubagents ||=
        zotEvent.event === "subagent_start" || ("tool_name" in zotEvent && zotEvent.tool_name === "swarm_spawn")
      if (hasSubagents && /^(turn_end|subagent_stop)$/.test(zotEvent.event)) yield* tasks.spawn(subagentNote)
    })

    const onFrame = ({ frame: sent, bytes, arrivedAt }: Incoming & { kind: "frame" }): Handling => {
      const cwd = stringOf(sent.cwd)
      const frame: Frame = cwd ? { ...sent, cwd: Path.resolve(helloAck.base, cwd) } : sent
      switch (frame.type) {
        case "event": {
          const zotEvent = decodeZotEvent(frame)
          if (zotEvent === undefined) return Effect.void
          if (Either.isRight(zotEvent)) return onEvent(zotEvent.right, bytes)
          return Effect.logWarning(
            `Skipped the event ${stringOf(frame.event)}: missing or wrongly typed ${zotEvent.left}.`,
          )
        }
        case "event_intercept":
        case "request_transform":
          return Effect.zipRight(
            answer(frame, arrivedAt, driver.current(stringOf(frame.session_id))),
            announcer.onRequest,
          )
        case "command_invoked":
          return tasks.spawn(slashCommand.invoke(frame))
        case "panel_key":
        case "panel_close":
        case "panel_resize":
          return slashCommand.onPanelFrame(frame)
        default:
          return Effect.void
      }
    }

    for (;;) {
      const incoming = yield* protocol.receive
      if (incoming.kind === "junk")
        yield* Effect.logWarning(`Ignored a line of ${incoming.bytes} bytes that is not a frame.`)
      else if (incoming.kind === "oversized") yield* notifier.notify("error", OVERSIZED)
      else if (incoming.kind === "frame" && incoming.frame.type !== "shutdown")
        yield* tasks.catchDefects(Effect.suspend(() => onFrame(incoming)))
      // The rest of the shutdown is the services' finalizers.
      else {
        const asked = incoming.kind !== "end"
        return yield* Effect.as(tasks.catchDefects(driver.leave(asked, isPrintMode())), asked)
      }
    }
  }).pipe(Effect.scoped)
