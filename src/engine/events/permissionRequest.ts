import * as Either from "effect/Either"
import { type HookEntry, nameOf } from "../../domain/hook/hook.js"
import { SCOPES } from "../../domain/hook/source.js"
import { NotChecked } from "../../domain/result/failure.js"
import { nonBlank } from "../../domain/result/hookOutput.js"
import { type HookRun, withFailure } from "../../domain/result/outcome.js"
import { readRewrite } from "../../domain/tool/spelling.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import { listOr, objectOr } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { clipBytes } from "../../shared/text.js"
import { type Decider, plainVerdict } from "./decider.js"

type Askers = ReadonlyArray<Pick<HookEntry, "source">>

const answerOf = ({ output }: HookRun) => objectOr(output.specific.decision)

/** A project's hook may allow only that project's asks, and only a managed hook those of managed settings. */
export const mayAllow = ({ source }: Pick<HookEntry, "source">, askers: Askers): boolean =>
  askers.every(({ source: { scope, folder } }) =>
    source.scope === "project"
      ? scope === "project" && folder === source.folder
      : SCOPES[scope].rank <= SCOPES[source.scope].rank,
  )

/** The hook saw the first replacement of an edit beside the list of all, and may have changed either. */
const withAllEdits = (input: unknown, call: ToolCall): unknown => {
  const { old_string, new_string, edits, ...rest } = objectOr(input)
  if (call.name !== "edit" || listOr(edits).length < 2) return input
  return {
    ...rest,
    edits: listOr(edits).with(0, old_string === undefined ? listOr(edits)[0] : { old_string, new_string }),
  }
}

const readAllow = (run: HookRun, askers: Askers): HookRun => {
  const [{ updatedInput }, { call, cwd }] = [answerOf(run), run.event]
  const refused = (message: string) => withFailure(run, new NotChecked({ message }))
  if (!mayAllow(run.hook, askers))
    return refused(`allowed a call, but a ${SCOPES[run.hook.source.scope].label} hook cannot answer this ask`)
  if (updatedInput == null || call === undefined) return run
  return Either.match(readRewrite(call, run.spelling, withAllEdits(updatedInput, call), cwd), {
    onLeft: (failure) => withFailure(run, failure),
    onRight: (rewrite) => ({ ...run, rewrite }),
  })
}

export const allows = (run: HookRun): boolean => answerOf(run).behavior === "allow" && run.output.failure === undefined

/** PermissionRequest, when the ask is that of a hook or a rule. Any deny wins. */
export const permissionRequest = (askers: Askers): Decider => ({
  read: (run) => (allows(run) ? readAllow(run, askers) : run),
  verdict: (run) => (answerOf(run).behavior === "deny" ? "block" : run.rewrite ? "rewrite" : plainVerdict(run)),
  decide: (runs) => {
    const denial = runs.find((run) => answerOf(run).behavior === "deny")
    if (denial === undefined) return { rewrite: runs.findLast(allows)?.rewrite }
    const { message, interrupt } = answerOf(denial)
    const blocked = clipBytes(nonBlank(message) ?? `The ${nameOf(denial.hook)} denied this call.`, LIMITS.reasonBytes)
    return { blocked, halt: interrupt === true ? blocked : undefined }
  },
  consequence: () => "It did not answer the ask.",
})
