import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { HookSet } from "../domain/hook/hookSet.js"
import { PASS, type Verdict } from "../domain/result/verdict.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import type { ToolCall } from "../domain/tool/tools.js"
import type { JsonObject } from "../shared/json.js"
import { DEADLINE_MS, LIMITS } from "../shared/limits.js"
import { clipBytes, excerpt } from "../shared/text.js"
import { runChain } from "./chain.js"
import { Notifier } from "./Notifier.js"
import type { AsyncRunListener } from "./observe.js"
import { type ReportedRun, record, reportBrokenScript, reportFailure, showSystemMessage } from "./run/report.js"
import { eventSpan } from "./run/spans.js"
import { callKey, describeCall } from "./session/approvals.js"
import type { Session } from "./session/Sessions.js"

export interface GuardRequest {
  /** With the arguments as zot sent them. */
  readonly call: Omit<ToolCall, "args"> & { readonly args: unknown }
  readonly session: Session
  readonly hooks: HookSet
  readonly arrivedAt: number
  readonly modeFields?: HookEvent["modeFields"]
  readonly onAsyncRun?: AsyncRunListener
}

export interface ToolCallDecision {
  readonly verdict: Verdict
  /** The call as it runs if the verdict lets it. */
  readonly call: ToolCall
  /** Set when zot must be told to use `call.args`. */
  readonly modifiedArgs: JsonObject | undefined
  readonly runs: ReadonlyArray<ReportedRun>
}

const WAIT_FOR_USER =
  "\n\nThis call needs the user's approval. Stop and wait for the user; do not retry it or work around it until then."

/** zot cannot prompt within its deadline, so an ask blocks until the user has approved this very call. */
const settleAsk = (session: Session, proposed: ToolCall, call: ToolCall, reason: string) =>
  Effect.gen(function* () {
    const key = callKey(proposed)
    if (session.approvals.use(key)) return PASS
    session.approvals.ask({ key, call, reason })
    const lines = ["A hook asks before this call:", excerpt(describeCall(call), 600), `Reason: ${excerpt(reason, 400)}`]
    yield* (yield* Notifier).notify("warn", [...lines, "To let it run once: /hooks approve"].join("\n"))
    const verdict: Verdict = {
      kind: "ask",
      reason: clipBytes(reason, LIMITS.reasonBytes - WAIT_FOR_USER.length) + WAIT_FOR_USER,
    }
    return verdict
  })

const report = (runs: ReadonlyArray<ReportedRun>, verdict: Verdict, arrivedAt: number) =>
  Effect.gen(function* () {
    const consequence = verdict.kind === "pass" ? "The call went ahead." : "The call was blocked."
    for (const run of runs) {
      yield* record(run, run.outcome)
      if (run.outcome === "pass" && run.output.json.systemMessage === undefined) continue
      const withinMs = arrivedAt + DEADLINE_MS - (yield* Clock.currentTimeMillis)
      yield* reportFailure(run, consequence, withinMs)
      yield* reportBrokenScript(run, consequence, withinMs)
      yield* showSystemMessage(run)
    }
  })

/** Decides one tool call, within the deadline, and tells the user about every hook that failed. */
export const guard = ({ session, hooks, arrivedAt, modeFields, onAsyncRun, ...request }: GuardRequest) => {
  const { args, exact } = canonicalArguments(request.call.name, request.call.args)
  const proposed = { ...request.call, args }
  const fields = { permission_mode: "default" }
  const event = {
    name: "PreToolUse",
    call: proposed,
    cwd: session.cwd,
    sessionId: session.id,
    fields,
    modeFields,
  } as const

  return Effect.gen(function* () {
    const matchedHooks = hooks.select(event)
    const { verdict: said, rewrite, runs } = yield* runChain(matchedHooks, { event, session, arrivedAt, onAsyncRun })
    const call = { ...proposed, args: rewrite ?? args }
    const verdict = said.kind === "ask" ? yield* settleAsk(session, proposed, call, said.reason) : said
    yield* report(runs, verdict, arrivedAt)
    // An `if` that kept a hook from running judged these values too, so they are what zot must run.
    const pinned = rewrite !== undefined || (!exact && matchedHooks.length > 0)
    const guarded: ToolCallDecision = { verdict, call, modifiedArgs: pinned ? call.args : undefined, runs }
    return guarded
  }).pipe(eventSpan(event))
}
