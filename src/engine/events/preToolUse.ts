import type { HookRun } from "../../domain/result/outcome.js"
import { mergeVerdicts, PASS, verdictOf } from "../../domain/result/verdict.js"
import type { Decider } from "./decider.js"
import { contextOf, haltReason, heardRuns } from "./decider.js"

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
