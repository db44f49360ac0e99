import * as Effect from "effect/Effect"
import { describeCall } from "../calls/approvals.js"
import { Prompts } from "../session/Prompts.js"
import { Sessions } from "../session/Sessions.js"
import { clipBytes, excerpt } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { pathShortener, said } from "./output.js"

export type Extent = "once" | "session"

export interface PendingAsk {
  readonly key: string
  readonly call: string
  readonly reason: string
  /** Each hook or rule that asks, with its place. */
  readonly askers: ReadonlyArray<string>
  readonly offersAlways: boolean
}

/** The calls that wait for the user in this session, newest first. */
export const pendingAsks = Effect.zipWith(Sessions, pathShortener, (sessions, shorten) =>
  sessions
    .current()
    .approvals.pending()
    .toReversed()
    .map(
      ({ key, call, reason, askers, offersAlways }): PendingAsk => ({
        key,
        call: clipBytes(describeCall(call), 12_000),
        reason: askers.reduce((text, { source }) => text.replaceAll(source.path, () => shorten(source.path)), reason),
        askers: askers.map(({ name, source }) => name.replace(source.path, () => shorten(source.path))),
        offersAlways,
      }),
    ),
)

/** Lets the call pass its ask, and has the model retry it. Gives what to tell the user. */
export const approveCall = (key: string, extent: Extent) =>
  Effect.gen(function* () {
    const ask = (yield* pendingAsks).find((pending) => pending.key === key)
    if (ask === undefined || !(yield* Sessions).current().approvals.grant(key, extent))
      return "That call is no longer waiting."
    const call = excerpt(ask.call, 200)
    yield* (yield* Prompts).submit(
      `I approve the blocked call (${call}). Retry it once, with exactly the same arguments.`,
      "own",
    )
    if (extent === "once") return `Approved once: ${call}`
    return ask.offersAlways
      ? `Approved for this session: every ask of ${ask.askers.join(" and ")}`
      : `Approved only once, as this call could not be checked in full: ${call}`
  })

export const refuseCall = (key: string) =>
  Effect.map(Sessions, (sessions) =>
    sessions.current().approvals.refuse(key)
      ? "Not approved. The call stays blocked."
      : "That call is no longer waiting.",
  )

export const extentOf = ({ flags }: Given): Extent => (flags.session ? "session" : "once")

export const approve = (given: Given) =>
  Effect.flatMap(pendingAsks, ([ask]) =>
    ask
      ? Effect.map(approveCall(ask.key, extentOf(given)), said)
      : Effect.succeed(said("No call is waiting for approval.")),
  )
