import * as Effect from "effect/Effect"
import { describeCall } from "../calls/approvals.js"
import type { RecentCall } from "../calls/recentCalls.js"
import type { Hook } from "../domain/hook/hook.js"
import { Sessions } from "../session/Sessions.js"
import { count, excerpt, withoutUrlSecrets } from "../shared/text.js"
import { type Given, readCount } from "./arguments.js"
import { howItEnded, matchedRuleLine, whySkipped } from "./list.js"
import { line, localTime, pathShortener, type Shorten, said } from "./output.js"

const DEFAULT_CALLS = 5
/** For the newest call, and for each older one: a long list under every call would push the first off the screen. */
const MAX_RULES_NAMED = { newest: 30, older: 3 }

const outcomeOf = ({ outcome: { ask, blocked, runs } }: RecentCall) => {
  if (ask !== undefined) return "held for your approval"
  if (blocked !== undefined) return "blocked"
  return runs.some(({ verdict }) => verdict === "rewrite") ? "allowed, rewritten" : "allowed"
}

const linesOf = (recent: RecentCall, shorten: Shorten, maxNamed: number) => {
  const { time, call, policy, outcome } = recent
  const { runs, skipped, rules = [], ask, blocked } = outcome
  const title = ({ description, source, line, id }: Hook) =>
    `${excerpt(withoutUrlSecrets(description), 100)}  (${shorten(source.path)}:${line}, id ${id})`
  const missed = policy.rules.all.filter((rule) => !rules.includes(rule))
  const names = missed.slice(0, maxNamed).map(({ text }) => excerpt(text, 60))
  if (missed.length > names.length) names.push(`and ${missed.length - names.length} more`)
  const reason = ask ?? blocked
  const details = [
    ...(reason === undefined ? [] : [`reason: ${excerpt(reason, 300)}`]),
    ...rules.map((rule) => `${matchedRuleLine(rule, shorten).text}${reason === undefined ? ", approved" : ""}`),
    ...runs.flatMap((run) => [`${run.verdict.padEnd(7)}  ${title(run.hook)}`, `  ${howItEnded(run)}`]),
    ...skipped.flatMap((it) => [`skipped  ${title(it.hook)}`, `  ${whySkipped(it, call.name)}`]),
    ...(missed.length > 0 ? [`${count(missed.length, "rule")} did not match: ${names.join(", ")}`] : []),
  ]
  return [
    `${localTime(time).slice(6)}  ${outcomeOf(recent)}  ${excerpt(describeCall(call), 200)}`,
    ...(details.length > 0 ? details : ["No guard or rule was loaded."]).map((detail) => `  ${detail}`),
  ]
}

/** The session's last calls, newest first, with what each guard and rule did or why it did nothing. */
export const why = ({ flags }: Given) =>
  Effect.gen(function* () {
    const [sessions, shorten] = yield* Effect.all([Sessions, pathShortener])
    const limit = yield* readCount("--limit", flags.limit, DEFAULT_CALLS)
    const calls = sessions.current().recentCalls.list().slice(0, limit)
    if (calls[0] === undefined) return said("No tool has been called in this session yet.")
    // A hook that did not load is in no outcome, and is as likely a cause as any.
    const errors = calls[0].policy.diagnostics.filter(({ severity }) => severity === "error").length
    const unloaded = errors > 0 ? [`${count(errors, "error")} in the settings may hide more: see /hooks check.`] : []
    return {
      data: null,
      lines: [
        ...calls.flatMap((call, n) => linesOf(call, shorten, MAX_RULES_NAMED[n === 0 ? "newest" : "older"])),
        ...unloaded,
      ].map((text) => line(text)),
    }
  })
