import { at, type Diagnostic, note, SWITCH_TO_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { type AnyEntry, isGuard, type Mode, type Source } from "../../domain/hook/hook.js"
import { rulesOfScope, type Scope, scopeOf } from "../../domain/hook/scope.js"
import type { Settings } from "../../domain/hook/settings.js"
import { count } from "../../shared/text.js"

export const countsInModeClaude = ({ hooksOff }: Source): boolean =>
  hooksOff === undefined || hooksOff === "config-dir" || hooksOff === "main-checkout"

/** A scope's files, the one that wins last. The system's managed files win over those that a variable adds. */
export const filesOfScope = (files: ReadonlyArray<Settings>, scope: Scope): ReadonlyArray<Settings> => {
  const own = files.filter(({ source }) => scopeOf(source) === scope)
  return [...own.filter(({ source }) => source.fromVariable), ...own.filter(({ source }) => !source.fromVariable)]
}

/** The files that have any say over this source. */
export const filesOver = (files: ReadonlyArray<Settings>, { managed, fromVariable }: Source) =>
  managed && !fromVariable ? files.filter(({ source }) => !source.fromVariable) : files

const KEYS = ["disableAllHooks", "allowManagedHooksOnly"] as const

export interface OffSwitch {
  readonly file: Settings
  readonly key: (typeof KEYS)[number]
}

const decided = (files: ReadonlyArray<Settings>, scope: Scope, key: OffSwitch["key"]) => {
  const file = filesOfScope(files, scope).findLast((file) => file[key])
  return file && { file, key, isOn: file[key]?.value }
}

/** The key that turns a source's hooks off. */
export const switchedOffBy = (all: ReadonlyArray<Settings>, source: Source, mode: Mode): OffSwitch | undefined => {
  if (source.family === "zot") return undefined
  const files = filesOver(all, source)
  const [disableAll, managedOnly] = KEYS.map((key) => (mode === "claude" ? decided(files, "managed", key) : undefined))
  if (disableAll?.isOn) return disableAll
  if (managedOnly?.isOn && !source.managed) return managedOnly
  // A managed false beats the true of anyone else.
  if (disableAll) return undefined
  return rulesOfScope(source)
    .disabledBy.map((scope) => decided(files, scope, "disableAllHooks"))
    .find((found) => found?.isOn)
}

/** One finding for each key that turns hooks off, and for each managed one that this mode does not apply. */
export const switchFindings = (
  files: ReadonlyArray<Settings>,
  off: ReadonlyArray<OffSwitch & { readonly entries: ReadonlyArray<AnyEntry> }>,
  mode: Mode,
): ReadonlyArray<Diagnostic> =>
  KEYS.flatMap((key) => {
    const applied = files.flatMap((file) => {
      const entries = off.filter((it) => it.file === file && it.key === key).flatMap((it) => it.entries)
      if (entries.length === 0) return []
      const { managed, path } = file.source
      const cause = `${managed ? "The managed setting " : ""}${key} turns off ${count(entries.length, "hook")}.`
      const severity = !managed && entries.some(isGuard) ? warning : note
      return [
        at(
          path,
          file[key]?.line ?? 1,
          severity("disabled", cause, managed ? "Ask your administrator." : "Remove it to run them."),
        ),
      ]
    })
    const unused = mode === "zot" ? decided(files, "managed", key) : undefined
    if (!unused?.isOn) return applied
    const finding = note("not-in-force", `The managed setting ${key} does not apply in mode zot.`, SWITCH_TO_CLAUDE)
    return [...applied, at(unused.file.source.path, unused.file[key]?.line ?? 1, finding)]
  })
