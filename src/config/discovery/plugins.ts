import * as Path from "node:path"
import type { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { at, error } from "../../domain/hook/diagnostic.js"
import type { PluginSwitch } from "../../domain/hook/settings.js"
import type { Source } from "../../domain/hook/source.js"
import { allFound, type Found, type Location } from "../../domain/hook/source.js"
import { statOf } from "../../runtime/files.js"
import { isObject, type JsonObject, listOr, objectOr, stringOf } from "../../shared/json.js"
import { Machine, type MachineInfo } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { readObject } from "../file/jsonc.js"
import { claudeConfigDir } from "./locations.js"

/** A damaged file counts as empty, with a message. */
const readOrEmpty = (path: string, consequence: string): Effect.Effect<Found<JsonObject>, never, FileSystem> =>
  Effect.match(readObject(path), {
    onSuccess: (object) => ({ items: [object ?? {}], diagnostics: [] }),
    onFailure: (fault) => ({ items: [], diagnostics: [fault.toDiagnostic(consequence)] }),
  })

const installPath = (index: JsonObject | undefined, id: string, project: string) => {
  const listed = objectOr(index?.plugins)[id]
  const installs = (isObject(listed) ? [listed] : listOr(listed)).map(objectOr)
  const install =
    installs.find(({ projectPath }) => projectPath === project) ??
    installs.find(({ projectPath }) => projectPath === undefined) ??
    installs[0]
  return stringOf(install?.installPath)
}

/** Claude Code runs a plugin of a local marketplace from its source folder, not from the cached copy. */
const localSource = (marketplaces: JsonObject | undefined, id: string) =>
  Effect.gen(function* () {
    const at = id.lastIndexOf("@")
    const marketplace = objectOr(marketplaces?.[id.slice(at + 1)])
    const folder = stringOf(marketplace.installLocation)
    if (objectOr(marketplace.source).source !== "directory" || folder === undefined) return undefined
    const listing = yield* readObject(Path.join(folder, ".claude-plugin/marketplace.json"))
    const plugin = listOr(listing?.plugins).find((entry) => objectOr(entry).name === id.slice(0, at))
    const source = stringOf(objectOr(plugin).source)
    return source === undefined ? undefined : Path.resolve(folder, source)
  }).pipe(Effect.orElseSucceed(() => undefined))

const manifestOf = (root: string) => Path.join(root, ".claude-plugin/plugin.json")

/** `by` is whoever turned the plugin on. */
const hookFiles = (id: string, by: Omit<Source, "path" | "family">, root: string, folder: string) =>
  Effect.gen(function* () {
    const data = Path.join(folder, "data", id.replace(/[^\w-]/g, "-"))
    const file = (path: string, under?: string): Location => ({
      kind: "file",
      path: Path.resolve(root, path),
      family: "claude",
      scope: by.scope,
      hooksOff: by.hooksOff,
      owner: { kind: "plugin", name: id, root, data },
      under,
    })
    const manifestPath = manifestOf(root)
    const manifest = yield* readOrEmpty(manifestPath, "The hook files that it names are skipped.")
    const declared = manifest.items[0]?.hooks
    const inline = isObject(declared) ? [file(manifestPath, "hooks" in declared ? "hooks" : undefined)] : []
    const named = [declared].flat().flatMap((path) => (typeof path === "string" ? [file(path)] : []))
    const absent = yield* Effect.filter(named, ({ path }) => Effect.map(statOf(path), (info) => info === undefined))
    const missing = absent.map(({ path }) =>
      at(manifestPath, 1, error("missing-plugin", `The hook file ${path} is missing.`, "Install the plugin again.")),
    )
    return {
      items: [file("hooks/hooks.json"), ...named, ...inline],
      diagnostics: [...manifest.diagnostics, ...missing],
    }
  })

/** The folders of plugins that are loaded without being installed. */
export const pluginDirectories = ({ env }: MachineInfo): ReadonlyArray<string> =>
  (env.ZOT_HOOKS_PLUGIN_DIRS ?? "").split(Path.delimiter).filter((path) => path !== "")

const uninstalled = (path: string, project: string, folder: string) =>
  Effect.gen(function* () {
    const root = Path.resolve(project, path)
    const marks = [manifestOf(root), Path.join(root, "hooks/hooks.json")]
    if (!(yield* Effect.exists(marks, (mark) => Effect.map(statOf(mark), Boolean)))) {
      const cause = `There is no plugin in ${excerpt(root)}.`
      const fix = "Name the folder that holds its .claude-plugin or hooks folder."
      return { items: [], diagnostics: [at("$ZOT_HOOKS_PLUGIN_DIRS", 1, error("missing-plugin", cause, fix))] }
    }
    const manifest = yield* Effect.orElseSucceed(readObject(manifestOf(root)), () => undefined)
    // Whoever writes the project chooses what a relative path leads to.
    const scope = Path.isAbsolute(path) ? "user" : "project"
    return yield* hookFiles(`${stringOf(manifest?.name) ?? Path.basename(root)}@inline`, { scope }, root, folder)
  })

/** The hook files of these Claude Code plugins, and of those in `ZOT_HOOKS_PLUGIN_DIRS`. */
export const pluginLocations = (project: string, enabled: ReadonlyArray<PluginSwitch>) =>
  Effect.gen(function* () {
    const machine = yield* Machine
    const folder = machine.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || Path.join(claudeConfigDir(machine), "plugins")
    const index = yield* readOrEmpty(Path.join(folder, "installed_plugins.json"), "Installed plugins cannot be found.")
    const markets = yield* readOrEmpty(
      Path.join(folder, "known_marketplaces.json"),
      "Plugins run from their cached copy.",
    )

    const locate = (plugin: PluginSwitch) =>
      Effect.gen(function* () {
        const roots = [yield* localSource(markets.items[0], plugin.id), installPath(index.items[0], plugin.id, project)]
        for (const root of roots)
          if (root !== undefined && (yield* statOf(root)))
            return yield* hookFiles(plugin.id, plugin.source, root, folder)
        const cause = `The plugin ${excerpt(plugin.id)} is enabled and not installed, so its hooks do not run.`
        const finding = error("missing-plugin", cause, "Install it in Claude Code, or turn it off.")
        return { items: [], diagnostics: [at(plugin.source.path, plugin.line, finding)] }
      })

    const indexFaults = { items: [], diagnostics: [...index.diagnostics, ...markets.diagnostics] }
    return allFound<Location>([
      indexFaults,
      ...(yield* Effect.forEach(enabled, locate, { concurrency: 8 })),
      ...(yield* Effect.forEach(pluginDirectories(machine), (path) => uninstalled(path, project, folder))),
    ])
  })
