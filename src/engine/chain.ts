import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { MatchedHook } from "../domain/hook/hookSet.js"
import { MODES } from "../domain/hook/modes.js"
import { mergeVerdicts, PASS } from "../domain/result/verdict.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { finishesBy } from "../shared/waitGroup.js"
import { type AsyncRunListener, passesCondition, startAsync } from "./observe.js"
import { type GuardResult, runGuardHook } from "./run/runGuardHook.js"
import type { Session } from "./session/Sessions.js"

export interface Interception {
  readonly event: HookEvent & { readonly call: ToolCall }
  readonly session: Session
  /** When zot's request reached us, on the clock. */
  readonly arrivedAt: number
  readonly onAsyncRun?: AsyncRunListener
}

const SILENT: GuardResult = { verdict: PASS, rewrite: undefined, runs: [] }

/**
 * Runs the PreToolUse hooks and merges their opinions in discovery order, never by who finished first.
 * A hook starts when its turn comes, or earlier when its mode says so or half the deadline is gone.
 */
export const runChain = (
  matchedHooks: ReadonlyArray<MatchedHook>,
  { event, session, arrivedAt, onAsyncRun }: Interception,
) =>
  Effect.gen(function* () {
    const started = new Map<MatchedHook, Fiber.Fiber<GuardResult>>()
    let merged = SILENT

    const resultOf = (matched: MatchedHook) => {
      const call = { ...event.call, args: merged.rewrite ?? event.call.args }
      const request = { ...matched, event: { ...event, call }, session, deadline: arrivedAt + DEADLINE_MS }
      return Effect.flatMap(passesCondition(matched.hook, request.event), (passes) => {
        if (!passes) return Effect.succeed(SILENT)
        return matched.hook.async ? Effect.as(startAsync(request, onAsyncRun), SILENT) : runGuardHook(request, call)
      })
    }

    const start = (some: ReadonlyArray<MatchedHook>) =>
      Effect.forEach(
        some.filter((matched) => !started.has(matched)),
        (matched) => Effect.map(Effect.fork(resultOf(matched)), (fiber) => started.set(matched, fiber)),
      )

    if (matchedHooks.length === 1 && matchedHooks[0]) return yield* resultOf(matchedHooks[0])
    yield* start(matchedHooks.filter(({ hook }) => MODES[hook.mode].together))
    for (const matched of matchedHooks) {
      const denied = merged.verdict.kind === "deny"
      if (!denied) yield* start([matched])
      const fiber = started.get(matched)
      if (fiber === undefined) continue
      const othersWait = !denied && started.size < matchedHooks.length
      if (othersWait && !(yield* finishesBy(Fiber.await(fiber), arrivedAt + HALF_DEADLINE_MS)))
        yield* start(matchedHooks)
      const { verdict, rewrite, runs } = yield* Fiber.join(fiber)
      merged = {
        verdict: mergeVerdicts(merged.verdict, verdict),
        rewrite: rewrite ?? merged.rewrite,
        runs: [...merged.runs, ...runs],
      }
    }
    return merged
  })
