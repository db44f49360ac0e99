import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { EVENTS } from "../../domain/event/events.js"
import { about, type Diagnostic, error, note, USE_MODE_CLAUDE, warning } from "../../domain/hook/diagnostic.js"
import { type Hook, type HookEntry, isGuard, type Mode, modeOfFile, timeoutMs } from "../../domain/hook/hook.js"
import type { Settings } from "../../domain/hook/settings.js"
import { countsInModeClaude, type Found, isManaged, rulesCount, type Source } from "../../domain/hook/source.js"
import { optionVariable, unusableVariable } from "../../domain/hook/variables.js"
import { inside } from "../../domain/match/links.js"
import { type HandlerTable, HookHandlers, handlerTypeOf } from "../../handlers/HookHandlers.js"
import type { HandlerType } from "../../handlers/handlerType.js"
import { Disk } from "../../runtime/Disk.js"
import { Project } from "../../shared/Machine.js"
import { sha256 } from "../../shared/text.js"
import { Options, type OptionValues } from "../Options.js"
import { hooksInFiles, type Policy } from "../policy.js"
import { filesOver, switchedOffBy, switchFindings } from "./switches.js"

const ID_LENGTH = 7

/** The same in every clone of a project, and for every version of a plugin. */
const stableName = ({ path, owner, scope }: Source) => {
  if (owner) return `${owner.name}/${Path.relative(owner.root, path)}`
  return scope === "project" ? path.replace(/^.*\/(?=\.(claude|zot|agents)\/)/, "") : path
}

/** Makes the ids of one reading. A hook's line and neighbours play no part, except that copies are numbered. */
const idMaker = () => {
  const copies = new Map<string, number>()
  const taken = new Set<string>()
  const next = (key: string): string => {
    const copy = copies.get(key) ?? 0
    copies.set(key, copy + 1)
    const id = sha256(`${copy} ${key}`).slice(0, ID_LENGTH)
    return taken.size < taken.add(id).size ? id : next(key)
  }
  return ({ source, event, matcher, condition }: HookEntry, identity: unknown) =>
    next(JSON.stringify([stableName(source), event, matcher, condition, identity]))
}

/** The files whose top-level keys bear on a source's hooks. A project's never bear on a plugin's. */
const applicableSettings = (files: ReadonlyArray<Settings>, source: Source) =>
  filesOver(files, source).filter((file) => file.source.scope !== "project" || !source.owner)

const union = (lists: ReadonlyArray<ReadonlyArray<string> | undefined>) =>
  lists.some((list) => list !== undefined) ? lists.flatMap((list) => list ?? []) : undefined

const usable = (variables: ReadonlyArray<readonly [string, string]>) =>
  Object.fromEntries(variables.filter(([name, value]) => !unusableVariable(name, value)))

/** What Claude Code's settings give to each hook of one source. */
const claudeSettings = (files: ReadonlyArray<Settings>) => ({
  env: usable(files.flatMap((file) => Object.entries(file.env ?? {}))),
  allowedUrls: union(files.map((file) => file.allowedHttpHookUrls)),
  allowedVariables: union(files.map((file) => file.httpHookAllowedEnvVars)),
})

const pluginOptions = (files: ReadonlyArray<Settings>, { owner }: Source) => {
  const names = owner?.kind === "plugin" ? [owner.name.replace(/@inline$/, ""), owner.name] : []
  const options = files.flatMap((file) => names.flatMap((name) => Object.entries(file.pluginOptions?.[name] ?? {})))
  return usable(options.map(([key, value]) => [optionVariable(key), value]))
}

/** An event that only zot has keeps zot's contract in any file. */
const modeOf = ({ event }: HookEntry, ofFile: Mode): Mode => (EVENTS[event].only === "zot" ? "zot" : ofFile)

const onDeadlineOf = (entry: HookEntry, mode: Mode, chosen: OptionValues["onDeadline"]) => {
  const allowed = chosen === "cancel" && isManaged(entry.source) ? undefined : chosen
  return entry.onDeadline ?? allowed ?? (mode === "claude" ? "wait" : "cancel")
}

/** Why an entry does nothing in this mode. */
const inactiveReason = (entry: HookEntry, type: HandlerType<object, unknown>, mode: Mode, options: OptionValues) => {
  if (type.unsupportedEvents?.includes(entry.event))
    return error("unsupported-type", `${entry.event} takes no ${type.type} handler.`, "Use a command handler.")
  if (mode === "claude" || (type.only ?? EVENTS[entry.event].only) !== "claude") return undefined
  const cause = `${type.only ? `A handler of type ${type.type}` : entry.event} runs only in mode claude.`
  const severity = isGuard(entry) && options.mode !== "zot" ? warning : note
  const finding = severity("needs-claude-mode", cause, USE_MODE_CLAUDE)
  return { ...finding, feature: type.only ? `${type.type} handlers` : `${entry.event} hooks` }
}

