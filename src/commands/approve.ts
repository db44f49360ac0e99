import * as Effect from "effect/Effect"
import { type Ask, describeCall } from "../calls/approvals.js"
import { Sessions } from "../session/Sessions.js"
import { clipBytes, count, excerpt } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { line, pathShortener, type Question, type Shorten, said } from "./output.js"

const GONE = "That call is no longer waiting."

const approvals = Effect.map(Sessions, (sessions) => sessions.current().approvals)

const withShortPaths = (text: string, { askers }: Ask, shorten: Shorten) =>
  askers.reduce((it, { source }) => it.replaceAll(source.path, () => shorten(source.path)), text)

/** Lets the call pass its ask, and has the model retry it. Gives what to tell the user. */
const approveCall = (ask: Ask, extent: "once" | "session") =>
  Effect.gen(function* () {
    if (!(yield* approvals).grant(ask.key, extent)) return GONE
    const call = excerpt(describeCall(ask.call), 200)
    yield* (yield* Sessions).submit(
      `I approve the blocked call (${call}). Retry it once, with exactly the same arguments.`,
    )
    if (extent === "once") return `Approved once: ${call}`
    if (!ask.offersAlways) return `Approved only once, as this call could not be checked in full: ${call}`
    const askers = ask.askers.map(({ name }) => name).join(" and ")
    return `Approved for this session: every ask of ${withShortPaths(askers, ask, yield* pathShortener)}`
  })

const refuseCall = ({ key }: Ask) =>
  Effect.map(approvals, ({ refuse }) => (refuse(key) ? "Not approved. The call stays blocked." : GONE))

const textOf = (ask: Ask, shorten: Shorten) => [
  line(`Call to ${clipBytes(describeCall(ask.call), 12_000)}`),
  ...[`Reason: ${ask.reason}`, ...ask.askers.map(({ name }) => `Asked by ${name}`)].map((text) =>
    line(withShortPaths(text, ask, shorten)),
  ),
]

/** One for each call that waits for the user in this session, oldest first. */
export const askQuestions = Effect.zipWith(approvals, pathShortener, ({ pending }, shorten) =>
  pending().map((ask): Question => {
    const choices = [
      { label: "No", run: refuseCall(ask) },
      { label: "Yes, once", run: approveCall(ask, "once") },
      { label: "Yes, always in this session for this rule or hook", run: approveCall(ask, "session") },
    ].slice(0, ask.offersAlways ? 3 : 2)
    return { key: ask.key, title: "Allow this call?", text: textOf(ask, shorten), choices, later: "/hooks approve" }
  }),
)

/** With several calls waiting, the user picks one. */
export const approve = ({ flags }: Given) =>
  Effect.gen(function* () {
    const [asks, shorten] = [(yield* approvals).pending().toReversed(), yield* pathShortener]
    const choices = asks.map((ask) => ({
      label: describeCall(ask.call),
      text: textOf(ask, shorten),
      run: approveCall(ask, flags.session ? "session" : "once"),
    }))
    if (choices.length < 2) return said(choices[0] ? yield* choices[0].run : "No call is waiting for approval.")
    const title = `Approve one of ${count(asks.length, "call")} ${flags.session ? "for this session" : "once"}`
    return { data: null, lines: [], question: { key: "", title, text: [], choices, later: "/hooks approve" } }
  })
