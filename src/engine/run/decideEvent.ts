import * as Effect from "effect/Effect"
import type { Snapshot } from "../../config/snapshot.js"
import type { HookSet } from "../../domain/hook/hookSet.js"
import { makeHookSet } from "../../domain/hook/hookSet.js"
import type { EventOutcome, SkippedHook, SkipReason } from "../../domain/result/outcome.js"
import { withOpenedPath } from "../../domain/tool/openedPath.js"
import { disk } from "../../runtime/disk.js"
import type { EventPolicy } from "../events/policy.js"
import { asReminder, renderText } from "./modelText.js"
import { reportRun } from "./report.js"
import type { EventRequest } from "./request.js"
import { runHooks } from "./runHooks.js"
import type { HookResult } from "./runOne.js"
import { eventSpan } from "./spans.js"

const offSets = new WeakMap<Snapshot, ReadonlyArray<readonly [SkipReason, HookSet]>>()

/** The hooks that are not in force: those that would have run say why, and the others that they do not match. */
export const offHooks = (snapshot: Snapshot, event: Parameters<HookSet["select"]>[0]): ReadonlyArray<SkippedHook> => {
  const { unapproved, disabled } = snapshot
  if (unapproved.length + disabled.length === 0) return []
  if (!offSets.has(snapshot))
    offSets.set(snapshot, [
      ["unapproved", makeHookSet(unapproved)],
      ["disabled", makeHookSet(disabled)],
    ])
  return (offSets.get(snapshot) ?? []).flatMap(([why, hooks]) => {
    const { matched, skipped } = hooks.select(event)
    return [...matched.map(({ hook }) => ({ hook, why })), ...skipped]
  })
}

/** What the event's policy makes of its hooks' results. */
export const outcomeOf = ({ event, snapshot }: EventRequest, policy: EventPolicy, results: ReadonlyArray<HookResult>) =>
  Effect.gen(function* () {
    const runs = results.flatMap(({ runs }) => runs)
    const decision = policy.decide?.(runs) ?? {}
    const outcome: EventOutcome = {
      ...decision,
      context: yield* renderText(decision.context, asReminder),
      continueWith: yield* renderText(decision.continueWith),
      runs,
      skipped: [
        ...results.flatMap(({ hook, skipped }) => (skipped ? [{ hook, why: skipped }] : [])),
        ...offHooks(snapshot, event),
        ...snapshot.hooks.select(event).skipped,
      ],
    }
    return outcome
  })

/** Where an answer is due, a failure is reported last, when it is known what it cost. */
export const reportOutcome = (request: EventRequest, policy: EventPolicy, outcome: EventOutcome) =>
  Effect.forEach(request.arrivedAt === undefined ? [] : outcome.runs, (run) =>
    reportRun(run, policy.consequence?.(outcome) ?? "", request),
  )

/** Runs an event's hooks, has its policy decide, and reports what went wrong. */
export const decideEvent = (given: EventRequest, policy: EventPolicy) => {
  const { call } = given.event
  const request = call ? { ...given, event: { ...given.event, call: withOpenedPath(call, disk) } } : given
  return runHooks(request, policy).pipe(
    Effect.flatMap((results) => outcomeOf(request, policy, results)),
    Effect.tap((outcome) => reportOutcome(request, policy, outcome)),
    eventSpan(request.event),
  )
}
