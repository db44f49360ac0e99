import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { Candidate } from "../domain/hook/hookSet.js"
import { MODES } from "../domain/hook/modes.js"
import { mergeVerdicts, PASS } from "../domain/result/verdict.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { finishesBy } from "../shared/waitGroup.js"
import { type LateListener, passesCondition, startAsync } from "./observe.js"
import { consult, type Opinion } from "./run/runGuardHook.js"
import type { Session } from "./session/Sessions.js"

export interface Interception {
  readonly event: HookEvent & { readonly call: ToolCall }
  readonly session: Session
  /** When zot's request reached us, on the clock. */
  readonly arrivedAt: number
  readonly onLate?: LateListener
}

const SILENT: Opinion = { verdict: PASS, rewrite: undefined, runs: [] }

/**
 * Runs the PreToolUse hooks and merges their opinions in discovery order, never by who finished first.
 * A hook starts when its turn comes, or earlier when its mode says so or half the deadline is gone.
 */
export const runChain = (candidates: ReadonlyArray<Candidate>, { event, session, arrivedAt, onLate }: Interception) =>
  Effect.gen(function* () {
    const started = new Map<Candidate, Fiber.Fiber<Opinion>>()
    let merged = SILENT

    const opinionOf = (candidate: Candidate) => {
      const call = { ...event.call, args: merged.rewrite ?? event.call.args }
      const invocation = { ...candidate, event: { ...event, call }, session, deadline: arrivedAt + DEADLINE_MS }
      return Effect.flatMap(passesCondition(candidate.hook, invocation.event), (passes) => {
        if (!passes) return Effect.succeed(SILENT)
        return candidate.hook.async ? Effect.as(startAsync(invocation, onLate), SILENT) : consult(invocation, call)
      })
    }

    const start = (some: ReadonlyArray<Candidate>) =>
      Effect.forEach(
        some.filter((candidate) => !started.has(candidate)),
        (candidate) => Effect.map(Effect.fork(opinionOf(candidate)), (fiber) => started.set(candidate, fiber)),
      )

    if (candidates.length === 1 && candidates[0]) return yield* opinionOf(candidates[0])
    yield* start(candidates.filter(({ hook }) => MODES[hook.mode].together))
    for (const candidate of candidates) {
      const denied = merged.verdict.kind === "deny"
      if (!denied) yield* start([candidate])
      const fiber = started.get(candidate)
      if (fiber === undefined) continue
      const othersWait = !denied && started.size < candidates.length
      if (othersWait && !(yield* finishesBy(Fiber.await(fiber), arrivedAt + HALF_DEADLINE_MS))) yield* start(candidates)
      const { verdict, rewrite, runs } = yield* Fiber.join(fiber)
      merged = {
        verdict: mergeVerdicts(merged.verdict, verdict),
        rewrite: rewrite ?? merged.rewrite,
        runs: [...merged.runs, ...runs],
      }
    }
    return merged
  })
