import type { Context } from "effect/Context"
import * as Effect from "effect/Effect"
import type { EventOutcome } from "../domain/result/outcome.js"
import type { RuleMatch } from "../domain/rules/ruleSet.js"
import type { ToolCall } from "../domain/tool/tools.js"
import type { EventRequest, HookVariables, RunServices, Work } from "../engine/eventRequest.js"
import type { DiskReader } from "../runtime/Disk.js"
import type { Approvals } from "./approvals.js"
import type { EnvPrefix } from "./envPrefix.js"
import type { Check, HeldCalls } from "./heldCalls.js"
import type { RecentCalls } from "./recentCalls.js"

/** What a session keeps for its calls. */
export interface CallSession {
  readonly id: string | undefined
  readonly cwd: string
  readonly variables: HookVariables
  readonly approvals: Approvals
  readonly heldCalls: HeldCalls
  readonly recentCalls: RecentCalls
  readonly envPrefix: EnvPrefix
  /** How many calls have guards running, and when that was last a crowd. */
  readonly load: { calls: number; crowdedAt: number }
}

export interface CallRequest extends EventRequest {
  readonly session: CallSession
  readonly arrivedAt: number
}

/** A tool call on its way through the stages. */
export interface CallState {
  readonly request: CallRequest
  readonly services: Context<RunServices>
  readonly disk: DiskReader
  /** As the model proposed it, with the keys that zot reads. */
  readonly call: ToolCall
  /** False when zot could read what the model sent differently from `call`. */
  readonly isExact: boolean
  /** The guards of an earlier attempt at this call, if it had to wait for them. */
  readonly earlier?: Check
  /** The rules that have matched. A later stage settles their asks. */
  readonly match: RuleMatch
  /** `blocked` ends the stages, and `rewrite` is what zot runs. */
  readonly outcome: Partial<EventOutcome>
}

/** A stage that has nothing to wait for gives the next state at once, so that the many which pass cost next to nothing. */
export type Stage = (state: CallState) => CallState | Work<CallState>

export const decided = (state: CallState, decision: Partial<EventOutcome>): CallState => ({
  ...state,
  outcome: { ...state.outcome, ...decision },
})

/** Ends the stages. The model gets the reason. */
export const block = (state: CallState, blocked: string) => decided(state, { blocked, ask: undefined })

/** The call as it would run now. */
export const callSoFar = ({ call, outcome }: CallState): ToolCall =>
  outcome.rewrite ? { ...call, args: outcome.rewrite } : call

/** Goes on with the state once the work is done. Mostly there is none. */
export const after = (work: Effect.Effect<void>, state: CallState) =>
  work === Effect.void ? state : Effect.as(work, state)

export const through = (stages: ReadonlyArray<Stage>, state: CallState, from = 0): Work<CallState> => {
  const stage = stages[from]
  if (stage === undefined || state.outcome.blocked !== undefined) return Effect.succeed(state)
  const next = stage(state)
  return "request" in next
    ? through(stages, next, from + 1)
    : Effect.flatMap(next, (it) => through(stages, it, from + 1))
}
