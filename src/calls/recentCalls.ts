import type { Policy } from "../config/policy.js"
import type { EventOutcome } from "../domain/result/outcome.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { isObject, type JsonObject } from "../shared/json.js"
import { clipBytes } from "../shared/text.js"

const KEPT_CALLS = 20
const KEPT_BYTES = 600
const KEPT_RUNS = 100

/** A slice of a string would keep all of it in memory, so a cut is copied. */
const cut = (text: string) => (text.length <= KEPT_BYTES ? text : Buffer.from(clipBytes(text, KEPT_BYTES)).toString())

const small = (args: JsonObject): JsonObject => {
  const kept: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(args).slice(0, 10))
    kept[cut(key)] = typeof value === "string" ? cut(value) : isObject(value) || Array.isArray(value) ? "…" : value
  return kept
}

/** Its runs have no payload and no output but their reason and failure. */
const smallOutcome = ({ blocked, ask, rewrite, runs, skipped, rules }: EventOutcome, call: ToolCall): EventOutcome => ({
  blocked: blocked && cut(blocked),
  ask: ask && cut(ask),
  rewrite: rewrite && small(rewrite),
  skipped,
  rules,
  runs: runs.slice(-KEPT_RUNS).map(({ event, output: { decision, reason, failure }, rewrite, ...run }) => ({
    ...run,
    event: { ...event, call },
    payload: "",
    rewrite: rewrite && small(rewrite),
    output: { decision, failure, reason: reason && cut(reason), json: {}, specific: {}, stderr: "" },
  })),
})

/** A call and what came of it, for `why`, with the hooks and rules that were in force. It is kept in memory only. */
const recentCall = (whole: ToolCall, policy: Policy, outcome: EventOutcome) => {
  const call = { ...whole, args: small(whole.args) }
  return { time: Date.now(), call, policy, outcome: smallOutcome(outcome, call) }
}
export type RecentCall = ReturnType<typeof recentCall>

export const makeRecentCalls = () => {
  const calls: Array<RecentCall> = []
  return {
    add: (call: ToolCall, policy: Policy, outcome: EventOutcome) => {
      if (calls.unshift(recentCall(call, policy, outcome)) > KEPT_CALLS) calls.pop()
    },
    /** Newest first. */
    list: (): ReadonlyArray<RecentCall> => calls,
  }
}

export type RecentCalls = ReturnType<typeof makeRecentCalls>
