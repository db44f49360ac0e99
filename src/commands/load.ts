import * as Effect from "effect/Effect"
import { describeChanges } from "../config/changes.js"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { onRequest } from "../config/trust/applyTrust.js"
import { nameOf } from "../domain/hook/hook.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { count } from "../shared/text.js"
import { diagnosticLines } from "./check.js"
import { type FrontEnd, line, pathShortener, type Report, said } from "./output.js"

/** Looking at the files must not put them in force, so a command reads a policy of its own. */
export const load = Effect.flatMap(PolicyLoader, (loader) => loader.load)

/** What kept any hook or rule from being in force. */
export const loadWarnings = ({ diagnostics, disabled }: Policy) =>
  Effect.map(pathShortener, (shorten) => {
    const isOff = (code: string) => /^(disabled|unapproved|declined|needs-review)$/.test(code)
    const faults = diagnostics.filter(({ severity, code }) => severity !== "note" || isOff(code))
    const byUser = disabled.map((hook) => line(`You disabled the ${nameOf(hook)} (id ${hook.id}).`, "warning"))
    return [...diagnosticLines(faults, shorten), ...byUser]
  })

export const withWarnings = <A, E, R>(command: (policy: Policy) => Effect.Effect<Report<A>, E, R>) =>
  Effect.flatMap(onRequest(load), (policy) =>
    Effect.zipWith(command(policy), loadWarnings(policy), (report, warnings): Report<A> => ({ ...report, warnings })),
  )

/** Gives the sum. The notes of every reload name the hooks and rules themselves. */
export const reload = (front: FrontEnd) =>
  Effect.gen(function* () {
    const before = yield* (yield* ActivePolicy).current()
    const after = (yield* front.reload()) ?? before
    const { hooks, rules, files } = describeChanges(before, after)
    const changes = [hooks.added, hooks.removed, hooks.changed, rules.added, rules.removed, files].flat()
    const isSame = changes.length === 0 && before.hooks.all.length === after.hooks.all.length
    const ofRules = after.rules.all.length > 0 ? ` and ${count(after.rules.all.length, "rule")}` : ""
    return said(`Reloaded: ${count(after.hooks.all.length, "hook")}${ofRules}.${isSame ? " Nothing changed." : ""}`)
  })
