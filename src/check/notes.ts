import type { Changes } from "../config/changes.js"
import type { Policy } from "../config/policy.js"
import { sentence } from "../domain/hook/diagnostic.js"
import { type Hook, nameOf } from "../domain/hook/hook.js"
import { SCOPES, type Scope } from "../domain/hook/source.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { count, excerpt } from "../shared/text.js"
import { modeDifference, type SetupFinding, WITHHELD } from "./findings.js"

export interface Note {
  readonly level: "info" | "warn"
  readonly text: string
}

const MAX_SHOWN = 3

const noteOf = (level: Note["level"], lines: ReadonlyArray<string>): ReadonlyArray<Note> =>
  lines.length > 0 ? [{ level, text: lines.join("\n") }] : []

/** Findings about something that would work, and is turned off. */
const OFF = ["not-in-force", "disabled", "user-disabled", "needs-review", ...WITHHELD]

const firstFew = (findings: ReadonlyArray<SetupFinding>, shorten: (path: string) => string, most = MAX_SHOWN) => [
  ...findings.slice(0, most).map((found) => sentence({ ...found, file: shorten(found.file) })),
  ...(findings.length > most ? [`And ${findings.length - most} more: see /hooks check.`] : []),
]

/** What is broken, then what is off. Each has a note of its own, so that many faults cannot hide a guard that is off. */
export const findingNotes = (
  findings: ReadonlyArray<SetupFinding>,
  shorten: (path: string) => string,
): ReadonlyArray<Note> => {
  const off = findings.filter(({ code }) => OFF.includes(code))
  const unapproved = findings.filter(({ code }) => code === "unapproved").length
  const faults = findings.filter(
    ({ code, severity }) => severity !== "note" && code !== "unapproved" && !OFF.includes(code),
  )
  const features = new Set(findings.flatMap((it) => (it.severity === "note" ? (it.feature ?? []) : [])))
  const offLines = [
    ...(unapproved > 0
      ? [`${count(unapproved, "project hook")} skipped as not approved. Review with /hooks trust.`]
      : []),
    ...firstFew(off, shorten, 5),
    ...(features.size > 0 ? [`Not in force here: ${excerpt([...features].join(", "), 200)}. See /hooks check.`] : []),
  ]
  const isGrave = unapproved > 0 || off.some(({ severity }) => severity !== "note")
  return [...noteOf("warn", firstFew(faults, shorten)), ...noteOf(isGrave ? "warn" : "info", offLines)]
}

export const countLoaded = ({ hooks, rules }: Policy): string => {
  const [ofHooks, ofRules] = [count(hooks.all.length, "hook"), count(rules.all.length, "rule")]
  return rules.all.length === 0 ? ofHooks : hooks.all.length === 0 ? ofRules : `${ofHooks} and ${ofRules}`
}

const modeHint = ({ hooks, diagnostics }: Policy) => {
  const hasInactive = diagnostics.some(({ code, fix }) => code === "needs-claude-mode" && fix.includes("/hooks mode"))
  const ways = new Set([
    ...hooks.all.flatMap((hook) => modeDifference(hook) ?? []),
    ...(hasInactive ? ["some do not run"] : []),
  ])
  return ways.size === 0
    ? []
    : [`Your Claude hooks act differently here: ${[...ways].join("; ")}.`, "To switch: /hooks mode claude"]
}

/** A healthy setup gets one line, and one with no hooks, no rules and nothing that is off gets none. */
export const startNotes = (
  policy: Policy,
  findings: ReadonlyArray<SetupFinding>,
  modeChosen: boolean,
  shorten: (path: string) => string,
): ReadonlyArray<Note> => {
  const loaded = [...policy.hooks.all, ...policy.rules.all]
  const [ids, ofFiles] = [new Set(policy.hooks.all.map(({ id }) => id)), new Set(policy.diagnostics)]
  const errors = new Set(
    findings.filter((found) => found.severity === "error" && (found.id ? ids.has(found.id) : !ofFiles.has(found))),
  )
  const broken = new Set([...errors].map((found) => found.id ?? found)).size
  const inScope = (scope: Scope) => loaded.filter(({ source }) => SCOPES[source.scope].label === scope).length
  const managed = inScope("managed") > 0 ? `, ${inScope("managed")} managed` : ""
  const counts = `${countLoaded(policy)} loaded, ${inScope("project")} from this project${managed}.`
  const summary = noteOf(broken > 0 ? "warn" : "info", [
    ...(loaded.length > 0 ? [broken > 0 ? `${counts} ${broken} with errors: see /hooks check.` : counts] : []),
    ...firstFew([...errors].slice(0, MAX_SHOWN), shorten),
    ...(modeChosen ? [] : modeHint(policy)),
  ])
  return [
    ...summary,
    ...findingNotes(
      findings.filter((found) => !errors.has(found)),
      shorten,
    ),
  ]
}

/** A hook that went and one that came may have the same command. Then their matchers tell them apart. */
const nameAmong = (twins: ReadonlySet<string>) => (hook: Hook) =>
  twins.has(nameOf(hook))
    ? `${nameOf(hook)} on ${excerpt(hook.matcher, 60)}${hook.condition ? ` if ${excerpt(hook.condition, 60)}` : ""}`
    : nameOf(hook)

const listed = (
  verb: string,
  hooks: ReadonlyArray<Hook>,
  rules: ReadonlyArray<RuleEntry> = [],
  opposite: ReadonlyArray<Hook> = [],
) => {
  const name = nameAmong(new Set(opposite.map(nameOf)))
  // Guards and rules first, since only a few are named.
  const names = [
    ...hooks.filter(({ event }) => event === "PreToolUse").map(name),
    ...rules.map(({ kind, text }) => `${kind} rule ${excerpt(text, 80)}`),
    ...hooks.filter(({ event }) => event !== "PreToolUse").map(name),
  ]
  const more = names.length > MAX_SHOWN ? `, and ${names.length - MAX_SHOWN} more` : ""
  return names.length > 0 ? [`${verb}: ${names.slice(0, MAX_SHOWN).join(", ")}${more}.`] : []
}

/** What a reload changed. Whatever is no longer in force makes it a warning. */
export const changeNote = ({ hooks, rules }: Changes): ReadonlyArray<Note> => {
  const removed = [
    ...listed("Removed", hooks.removed, rules.removed, hooks.added),
    ...listed("No longer a guard", hooks.noLongerGuards),
  ]
  const advice = removed.length > 0 ? ["If you did not mean that, restore the settings and run /hooks reload."] : []
  return noteOf(removed.length > 0 ? "warn" : "info", [
    ...removed,
    ...listed("Added", hooks.added, rules.added, hooks.removed),
    ...listed(
      "Changed",
      hooks.changed.filter((hook) => !hooks.noLongerGuards.includes(hook)),
    ),
    ...advice,
  ])
}
