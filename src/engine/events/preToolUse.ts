import { type Hook, nameOf } from "../../domain/hook/hook.js"
import type { HookFailure } from "../../domain/result/failure.js"
import type { Decision } from "../../domain/result/hookOutput.js"
import type { HookRun } from "../../domain/result/outcome.js"
import { LIMITS } from "../../shared/limits.js"
import { clipBytes } from "../../shared/text.js"
import { contextOf, type Decider, haltReason, reasonOf } from "./decider.js"

/** The one place where a failure becomes a verdict. The compiler checks that each either fails open or blocks. */
const blocksOn = (failure: HookFailure, { onFailure }: Pick<Hook, "onFailure">): boolean => {
  switch (failure._tag) {
    case "CouldNotStart":
    case "TimedOut":
    case "DeadlineReached":
    case "Killed":
    case "ExitedWithError":
    case "OutputTooLarge":
    case "UnreadableOutput":
    case "HttpFailed":
    case "NotChecked":
      return onFailure === "block"
    // Going ahead would make editing a guard a way to turn it off.
    case "NeedsReview":
    // Going ahead would run the very arguments that the hook wanted changed.
    case "InvalidRewrite":
    // Going ahead would let the model shape a call that no guard can read.
    case "UncheckableCall":
      return true
  }
}

const clip = (reason: string) => clipBytes(reason, LIMITS.reasonBytes)

const decisionOf = ({ hook, output: { failure, decision } }: HookRun) =>
  failure && blocksOn(failure, hook) ? "deny" : decision

const objectionOf = (run: HookRun): string => {
  const [{ hook }, { failure, decision, stderr }] = [run, run.output]
  if (failure && blocksOn(failure, hook))
    return clip(`Blocked because the ${nameOf(hook)} ${failure.message}.${stderr && `\n${stderr}`}`)
  const { owner } = hook.source
  return clip((decision === "ask" && owner?.kind === "plugin" ? `[plugin ${owner.name}] ` : "") + reasonOf(run))
}

/** Among equals the first stands, but asks add up, since one approval covers them all. */
const strongestObjection = (runs: ReadonlyArray<HookRun>) => {
  const reasons = (decision: Decision) => runs.filter((run) => decisionOf(run) === decision).map(objectionOf)
  const [[blocked], asks] = [[...reasons("deny"), ...reasons("defer")], reasons("ask")]
  if (blocked !== undefined) return { blocked }
  return asks.length > 0 && { ask: asks.reduce((all, next) => (all.includes(next) ? all : clip(`${all}\n${next}`))) }
}

const lastRewrite = (runs: ReadonlyArray<HookRun>) => runs.findLast(({ rewrite }) => rewrite !== undefined)?.rewrite

/** Deny, defer, ask, no opinion: merged in discovery order, never by who finished first. */
export const preToolUse: Decider = {
  next: (event, runs) => {
    const args = lastRewrite(runs)
    return args && event.call ? { ...event, call: { ...event.call, args } } : event
  },
  isFinal: (runs) => runs.some((run) => decisionOf(run) === "deny"),
  verdict: (run) => {
    const [decision, { output }] = [decisionOf(run), run]
    if (decision) return decision === "ask" ? "ask" : "block"
    return output.failure ? "failure" : output.specific.updatedInput == null ? "pass" : "rewrite"
  },
  decide: (runs) => ({
    ...strongestObjection(runs),
    rewrite: lastRewrite(runs),
    context: runs.flatMap(contextOf),
    halt: haltReason(runs),
  }),
  consequence: ({ blocked }) => (blocked === undefined ? "The call went ahead." : "The call was blocked."),
}
