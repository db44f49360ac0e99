import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { EventOutcome, SkipReason } from "../domain/result/outcome.js"
import { canonicalArguments, withOpenedPath } from "../domain/tool/arguments.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { passedOver, reportsOf } from "../engine/dispatcher.js"
import type { RunServices, Work } from "../engine/eventRequest.js"
import { preToolUse } from "../engine/events/preToolUse.js"
import { Notifier } from "../engine/Notifier.js"
import { eventSpan, record } from "../engine/report.js"
import { Disk } from "../runtime/Disk.js"
import { Secrets } from "../secrets/Secrets.js"
import { isDeeperThan, stringifyJson } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"
import { asks } from "./asks.js"
import { block, type CallRequest, type CallState, callSoFar, decided, type Stage, through } from "./callState.js"
import { endStaleChecks, guards, joinEarlierCheck, keepOrder } from "./guards.js"
import { cancelCheck } from "./heldCalls.js"
import { nestedRules } from "./nested.js"
import { noteApprovedChange, ownFiles } from "./ownFiles.js"
import { rules } from "./rules.js"
import { excludeFromSearches } from "./searches.js"
import { awaitRecords, waitingGuards } from "./trust.js"

const reasonFor = (marker: string) =>
  `Nothing ran: the call holds ${marker}, which only stands for a secret value that you cannot see, and would ` +
  "replace the real one. Leave that text as it is and edit around it, or have the program read the value itself."

/** The model sees a marker where a file or an output has a value, and must not write it back. */
const markers: Stage = (state) => {
  const marker = Context.getOrElse(state.services, Secrets, () => undefined)?.markerIn(state.call.args)
  return marker === undefined ? state : block(state, reasonFor(marker))
}

const FRAME_OVERHEAD_BYTES = 1024
const TOO_LARGE = "The call was blocked: its changed arguments are over zot's limit of 4 MiB for a rewrite."
const TOO_DEEP = "The call was blocked: its arguments are nested too deeply to check. The limit is 64 levels."

const blockAndWarn = (state: CallState, reason: string) =>
  Effect.flatMap(Notifier, ({ notify }) => Effect.as(notify("warn", reason), block(state, reason)))

const isChecked = ({ call, request: { policy, event } }: CallState) =>
  policy.rules.appliesTo(call.name) || policy.hooks.select(event).matched.length > 0

const usableSettings: Stage = (state) => {
  const { blocksEveryCall } = state.request.policy
  return blocksEveryCall === undefined ? state : block(state, blocksEveryCall)
}

const depthLimit: Stage = (state) =>
  isDeeperThan(LIMITS.argumentDepth, state.call.args) && isChecked(state) ? blockAndWarn(state, TOO_DEEP) : state

const rulesOnRewrite: Stage = (state) => (state.outcome.rewrite ? through([nestedRules, rules], state) : state)

/** A rule, or an `if` that kept a hook from running, judged these values too, so they are what zot must run. */
const sendCheckedArguments: Stage = (state) =>
  state.isExact || !isChecked(state) ? state : decided(state, { rewrite: callSoFar(state).args })

const sourceEnvFile: Stage = (state) =>
  state.request.dryRun || state.call.name !== "bash"
    ? state
    : Effect.map(state.request.session.envPrefix.add(callSoFar(state)), (rewrite) =>
        rewrite ? decided(state, { rewrite }) : state,
      )

const sizeLimit: Stage = (state) => {
  const { rewrite } = state.outcome
  const fits =
    rewrite === undefined ||
    (!isDeeperThan(LIMITS.argumentDepth, rewrite) &&
      Buffer.byteLength(stringifyJson(rewrite)) < LIMITS.outgoingFrameBytes - FRAME_OVERHEAD_BYTES)
  return fits ? state : blockAndWarn(state, TOO_LARGE)
}

/** The stages that decide whether a call runs, and with which arguments. The first block ends them. */
const CHECKS: ReadonlyArray<Stage> = [
  usableSettings,
  nestedRules,
  depthLimit,
  joinEarlierCheck,
  rules,
  markers,
  awaitRecords,
  waitingGuards,
  keepOrder,
  guards,
  sizeLimit,
  rulesOnRewrite,
  ownFiles,
  asks,
  noteApprovedChange,
  sendCheckedArguments,
]

/** The stages that add to a call which has passed. No hook or rule sees what they add. */
const WRAPPERS: ReadonlyArray<Stage> = [excludeFromSearches, sourceEnvFile, sizeLimit, endStaleChecks]

/** The reasons for a guard not to run that someone may look for in the history. */
const RECORDED_SKIPS: ReadonlyArray<SkipReason> = ["if", "unapproved", "disabled"]

/** Completes the outcome, tells the user about every hook that failed, and adds to the history. */
const report = ({ request, call, match, outcome: decision }: CallState, asChecked: ToolCall) => {
  const { policy, event, session } = request
  const unrun = policy.hooks.select(event).matched.map(({ hook }) => ({ hook, why: "rule" as const }))
  const skipped = decision.skipped ?? [...unrun, ...passedOver(request)]
  const outcome = { runs: [], skipped, rules: match.rules, call: asChecked, ...decision }
  session.recentCalls.add(call, policy, outcome)
  const denial = outcome.rules.find(({ kind }) => kind === "deny")
  const verdict = outcome.blocked === undefined ? "pass" : outcome.ask === undefined ? "block" : "ask"
  const status = verdict === "pass" ? "approved" : "rule"
  const reports = [
    ...reportsOf(request, preToolUse, outcome),
    ...(denial ? [denial] : outcome.rules).map((rule) => record(rule, { verdict, status }, request)),
    ...skipped
      .filter(({ why }) => RECORDED_SKIPS.includes(why))
      .map(({ hook, why }) => record(hook, { verdict: "skipped", status: why }, request)),
  ]
  return reports.length === 0 ? Effect.succeed(outcome) : Effect.as(Effect.all(reports), outcome)
}

export interface ToolCallRequest extends Omit<CallRequest, "event"> {
  /** With the arguments as zot sent them. */
  readonly call: Omit<ToolCall, "args"> & { readonly args: unknown }
  readonly modeFields?: HookEvent["modeFields"]
}

export interface ToolCallOutcome extends EventOutcome {
  /** The call as the hooks left it. `rewrite` also has what the wrappers added. */
  readonly call: ToolCall
}

/** Decides one tool call within zot's deadline. A live session, `run` and `test` all come here. */
export const decideCall = (sent: ToolCallRequest): Work<ToolCallOutcome> =>
  Effect.flatMap(Effect.context<RunServices>(), (services) => {
    const { args, exact } = canonicalArguments(sent.call.name, sent.call.args)
    const [disk, { id: sessionId, cwd }, { modeFields }] = [Context.get(services, Disk), sent.session, sent]
    const call = withOpenedPath({ ...sent.call, args }, disk)
    const fields = { permission_mode: "default" }
    const request = { event: { name: "PreToolUse", call, cwd, sessionId, fields, modeFields } as const, ...sent }
    const first = {
      request,
      services,
      disk,
      call,
      isExact: exact && call.args === args,
      match: { rules: [] },
      outcome: {},
    }
    return Effect.flatMap(through(CHECKS, first), (checked) => {
      // The call was blocked before its guards' turn, so nobody will ask for the verdict of their earlier run.
      if (checked.earlier && checked.outcome.runs === undefined) cancelCheck(checked.earlier)
      return Effect.flatMap(through(WRAPPERS, checked), (wrapped) => report(wrapped, callSoFar(checked)))
    })
  }).pipe(eventSpan({ name: "PreToolUse", call: sent.call }))
