import { type Hook, nameOf } from "../../domain/hook/hook.js"
import type { HookFailure } from "../../domain/result/failure.js"
import type { Decision, HookOutput } from "../../domain/result/hookOutput.js"
import type { HookRun } from "../../domain/result/outcome.js"
import { LIMITS } from "../../shared/limits.js"
import { clipBytes } from "../../shared/text.js"
import { contextOf, type Decider, haltReason, heardRuns, reasonOf } from "./decider.js"

/** What one hook, or all of them, make of a tool call. */
type Verdict = { readonly kind: "pass" } | { readonly kind: Decision; readonly reason: string }

const PASS: Verdict = { kind: "pass" }

const objection = (kind: Decision, reason: string): Verdict => ({ kind, reason: clipBytes(reason, LIMITS.reasonBytes) })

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

const verdictOf = (hook: Hook, output: HookOutput): Verdict => {
  const { failure, decision, stderr } = output
  if (failure !== undefined && blocksOn(failure, hook))
    return objection("deny", `Blocked because the ${nameOf(hook)} ${failure.message}.${stderr && `\n${stderr}`}`)
  if (decision === undefined) return PASS
  const { owner } = hook.source
  const label = decision === "ask" && owner?.kind === "plugin" ? `[plugin ${owner.name}] ` : ""
  return objection(decision, label + reasonOf(hook, output))
}

const RANK: Readonly<Record<Verdict["kind"], number>> = { pass: 0, ask: 1, defer: 2, deny: 3 }

/** Deny, defer, ask, no opinion. Among equals the first stands, and asks add up, since one approval covers them all. */
const mergeVerdicts = (first: Verdict, next: Verdict): Verdict => {
  if (first.kind === "ask" && next.kind === "ask" && !first.reason.includes(next.reason))
    return objection("ask", `${first.reason}\n${next.reason}`)
  return RANK[next.kind] > RANK[first.kind] ? next : first
}

const lastRewrite = (runs: ReadonlyArray<HookRun>) => runs.findLast(({ rewrite }) => rewrite !== undefined)?.rewrite

/** Deny, defer, ask, no opinion: merged in discovery order, never by who finished first. */
export const preToolUse: Decider = {
  next: (event, runs) => {
    const args = lastRewrite(runs)
    return args && event.call ? { ...event, call: { ...event.call, args } } : event
  },
  isFinal: (runs) => runs.some(({ hook, output }) => verdictOf(hook, output).kind === "deny"),
  verdict: ({ hook, output }) => {
    const { kind } = verdictOf(hook, output)
    if (kind !== "pass") return kind === "ask" ? "ask" : "block"
    return output.failure ? "failure" : output.specific.updatedInput == null ? "pass" : "rewrite"
  },
  decide: (runs) => {
    const verdict = runs.map(({ hook, output }) => verdictOf(hook, output)).reduce(mergeVerdicts, PASS)
    return {
      ...(verdict.kind !== "pass" && { [verdict.kind === "ask" ? "ask" : "blocked"]: verdict.reason }),
      rewrite: lastRewrite(runs),
      context: heardRuns(runs).flatMap(contextOf),
      halt: haltReason(runs),
    }
  },
  consequence: ({ blocked }) => (blocked === undefined ? "The call went ahead." : "The call was blocked."),
}
