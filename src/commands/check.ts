import * as Effect from "effect/Effect"
import { findingsOf, type SetupFinding } from "../check/findings.js"
import { countLoaded } from "../check/notes.js"
import { Options } from "../config/Options.js"
import type { Policy } from "../config/policy.js"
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

/** A mode hint reads the same for every hook of an event, so it is printed once, with all their ids. */
const withHintsMerged = (findings: ReadonlyArray<SetupFinding>): ReadonlyArray<SetupFinding> => {
  const merged = new Map<string | SetupFinding, SetupFinding>()
  for (const found of findings) {
    const key = found.code === "needs-claude-mode" && found.id ? `${found.file} ${found.cause}` : found
    const first = merged.get(key)
    merged.set(key, first ? { ...first, id: `${first.id}, ${found.id}` } : found)
  }
  return [...merged.values()]
}

export const check = (policy: Policy) =>
  Effect.gen(function* () {
    const diagnostics = yield* findingsOf(policy)
    const [errors = 0, warnings = 0, notes = 0] = SEVERITIES.map(
      (severity) => diagnostics.filter((found) => found.severity === severity).length,
    )
    const { mode } = yield* Options
    const [hooks, rules] = [policy.hooks.all.length, policy.rules.all.length]
    const tally = `${count(errors, "error")}, ${count(warnings, "warning")}, ${count(notes, "note")}`
    return {
      data: { ok: errors === 0, mode, hooks, rules, errors, warnings, notes, diagnostics },
      status: errors === 0 ? 0 : 1,
      lines: [
        ...diagnosticLines(withHintsMerged(diagnostics), yield* pathShortener),
        line(`${countLoaded(policy)} loaded in mode ${mode}: ${tally}.`, errors > 0 ? "error" : "good"),
      ],
    }
  })
