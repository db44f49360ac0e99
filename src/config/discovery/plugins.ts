import { Path } from "@effect/platform/Path"
import * as Effect from "effect/Effect"
import { at, type Diagnostic, error, warning } from "../../domain/hook/diagnostic.js"
import type { PluginSwitch, Settings } from "../../domain/hook/settings.js"
import { countsInModeClaude, type Found, type Location, type Source } from "../../domain/hook/source.js"
import { Disk } from "../../runtime/Disk.js"
import { isObject, type JsonObject, listOr, objectOr, stringOf } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { readObject } from "../file/jsonc.js"
import { filesOfScope, filesOver } from "../resolve/switches.js"
import { claudeConfigDir } from "./locations.js"

const lastOfEach = (files: ReadonlyArray<Settings>) =>
  new Map(files.flatMap((file) => file.plugins ?? []).map((plugin) => [plugin.id, plugin]))

/**
 * The plugins that mode `claude` runs. The last file to name one decides, and one that the user turned on stays the
 * user's. After them come those that only a file outside the project turns on, whose source says that they are off.
 */
export const enabledPlugins = (files: ReadonlyArray<Settings>): Found<PluginSwitch> => {
  const counted = files.filter(({ source }) => countsInModeClaude(source))
  const [decided, users] = [lastOfEach(filesOver(counted, "project")), lastOfEach(filesOfScope(counted, "user"))]
  const usersOwn = ({ id, source }: PluginSwitch) =>
    source.scope === "project" && users.get(id)?.enabled ? users.get(id) : undefined
  const last = [...decided.values()]
  const outside = lastOfEach(files.filter(({ source }) => /^(repository|start-directory)$/.test(source.hooksOff ?? "")))
  return {
    items: [
      ...last.filter(({ enabled }) => enabled).map((plugin) => usersOwn(plugin) ?? plugin),
      ...[...outside.values()].filter(({ id, enabled }) => enabled && !decided.has(id)),
    ],
    diagnostics: last
      .filter((plugin) => !plugin.enabled && usersOwn(plugin))
      .map(({ id, source, line }) => {
        const cause = `This project turns off your plugin ${excerpt(id)}, and any hooks that it has.`
        return at(source.path, line, warning("disabled", cause, "Remove this line to run them."))
      }),
  }
}

const installPath = (index: JsonObject | undefined, id: string, project: string) => {
  const installs = [objectOr(index?.plugins)[id]].flat().map(objectOr)
  const installedFor = (path?: string) => installs.find(({ projectPath }) => projectPath === path)
  return stringOf((installedFor(project) ?? installedFor(undefined) ?? installs[0])?.installPath)
}

const [MANIFEST, HOOKS] = [".claude-plugin/plugin.json", "hooks/hooks.json"]

/** The hook files of these Claude Code plugins, and of the folders in `ZOT_HOOKS_PLUGIN_DIRS`. */
export const pluginLocations = (project: string, enabled: ReadonlyArray<PluginSwitch>) =>
  Effect.gen(function* () {
    const [machine, disk, { basename, isAbsolute, join, resolve }] = yield* Effect.all([Machine, Disk, Path])
    const folder = machine.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(claudeConfigDir(machine), "plugins")
    const found = { items: [] as Array<Location>, diagnostics: [] as Array<Diagnostic> }
    const missing = (file: string, line: number, cause: string, fix: string) =>
      found.diagnostics.push(at(file, line, error("missing-plugin", cause, fix)))

    /** A damaged file counts as empty, with a message where it has a consequence. */
    const read = (root: string, name: string, consequence?: string) =>
      Effect.catchAll(readObject(join(root, name)), (fault) => {
        if (consequence) found.diagnostics.push(fault.toDiagnostic(consequence))
        return Effect.succeed(undefined)
      })

    /** `by` is whoever turned the plugin on. */
    const add = (id: string, { scope, hooksOff }: Pick<Source, "scope" | "hooksOff">, root: string) =>
      Effect.map(read(root, MANIFEST, "The hook files that it names are skipped."), (manifest) => {
        const owner = {
          kind: "plugin",
          name: id,
          root,
          data: join(folder, "data", id.replace(/[^\w-]/g, "-")),
        } as const
        const file = (path: string, under?: string) =>
          found.items.push({ kind: "file", path: resolve(root, path), family: "claude", scope, hooksOff, owner, under })
        const declared = manifest?.hooks
        file(HOOKS)
        for (const path of [declared].flat().flatMap((name) => (typeof name === "string" ? resolve(root, name) : []))) {
          file(path)
          if (!disk.info(path))
            missing(join(root, MANIFEST), 1, `The hook file ${path} is missing.`, "Install the plugin again.")
        }
        if (isObject(declared)) file(MANIFEST, "hooks" in declared ? "hooks" : undefined)
      })

    /** Claude Code runs a plugin of a local marketplace from its source folder, not from the cached copy. */
    const localSource = (markets: JsonObject | undefined, id: string) => {
      const [name, market] = [id.slice(0, id.lastIndexOf("@")), objectOr(markets?.[id.slice(id.lastIndexOf("@") + 1)])]
      const root = objectOr(market.source).source === "directory" && stringOf(market.installLocation)
      if (!root) return Effect.succeed(undefined)
      return Effect.map(read(root, ".claude-plugin/marketplace.json"), (listing) => {
        const source = stringOf(
          listOr(listing?.plugins)
            .map(objectOr)
            .find((plugin) => plugin.name === name)?.source,
        )
        return source && resolve(root, source)
      })
    }

    if (enabled.length > 0) {
      const index = yield* read(folder, "installed_plugins.json", "Installed plugins cannot be found.")
      const markets = yield* read(folder, "known_marketplaces.json", "Plugins run from their cached copy.")
      for (const { id, source, line } of enabled) {
        const root = [yield* localSource(markets, id), installPath(index, id, project)].find(
          (it) => it && disk.info(it),
        )
        const cause = `The plugin ${excerpt(id)} is enabled and not installed, so its hooks do not run.`
        if (root) yield* add(id, source, root)
        else missing(source.path, line, cause, "Install it in Claude Code, or turn it off.")
      }
    }
    for (const path of (machine.env.ZOT_HOOKS_PLUGIN_DIRS ?? "").split(":").filter(Boolean)) {
      const root = resolve(project, path)
      const id = `${stringOf((yield* read(root, MANIFEST))?.name) ?? basename(root)}@inline`
      const fix = "Name the folder that holds its .claude-plugin or hooks folder."
      // Whoever writes the project chooses what a relative path leads to.
      if ([MANIFEST, HOOKS].some((mark) => disk.info(join(root, mark))))
        yield* add(id, { scope: isAbsolute(path) ? "user" : "project" }, root)
      else missing("$ZOT_HOOKS_PLUGIN_DIRS", 1, `There is no plugin in ${excerpt(root)}.`, fix)
    }
    return found
  })
