import { LIMITS } from "../../shared/limits.js"
import { clipBytes } from "../../shared/text.js"
import { fileAndLine, type Hook, nameOf } from "../hook/hook.js"
import type { Failure } from "./failure.js"
import type { Decision, HookOutput } from "./hookOutput.js"

/** What one hook, or all of them, make of a tool call. */
export type Verdict = { readonly kind: "pass" } | { readonly kind: Decision; readonly reason: string }

export const PASS: Verdict = { kind: "pass" }

const objection = (kind: Decision, reason: string): Verdict => ({ kind, reason: clipBytes(reason, LIMITS.reasonBytes) })

/** The one place where a failure becomes a verdict. The compiler checks that each either fails open or blocks. */
const blocksOn = (failure: Failure, { onFailure }: Pick<Hook, "onFailure">): boolean => {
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

export const reasonOf = (hook: Hook, output: HookOutput): string =>
  output.reason ?? `The ${nameOf(hook)} (${fileAndLine(hook)}) objected and gave no reason.`

export const verdictOf = (hook: Hook, output: HookOutput): Verdict => {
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
export const mergeVerdicts = (first: Verdict, next: Verdict): Verdict => {
  if (first.kind === "ask" && next.kind === "ask" && !first.reason.includes(next.reason))
    return objection("ask", `${first.reason}\n${next.reason}`)
  return RANK[next.kind] > RANK[first.kind] ? next : first
}
