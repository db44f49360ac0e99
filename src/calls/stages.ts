import * as Effect from "effect/Effect"
import type { Policy } from "../config/policy.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { EventOutcome, SkipReason } from "../domain/result/outcome.js"
import type { RuleMatch } from "../domain/rules/ruleSet.js"
import { canonicalArguments, withOpenedPath } from "../domain/tool/arguments.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { preToolUse } from "../engine/events/preToolUse.js"
import { Notifier } from "../engine/Notifier.js"
import { record } from "../engine/report.js"
import { offHooks, outcomeOf, reportOutcome } from "../engine/run/decideEvent.js"
import type { EventRequest } from "../engine/run/request.js"
import { eventSpan } from "../engine/spans.js"
import { disk } from "../runtime/Disk.js"
import { stringifyJson } from "../shared/exactJson.js"
import type { JsonObject } from "../shared/json.js"
import { isDeeperThan, objectOr } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import { callKey } from "./approvals.js"
import { settleAsks } from "./asks.js"
import { runGuards } from "./guards.js"
import { cancelCheck } from "./heldCalls.js"
import { bothMatches, ruleDenial } from "./rules.js"

export interface ToolCallRequest extends Omit<EventRequest, "event"> {
  /** With the arguments as zot sent them. */
  readonly call: Omit<ToolCall, "args"> & { readonly args: unknown }
  readonly arrivedAt: number
  readonly modeFields?: HookEvent["modeFields"]
}

export interface ToolCallOutcome extends EventOutcome {
  /** The call as it runs, unless it is blocked. */
  readonly call: ToolCall
}

type CallRequest = EventRequest & { readonly arrivedAt: number }

const FRAME_OVERHEAD_BYTES = 1024
const TOO_LARGE =
  "The call was blocked: the arguments that the hooks passed are over zot's limit of 4 MiB for a rewrite."
const TOO_DEEP = "The call was blocked: its arguments are nested too deeply to check. The limit is 64 levels."
const BEHIND_HELD_CALL =
  "Nothing ran: an earlier call of this step is still being checked. Repeat that call first, and then this one."

const NO_MATCH: RuleMatch = { rules: [] }

/** The reasons for a guard not to run that someone may look for in the history. */
const RECORDED_SKIPS: ReadonlyArray<SkipReason> = ["if", "unapproved", "disabled"]

const fitsFrame = (args: JsonObject) =>
  !isDeeperThan(LIMITS.argumentDepth, args) &&
  Buffer.byteLength(stringifyJson(args)) < LIMITS.outgoingFrameBytes - FRAME_OVERHEAD_BYTES

const warned = (reason: string) => Effect.flatMap(Notifier, ({ notify }) => Effect.as(notify("warn", reason), reason))

const isChecked = ({ hooks, rules }: Policy, call: ToolCall) =>
  rules.appliesTo(call.name) || hooks.select({ name: "PreToolUse", call }).matched.length > 0

const withoutHooks = (request: CallRequest, why: SkipReason, decided: Partial<EventOutcome>) => {
  const results = request.policy.hooks
    .select(request.event)
    .matched.map(({ hook }) => ({ hook, runs: [], skipped: why }))
  return Effect.map(outcomeOf(request, preToolUse, results), (outcome): EventOutcome => ({ ...outcome, ...decided }))
}

