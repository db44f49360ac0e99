import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import { fileAndLine, nameOf } from "../domain/hook/hook.js"
import { promptingDeniedAt } from "../domain/hook/settings.js"
import type { EventOutcome } from "../domain/result/outcome.js"
import { withOpenedPath } from "../domain/tool/arguments.js"
import { claudeNames, type ToolCall } from "../domain/tool/tools.js"
import { dispatch } from "../engine/dispatcher.js"
import { allows, mayAllow, permissionRequest } from "../engine/events/permissionRequest.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { LIMITS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { clipBytes, excerpt, sha256 } from "../shared/text.js"
import { type Ask, type Asker, callKey, describeCall } from "./approvals.js"
import { block, type CallRequest, type CallState, callSoFar, decided, type Stage, through } from "./callState.js"
import { nestedRules } from "./nested.js"
import { ownFiles } from "./ownFiles.js"
import { bothMatches, ruleAskers, ruleQuestions, rules } from "./rules.js"

const WAIT_FOR_USER =
  "\n\nThis call needs the user's approval. Stop and wait for the user; do not retry it or work around it until then."
const TELL_PARENT =
  "\n\nThis call needs the user's approval, which a sub-agent cannot get. Stop and report this to the parent agent; do not retry it or work around it."

/** One hook may ask about very different things, so "always" holds for each of its reasons apart. */
const hookAskers = ({ runs = [] }: Partial<EventOutcome>): ReadonlyArray<Asker> => {
  const askers = runs
    .filter(({ verdict }) => verdict === "ask")
    .map(({ hook, output: { reason } }) => {
      const name = `the ${nameOf(hook)} (${fileAndLine(hook)})`
      return { id: sha256(`${hook.id} ${reason}`), name, reason, source: hook.source, line: hook.line }
    })
  return [...new Map(askers.map((asker) => [asker.id, asker])).values()]
}

/** Has the PermissionRequest hooks of mode `claude` answer. `undefined` leaves the ask as it is. */
const answerByHooks = Effect.fnUntraced(function* (state: CallState, call: ToolCall, askers: ReadonlyArray<Asker>) {
  const [{ request }, fields] = [state, { permission_mode: "default", permission_suggestions: [] }]
  const event: HookEvent = { ...request.event, mode: "claude", name: "PermissionRequest", call, fields }
  if (request.policy.hooks.select(event).matched.length === 0) return undefined
  const { runs, blocked, halt, rewrite } = yield* dispatch({ ...request, event }, permissionRequest(askers))
  if (blocked !== undefined) return decided(state, { blocked, halt })
  const allowing = runs.findLast(allows)
  if (allowing === undefined || rewrite === undefined) return allowing && state
  // A rewrite is a new call, and the hook's answer counts for it only where that hook may answer its asks too.
  const rewritten = decided(state, { rewrite: withOpenedPath({ ...call, args: rewrite }, state.disk).args })
  const { match, ...next } = yield* through([nestedRules, rules, ownFiles], { ...rewritten, match: { rules: [] } })
  const isAllowed = match.limit === undefined && mayAllow(allowing.hook, ruleAskers(match.rules))
  return isAllowed || next.outcome.blocked ? { ...next, match: bothMatches(state.match, match) } : undefined
})

const askUser = Effect.fnUntraced(function* (request: CallRequest, ask: Ask, who: string) {
  const [notifier, tasks] = yield* Effect.all([Notifier, Tasks])
  const headline = `${who} asks before this call (/hooks approve): ${excerpt(describeCall(ask.call), 600)}`
  const reason = ask.askers.find((it) => it.reason)?.reason ?? ask.reason
  yield* notifier.notify("warn", `${headline}\nReason: ${excerpt(reason, 400)}`)
  yield* request.session.approvals.ask(ask)
  const [subjects, [tool]] = [["permission_prompt"], claudeNames(ask.call.name)]
  const fields = { notification_type: subjects[0], message: `zot needs your permission to use ${tool}` }
  const event: HookEvent = {
    ...request.event,
    mode: "claude",
    name: "Notification",
    call: undefined,
    subjects,
    fields,
  }
  if (request.policy.hooks.has("Notification"))
    yield* tasks.spawn(dispatch({ ...request, event, arrivedAt: undefined }))
})

/** zot cannot prompt within its deadline, so an ask blocks the call unless the user or a hook has approved it. */
export const asks: Stage = (state) => {
  const { request, outcome, match } = state
  const reason = [outcome.ask, ...ruleQuestions(match)].filter(Boolean).join("\n")
  if (reason === "") return state
  return Effect.gen(function* () {
    const { approvals } = request.session
    const askers = [...hookAskers(outcome), ...ruleAskers(match.rules)].filter(
      (asker) => !approvals.isAlwaysApproved(asker),
    )
    const [key, isPastLimit] = [callKey(state.call), match.limit !== undefined]
    const approved = decided(state, { ask: undefined })
    if (approvals.use(key) || (askers.length === 0 && !isPastLimit)) return approved

    const call = callSoFar(state)
    const answer = isPastLimit ? undefined : yield* answerByHooks(approved, call, askers)
    if (answer !== undefined) return answer
    const deniedAt = promptingDeniedAt(request.policy.files)
    const advised = (advice: string) => clipBytes(reason, LIMITS.reasonBytes - Buffer.byteLength(advice)) + advice
    if (deniedAt)
      return block(
        state,
        advised(`\n\nNobody is asked, since denyInsteadOfPrompting is set (${deniedAt}). Do not work around this.`),
      )
    if (!request.dryRun)
      yield* askUser(
        request,
        { key, call, reason, askers, offersAlways: !isPastLimit },
        outcome.ask === undefined ? "A rule" : "A hook",
      )
    const advice = (yield* Machine).env.ZOT_SWARM_AGENT_ID ? TELL_PARENT : WAIT_FOR_USER
    return decided(state, { ask: reason, blocked: advised(advice) })
  })
}
