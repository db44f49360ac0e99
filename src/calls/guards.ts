import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { MatchedHook } from "../domain/hook/hookSet.js"
import { preToolUse } from "../engine/events/preToolUse.js"
import { Notifier } from "../engine/Notifier.js"
import { describeRun, record } from "../engine/report.js"
import type { EventRequest, RunServices } from "../engine/run/request.js"
import type { Progress } from "../engine/run/runHooks.js"
import { runHooks, waitsPastDeadline } from "../engine/run/runHooks.js"
import type { HookResult } from "../engine/run/runOne.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { finishesBy } from "../shared/waitGroup.js"
import type { Check } from "./heldCalls.js"
import { cancelCheck } from "./heldCalls.js"

/** Lets the guards that are cancelled at the deadline end first. */
const GRACE_MS = 40

const STILL_RUNNING =
  "A check of this call is still running, so nothing ran. Repeat the identical call to get its result. Do not change it or work around it."

export interface Guarded {
  readonly results: ReadonlyArray<HookResult>
  /** Set when there is no verdict yet. */
  readonly blocked?: string
}

const resultsSoFar = (matched: ReadonlyArray<MatchedHook>, progress: Progress): ReadonlyArray<HookResult> =>
  matched.map((each) => progress.get(each) ?? { hook: each.hook, runs: [], skipped: "waiting" })

const tellOfWait = (request: EventRequest, results: ReadonlyArray<HookResult>) =>
  Effect.gen(function* () {
    const notifier = yield* Notifier
    for (const { hook } of results.filter(({ skipped }) => skipped === "waiting")) {
      yield* record(hook, { verdict: "waiting", status: "still running" }, request)
      const note = `${describeRun({ hook })} is still running, and the call waits for it${hook.statusMessage ? `: ${hook.statusMessage}` : "."}`
      if (notifier.isNewInPrompt(note)) yield* notifier.notify("info", note)
    }
  })

/**
 * Runs a call's guards, or joins those of its `earlier` attempt. zot allows a call after 5 s, so when a guard that waits
 * needs longer, the call is blocked and the guards run on until the model repeats it.
 */
export const runGuards = (
  request: EventRequest & { readonly arrivedAt: number },
  key: () => string,
  earlier?: Check,
): Effect.Effect<Guarded, never, RunServices> => {
  const { session, policy, event, arrivedAt } = request
  const { matched } = policy.hooks.select(event)
  if (request.dryRun || !matched.some(waitsPastDeadline))
    return Effect.map(runHooks(request, preToolUse), (results): Guarded => ({ results }))

  return Effect.uninterruptibleMask((restore) =>
    Effect.gen(function* () {
      const [step, dueAt] = [session.heldCalls.step(), arrivedAt + DEADLINE_MS]
      // In a burst, a call may be out of time before its turn. Starting guards for it would only delay the others.
      if (earlier === undefined && (yield* Clock.currentTimeMillis) >= dueAt)
        return { results: [], blocked: STILL_RUNNING }
      const progress: Progress = earlier?.progress ?? new Map()
      const check = earlier ?? {
        fiber: yield* Effect.forkDaemon(Effect.interruptible(runHooks(request, preToolUse, progress))),
        progress,
        hooks: policy.hooks,
        firstStep: step,
      }
      const inTime = yield* restore(finishesBy(Fiber.await(check.fiber), dueAt + GRACE_MS)).pipe(
        Effect.onInterrupt(() => Effect.sync(() => cancelCheck(check))),
      )
      if (inTime) return { results: yield* Fiber.join(check.fiber) }
      const results = resultsSoFar(matched, progress)
      if (results.some(({ runs }) => preToolUse.isFinal?.(runs))) {
        cancelCheck(check)
        return { results }
      }
      session.heldCalls.hold(key(), check, step)
      yield* tellOfWait(request, results)
      // The runs that have ended are reported with the verdict.
      return {
        results: results.map(({ hook }) => ({ hook, runs: [], skipped: "waiting" as const })),
        blocked: STILL_RUNNING,
      }
    }),
  )
}
