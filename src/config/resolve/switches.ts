import * as Path from "node:path"
import { at, type Diagnostic, note, SWITCH_TO_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { type HookEntry, isGuard, type Mode } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import {
  type Found,
  isManaged,
  type OffReason,
  rulesCount,
  SCOPES,
  type Scope,
  type Source,
} from "../../domain/hook/source.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { NAME } from "../../shared/product.js"
import { count, excerpt } from "../../shared/text.js"
import { OPTIONS_PLACE } from "../file/keys.js"
import type { OptionValues } from "../Options.js"

interface Reason {
  readonly why: (sources: ReadonlyArray<Source>) => string
  readonly fix: (source: Source) => string
  /** With one of these options set, the user has decided, and the finding is only a note. */
  readonly chosen: ReadonlyArray<"modeChosen" | "projectChosen">
}

const forClaude = (why: Reason["why"]): Reason => ({ why, fix: () => SWITCH_TO_CLAUDE, chosen: ["modeChosen"] })

const pluginNames = (sources: ReadonlyArray<Source>) => {
  const names = [...new Set(sources.map(({ owner }) => owner?.name))]
  return `${names.length > 1 ? "plugins" : "plugin"} ${excerpt(names.join(", "), 100)}`
}

const rightPlace = ({ scope, family, path }: Source) => {
  const local = scope === "project" && /local/i.test(Path.basename(path)) ? ".local" : ""
  if (family === "claude" && !/^zot/i.test(Path.basename(path)))
    return `${scope === "user" ? "~/" : ""}.claude/settings${local}.json`
  return scope === "user" ? OPTIONS_PLACE : `.zot/${NAME}${local}.json`
}

const REASONS: Readonly<Record<OffReason, Reason>> = {
  plugin: forClaude((sources) => `mode zot does not run the ${pluginNames(sources)}`),
  "config-dir": forClaude(() => "mode zot does not run the hooks in CLAUDE_CONFIG_DIR"),
  "main-checkout": {
    why: () => "outside the main checkout's root, mode zot does not run its settings.local.json",
    fix: () => `${SWITCH_TO_CLAUDE} Below that root, the option "project": "repository" does it too.`,
    chosen: ["modeChosen", "projectChosen"],
  },
  repository: {
    why: () => "zot started below the root of the repository",
    fix: () => `Start zot there, or set "options": {"project": "repository"} in ${OPTIONS_PLACE}.`,
    chosen: ["projectChosen"],
  },
  "start-directory": {
    why: () => "the project is the repository's root, not the directory in which zot started",
    fix: () => 'Move them to the root, or set the option "project" to "directory".',
    chosen: ["projectChosen"],
  },
  "other-owner": {
    why: () => "the repository above this directory belongs to another user",
    fix: () => "If you trust it, start zot in its root.",
    chosen: [],
  },
  misnamed: {
    why: ([source]) => `no file named ${excerpt(Path.basename(source?.path ?? ""))} is read here`,
    fix: (source) =>
      /\/hooks\/[^/]+$/.test(source.path)
        ? "Make its name end in .json."
        : `Move its content to ${rightPlace(source)}.`,
    chosen: [],
  },
}

const findingFor = (
  reason: Reason,
  files: ReadonlyArray<Settings>,
  options: OptionValues,
): ReadonlyArray<Diagnostic> => {
  const hooks = files.flatMap(({ entries }) => entries)
  const rules = files.flatMap(({ source, rules = [] }) =>
    !rulesCount(source) && options.permissions === "enforce" ? rules : [],
  )
  const guards = hooks.filter(isGuard).length
  const first = hooks.find(isGuard) ?? rules[0] ?? hooks[0]
  if (first === undefined) return []
  const counted = [
    [guards, "guard"],
    [hooks.length - guards, guards > 0 ? "other hook" : "hook"],
    [rules.length, "rule"],
  ] as const
  const what = counted.flatMap(([n, noun]) => (n > 0 ? [count(n, noun)] : [])).join(" and ")
  const why = reason.why([first.source, ...hooks.map(({ source }) => source)])
  const cause = `${what} ${hooks.length + rules.length > 1 ? "are" : "is"} off: ${why}.`
  const isWarning = guards + rules.length > 0 && !reason.chosen.some((option) => options[option])
  return [
    at(first.source.path, first.line, (isWarning ? warning : note)("not-in-force", cause, reason.fix(first.source))),
  ]
}

/** One finding for each reason why files with hooks or rules are not in force. */
export const filesOffFindings = (files: ReadonlyArray<Settings>, options: OptionValues): ReadonlyArray<Diagnostic> =>
  Object.entries(REASONS).flatMap(([name, reason]) => {
    const off = files.filter(({ source }) => source.hooksOff === name)
    // Each misnamed file has a right name of its own.
    return (name === "misnamed" ? off.map((file) => [file]) : [off]).flatMap((some) =>
      findingFor(reason, some, options),
    )
  })

/** Of a file whose hooks are off, only the faults in what still counts are worth the user's time. */
export const faultsThatMatter = ({ source, diagnostics }: Settings): ReadonlyArray<Diagnostic> => {
  const { hooksOff } = source
  if (hooksOff === undefined) return diagnostics
  if (hooksOff === "other-owner") return []
  if (hooksOff === "misnamed") return diagnostics.filter(({ code }) => code === "ignored-options")
  return diagnostics.filter(
    ({ code, feature }) => feature !== undefined || (rulesCount(source) && /-rules?$/.test(code)),
  )
}

const isOfPlugin = ({ source }: RuleEntry) => source.owner?.kind === "plugin"

/** The rules in force. They run nothing, so neither trust nor `disableAllHooks` touches them. */
export const resolveRules = (files: ReadonlyArray<Settings>, { permissions }: OptionValues): Found<RuleEntry> => {
  const all = files.flatMap(({ source, rules = [] }) => (rulesCount(source) ? rules : []))
  const isIgnored = (rule: RuleEntry) => permissions === "ignore" && SCOPES[rule.source.scope].userDecides
  const rules = all.filter((rule) => !isOfPlugin(rule))
  const ignored = rules.filter(isIgnored)
  const byOption = `The option "permissions": "ignore" turns off ${count(ignored.length, "rule")}.`
  const findings = [
    [ignored[0], note("not-in-force", byOption, 'Set it to "enforce" to apply them.')],
    [
      all.find(isOfPlugin),
      warning("ignored-key", "A plugin's rules are not enforced.", "Copy them to your own settings."),
    ],
  ] as const
  return {
    items: rules.filter((rule) => !isIgnored(rule)),
    diagnostics: findings.flatMap(([rule, finding]) => (rule ? [at(rule.source.path, rule.line, finding)] : [])),
  }
}

export { countsInModeClaude } from "../../domain/hook/source.js"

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
