import * as Effect from "effect/Effect"
import { describeCall } from "../calls/approvals.js"
import type { RecentCall } from "../calls/recentCalls.js"
import type { Hook } from "../domain/hook/hook.js"
import { Host, Notifier } from "../engine/Notifier.js"
import { History, type HistoryEntry } from "../runtime/History.js"
import { Sessions } from "../session/Sessions.js"
import { Project } from "../shared/Machine.js"
import { count, excerpt, withoutUrlSecrets } from "../shared/text.js"
import { type Given, readCount } from "./arguments.js"
import { howItEnded, matchedRuleLines, whySkipped } from "./list.js"
import { line, localTime, pathShortener, type Shorten } from "./output.js"

const DEFAULT_CALLS = 5
/** The newest call comes first, and must not scroll off a screen of 24 lines. Long lines take two. */
const DEFAULT_LINES = 11
/** Up to this many hooks, the newest call names them all. */
const FEW_HOOKS = 3

const outcomeOf = ({ outcome: { ask, blocked, runs } }: RecentCall) => {
  if (ask !== undefined) return "held for your approval"
  if (blocked !== undefined) return "blocked"
  return runs.some(({ verdict }) => verdict === "rewrite") ? "allowed, rewritten" : "allowed"
}

/** What decided the call is named. The rest is counted. */
const linesOf = (recent: RecentCall, shorten: Shorten, detail: "brief" | "newest" | "all") => {
  const { time, call, policy, outcome } = recent
  const { runs, skipped, rules = [], ask, blocked } = outcome
  const [isAll, length] = [detail === "all", detail === "all" ? 300 : 60]
  const namesHooks = isAll || (detail === "newest" && runs.length + skipped.length <= FEW_HOOKS)
  const title = ({ description, source, line, id }: Hook) =>
    `${excerpt(withoutUrlSecrets(description), length)}  (${isAll ? `${shorten(source.path)}:${line}, ` : ""}id ${id})`
  const shownRuns = runs.filter(({ verdict }) => namesHooks || verdict !== "pass")
  const shownSkips = skipped.filter(({ why }) => namesHooks || why === "disabled" || why === "unapproved")
  const unmatched = skipped.filter((it) => !shownSkips.includes(it) && /^(matcher|if|mode)$/.test(it.why))
  const missed = policy.rules.all.filter(({ text }) => !rules.some((it) => it.text === text))
  const counts = [
    [runs.length - shownRuns.length, "hook", "passed"],
    [skipped.length - shownSkips.length - unmatched.length, "hook", "did not run"],
    [unmatched.length, "hook", "did not match"],
    [missed.length, "rule", `did not match${isAll ? `: ${missed.map(({ text }) => text).join(", ")}` : ""}`],
  ] as const
  const reason = ask ?? blocked
  // A rule's standard sentence only names the rule again.
  const hookAsks = runs.some(({ verdict }) => verdict === "ask")
  const isByRule = !hookAsks && rules.some(({ kind }) => kind === (ask ? "ask" : "deny"))
  const ruleLines = rules.flatMap((rule) => matchedRuleLines(rule, shorten, reason === undefined))
  const details = [
    reason === undefined || isByRule ? "" : `reason: ${excerpt(reason, 2 * length)}`,
    ...ruleLines.slice(0, detail === "brief" ? 2 : undefined).map(({ text }) => excerpt(text, 2 * length)),
    ...shownRuns.map((run) => `${run.verdict.padEnd(7)}  ${title(run.hook)}: ${howItEnded(run)}`),
    ...shownSkips.map((it) => `skipped  ${title(it.hook)}: ${whySkipped(it, call.name)}`),
    counts.flatMap(([n, noun, what]) => (n > 0 ? `${count(n, noun)} ${what}` : [])).join(", "),
  ].filter(Boolean)
  return [
    `${localTime(time).slice(6)}  ${outcomeOf(recent)}  ${excerpt(describeCall(call), length)}`,
    ...(details.length > 0 ? details : ["No guard or rule was loaded."]).map((detail) => `  ${detail}`),
  ]
}

/** A sub-agent is another process, which does not know its parent. So these are the project's, from the history. */
const subagentAsks = Effect.fnUntraced(function* (since: number) {
  const isAsk = ({ agent, verdict, time }: HistoryEntry) => !!agent && verdict === "ask" && Date.parse(time) > since
  return (yield* (yield* History).read(yield* Project, DEFAULT_CALLS, isAsk)).entries.toReversed()
})

/** Makes an effect that tells the user of the asks in sub-agents since it last did. */
export const makeSubagentNote = () => {
  let since = performance.timeOrigin
  return Effect.gen(function* () {
    const [newest] = yield* subagentAsks(since)
    if (newest === undefined) return
    since = Date.parse(newest.time)
    yield* (yield* Notifier).notify("warn", "A sub-agent's call needs approval, which it cannot get.\nSee /hooks why.")
  })
}

/** The session's last calls, newest first, with what its guards and rules did. */
export const why = Effect.fnUntraced(function* ({ flags }: Given) {
  const [session, shorten] = [(yield* Sessions).current(), yield* pathShortener]
  const limit = yield* readCount("--limit", flags.limit, DEFAULT_CALLS)
  const calls = session.recentCalls.list().slice(0, limit)
  const rows: Array<string> = []
  for (const [n, call] of calls.entries()) {
    const lines = linesOf(call, shorten, flags.all ? "all" : n === 0 ? "newest" : "brief")
    const isFull = n > 0 && !flags.all && !flags.limit && rows.length + lines.length > DEFAULT_LINES
    rows.push(...(isFull ? [`For older calls: /hooks why --limit ${n + DEFAULT_CALLS}`] : lines))
    if (isFull) break
  }
  const asks = (yield* subagentAsks(performance.timeOrigin)).flatMap(({ time, agent, tool, rule, hook }) => [
    `${localTime(time).slice(6)}  blocked  ${tool} in sub-agent ${agent}`,
    `  The ${rule ? "rule" : "hook"} ${excerpt(hook, 60)} asks, which nobody can answer there.`,
  ])
  // The note of an ask has nothing that its call's lines lack.
  const notes = ((yield* Host).cutNotes ?? []).filter((note) => !note.includes("/hooks approve"))
  const whole = notes.slice(0, flags.all ? undefined : 1).flatMap((note) => `Note: ${note}`.split("\n"))
  const all = [...rows, ...asks, ...whole]
  if (all.length === 0) all.push("No tool has been called in this session yet.")
  return { data: null, lines: all.map((text) => line(text)) }
})
