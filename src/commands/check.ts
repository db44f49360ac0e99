import * as Effect from "effect/Effect"
import { findingsOf, type SetupFinding } from "../config/findings/findings.js"
import { countLoaded } from "../config/findings/notes.js"
import type { Snapshot } from "../config/HookLoader.js"
import { Options } from "../config/Options.js"
import { SEVERITIES } from "../domain/hook/diagnostic.js"
import { count } from "../shared/text.js"
import { type Line, line, pathShortener } from "./output.js"

export const diagnosticLines = (
  diagnostics: ReadonlyArray<SetupFinding>,
  shorten: (path: string) => string,
): ReadonlyArray<Line> =>
  diagnostics.flatMap(({ file, line: at, severity, cause, fix, id }) => [
    line(`${shorten(file)}:${at}: ${severity}: ${cause}${id ? ` (hook ${id})` : ""}`, severity),
    line(`  fix: ${fix}`),
  ])

export const check = (snapshot: Snapshot) =>
  Effect.gen(function* () {
    const diagnostics = yield* findingsOf(snapshot)
    const [errors = 0, warnings = 0, notes = 0] = SEVERITIES.map(
      (severity) => diagnostics.filter((found) => found.severity === severity).length,
    )
    const { mode } = yield* Options
    const [hooks, rules] = [snapshot.hooks.all.length, snapshot.rules.all.length]
    const tally = `${count(errors, "error")}, ${count(warnings, "warning")}, ${count(notes, "note")}`
    return {
      data: { ok: errors === 0, mode, hooks, rules, errors, warnings, notes, diagnostics },
      status: errors === 0 ? 0 : 1,
      lines: [
        ...diagnosticLines(diagnostics, yield* pathShortener),
        line(`${countLoaded(snapshot)} loaded in mode ${mode}: ${tally}.`, errors > 0 ? "error" : "good"),
      ],
    }
  })
