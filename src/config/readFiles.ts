import * as Path from "node:path"
import * as Effect from "effect/Effect"
import type { Diagnostic } from "../domain/hook/diagnostic.js"
import type { Mode } from "../domain/hook/hook.js"
import { type Settings, UnusableFile } from "../domain/hook/settings.js"
import type { Found, Location, Source } from "../domain/hook/source.js"
import { isManaged } from "../domain/hook/source.js"
import { Machine } from "../shared/Machine.js"
import { ConfigSchema } from "./ConfigSchema.js"
import { Discovery } from "./Discovery.js"
import { optionsFile } from "./discovery/locations.js"
import { pluginDirectories } from "./discovery/plugins.js"
import { enabledPlugins } from "./resolve/enabledPlugins.js"
import { faultsThatMatter } from "./resolve/filesOff.js"
import { countsInModeClaude } from "./resolve/switches.js"

/** Settings to use in place of what is at a path. `undefined` stands for no file. */
export type KeptFiles = ReadonlyMap<string, Settings | undefined>

interface FileRead extends Found<Settings> {
  /** Set for a managed file that cannot be used. */
  readonly blocking?: string
}

const contentOf = (file: Settings | undefined) => {
  const [hooks, rules] = [file && file.entries.length > 0, Boolean(file?.rules?.length)]
  return hooks && rules ? "hooks and rules" : hooks ? "hooks" : rules ? "rules" : undefined
}

const asNote = (found: Diagnostic): Diagnostic => ({ ...found, severity: "note" })

const failedRead = (source: Source, fault: UnusableFile, kept: Settings | undefined): FileRead => {
  const items = kept ? [kept] : []
  if (isManaged(source) && !source.owner) {
    const blocking = `Every call is blocked until an administrator repairs the managed settings. ${fault.message}`
    return { items, diagnostics: [fault.toDiagnostic("Every call is blocked until it is repaired.")], blocking }
  }
  const content = contentOf(kept)
  const found = fault.toDiagnostic(content ? `Its last good ${content} stay in use.` : "Nothing in it is in force.")
  return { items, diagnostics: [source.rulesOff || source.hooksOff === "plugin" ? asNote(found) : found] }
}

const readFile = (source: Source, lastGood: Settings | undefined): Effect.Effect<FileRead, never, ConfigSchema> =>
  Effect.match(
    Effect.flatMap(ConfigSchema, (schema) => schema.load(source)),
    {
      onFailure: (fault) => failedRead(source, fault, lastGood),
      onSuccess: (file) => {
        if (!file.blank || isManaged(source) || !contentOf(lastGood))
          return { items: [file], diagnostics: faultsThatMatter(file) }
        const empty = new UnusableFile({
          path: source.path,
          line: 1,
          problem: "The file is empty.",
          fix: "Write {} in it.",
        })
        return failedRead(source, empty, lastGood)
      },
    },
  )

/** A plugin is off where the file that enables it is, and everywhere in mode `zot`. */
const pluginPlace =
  (mode: Mode) =>
  (location: Location): Location =>
    mode === "zot" && countsInModeClaude(location) ? { ...location, hooksOff: "plugin" } : location

/** Puts the kept files that are no longer on the disk back at their places. */
const withVanished = (found: ReadonlyArray<Source>, locations: ReadonlyArray<Location>, kept: KeptFiles) => {
  const placeOf = ({ path }: Source) => locations.findIndex((place) => [path, Path.dirname(path)].includes(place.path))
  const sources = [...found]
  for (const { source } of [...kept.values()].filter((file) => file !== undefined)) {
    if (sources.some(({ path }) => path === source.path)) continue
    const isLater = (other: Source) => (placeOf(other) - placeOf(source) || other.path.localeCompare(source.path)) > 0
    const at = placeOf(source) < 0 ? -1 : sources.findIndex(isLater)
    sources.splice(at < 0 ? sources.length : at, 0, source)
  }
  return sources
}

/** Finds and reads the files. One that has gone bad keeps its state in `before`. */
export const readFiles = (project: string, mode: Mode, before: ReadonlyArray<Settings>, kept: KeptFiles) =>
  Effect.gen(function* () {
    const [discovery, machine] = yield* Effect.all([Discovery, Machine])
    const lastGood = new Map(before.map((file) => [file.source.path, file]))
    const done = new Map<string, FileRead>()

    const readAt = (locations: ReadonlyArray<Location>) =>
      Effect.gen(function* () {
        const sources = yield* discovery.sources(locations)
        const present = withVanished(sources.items, locations, kept)
        const readOnce = (source: Source) => {
          const file = kept.get(source.path)
          if (kept.has(source.path))
            return Effect.succeed<FileRead>({
              items: file ? [file] : [],
              diagnostics: file ? faultsThatMatter(file) : [],
            })
          const key = JSON.stringify(source)
          const known = done.get(key)
          return known
            ? Effect.succeed(known)
            : Effect.tap(readFile(source, lastGood.get(source.path)), (read) => done.set(key, read))
        }
        const reads = yield* Effect.forEach(present, readOnce, { concurrency: 8 })
        return { reads, files: reads.flatMap(({ items }) => items), faults: sources.diagnostics }
      })

    const standard = yield* discovery.locations(project, mode)
    const settings = standard.items
    const first = yield* readAt(settings)
    const enabled = enabledPlugins(first.files)
    const plugins: Found<Location> =
      enabled.items.length > 0 || pluginDirectories(machine).length > 0
        ? yield* discovery.plugins(project, enabled.items)
        : { items: [], diagnostics: [] }
    const locations = [...settings, ...plugins.items.map(pluginPlace(mode))]
    const { reads, files, faults } = plugins.items.length > 0 ? yield* readAt(locations) : first

    const ofPlugins = [...plugins.diagnostics, ...enabled.diagnostics]
    // Options.ts reads the options of that file, and reports on them.
    const isSaidElsewhere = ({ code, file }: Diagnostic) => code === "ignored-options" && file === optionsFile(machine)
    return {
      locations: locations.filter(({ rulesOff }) => !rulesOff),
      files,
      blocksEveryCall: reads.find(({ blocking }) => blocking)?.blocking,
      diagnostics: [
        ...standard.diagnostics,
        ...faults,
        ...reads.flatMap(({ diagnostics }) => diagnostics).filter((found) => !isSaidElsewhere(found)),
        // In mode zot no plugin would run anyway.
        ...(mode === "claude" ? ofPlugins : plugins.diagnostics.map(asNote)),
      ],
    }
  })
