import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { nameOf } from "../domain/hook/hook.js"
import { outcomeOf, type Progress, runHooks, waitsPastDeadline } from "../engine/dispatcher.js"
import type { Work } from "../engine/eventRequest.js"
import { preToolUse } from "../engine/events/preToolUse.js"
import { Notifier } from "../engine/Notifier.js"
import { record } from "../engine/report.js"
import type { HookResult } from "../engine/runHook.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { endsBy } from "../shared/waitGroup.js"
import { callKey } from "./approvals.js"
import { type CallRequest, type CallState, decided, type Stage } from "./callState.js"
import { cancelCheck } from "./heldCalls.js"

/** Lets the guards that are cancelled at the deadline end first. */
const GRACE_MS = 40
/** A guard gets at least half the deadline. One that is cancelled after much less was started late by us. */
const FAIR_MS = 1500
/** With this many calls at once, a guard that is slow may be so for the others. */
const CROWD = 64
/** What it may cost, on a busy machine, to give up one call and report it. */
const GIVE_UP_MS = 2

const STILL_RUNNING =
  "A check of this call is still running, so nothing ran. Repeat the identical call to get its result. Do not change it or work around it."
const BEHIND_HELD_CALL =
  "Nothing ran: an earlier call of this step is still being checked. Repeat that call first, and then this one."
const TOO_BUSY =
  "Nothing ran: the guards were too busy to check this call in time. Repeat it, with fewer calls at once."

const withResults = (state: CallState, results: ReadonlyArray<HookResult>, blocked?: string) =>
  Effect.map(outcomeOf(state.request, preToolUse, results), (outcome) =>
    decided(state, blocked === undefined ? outcome : { ...outcome, blocked, ask: undefined }),
  )

const withoutVerdict = (state: CallState, reason: string) => {
  const { matched } = state.request.policy.hooks.select(state.request.event)
  const results = matched.map(({ hook }): HookResult => ({ hook, runs: [], skipped: "waiting" }))
  return withResults(state, results, reason)
}

/** Takes up the guards of an earlier attempt at this call. After a reload, their verdict is worth nothing. */
export const joinEarlierCheck: Stage = (state) => {
  const { session, policy } = state.request
  const earlier = session.heldCalls.take(state.call)
  if (earlier && earlier.hooks !== policy.hooks) cancelCheck(earlier)
  return earlier ? { ...state, earlier } : state
}

/** A call must not overtake one of the same step that waits for its guards. */
export const keepOrder: Stage = (state) =>
  state.earlier === undefined && state.request.session.heldCalls.holdsStep()
    ? withoutVerdict(state, BEHIND_HELD_CALL)
    : state

/** A call that runs may change what the guards of the held calls have looked at. */
export const endStaleChecks: Stage = (state) => {
  state.request.session.heldCalls.onAllowed(state.call, state.earlier)
  return state
}

const tellOfWait = Effect.fnUntraced(function* (request: CallRequest, results: ReadonlyArray<HookResult>) {
  const notifier = yield* Notifier
  for (const { hook } of results.filter(({ skipped }) => skipped === "waiting")) {
    yield* record(hook, { verdict: "waiting", status: "still running" }, request)
    const note = `The ${nameOf(hook)} is still running, and the call waits${hook.statusMessage ? `: ${hook.statusMessage}` : "."}`
    if (notifier.isNewInPrompt(note)) yield* notifier.notify("info", note)
  }
})

/**
 * zot allows a call after 5 s, so when a guard that waits needs longer, the call is held: it is blocked, and its guards
 * run on until the model repeats it. Gives `undefined` then.
 */
const runOrHold = ({ call, earlier }: CallState, request: CallRequest): Work<ReadonlyArray<HookResult> | undefined> =>
  Effect.uninterruptibleMask((restore) =>
    Effect.gen(function* () {
      const { session, policy, event, arrivedAt } = request
      const [step, progress]: [number, Progress] = [session.heldCalls.step(), new Map()]
      const start = Effect.forkDaemon(restore(runHooks(request, preToolUse, progress)))
      const check =
        earlier?.hooks === policy.hooks
          ? earlier
          : { fiber: yield* start, progress, hooks: policy.hooks, firstStep: step }
      const inTime = yield* restore(endsBy(check.fiber, arrivedAt + DEADLINE_MS + GRACE_MS)).pipe(
        Effect.onInterrupt(() => Effect.sync(() => cancelCheck(check))),
      )
      if (inTime) return yield* Fiber.join(check.fiber)

      const soFar = policy.hooks
        .select(event)
        .matched.map(
          (each): HookResult => check.progress.get(each) ?? { hook: each.hook, runs: [], skipped: "waiting" },
        )
      if (soFar.some(({ runs }) => preToolUse.isFinal?.(runs))) {
        cancelCheck(check)
        return soFar
      }
      // The runs that have ended are reported with the verdict.
      session.heldCalls.hold(callKey(call), check, step)
      return yield* Effect.as(tellOfWait(request, soFar), undefined)
    }),
  )

/** Whether a guard ran out of time or room through no fault of its own. Such a call never goes ahead. */
const wasStarved = ({ runs }: HookResult, wasCrowded: boolean) =>
  runs.length > 0 &&
  runs.every(({ output: { failure }, durationMs }) =>
    wasCrowded
      ? ["DeadlineReached", "TimedOut", "CouldNotStart"].includes(failure?._tag ?? "")
      : failure?._tag === "DeadlineReached" && durationMs < FAIR_MS,
  )

/** Runs the call's PreToolUse hooks, or joins those of its earlier attempt. */
export const guards: Stage = (state) => {
  const { policy, event, dryRun, arrivedAt, session } = state.request
  const { matched } = policy.hooks.select(event)
  if (matched.length === 0) return state
  return Effect.gen(function* () {
    const [{ load }, now] = [session, yield* Clock.currentTimeMillis]
    if (load.calls >= CROWD) load.crowdedAt = now
    // Calls that came together are given up one after another, so that the last answer is in time too.
    const request = { ...state.request, arrivedAt: arrivedAt - load.calls * GIVE_UP_MS }
    const results = yield* Effect.acquireUseRelease(
      Effect.sync(() => load.calls++),
      () => (!dryRun && matched.some(waitsPastDeadline) ? runOrHold(state, request) : runHooks(request, preToolUse)),
      () => Effect.sync(() => load.calls--),
    )
    if (results === undefined) return yield* withoutVerdict(state, STILL_RUNNING)
    const isFinal = results.some(({ runs }) => preToolUse.isFinal?.(runs))
    const isStarved = !isFinal && results.some((result) => wasStarved(result, load.crowdedAt >= now))
    return yield* withResults(state, results, isStarved ? TOO_BUSY : undefined)
  })
}
