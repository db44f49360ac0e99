import { at, type Diagnostic, note, SWITCH_TO_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { type HookEntry, isGuard, type Mode } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { isManaged, SCOPES, type Scope, type Source } from "../../domain/hook/source.js"
import { count } from "../../shared/text.js"

export const countsInModeClaude = ({ hooksOff }: Source): boolean =>
  hooksOff === undefined || hooksOff === "config-dir" || hooksOff === "main-checkout"

export const filesOfScope = (files: ReadonlyArray<Settings>, scope: Scope): ReadonlyArray<Settings> =>
  files.filter(({ source }) => source.scope === scope)

/** The files whose top-level keys bear on a scope, the one that wins last. */
export const filesOver = (files: ReadonlyArray<Settings>, scope: Scope) =>
  SCOPES[scope].settingsFrom.flatMap((from) => filesOfScope(files, from))

const KEYS = ["disableAllHooks", "allowManagedHooksOnly"] as const

export interface OffSwitch {
  readonly file: Settings
  readonly key: (typeof KEYS)[number]
}

const decided = (files: ReadonlyArray<Settings>, label: string, key: OffSwitch["key"]) => {
  const file = files.findLast((file) => SCOPES[file.source.scope].label === label && file[key])
  return file && { file, key, isOn: file[key]?.value }
}

/** The key that turns a source's hooks off. */
export const switchedOffBy = (all: ReadonlyArray<Settings>, source: Source, mode: Mode): OffSwitch | undefined => {
  if (source.family === "zot") return undefined
  const files = filesOver(all, source.scope)
  const [disableAll, managedOnly] = KEYS.map((key) => (mode === "claude" ? decided(files, "managed", key) : undefined))
  if (disableAll?.isOn) return disableAll
  if (managedOnly?.isOn && !isManaged(source)) return managedOnly
  // A managed false beats the true of anyone else.
  if (disableAll) return undefined
  return SCOPES[source.scope].disabledBy
    .map((scope) => decided(files, scope, "disableAllHooks"))
    .find((found) => found?.isOn)
}

/** One finding for each key that turns hooks off, and for each managed one that this mode does not apply. */
export const switchFindings = (
  files: ReadonlyArray<Settings>,
  off: ReadonlyArray<OffSwitch & { readonly entries: ReadonlyArray<HookEntry> }>,
  mode: Mode,
): ReadonlyArray<Diagnostic> =>
  KEYS.flatMap((key) => {
    const applied = files.flatMap((file) => {
      const entries = off.filter((it) => it.file === file && it.key === key).flatMap((it) => it.entries)
      if (entries.length === 0) return []
      const [{ path }, managed] = [file.source, isManaged(file.source)]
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
    const unused = mode === "zot" ? decided(filesOver(files, "user"), "managed", key) : undefined
    if (!unused?.isOn) return applied
    const finding = note("not-in-force", `The managed setting ${key} does not apply in mode zot.`, SWITCH_TO_CLAUDE)
    return [...applied, at(unused.file.source.path, unused.file[key]?.line ?? 1, finding)]
  })
