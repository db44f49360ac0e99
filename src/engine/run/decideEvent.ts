import * as Effect from "effect/Effect"
import type { Policy } from "../../config/policy.js"
import type { HookSet } from "../../domain/hook/hookSet.js"
import { makeHookSet } from "../../domain/hook/hookSet.js"
import type { EventOutcome, SkippedHook, SkipReason } from "../../domain/result/outcome.js"
import { withOpenedPath } from "../../domain/tool/arguments.js"
import { disk } from "../../runtime/Disk.js"
import type { Decider } from "../events/policy.js"
import { asReminder, renderText } from "../modelText.js"
import { reportRun } from "../report.js"
import { eventSpan } from "../spans.js"
import type { EventRequest } from "./request.js"
import { runHooks } from "./runHooks.js"
import type { HookResult } from "./runOne.js"

const offSets = new WeakMap<Policy, ReadonlyArray<readonly [SkipReason, HookSet]>>()

/** The hooks that are not in force: those that would have run say why, and the others that they do not match. */
export const offHooks = (policy: Policy, event: Parameters<HookSet["select"]>[0]): ReadonlyArray<SkippedHook> => {
  const { unapproved, disabled } = policy
  if (unapproved.length + disabled.length === 0) return []
  if (!offSets.has(policy))
    offSets.set(policy, [
      ["unapproved", makeHookSet(unapproved)],
      ["disabled", makeHookSet(disabled)],
    ])
  return (offSets.get(policy) ?? []).flatMap(([why, hooks]) => {
    const { matched, skipped } = hooks.select(event)
    return [...matched.map(({ hook }) => ({ hook, why })), ...skipped]
  })
}

/** What the event's decider makes of its hooks' results. */
export const outcomeOf = ({ event, policy }: EventRequest, decider: Decider, results: ReadonlyArray<HookResult>) =>
  Effect.gen(function* () {
    const runs = results.flatMap(({ runs }) => runs)
    const decision = decider.decide?.(runs) ?? {}
    const outcome: EventOutcome = {
      ...decision,
      context: yield* renderText(decision.context, asReminder),
      continueWith: yield* renderText(decision.continueWith),
      runs,
      skipped: [
        ...results.flatMap(({ hook, skipped }) => (skipped ? [{ hook, why: skipped }] : [])),
        ...offHooks(policy, event),
        ...policy.hooks.select(event).skipped,
      ],
    }
    return outcome
  })

/** Where an answer is due, a failure is reported last, when it is known what it cost. */
export const reportOutcome = (request: EventRequest, decider: Decider, outcome: EventOutcome) =>
  Effect.forEach(request.arrivedAt === undefined ? [] : outcome.runs, (run) =>
    reportRun(run, decider.consequence?.(outcome) ?? "", request),
  )

/** Runs an event's hooks, has its decider decide, and reports what went wrong. */
export const decideEvent = (given: EventRequest, decider: Decider) => {
  const { call } = given.event
  const request = call ? { ...given, event: { ...given.event, call: withOpenedPath(call, disk) } } : given
  return runHooks(request, decider).pipe(
    Effect.flatMap((results) => outcomeOf(request, decider, results)),
    Effect.tap((outcome) => reportOutcome(request, decider, outcome)),
    eventSpan(request.event),
  )
}
