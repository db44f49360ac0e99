import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Hook } from "../domain/hook/hook.js"
import { conditionHolds } from "../domain/match/condition.js"
import { UncheckableCall } from "../domain/result/failure.js"
import { type HookRun, type ReportedRun, type SkipReason, withFailure } from "../domain/result/outcome.js"
import { withOpenedPath } from "../domain/tool/arguments.js"
import { claudeInputs, joinRewrites, readRewrite } from "../domain/tool/spelling.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { Disk } from "../runtime/Disk.js"
import type { JsonObject } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import { callHandler, type HookRequest } from "./callHandler.js"
import type { EventRequest, Work } from "./eventRequest.js"
import { contextOf, type Decider, heardRuns, plainVerdict } from "./events/decider.js"
import { asReminder, renderText } from "./modelText.js"
import { exitTwoFaults, reportRun } from "./report.js"
import { Tasks } from "./Tasks.js"

/** What became of one hook: its runs, or why there are none. */
export interface HookResult {
  readonly hook: Hook
  readonly runs: ReadonlyArray<ReportedRun>
  readonly skipped?: SkipReason
}

const REPLACEMENTS_AT_ONCE = 8
const TOO_MANY = "it has too many replacements; split the edit"

/** Shows a call to a guard: once, or once for each replacement of an edit in Claude's spelling. */
const showCall = (request: HookRequest, call: ToolCall) =>
  Effect.gen(function* () {
    const [{ spelling, event }, disk] = [request, yield* Disk]
    const inputs = spelling === "claude" ? claudeInputs(call, event.cwd) : [undefined]
    const rewrites: Array<JsonObject | undefined> = inputs.map(() => undefined)
    let isDecided = false
    let someFinished = false

    const show = (input: JsonObject | undefined, index: number) =>
      Effect.gen(function* () {
        if (isDecided) return []
        const run = yield* callHandler(request, input)
        const { failure, decision, specific } = run.output
        const late = failure?._tag === "DeadlineReached"
        someFinished ||= !late
        isDecided ||= decision === "deny" || (late && !failure.started)
        // The hook works and the edit is too long for it. Failing open would let the model hide a change in padding.
        if (late && someFinished) return [withFailure(run, new UncheckableCall({ reason: TOO_MANY }))]
        if (specific.updatedInput == null || decision === "deny" || decision === "defer") return [run]
        const rewrite = readRewrite(call, spelling, specific.updatedInput, event.cwd)
        if (Either.isLeft(rewrite)) return [withFailure(run, rewrite.left)]
        rewrites[index] = rewrite.right
        return [run]
      })

    const each = yield* Effect.forEach(inputs, show, { concurrency: Math.min(inputs.length, REPLACEMENTS_AT_ONCE) })
    const joined = joinRewrites(call, rewrites, event.cwd)
    return each.flat().map((run, index): HookRun => {
      if (index > 0) return run
      return Either.isLeft(joined)
        ? withFailure(run, joined.left)
        : { ...run, rewrite: joined.right && withOpenedPath({ ...call, args: joined.right }, disk).args }
    })
  })

/** With no answer due, there is time to look at the disk, and no reason to wait for the other hooks. */
const reportAtOnce = (run: ReportedRun, request: EventRequest) =>
  Effect.gen(function* () {
    const checked = { ...run, faults: yield* exitTwoFaults(run) }
    yield* reportRun(checked, run.event.name === "PreToolUse" ? "The call went ahead." : "", request)
    return checked
  })

/** An `async` hook has its own timeout and no deadline. */
const inBackground = (request: HookRequest) =>
  Effect.gen(function* () {
    const run = yield* callHandler({ ...request, deadline: undefined })
    const reported = yield* reportAtOnce({ ...run, verdict: plainVerdict(run) }, { ...request, arrivedAt: undefined })
    if (request.onAsyncRun)
      yield* request.onAsyncRun(reported, yield* renderText(heardRuns([run]).flatMap(contextOf), asReminder))
  })

/** Whether a hook's `if` lets it run for this event. */
export const conditionAllows = (
  { condition, project }: Pick<Hook, "condition" | "project">,
  { call, cwd }: EventRequest["event"],
) =>
  Effect.zipWith(
    Machine,
    Disk,
    ({ home }, disk) => condition === undefined || conditionHolds(condition, call, { project, home, cwd, disk }),
  )

/** Gives one matched hook its turn: tests its `if`, calls it, and has the event's decider read the result. */
export const runHook = (request: HookRequest, decider: Decider): Work<HookResult> =>
  Effect.gen(function* () {
    const { hook, event } = request
    if (!(yield* conditionAllows(hook, event))) return { hook, runs: [], skipped: "if" }
    if (hook.async) {
      yield* (yield* Tasks).spawn(inBackground(request))
      return { hook, runs: [], skipped: "async" }
    }
    const judged = (run: HookRun) => ({ ...run, verdict: (decider.verdict ?? plainVerdict)(run) })
    if (event.name === "PreToolUse" && event.call)
      return { hook, runs: (yield* showCall(request, event.call)).map(judged) }
    const raw = yield* callHandler(request)
    const run = judged(decider.read?.(raw) ?? raw)
    return { hook, runs: [request.arrivedAt === undefined ? yield* reportAtOnce(run, request) : run] }
  })
