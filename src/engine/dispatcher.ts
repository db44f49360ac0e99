import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { HookEvent } from "../domain/event/hookEvent.js"
import { MODES } from "../domain/hook/hook.js"
import { type MatchedHook, makeHookSet } from "../domain/hook/hookSet.js"
import { NotChecked } from "../domain/result/failure.js"
import { type EventOutcome, type SkippedHook, withFailure } from "../domain/result/outcome.js"
import { withOpenedPath } from "../domain/tool/arguments.js"
import { Disk } from "../runtime/Disk.js"
import { stableJson } from "../shared/json.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { finishesBy } from "../shared/waitGroup.js"
import type { EventRequest } from "./eventRequest.js"
import type { Decider } from "./events/decider.js"
import { DECIDERS } from "./events/deciders.js"
import { asReminder, renderText } from "./modelText.js"
import { eventSpan, reportRun } from "./report.js"
import { type HookResult, runHook } from "./runHook.js"

/** How far each hook that has started is: `undefined` while it runs. */
export type Progress = Map<MatchedHook, HookResult | undefined>

const LATE_REWRITE = new NotChecked({
  message: "gave its rewrite too late for a later guard to check it, so the rewrite was dropped",
})

export const waitsPastDeadline = ({ hook }: MatchedHook): boolean =>
  hook.event === "PreToolUse" && hook.onDeadline === "wait" && !hook.async

const missedDeadline = ({ runs }: HookResult) => runs.some(({ output }) => output.failure?._tag === "DeadlineReached")

/**
 * Runs an event's hooks, and gives their results in discovery order. A hook starts when its turn comes, or earlier when
 * its mode says so, or when half a tool call's deadline is gone: a slow hook must not starve a later guard.
 */
export const runHooks = Effect.fnUntraced(function* (
  request: EventRequest,
  decider: Decider,
  progress: Progress = new Map(),
) {
  const { arrivedAt } = request
  const { matched } = request.policy.hooks.select(request.event)
  const fibers = new Map<MatchedHook, Fiber.Fiber<HookResult>>()
  const results: Array<HookResult> = []
  let deadline = arrivedAt === undefined ? undefined : arrivedAt + DEADLINE_MS
  let { event } = request
  let isFinal = false

  const run = (each: MatchedHook, event: HookEvent) => {
    progress.set(each, undefined)
    const one = { ...request, ...each, event, deadline: waitsPastDeadline(each) ? undefined : deadline }
    return Effect.tap(runHook(one, decider), (result) => progress.set(each, result))
  }
  if (matched[0] && matched.length === 1) return [yield* run(matched[0], event)]
  const start = (some: ReadonlyArray<MatchedHook>) =>
    Effect.forEach(
      some.filter((each) => !fibers.has(each)),
      (each) => Effect.map(Effect.fork(run(each, event)), (fiber) => fibers.set(each, fiber)),
    )

  /** Hooks that run in turn but started early have not seen a rewrite. Gives whether they now all have. */
  const showRewrite = Effect.fnUntraced(function* (rewritten: HookEvent, later: ReadonlyArray<MatchedHook>) {
    const early = later.filter((each) => fibers.has(each) && !MODES[each.hook.mode].together && !each.hook.async)
    if (early.length === 0 || stableJson(rewritten.call?.args) === stableJson(event.call?.args)) return true
    // The call is held for a guard that waits, so these get as long as they would on a new call.
    if (matched.some(waitsPastDeadline)) deadline = (yield* Clock.currentTimeMillis) + DEADLINE_MS
    const again = yield* Effect.forEach(early, (each) => run(each, rewritten), { concurrency: "unbounded" })
    if (again.some(missedDeadline) && !again.some(({ runs }) => decider.isFinal?.(runs))) return false
    for (const [index, each] of early.entries()) fibers.set(each, Fiber.succeed(again[index] as HookResult))
    return true
  })

  yield* start(matched.filter(({ hook }) => MODES[hook.mode].together))
  for (const [index, each] of matched.entries()) {
    if (!isFinal) yield* start([each])
    const fiber = fibers.get(each)
    if (fiber === undefined) {
      results.push({ hook: each.hook, runs: [], skipped: "blocked" })
      continue
    }
    const othersWait = event.name === "PreToolUse" && !isFinal && fibers.size < matched.length
    if (othersWait && !(yield* finishesBy(Fiber.await(fiber), (arrivedAt ?? 0) + HALF_DEADLINE_MS)))
      yield* start(matched)
    const result = yield* Fiber.join(fiber)
    isFinal ||= decider.isFinal?.(result.runs) === true
    const next = decider.next?.(event, result.runs) ?? event
    if (next === event || isFinal || (yield* showRewrite(next, matched.slice(index + 1)))) {
      event = next
      results.push(result)
      continue
    }
    const runs = result.runs
      .map((run) => (run.rewrite ? withFailure({ ...run, rewrite: undefined }, LATE_REWRITE) : run))
      .map((run) => ({ ...run, verdict: decider.verdict?.(run) ?? "failure" }))
    results.push({ ...result, runs })
    isFinal ||= decider.isFinal?.(runs) === true
  }
  return results
})

