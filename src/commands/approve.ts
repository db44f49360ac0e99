import * as Effect from "effect/Effect"
import { describeCall } from "../engine/session/approvals.js"
import { Prompts } from "../engine/session/Prompts.js"
import { Sessions } from "../engine/session/Sessions.js"
import { clipBytes, excerpt } from "../shared/text.js"
import { said } from "./output.js"

/** The calls that hooks asked about in this session, newest first. */
export const pendingAsks = Effect.map(Sessions, (sessions) =>
  sessions
    .current()
    .approvals.pending()
    .toReversed()
    .map(({ key, call, reason }) => ({ key, call: clipBytes(describeCall(call), 4000), reason })),
)

/** Lets that identical call pass its ask once, and has the model retry it. Gives what to tell the user. */
export const approveCall = (key: string) =>
  Effect.gen(function* () {
    const ask = (yield* pendingAsks).find((pending) => pending.key === key)
    if (ask === undefined || !(yield* Sessions).current().approvals.grant(key)) return "That call is no longer waiting."
    const call = excerpt(ask.call, 200)
    yield* (yield* Prompts).submit(
      `I approve the blocked call (${call}). Retry it once, with exactly the same arguments.`,
      "own",
    )
    return `Approved once: ${call}`
  })

export const approve = Effect.flatMap(pendingAsks, ([ask]) =>
  ask ? Effect.map(approveCall(ask.key), said) : Effect.succeed(said("No call is waiting for approval.")),
)
