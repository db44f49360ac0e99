import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { UncheckableCall } from "../../domain/result/failure.js"
import type { HookRun } from "../../domain/result/outcome.js"
import { withFailure } from "../../domain/result/outcome.js"
import { withOpenedPath } from "../../domain/tool/arguments.js"
import { joinRewrites, readRewrite } from "../../domain/tool/rewrite.js"
import { claudeInputs } from "../../domain/tool/spelling.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import { disk } from "../../runtime/Disk.js"
import type { JsonObject } from "../../shared/json.js"
import type { HookRequest } from "./runHook.js"
import { runHook } from "./runHook.js"

const REPLACEMENTS_AT_ONCE = 8

const TOO_MANY = "it has too many replacements; split the edit"

/** Runs one PreToolUse hook on a call: once, or once for each replacement of an edit in Claude's spelling. */
export const runGuardHook = (request: HookRequest, call: ToolCall) =>
  Effect.gen(function* () {
    const { spelling, event } = request
    const inputs = spelling === "claude" ? claudeInputs(call, event.cwd) : [undefined]
    const rewrites: Array<JsonObject | undefined> = inputs.map(() => undefined)
    let isDecided = false
    let someFinished = false

    const runOne = (input: JsonObject | undefined, index: number) =>
      isDecided
        ? Effect.succeed([])
        : Effect.map(runHook({ ...request, input }), (run) => {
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

    const concurrency = inputs.length > 1 ? REPLACEMENTS_AT_ONCE : 1
    const each = yield* Effect.forEach(inputs, (input, index) => Effect.suspend(() => runOne(input, index)), {
      concurrency,
    })
    const joined = joinRewrites(call, rewrites, event.cwd)
    return each.flat().map((run, index): HookRun => {
      if (index > 0) return run
      return Either.isLeft(joined)
        ? withFailure(run, joined.left)
        : { ...run, rewrite: joined.right && withOpenedPath({ ...call, args: joined.right }, disk).args }
    })
  })
