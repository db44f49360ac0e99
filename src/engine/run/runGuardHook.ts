import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { type HookFailure, UncheckableCall } from "../../domain/result/failure.js"
import { mergeVerdicts, PASS, type Verdict, verdictOf } from "../../domain/result/verdict.js"
import { joinRewrites, readRewrite } from "../../domain/tool/rewrite.js"
import { claudeInputs } from "../../domain/tool/spelling.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import type { JsonObject } from "../../shared/json.js"
import type { ReportedRun, RunVerdict } from "./report.js"
import { type HookRun, type RunRequest, runHook } from "./runHook.js"

/** What one PreToolUse hook makes of a call. */
export interface GuardResult {
  readonly verdict: Verdict
  readonly rewrite: JsonObject | undefined
  readonly runs: ReadonlyArray<ReportedRun>
}

const REPLACEMENTS_AT_ONCE = 8

const failing = (run: HookRun, failure: HookFailure): HookRun => ({ ...run, output: { ...run.output, failure } })

const outcomeOf = (run: HookRun): RunVerdict => {
  const { kind } = verdictOf(run.hook, run.output)
  if (kind !== "pass") return kind === "ask" ? "ask" : "block"
  return run.output.failure ? "failure" : run.output.specific.updatedInput == null ? "pass" : "rewrite"
}

/** Runs one hook on a call: once, or once for each replacement of an edit in Claude's spelling. */
export const runGuardHook = (request: RunRequest, call: ToolCall) =>
  Effect.gen(function* () {
    const { spelling, event } = request
    const inputs = spelling === "claude" ? claudeInputs(call, event.cwd) : [undefined]
    const rewrites: Array<JsonObject | undefined> = inputs.map(() => undefined)
    let settled = false
    let someFinished = false

    const runOne = (input: JsonObject | undefined, index: number) =>
      settled
        ? Effect.succeed([])
        : Effect.map(runHook({ ...request, input }), (run) => {
            const { failure, decision, specific } = run.output
            const late = failure?._tag === "DeadlineReached"
            someFinished ||= !late
            settled ||= decision === "deny" || (late && !failure.started)
            // The hook works and the edit is too long for it. Failing open would let the model hide a change in padding.
            if (late && someFinished)
              return [failing(run, new UncheckableCall({ reason: "it has too many replacements; split the edit" }))]
            if (specific.updatedInput == null || decision === "deny" || decision === "defer") return [run]
            const rewrite = readRewrite(call, spelling, specific.updatedInput, event.cwd)
            if (Either.isLeft(rewrite)) return [failing(run, rewrite.left)]
            rewrites[index] = rewrite.right
            return [run]
          })

    const concurrency = inputs.length > 1 ? REPLACEMENTS_AT_ONCE : 1
    const each = yield* Effect.forEach(inputs, (input, index) => Effect.suspend(() => runOne(input, index)), {
      concurrency,
    })
    const joined = joinRewrites(call, rewrites, event.cwd)
    const runs = each
      .flat()
      .map((run, index) => (index === 0 && Either.isLeft(joined) ? failing(run, joined.left) : run))
    const result: GuardResult = {
      verdict: runs.map((run) => verdictOf(run.hook, run.output)).reduce(mergeVerdicts, PASS),
      rewrite: Either.getOrUndefined(joined),
      runs: runs.map((run) => ({ ...run, outcome: outcomeOf(run) })),
    }
    return result
  })
