import * as Effect from "effect/Effect"
import { HookLoader, type Snapshot } from "../config/HookLoader.js"
import { count } from "../shared/text.js"
import { diagnosticLines } from "./check.js"
import { type FrontEnd, line, pathShortener, type Report, said } from "./output.js"

/** Looking at the files must not put them in force, so a command reads a snapshot of its own. */
export const load = Effect.flatMap(HookLoader, (loader) => loader.load)

/** Adds to a command's report what kept any hook from loading. */
export const withWarnings = <A, E, R>(command: (snapshot: Snapshot) => Effect.Effect<Report<A>, E, R>) =>
  Effect.gen(function* () {
    const snapshot = yield* load
    const faults = snapshot.diagnostics.filter(({ severity, code }) => severity !== "note" || code === "disabled")
    const waiting = snapshot.unapproved.length
    const skipped = line(`${count(waiting, "project hook")} skipped as not approved; see trust.`, "warning")
    const warnings = [...diagnosticLines(faults, yield* pathShortener), ...(waiting > 0 ? [skipped] : [])]
    return { ...(yield* command(snapshot)), warnings }
  })

export const reload = (front: FrontEnd) =>
  Effect.map(front.reload, (snapshot) => said(`Reloaded: ${count(snapshot?.hooks.all.length ?? 0, "hook")}.`))