/** The event's hooks that get no turn. Of those that are not in force, the ones that would have run say why. */
export const passedOver = ({ policy, event }: EventRequest): ReadonlyArray<SkippedHook> => {
  const off = (why: "unapproved" | "disabled") => {
    if (policy[why].length === 0) return []
    const { matched, skipped } = makeHookSet(policy[why]).select(event)
    return [...matched.map(({ hook }) => ({ hook, why })), ...skipped]
  }
  return off("unapproved").concat(off("disabled"), policy.hooks.select(event).skipped)
}

/** What the event's decider makes of its hooks' results. */
export const outcomeOf = Effect.fnUntraced(function* (
  request: EventRequest,
  decider: Decider,
  results: ReadonlyArray<HookResult>,
) {
  const runs = results.flatMap(({ runs }) => runs)
  const decision = decider.decide?.(runs) ?? {}
  const outcome: EventOutcome = {
    ...decision,
    context: yield* renderText(decision.context, asReminder),
    continueWith: yield* renderText(decision.continueWith),
    runs,
    skipped: [
      ...results.flatMap(({ hook, skipped }) => (skipped ? [{ hook, why: skipped }] : [])),
      ...passedOver(request),
    ],
  }
  return outcome
})

/** Where an answer is due, a failure is reported last, when it is known what it cost. */
export const reportsOf = (request: EventRequest, decider: Decider, outcome: EventOutcome) =>
  (request.arrivedAt === undefined ? [] : outcome.runs).map((run) =>
    reportRun(run, decider.consequence?.(outcome) ?? "", request),
  )

/** Runs an event's hooks, has its decider decide, and reports what went wrong. */
export const dispatch = (given: EventRequest, decider: Decider = DECIDERS[given.event.name] ?? {}) =>
  Effect.gen(function* () {
    const call = given.event.call && withOpenedPath(given.event.call, yield* Disk)
    const request = { ...given, event: { ...given.event, call } }
    const outcome = yield* outcomeOf(request, decider, yield* runHooks(request, decider))
    yield* Effect.all(reportsOf(request, decider, outcome))
    return outcome
  }).pipe(eventSpan(given.event))

/** Raises several events at once, such as the one for each mode. At most one of them decides. */
export const dispatchAll = Effect.fnUntraced(function* (
  events: ReadonlyArray<HookEvent>,
  request: Omit<EventRequest, "event">,
) {
  const all = yield* Effect.forEach(events, (event) => dispatch({ ...request, event }), { concurrency: "unbounded" })
  const [runs, unrun] = [all.flatMap(({ runs }) => runs), all.flatMap(({ skipped }) => skipped)]
  const reached = new Set([...runs, ...unrun.filter(({ why }) => why !== "mode")].map(({ hook }) => hook))
  const skipped = unrun.filter(({ hook, why }) => why !== "mode" || !reached.has(hook))
  const decided = all.flatMap((outcome) => Object.entries(outcome).filter(([, value]) => value !== undefined))
  const outcome: EventOutcome = { ...Object.fromEntries(decided), runs, skipped }
  return outcome
})