/** Turns what the files say into the hooks that run. */
export const resolveHooks = (
  all: ReadonlyArray<Settings>,
  options: OptionValues,
  handlers: HandlerTable,
  project: string,
): Found<Hook> => {
  const files = all.filter(({ source }) => !source.hooksOff)
  // An approval must not depend on the mode, so it covers the settings that only mode claude reads.
  const inModeClaude = all.filter(({ source }) => countsInModeClaude(source))
  const hooks: Array<Hook> = []
  const diagnostics: Array<Diagnostic> = []
  const idOf = idMaker()

  for (const file of files) {
    const { source, entries } = file
    if (entries.length === 0 || switchedOffBy(files, source, options.mode)) continue
    const applicable = applicableSettings(files, source)
    const shared = claudeSettings(applicable)
    const env = { ...shared.env, ...pluginOptions(applicable, source) }
    const bearing = applicableSettings(inModeClaude, source)
    const byAll = claudeSettings(bearing)
    const byProject = claudeSettings(bearing.filter((it) => it.source.scope === "project"))
    const ofFile = modeOfFile(source, file.mode, options.mode).mode
    const atMost = source.family === "claude" ? "claude" : modeOfFile(source, file.mode, "auto").mode
    const folder = source.folder ?? project
    for (const entry of entries) {
      const type = handlers.get(entry.handler.type)
      if (type === undefined) throw new Error("A hook has a type of handler that is not in the table.")
      const mode = modeOf(entry, ofFile)
      const inactive = inactiveReason(entry, type, mode, options)
      if (inactive !== undefined) {
        diagnostics.push(about(entry, inactive))
        continue
      }
      const { handler, condition, async, asyncRewake, onFailure, onDeadline } = entry
      const getsEnv = modeOf(entry, atMost) === "claude"
      const limited = shared.allowedVariables && type.limitVariables?.(handler, shared.allowedVariables)
      const identity = [type.type, type.identity?.(handler) ?? handler]
      hooks.push({
        ...entry,
        id: idOf(entry, identity),
        handler: { ...handler, ...limited },
        description: type.describe(handler),
        identity: JSON.stringify([...identity, condition, source.owner?.root ?? folder]),
        mode,
        project: folder,
        timeoutMs: timeoutMs(mode, entry.event, entry.timeoutSeconds ?? type.defaultSeconds),
        async: async || asyncRewake === true,
        asyncRewake: asyncRewake === true && mode === "claude",
        onFailure: onFailure ?? options.onFailure,
        onDeadline: onDeadlineOf(entry, mode, options.onDeadline),
        env: mode === "claude" ? env : {},
        allowedUrls: shared.allowedUrls,
        written: {
          ...{ handler, async, asyncRewake, onFailure, onDeadline },
          env: getsEnv ? byAll.env : {},
          byProject: {
            env: getsEnv ? byProject.env : {},
            allowedVariables: type.limitVariables && byProject.allowedVariables,
          },
        },
      })
    }
  }
  return { items: hooks, diagnostics: [...diagnostics, ...switchFindings(files, options.mode)] }
}

/** A hook that a worktree takes from the main checkout runs there when it names a script that the worktree lacks. */
export const withScriptsOfMainCheckout = (hooks: ReadonlyArray<Hook>) =>
  Effect.forEach(hooks, (hook) => {
    const project = hook.source.mainFolder
    if (project === undefined) return Effect.succeed(hook)
    return Effect.gen(function* () {
      const [disk, type, inMain] = [yield* Disk, yield* handlerTypeOf(hook), { ...hook, project }]
      const scripts = type.files ? yield* type.files(hook.handler, { hook: inMain, project }) : []
      const names = scripts.flatMap((path) => (disk.info(path) && inside(project, path)) ?? [])
      return names.some((name) => !disk.info(Path.join(hook.project, name))) ? inMain : hook
    })
  })

const switchedOn = ({ disableAllHooks: _, allowManagedHooksOnly: __, ...file }: Settings): Settings =>
  rulesCount(file.source) ? { ...file, source: { ...file.source, hooksOff: undefined } } : file

/** The hooks that would load in mode `claude` with nothing turned off, and do not load now. */
export const hooksNotLoaded = (policy: Policy) =>
  Effect.map(Effect.all([Options, HookHandlers, Project]), ([options, handlers, project]) => {
    const loaded = new Set(hooksInFiles(policy).map(({ id }) => id))
    const all = resolveHooks(policy.files.map(switchedOn), { ...options, mode: "claude" }, handlers, project).items
    return all.filter(({ id }) => !loaded.has(id))
  })
