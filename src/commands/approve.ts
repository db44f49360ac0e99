import * as Effect from "effect/Effect"
import { type Ask, describeCall } from "../calls/approvals.js"
import { Sessions } from "../session/Sessions.js"
import { count, excerpt } from "../shared/text.js"
import type { Given } from "./arguments.js"
import { callText } from "./callText.js"
import { line, pathShortener, type Question, type Shorten, said } from "./output.js"

const GONE = "That call is no longer waiting."

const approvals = Effect.map(Sessions, (sessions) => sessions.current().approvals)

const withShortPaths = (text: string, { askers }: Ask, shorten: Shorten) =>
  askers.reduce((it, { source }) => it.replaceAll(source.path, () => shorten(source.path)), text)

/** Lets the call pass its ask, and has the model retry it. Gives what to tell the user. */
const approveCall = Effect.fnUntraced(function* (ask: Ask, extent: "once" | "session") {
  if (!(yield* approvals).grant(ask.key, extent)) return GONE
  const shorten = yield* pathShortener
  const call = describeCall(ask.call)
  yield* (yield* Sessions).submit(
    `I approve the blocked call (${excerpt(call, 200)}). Retry it once, with exactly the same arguments.`,
  )
  if (extent === "once") return `Approved once: ${excerpt(call, 60)}`
  if (!ask.offersAlways) return `Approved only once, as it could not be checked in full:\n${excerpt(call, 58)}`
  const askers = withShortPaths(ask.askers.map(({ name }) => name).join(" and "), ask, shorten)
  return `Approved for this session: every such ask of\n${excerpt(askers, 58)}`
})

const refuseCall = ({ key }: Ask) =>
  Effect.map(approvals, ({ refuse }) => (refuse(key) ? "Not approved. The call stays blocked." : GONE))

/** Who asks comes before a diff, which may be long. The reason of an ask from a limit belongs to no hook or rule. */
const textOf = (ask: Ask, shorten: Shorten) => {
  const { what, changes } = callText(ask.call, shorten)
  const reasons = ask.askers.flatMap(({ name, reason }) =>
    [`Asked by ${name}`].concat(reason ? `Reason: ${reason}` : []),
  )
  const limit = ask.offersAlways ? [] : ask.reason.split("\n").slice(-1)
  const why = [...reasons, ...limit].map((text) => withShortPaths(text, ask, shorten).replace(/\s*\n\s*/g, " "))
  return [...what, ...why, ...changes].map((text) => line(text))
}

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
export const approve = Effect.fnUntraced(function* ({ flags }: Given) {
  const [asks, shorten] = [(yield* approvals).pending().toReversed(), yield* pathShortener]
  const choices = asks.map((ask) => ({
    label: excerpt(describeCall(ask.call), 500),
    text: textOf(ask, shorten),
    run: approveCall(ask, flags.session ? "session" : "once"),
  }))
  if (choices.length < 2) return said(choices[0] ? yield* choices[0].run : "No call is waiting for approval.")
  const title = `Approve one of ${count(asks.length, "call")} ${flags.session ? "for this session" : "once"}`
  return { data: null, lines: [], question: { key: "", title, text: [], choices, later: "/hooks approve" } }
})
