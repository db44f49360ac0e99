import * as Path from "node:path"
import type { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { at, error } from "../../domain/hook/diagnostic.js"
import { allFound, type Found, type Location } from "../../domain/hook/location.js"
import type { PluginSwitch } from "../../domain/hook/settings.js"
import { statOf } from "../../runtime/files.js"
import { isObject, type JsonObject, listOr, objectOr, stringOf } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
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

const hookFiles = ({ id, source }: PluginSwitch, root: string, folder: string) =>
  Effect.gen(function* () {
    const data = Path.join(folder, "data", id.replace(/[^\w-]/g, "-"))
    const file = (path: string, under?: string): Location => ({
      kind: "file",
      path: Path.resolve(root, path),
      family: "claude",
      scope: source.scope,
      owner: { kind: "plugin", name: id, root, data },
      under,
    })
    const manifestPath = Path.join(root, ".claude-plugin/plugin.json")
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

/** The hook files of these Claude Code plugins. */
export const pluginLocations = (project: string, enabled: ReadonlyArray<PluginSwitch>) =>
  Effect.gen(function* () {
    if (enabled.length === 0) return allFound<Location>([])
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
          if (root !== undefined && (yield* statOf(root))) return yield* hookFiles(plugin, root, folder)
        const cause = `The plugin ${excerpt(plugin.id)} is enabled and not installed, so its hooks do not run.`
        const finding = error("missing-plugin", cause, "Install it in Claude Code, or turn it off.")
        return { items: [], diagnostics: [at(plugin.source.path, plugin.line, finding)] }
      })

    const indexFaults = { items: [], diagnostics: [...index.diagnostics, ...markets.diagnostics] }
    return allFound<Location>([indexFaults, ...(yield* Effect.forEach(enabled, locate, { concurrency: 8 }))])
  })
