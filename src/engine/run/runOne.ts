import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import { conditionHolds } from "../../domain/match/condition.js"
import type { HookRun, ReportedRun, SkipReason } from "../../domain/result/outcome.js"
import { disk } from "../../runtime/Disk.js"
import { Machine } from "../../shared/Machine.js"
import { Project } from "../../shared/Project.js"
import { contextOf, heardRuns } from "../events/feedback.js"
import type { Decider } from "../events/policy.js"
import { plainVerdict } from "../events/policy.js"
import { asReminder, renderText } from "../modelText.js"
import { exitTwoFaults, reportRun } from "../report.js"
import { Tasks } from "../Tasks.js"
import type { EventRequest } from "./request.js"
import { runGuardHook } from "./runGuardHook.js"
import type { HookRequest } from "./runHook.js"
import { runHook } from "./runHook.js"

/** What became of one hook: its runs, or why there are none. */
export interface HookResult {
  readonly hook: Hook
  readonly runs: ReadonlyArray<ReportedRun>
  readonly skipped?: SkipReason
}

/** With no answer due, there is time to look at the disk, and no reason to wait for the other hooks. */
const reportAtOnce = (run: ReportedRun, request: EventRequest) =>
  Effect.gen(function* () {
    const checked = { ...run, faults: yield* exitTwoFaults(run) }
    yield* reportRun(checked, run.event.name === "PreToolUse" ? "The call went ahead." : "", request)
    return checked
  })

/** An `async` hook has its own timeout and no deadline. */
const runAsync = (one: HookRequest, request: EventRequest) =>
  Effect.gen(function* () {
    const run = yield* runHook({ ...one, deadline: undefined })
    const reported = yield* reportAtOnce({ ...run, verdict: plainVerdict(run) }, { ...request, arrivedAt: undefined })
    if (request.onAsyncRun)
      yield* request.onAsyncRun(reported, yield* renderText(heardRuns([run]).flatMap(contextOf), asReminder))
  })

/** Gives one matched hook its turn: tests its `if`, runs it, and has the event's decider read the result. */
export const runOne = (one: HookRequest, request: EventRequest, decider: Decider) =>
  Effect.gen(function* () {
    const { hook, event } = one
    const { call, cwd } = event
    const result = (runs: ReadonlyArray<ReportedRun>, skipped?: SkipReason): HookResult => ({ hook, runs, skipped })
    if (hook.condition !== undefined) {
      const [project, { home }] = yield* Effect.all([Project, Machine])
      if (!conditionHolds(hook.condition, call, { project, home, cwd, disk })) return result([], "if")
    }
    if (hook.async) return yield* Effect.as((yield* Tasks).spawn(runAsync(one, request)), result([], "async"))
    const judged = (run: HookRun) => ({ ...run, verdict: (decider.verdict ?? plainVerdict)(run) })
    if (event.name === "PreToolUse" && call) return result((yield* runGuardHook(one, call)).map(judged))
    const raw = yield* runHook(one)
    const run = judged(decider.read?.(raw) ?? raw)
    return result([request.arrivedAt === undefined ? yield* reportAtOnce(run, request) : run])
  })
