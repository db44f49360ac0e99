import * as Path from "node:path"
import { groupBy } from "effect/Array"
import { about, at, type Diagnostic, note, warning } from "../../domain/hook/diagnostic.js"
import { isGuard, type ModeOption } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { isManaged, type OffReason, rulesCount, SCOPES, type Source } from "../../domain/hook/source.js"
import { NAME } from "../../shared/product.js"
import { count, excerpt } from "../../shared/text.js"
import { OPTIONS_PLACE } from "../file/keys.js"
import type { OptionValues } from "../Options.js"

const SWITCH_TO_AUTO = "Switch with `/hooks mode auto`."

const rightPlace = ({ scope, family, path }: Source) => {
  const local = scope === "project" && /local/i.test(Path.basename(path)) ? ".local" : ""
  if (family === "claude" && !/^zot/i.test(Path.basename(path)))
    return `${scope === "user" ? "~/" : ""}.claude/settings${local}.json`
  return scope === "user" ? OPTIONS_PLACE : `.zot/${NAME}${local}.json`
}

/** Why a file's hooks are off, and what turns them on. */
const REASONS: Readonly<Record<OffReason, (source: Source) => readonly [why: string, fix: string]>> = {
  plugin: ({ owner }) => [`mode zot runs no plugin, such as ${excerpt(owner?.name ?? "")}`, SWITCH_TO_AUTO],
  "config-dir": () => ["mode zot does not run the hooks in CLAUDE_CONFIG_DIR", SWITCH_TO_AUTO],
  replaced: () => ["this worktree has its own settings.local.json", "Copy them there. The rules of both files hold."],
  nested: () => ["zot started elsewhere", "Start zot in that folder, or /cd to it."],
  "other-owner": () => ["the repository above belongs to another user", "If you trust it, start zot in its root."],
  misnamed: (source) => [
    `no file named ${excerpt(Path.basename(source.path))} is read here`,
    /\/hooks\/[^/]+$/.test(source.path) ? "Make its name end in .json." : `Move its content to ${rightPlace(source)}.`,
  ],
}

/** The user has chosen these, so they are only notes. */
const CHOSEN: ReadonlyArray<OffReason> = ["plugin", "config-dir", "replaced"]

/** One finding for each reason why files with hooks or rules are not in force, and for each misnamed file. */
export const filesOffFindings = (files: ReadonlyArray<Settings>, options: OptionValues): ReadonlyArray<Diagnostic> => {
  const groups = groupBy(files, ({ source }) => (source.hooksOff === "misnamed" ? source.path : `${source.hooksOff}`))
  return Object.values(groups).flatMap((group) => {
    const { source } = group[0]
    const hooks = group.flatMap(({ entries }) => entries)
    const rules = rulesCount(source) || options.permissions === "ignore" ? [] : group.flatMap((it) => it.rules)
    const guards = hooks.filter(isGuard)
    const first = guards[0] ?? rules[0] ?? hooks[0]
    if (source.hooksOff === undefined || first === undefined) return []
    const others = count(hooks.length - guards.length, guards.length > 0 ? "other hook" : "hook")
    const what = [count(guards.length, "guard"), others, count(rules.length, "rule")].filter((it) => it[0] !== "0")
    const [why, fix] = REASONS[source.hooksOff](first.source)
    const cause = `${what.join(" and ")} ${hooks.length + rules.length > 1 ? "are" : "is"} off: ${why}.`
    const severity = guards.length + rules.length > 0 && !CHOSEN.includes(source.hooksOff) ? warning : note
    return about(first, severity("not-in-force", cause, fix))
  })
}

/** Of a file whose hooks are off, only the faults in what still counts are worth the user's time. */
export const faultsThatMatter = ({ source, diagnostics }: Settings): ReadonlyArray<Diagnostic> => {
  if (source.hooksOff === undefined) return diagnostics
  if (source.hooksOff === "misnamed") return diagnostics.filter(({ code }) => code === "ignored-options")
  return rulesCount(source) ? diagnostics.filter(({ code, feature }) => feature || /-rules?$/.test(code)) : []
}

/** A folder's keys stay in that folder. As in Claude Code, those of its local settings also reach the folders below. */
const reaches = ({ folder, path }: Source, other = folder) =>
  folder === undefined || folder === other || (path.endsWith("/settings.local.json") && other?.startsWith(`${folder}/`))

/** The files whose top-level keys bear on a source, the one that wins last. */
export const filesOver = (files: ReadonlyArray<Settings>, { scope, folder }: Pick<Source, "scope" | "folder">) =>
  SCOPES[scope].settingsFrom
    .flatMap((from) => files.filter(({ source }) => source.scope === from))
    .filter(({ source }) => reaches(source, folder))

const KEYS = ["disableAllHooks", "allowManagedHooksOnly"] as const

const decided = (files: ReadonlyArray<Settings>, label: string, key: (typeof KEYS)[number]) => {
  const file = files.findLast((file) => SCOPES[file.source.scope].label === label && file[key])
  return file?.[key] && { file, key, ...file[key] }
}

/** The key that turns a source's hooks off. */
export const switchedOffBy = (all: ReadonlyArray<Settings>, source: Source, mode: ModeOption) => {
  if (source.family === "zot") return undefined
  const files = filesOver(all, source)
  const [disableAll, managedOnly] = KEYS.map((key) => (mode === "zot" ? undefined : decided(files, "managed", key)))
  if (disableAll?.value) return disableAll
  if (managedOnly?.value && !isManaged(source)) return managedOnly
  // A managed false beats the true of anyone else.
  if (disableAll) return undefined
  return ["user", "project"].map((label) => decided(files, label, "disableAllHooks")).find((found) => found?.value)
}

/** One finding for each key that turns hooks off, and for each managed one that the option `mode: "zot"` ignores. */
export const switchFindings = (files: ReadonlyArray<Settings>, mode: ModeOption): ReadonlyArray<Diagnostic> => {
  const off = files.flatMap((file) => {
    const by = file.entries.length > 0 && switchedOffBy(files, file.source, mode)
    return by ? { ...by, entries: file.entries } : []
  })
  const applied = Object.values(groupBy(off, ({ file, key }) => key + file.source.path)).map((group) => {
    const [{ file, key, line }, entries] = [group[0], group.flatMap((it) => it.entries)]
    const cause = `${key} turns off ${count(entries.length, "hook")}.`
    const finding = isManaged(file.source)
      ? note("disabled", `The managed setting ${cause}`, "Ask your administrator.")
      : (entries.some(isGuard) ? warning : note)("disabled", cause, "Remove it to run them.")
    return at(file.source.path, line, finding)
  })
  const ignored = (mode === "zot" ? KEYS : []).flatMap((key) => {
    const found = decided(filesOver(files, { scope: "user" }), "managed", key)
    const finding = note("not-in-force", `The managed setting ${key} does not apply in mode zot.`, SWITCH_TO_AUTO)
    return found?.value ? at(found.file.source.path, found.line, finding) : []
  })
  return [...applied, ...ignored]
}
