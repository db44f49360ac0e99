import { Path } from "@effect/platform/Path"
import { groupBy } from "effect/Array"
import * as Effect from "effect/Effect"
import { at, type Diagnostic, error, warning } from "../../domain/hook/diagnostic.js"
import type { PluginSwitch, Settings } from "../../domain/hook/settings.js"
import { countsInModeClaude, type Found, type Location, SCOPES, type Source } from "../../domain/hook/source.js"
import { Disk } from "../../runtime/Disk.js"
import { readText } from "../../runtime/files.js"
import { isObject, type JsonObject, listOr, objectOr, stringOf } from "../../shared/json.js"
import { Machine } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import { nodeValue, parseDocument } from "../file/jsonc.js"
import { filesOver } from "../resolve/switches.js"
import { claudeConfigDir } from "./locations.js"

/**
 * The plugins that are on. Managed settings have the last word. A plugin that any folder turns on is on, and stays the
 * user's if they turned it on too. Only a folder that holds the start directory can turn off one of the user's.
 */
export const enabledPlugins = (files: ReadonlyArray<Settings>, start: string): Found<PluginSwitch> => {
  const counted = files.filter(({ source }) => countsInModeClaude(source))
  const all = filesOver(counted, { scope: "project" }).flatMap(({ plugins = [] }) => plugins)
  const diagnostics: Array<Diagnostic> = []
  const items = Object.values(groupBy(all, ({ id }) => id)).flatMap((said) => {
    const lastOf = (label: string) => said.findLast(({ source }) => SCOPES[source.scope].label === label)
    const [managed, user] = [lastOf("managed"), lastOf("user")]
    if (managed) return managed.enabled ? managed : []
    const ofFolders = [...new Map(said.flatMap((it) => (it.source.folder ? [[it.source.folder, it]] : []))).values()]
    const on = ofFolders.find(({ enabled }) => enabled)
    if (!user?.enabled) return on ?? []
    const off = ofFolders.find(({ source }) => `${start}/`.startsWith(`${source.folder}/`))
    if (on || !off) return user
    const cause = `This project turns off your plugin ${excerpt(off.id)}, and any hooks that it has.`
    diagnostics.push(at(off.source.path, off.line, warning("disabled", cause, "Remove this line to run them.")))
    return []
  })
  return { items, diagnostics }
}

const installPath = (index: JsonObject, id: string, project: string) => {
  const installs = [objectOr(index.plugins)[id]].flat().map(objectOr)
  const installedFor = (path?: string) => installs.find(({ projectPath }) => projectPath === path)
  return stringOf((installedFor(project) ?? installedFor(undefined) ?? installs[0])?.installPath)
}

const [MANIFEST, HOOKS] = [".claude-plugin/plugin.json", "hooks/hooks.json"]

/** The hook files of these Claude Code plugins, and of the folders in `ZOT_HOOKS_PLUGIN_DIRS`. */
export const pluginLocations = Effect.fnUntraced(function* (project: string, enabled: ReadonlyArray<PluginSwitch>) {
  const [machine, disk, { basename, isAbsolute, join, resolve }] = yield* Effect.all([Machine, Disk, Path])
  const folder = machine.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(claudeConfigDir(machine), "plugins")
  const found = { items: [] as Array<Location>, diagnostics: [] as Array<Diagnostic> }
  const missing = (file: string, line: number, cause: string, fix: string, severity = error) =>
    found.diagnostics.push(at(file, line, severity("missing-plugin", cause, fix)))

  /** A missing or damaged file counts as empty, the latter with a message where it has a consequence. */
  const read = Effect.fnUntraced(function* (root: string, name: string, consequence?: string) {
    const path = join(root, name)
    const parsed = yield* Effect.either(Effect.flatMap(readText(path), (text = "") => parseDocument(path, text)))
    if (parsed._tag === "Right") return objectOr(nodeValue(parsed.right.root))
    if (consequence) found.diagnostics.push(parsed.left.toDiagnostic(consequence))
    return {}
  })

  /** `by` is whoever turned the plugin on. */
  const add = (id: string, by: Pick<Source, "scope" | "folder">, root: string) =>
    Effect.map(read(root, MANIFEST, "The hook files that it names are skipped."), ({ hooks: declared }) => {
      const data = join(folder, "data", id.replace(/[^\w-]/g, "-"))
      const owner = { kind: "plugin", name: id, root, data } as const
      const file = (path: string, under?: string) =>
        found.items.push({ kind: "file", path: resolve(root, path), family: "claude", ...by, owner, under })
      file(HOOKS)
      for (const path of [declared].flat().flatMap((name) => (typeof name === "string" ? resolve(root, name) : []))) {
        file(path)
        if (!disk.info(path))
          missing(join(root, MANIFEST), 1, `The hook file ${path} is missing.`, "Install the plugin again.")
      }
      if (isObject(declared)) file(MANIFEST, "hooks" in declared ? "hooks" : undefined)
    })

  /** Claude Code runs a plugin of a local marketplace from its source folder, not from the cached copy. */
  const localSource = (markets: JsonObject, id: string) => {
    const [name, market] = [id.slice(0, id.lastIndexOf("@")), objectOr(markets[id.slice(id.lastIndexOf("@") + 1)])]
    const root = objectOr(market.source).source === "directory" && stringOf(market.installLocation)
    if (!root) return Effect.succeed(undefined)
    return Effect.map(read(root, ".claude-plugin/marketplace.json"), (listing) => {
      const plugins = listOr(listing.plugins).map(objectOr)
      const source = stringOf(plugins.find((plugin) => plugin.name === name)?.source)
      return source && resolve(root, source)
    })
  }

  if (enabled.length > 0) {
    const index = yield* read(folder, "installed_plugins.json", "Installed plugins cannot be found.")
    const markets = yield* read(folder, "known_marketplaces.json", "Plugins run from their cached copy.")
    for (const { id, source, line } of enabled) {
      const roots = [yield* localSource(markets, id), installPath(index, id, source.folder ?? project)]
      const root = roots.find((it) => it && disk.info(it))
      const cause = `The plugin ${excerpt(id)} is enabled and not installed, so its hooks do not run.`
      // A project cannot know what each of its users has installed.
      const severity = source.scope === "project" ? warning : error
      if (root) yield* add(id, { scope: source.scope, folder: source.folder }, root)
      else missing(source.path, line, cause, "Install it in Claude Code, or turn it off.", severity)
    }
  }
  for (const path of (machine.env.ZOT_HOOKS_PLUGIN_DIRS ?? "").split(":").filter(Boolean)) {
    const root = resolve(project, path)
    const id = `${stringOf((yield* read(root, MANIFEST)).name) ?? basename(root)}@inline`
    const fix = "Name the folder that holds its .claude-plugin or hooks folder."
    // Whoever writes the project chooses what a relative path leads to.
    if ([MANIFEST, HOOKS].some((mark) => disk.info(join(root, mark))))
      yield* add(id, isAbsolute(path) ? { scope: "user" } : { scope: "project", folder: project }, root)
    else missing("$ZOT_HOOKS_PLUGIN_DIRS", 1, `There is no plugin in ${excerpt(root)}.`, fix)
  }
  return found
})
