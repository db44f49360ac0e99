import * as Effect from "effect/Effect"
import { diagnoseDefinition } from "../check/definition.js"
import type { Snapshot } from "../config/HookLoader.js"
import { Options } from "../config/Options.js"
import { EVENTS } from "../domain/event/events.js"
import { about, type Diagnostic, type Finding, note, SWITCH_TO_CLAUDE, warning } from "../domain/hook/diagnostic.js"
import type { LoadedHook, Mode } from "../domain/hook/hook.js"
import { handlerFindings } from "../handlers/HookHandlers.js"
import { count } from "../shared/text.js"
import { type Line, line, pathShortener } from "./output.js"

/** How a hook from one of Claude's files acts differently in mode `zot`. */
export const modeDifference = ({ source, mode, event }: LoadedHook): string | undefined =>
  source.family === "claude" && mode === "zot" ? EVENTS[event].differs : undefined

const UNAPPROVED = warning(
  "unapproved",
  "This hook is not approved, so it is skipped.",
  "Review it with `/hooks trust`.",
)

/** Everything that is wrong with each hook. Nothing is run. */
export const diagnoseHooks = ({ hooks, unapproved }: Snapshot) =>
  Effect.gen(function* () {
    const byCommand = new Map<string, ReadonlyArray<Finding>>()
    const found = new Map<LoadedHook, ReadonlyArray<Diagnostic>>()
    const skipped = new Set(unapproved)
    for (const hook of [...hooks.all, ...unapproved]) {
      const key = JSON.stringify([hook.handler, hook.source.path, hook.event])
      const command = byCommand.get(key) ?? (yield* handlerFindings(hook))
      byCommand.set(key, command)
      const difference = modeDifference(hook)
      const hint = difference ? [note("needs-claude-mode", `In mode zot, ${difference}.`, SWITCH_TO_CLAUDE)] : []
      const trust = skipped.has(hook) ? [UNAPPROVED] : []
      found.set(
        hook,
        [...diagnoseDefinition(hook), ...command, ...trust, ...hint].map((finding) => about(hook, finding)),
      )
      // zot's frames must be read while a long list is checked.
      if (found.size % 20 === 0) yield* Effect.sleep(0)
    }
    return found
  })

const SEVERITIES = ["error", "warning", "note"] as const

export const diagnosticLines = (
  diagnostics: ReadonlyArray<Diagnostic>,
  shorten: (path: string) => string,
): ReadonlyArray<Line> =>
  diagnostics.flatMap(({ file, line: at, severity, cause, fix }) => [
    line(`${shorten(file)}:${at}: ${severity}: ${cause}`, severity),
    line(`  fix: ${fix}`),
  ])

export const check = (snapshot: Snapshot) =>
  Effect.gen(function* () {
    const ofHooks = [...(yield* diagnoseHooks(snapshot))].flatMap(([{ mode }, found]) =>
      found.map((it) => ({ ...it, mode })),
    )
    const all: ReadonlyArray<Diagnostic & { readonly mode?: Mode }> = [...snapshot.diagnostics, ...ofHooks]
    const groups = SEVERITIES.map((severity) => all.filter((found) => found.severity === severity))
    const [errors = 0, warnings = 0, notes = 0] = groups.map((group) => group.length)
    const { mode } = yield* Options
    const hooks = snapshot.hooks.all.length
    const tally = `${count(errors, "error")}, ${count(warnings, "warning")}, ${count(notes, "note")}`
    return {
      data: { ok: errors === 0, mode, hooks, errors, warnings, notes, diagnostics: groups.flat() },
      status: errors === 0 ? 0 : 1,
      lines: [
        ...diagnosticLines(groups.flat(), yield* pathShortener),
        line(`${count(hooks, "hook")} loaded in mode ${mode}: ${tally}.`, errors > 0 ? "error" : "good"),
      ],
    }
  })
