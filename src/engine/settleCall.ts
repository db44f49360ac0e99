import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { EventOutcome } from "../domain/result/outcome.js"
import type { ToolCall } from "../domain/tool/tools.js"
import type { JsonObject } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import { clipBytes, excerpt } from "../shared/text.js"
import { Notifier } from "./Notifier.js"
import { callKey, describeCall } from "./session/approvals.js"
import type { Session } from "./session/Sessions.js"

const WAIT_FOR_USER =
  "\n\nThis call needs the user's approval. Stop and wait for the user; do not retry it or work around it until then."
const TOO_LARGE =
  "The call was blocked: the arguments that the hooks passed are over zot's limit of 4 MiB for a rewrite."
const FRAME_OVERHEAD_BYTES = 1024

const fitsFrame = (args: JsonObject) =>
  Either.getOrElse(
    Either.try(() => Buffer.byteLength(JSON.stringify(args)) < LIMITS.outgoingFrameBytes - FRAME_OVERHEAD_BYTES),
    () => false,
  )

/** Turns what the hooks decided into what zot can do. It cannot prompt in time, so an ask blocks until it is approved. */
export const settleCall = (session: Session, proposed: ToolCall, outcome: EventOutcome) =>
  Effect.gen(function* () {
    const { ask: reason, blocked, rewrite } = outcome
    if (blocked !== undefined || (reason ?? rewrite) === undefined) return outcome
    const notifier = yield* Notifier
    if (rewrite !== undefined && !fitsFrame(rewrite))
      return yield* Effect.as(notifier.notify("warn", TOO_LARGE), { ...outcome, ask: undefined, blocked: TOO_LARGE })
    if (reason === undefined) return outcome
    const [key, call] = [callKey(proposed), { ...proposed, args: rewrite ?? proposed.args }]
    if (session.approvals.use(key)) return { ...outcome, ask: undefined }
    yield* session.approvals.ask({ key, call, reason, askers: [], offersAlways: false })
    const lines = ["A hook asks before this call:", excerpt(describeCall(call), 600), `Reason: ${excerpt(reason, 400)}`]
    yield* notifier.notify("warn", [...lines, "To let it run once: /hooks approve"].join("\n"))
    return { ...outcome, blocked: clipBytes(reason, LIMITS.reasonBytes - WAIT_FOR_USER.length) + WAIT_FOR_USER }
  })