/** Rules, then guards, then the rules again on a rewrite, then asks. */
const decide = (request: CallRequest, call: ToolCall, mustSendArgs: boolean) =>
  Effect.gen(function* () {
    const { session, policy, event } = request
    const { heldCalls } = session
    const checked = isChecked(policy, call)
    if (policy.blocksEveryCall !== undefined)
      return yield* withoutHooks(request, "rule", { blocked: policy.blocksEveryCall })
    if (isDeeperThan(LIMITS.argumentDepth, call.args)) {
      if (checked) return yield* withoutHooks(request, "rule", { blocked: yield* warned(TOO_DEEP) })
      return yield* withoutHooks(request, "waiting", { blocked: heldCalls.holdsStep() ? BEHIND_HELD_CALL : undefined })
    }

    const held = heldCalls.isEmpty() ? undefined : heldCalls.take(callKey(call))
    const earlier = held?.hooks === policy.hooks ? held : undefined
    if (held && !earlier) cancelCheck(held)
    const proposed = policy.rules.appliesTo(call.name) ? policy.rules.match(call, event.cwd) : NO_MATCH
    const denial = ruleDenial(proposed.rules)
    if (denial !== undefined) {
      if (earlier) cancelCheck(earlier)
      return yield* withoutHooks(request, "rule", { blocked: denial, rules: proposed.rules })
    }
    if (!held && heldCalls.holdsStep()) return yield* withoutHooks(request, "waiting", { blocked: BEHIND_HELD_CALL })

    const guarded = yield* runGuards(request, () => callKey(call), earlier)
    const ofHooks = yield* outcomeOf(request, preToolUse, guarded.results)
    const blocked = guarded.blocked ?? ofHooks.blocked
    if (blocked !== undefined) return { ...ofHooks, blocked }
    if (ofHooks.rewrite && !fitsFrame(ofHooks.rewrite))
      return { ...ofHooks, ask: undefined, blocked: yield* warned(TOO_LARGE) }

    const rewritten = ofHooks.rewrite && policy.rules.match({ ...call, args: ofHooks.rewrite }, event.cwd)
    const match = bothMatches(proposed, rewritten ?? NO_MATCH)
    const ruled = { ...ofHooks, rules: match.rules, blocked: ruleDenial(match.rules) }
    if (ruled.blocked !== undefined) return { ...ruled, ask: undefined }
    const outcome: EventOutcome = yield* settleAsks(request, call, ruled, match)
    if (outcome.blocked !== undefined) return outcome

    // A rule, or an `if` that kept a hook from running, judged these values too, so they are what zot must run.
    const rewrite = outcome.rewrite ?? (mustSendArgs && checked ? call.args : undefined)
    if (rewrite && rewrite !== ofHooks.rewrite && !fitsFrame(rewrite))
      return { ...outcome, blocked: yield* warned(TOO_LARGE) }
    heldCalls.onAllowed(call, earlier)
    return { ...outcome, rewrite }
  })

const recordRulesAndSkips = (request: EventRequest, { rules = [], skipped, ask, blocked }: EventOutcome) =>
  Effect.gen(function* () {
    const denial = rules.find(({ kind }) => kind === "deny")
    for (const rule of denial ? [denial] : rules) {
      const verdict = denial ? "block" : ask === undefined && blocked === undefined ? "pass" : "ask"
      yield* record(rule, { verdict, status: verdict === "pass" ? "approved" : "rule" }, request)
    }
    for (const { hook, why } of skipped)
      if (RECORDED_SKIPS.includes(why)) yield* record(hook, { verdict: "skipped", status: why }, request)
  })

/** Decides one tool call within zot's deadline, and tells the user about every hook that failed. */
export const decideCall = ({ call: raw, modeFields, ...rest }: ToolCallRequest) =>
  Effect.suspend(() => {
    const { session, policy } = rest
    const { args, exact } = canonicalArguments(raw.name, raw.args)
    const call = withOpenedPath({ ...raw, args }, disk)
    const fields = { permission_mode: "default" }
    const event = { name: "PreToolUse", call, cwd: session.cwd, sessionId: session.id, fields, modeFields } as const
    const request = { ...rest, event }
    return Effect.gen(function* () {
      const outcome: EventOutcome = yield* decide(request, call, !exact || call.args !== args)
      yield* reportOutcome(request, preToolUse, outcome)
      if (outcome.rules?.length || outcome.skipped.length > 0) yield* recordRulesAndSkips(request, outcome)
      session.recentCalls.add(call, policy, outcome)
      const decided: ToolCallOutcome = { ...outcome, call: { ...call, args: outcome.rewrite ?? call.args } }
      return decided
    }).pipe(eventSpan(event))
  })

/** The short way, for a call that no hook, rule or held call has to do with. Gives whether this is one. */
export const passUnchecked = ({ call: raw, session, policy }: Omit<ToolCallRequest, "arrivedAt">): boolean => {
  const call = { ...raw, args: objectOr(raw.args) }
  const event = { name: "PreToolUse", call } as const
  if (policy.blocksEveryCall !== undefined || !session.heldCalls.isEmpty() || isChecked(policy, call)) return false
  if (offHooks(policy, event).length > 0) return false
  session.recentCalls.add(call, policy, { runs: [], skipped: policy.hooks.select(event).skipped })
  return true
}
