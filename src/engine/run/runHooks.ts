import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { Snapshot } from "../../config/HookLoader.js"
import type { HookEvent } from "../../domain/event/hookEvent.js"
import type { LoadedHook } from "../../domain/hook/hook.js"
import type { MatchedHook } from "../../domain/hook/hookSet.js"
import { MODES } from "../../domain/hook/modes.js"
import { conditionHolds } from "../../domain/match/condition.js"
import type { HookRun, ReportedRun, SkipReason } from "../../domain/result/outcome.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../../shared/limits.js"
import { Machine } from "../../shared/Machine.js"
import { Project } from "../../shared/Project.js"
import { finishesBy } from "../../shared/waitGroup.js"
import { contextOf, heardRuns } from "../events/feedback.js"
import type { EventPolicy } from "../events/policy.js"
import { plainVerdict } from "../events/policy.js"
import type { Session } from "../session/Sessions.js"
import { Tasks } from "../Tasks.js"
import { asReminder, renderText } from "./modelText.js"
import { brokenScriptFindings, reportRun } from "./report.js"
import { runGuardHook } from "./runGuardHook.js"
import type { HookRequest } from "./runHook.js"
import { runHook } from "./runHook.js"

export interface EventRequest {
  readonly event: HookEvent
  readonly session: Session
  readonly snapshot: Snapshot
  /** When zot's request reached us, on the clock. Set for the events whose answer zot waits for. */
  readonly arrivedAt?: number
  /** Gets the run of an `async` hook, whenever it ends, and what it has for the model. */
  readonly onAsyncRun?: (run: ReportedRun, context: string | undefined) => Effect.Effect<void>
}

/** An `async` hook has its own timeout and no deadline. */
const startAsync = (request: HookRequest, { onAsyncRun }: EventRequest) =>
  Effect.flatMap(Tasks, (tasks) =>
    tasks.spawn(
      Effect.gen(function* () {
        const run = yield* runHook({ ...request, deadline: undefined })
        const reported = { ...run, verdict: plainVerdict(run) }
        yield* reportRun(reported, run.event.name === "PreToolUse" ? "The call went ahead." : "")
        if (onAsyncRun) yield* onAsyncRun(reported, yield* renderText(heardRuns([run]).flatMap(contextOf), asReminder))
      }),
    ),
  )

/**
 * Runs an event's hooks, and gives their runs in discovery order. A hook starts when its turn comes, or earlier when its
 * mode says so, or when half a tool call's deadline is gone: a slow hook must not starve a later guard.
 */
export const runHooks = (request: EventRequest, policy: EventPolicy) =>
  Effect.gen(function* () {
    const { session, snapshot, arrivedAt } = request
    const [project, { home }] = yield* Effect.all([Project, Machine])
    const { matched, skipped: unmatched } = snapshot.hooks.select(request.event)
    const deadline = arrivedAt === undefined ? undefined : arrivedAt + DEADLINE_MS
    const isGuard = request.event.name === "PreToolUse"
    const started = new Map<MatchedHook, Fiber.Fiber<ReadonlyArray<ReportedRun>>>()
    const runs: Array<ReportedRun> = []
    const skipped = [...unmatched]
    let { event } = request
    let isFinal = false

    const skip = (hook: LoadedHook, why: SkipReason) => {
      skipped.push({ hook, why })
      return []
    }

    const runOne = (each: MatchedHook, event: HookEvent) =>
      Effect.gen(function* () {
        const [{ hook }, { call, cwd }] = [each, event]
        const one = { ...each, event, session, deadline }
        if (!conditionHolds(hook.condition, call, { project, home, cwd })) return skip(hook, "if")
        if (hook.async) return yield* Effect.as(startAsync(one, request), skip(hook, "async"))
        const judged = (run: HookRun) => ({ ...run, verdict: (policy.verdict ?? plainVerdict)(run) })
        if (isGuard && call) return (yield* runGuardHook(one, call)).map(judged)
        const raw = yield* runHook(one)
        const run = judged(policy.read?.(raw) ?? raw)
        if (deadline !== undefined) return [run]
        // With no answer due, there is time to look at the disk, and no reason to wait for the other hooks.
        const checked = { ...run, faults: yield* brokenScriptFindings(run) }
        return yield* Effect.as(reportRun(checked, ""), [checked])
      })

    const start = (some: ReadonlyArray<MatchedHook>) =>
      Effect.forEach(
        some.filter((each) => !started.has(each)),
        (each) => Effect.map(Effect.fork(runOne(each, event)), (fiber) => started.set(each, fiber)),
      )

    if (matched.length === 1 && matched[0]) return { runs: yield* runOne(matched[0], event), skipped }
    yield* start(matched.filter(({ hook }) => MODES[hook.mode].together))
    for (const each of matched) {
      if (!isFinal) yield* start([each])
      const fiber = started.get(each)
      if (fiber === undefined) {
        skip(each.hook, "blocked")
        continue
      }
      const othersWait = isGuard && arrivedAt !== undefined && !isFinal && started.size < matched.length
      if (othersWait && !(yield* finishesBy(Fiber.await(fiber), arrivedAt + HALF_DEADLINE_MS))) yield* start(matched)
      const own = yield* Fiber.join(fiber)
      runs.push(...own)
      event = policy.next?.(event, own) ?? event
      isFinal ||= policy.isFinal?.(own) === true
    }
    return { runs, skipped }
  })
