import { EVENTS } from "../domain/event/events.js"
import { about, at, type Diagnostic, error, note, warning } from "../domain/hook/diagnostic.js"
import { unusableVariable } from "../domain/hook/envFile.js"
import type { AnyEntry, LoadedHook, Mode, Source } from "../domain/hook/hook.js"
import type { Found } from "../domain/hook/location.js"
import { timeoutMs } from "../domain/hook/modes.js"
import type { PluginSwitch, Settings } from "../domain/hook/settings.js"
import { entriesOf } from "../domain/hook/settings.js"
import type { HandlerTable } from "../handlers/HookHandlers.js"
import type { HandlerType } from "../handlers/handlerType.js"
import { count, excerpt } from "../shared/text.js"
import type { OptionValues } from "./Options.js"

export const SWITCH_TO_CLAUDE = "Switch with `/hooks mode claude`."

/** The files whose top-level keys bear on a source's hooks. A project's never bear on the user's. */
const applicableSettings = (files: ReadonlyArray<Settings>, { scope, owner }: Source) =>
  ["user", ...(scope === "project" && !owner ? ["project"] : [])].flatMap((level) =>
    files.filter(({ source }) => source.scope === level),
  )

const disablingFile = (files: ReadonlyArray<Settings>, source: Source): Settings | undefined =>
  source.family === "zot"
    ? undefined
    : ["user", source.scope]
        .map((scope) => files.findLast((file) => file.source.scope === scope && file.disableAllHooks))
        .find((file) => file?.disableAllHooks?.value)

const union = (lists: ReadonlyArray<ReadonlyArray<string> | undefined>) =>
  lists.some((list) => list !== undefined) ? lists.flatMap((list) => list ?? []) : undefined

/** What Claude Code's settings give to each hook of one source. */
const claudeSettings = (files: ReadonlyArray<Settings>) => ({
  env: Object.fromEntries(
    files.flatMap((file) => Object.entries(file.env ?? {})).filter(([name, value]) => !unusableVariable(name, value)),
  ),
  allowedUrls: union(files.map((file) => file.allowedHttpHookUrls)),
  allowedVariables: union(files.map((file) => file.httpHookAllowedEnvVars)),
})

const modeOf = (entry: AnyEntry, chosen: Mode): Mode =>
  entry.source.family === "claude" && EVENTS[entry.event].only !== "zot" ? chosen : "zot"

/** Why an entry does nothing in this mode. */
const inactiveReason = (
  entry: AnyEntry,
  type: Omit<HandlerType, "run" | "check" | "files">,
  mode: Mode,
): Diagnostic | undefined => {
  if (type.unsupportedEvents?.includes(entry.event))
    return about(
      entry,
      error("unsupported-type", `${entry.event} takes no ${type.type} handler.`, "Use a command handler."),
    )
  if (mode === "claude" || (type.only ?? EVENTS[entry.event].only) !== "claude") return undefined
  const cause = `${type.only ? `A handler of type ${type.type}` : entry.event} runs only in mode claude, and only from Claude's files.`
  const fix = entry.source.family === "claude" ? SWITCH_TO_CLAUDE : "Move it to .claude/settings.json."
  return about(entry, note("needs-claude-mode", cause, fix))
}

/** Turns what the files say into the hooks that run. */
export const resolveHooks = (
  files: ReadonlyArray<Settings>,
  options: OptionValues,
  handlers: HandlerTable,
): Found<LoadedHook> => {
  const hooks: Array<LoadedHook> = []
  const diagnostics: Array<Diagnostic> = []
  const turnedOff = new Map<Settings, number>()

  for (const file of files) {
    const [{ source }, entries] = [file, entriesOf(file)]
    if (entries.length === 0) continue
    const off = disablingFile(files, source)
    if (off !== undefined) {
      turnedOff.set(off, (turnedOff.get(off) ?? 0) + entries.length)
      continue
    }
    const shared = claudeSettings(applicableSettings(files, source))
    for (const entry of entries) {
      const type = handlers.get(entry.handler.type)
      if (type === undefined) throw new Error("A hook has a type of handler that is not in the table.")
      const mode = modeOf(entry, options.mode)
      const inactive = inactiveReason(entry, type, mode)
      if (inactive !== undefined) {
        diagnostics.push(inactive)
        continue
      }
      const { handler, condition } = entry
      const limited = shared.allowedVariables && type.limitVariables?.(handler, shared.allowedVariables)
      hooks.push({
        ...entry,
        handler: { ...handler, ...limited },
        description: type.describe(handler),
        identity: JSON.stringify([type.type, type.identity?.(handler) ?? handler, condition, source.owner?.root]),
        mode,
        timeoutMs: timeoutMs(mode, entry.event, entry.timeoutSeconds ?? type.defaultSeconds),
        onFailure: entry.onFailure ?? options.onFailure,
        env: mode === "claude" ? shared.env : {},
        allowedUrls: shared.allowedUrls,
      })
    }
  }

  for (const [{ source, disableAllHooks }, n] of turnedOff) {
    const cause = `disableAllHooks turns off ${count(n, "hook")}.`
    diagnostics.push(at(source.path, disableAllHooks?.line ?? 1, note("disabled", cause, "Remove it to run them.")))
  }
  return { items: hooks, diagnostics }
}

/** The plugins that are on. The last file to name one decides, and one that the user turned on stays the user's. */
export const enabledPlugins = (files: ReadonlyArray<Settings>): Found<PluginSwitch> => {
  const decided = new Map<string, PluginSwitch>()
  const users = new Map<string, PluginSwitch>()
  for (const plugin of files.flatMap((file) => file.plugins ?? [])) {
    decided.set(plugin.id, plugin)
    if (plugin.source.scope === "user") users.set(plugin.id, plugin)
  }
  const last = [...decided.values()]
  const usersOwn = ({ id }: PluginSwitch) => (users.get(id)?.enabled ? users.get(id) : undefined)
  return {
    items: last.filter(({ enabled }) => enabled).map((plugin) => usersOwn(plugin) ?? plugin),
    diagnostics: last
      .filter((plugin) => !plugin.enabled && usersOwn(plugin))
      .map(({ id, source, line }) => {
        const cause = `This project turns off your plugin ${excerpt(id)}, and any hooks that it has.`
        return at(source.path, line, warning("disabled", cause, "Remove this line to run them."))
      }),
  }
}
