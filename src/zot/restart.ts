import * as Effect from "effect/Effect"
import { Notifier } from "../engine/Notifier.js"
import { runningHooks } from "../runtime/process/reaper.js"
import { answerUnchecked, type OpenRequest, requestInPieces, requestOf } from "../runtime/protocol/openRequests.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import { unfinishedIn } from "../runtime/protocol/traffic.js"
import { Recovery } from "../runtime/restart/Recovery.js"
import { count } from "../shared/text.js"
import { PANEL_ID } from "./panel/controller.js"

/** Long enough to read what is already in the pipe. */
const LAST_READ_MS = 50

const lossesOf = (requests: ReadonlyArray<OpenRequest>, hooks: number) => {
  const calls = requests.filter(({ event }) => event === "tool_call").length
  const has = (kind: string) => requests.some(({ type, event }) => (event ?? type) === kind)
  return [
    calls > 0 && `Blocked ${count(calls, "unchecked call")}, for the model to repeat.`,
    has("request_transform") && "A model request went out unchanged, even if a hook had kept something out of it.",
    has("turn_start") && "A turn started without waiting for its hooks.",
    has("before_agent_start") && "The system prompt went out unchanged.",
    hooks > 0 && `Ended ${count(hooks, "running hook")}.`,
  ].filter((line) => line !== false)
}

/** Tells the user that this process took over from one that died, and what that cost. The Protocol has answered zot. */
export const announceRestart = Effect.gen(function* () {
  const [{ launch, traffic }, notifier, hooks] = yield* Effect.all([Recovery, Notifier, runningHooks])
  if (launch?.ending === undefined) return
  const { requests, halfRead } = unfinishedIn(traffic?.past ?? [])
  // A long request that was half read is answered unchecked too, once its end has come.
  const cut = halfRead.includes(0) ? requestInPieces(halfRead.toString()) : undefined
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
