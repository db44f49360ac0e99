import * as Effect from "effect/Effect"
import type { Diagnostic } from "../domain/hook/diagnostic.js"
import { emptySettings, type Settings, UnusableFile } from "../domain/hook/settings.js"
import { type Found, isManaged, type Location, rulesCount, type Source } from "../domain/hook/source.js"
import { Project } from "../shared/Machine.js"
import { count } from "../shared/text.js"
import { ConfigSchema } from "./ConfigSchema.js"
import { Discovery } from "./Discovery.js"
import { enabledPlugins } from "./discovery/plugins.js"
import { Options } from "./Options.js"
import { faultsThatMatter } from "./resolve/switches.js"
import { withTrustedSwitches } from "./trust/applyTrust.js"

/** Settings to use in place of what is at a path. `undefined` stands for no file. */
export type KeptFiles = ReadonlyMap<string, Settings | undefined>

interface FileRead extends Found<Settings> {
  /** Set for a managed file that cannot be used. */
  readonly blocking?: string
}

const contentOf = (file: Settings | undefined) =>
  [file?.entries.length ? ["hooks"] : [], file?.rules.length ? ["rules"] : []].flat().join(" and ")

const asNote = (found: Diagnostic): Diagnostic => ({ ...found, severity: "note" })

const goodRead = (file: Settings | undefined): FileRead =>
  file ? { items: [file], diagnostics: faultsThatMatter(file) } : { items: [], diagnostics: [] }

/** A file that has gone bad keeps its last good state, and gains the rules that can still be read. */
const failedRead = (fault: UnusableFile, lastGood: Settings): FileRead => {
  const [{ source }, readable] = [lastGood, fault.rules ?? []]
  const stillRead = new Set(readable.map(({ kind, text }) => kind + text))
  const older = lastGood.rules.filter(({ kind, text }) => !stillRead.has(kind + text))
  const items = [{ ...lastGood, rules: [...older, ...readable] }]
  if (isManaged(source) && !source.owner) {
    const blocking = `Every call is blocked until an administrator repairs the managed settings. ${fault.message}`
    return { items, diagnostics: [fault.toDiagnostic("Every call is blocked until it is repaired.")], blocking }
  }
  const found = fault.toDiagnostic(
    lastGood.entries.length + older.length > 0
      ? `Its last good ${contentOf(lastGood)} stay in use.`
      : `Nothing in it is in force${readable.length > 0 ? ` but ${count(readable.length, "rule")}` : ""}.`,
  )
  return { items, diagnostics: [rulesCount(source) && source.hooksOff !== "plugin" ? found : asNote(found)] }
}

export const readFile = (source: Source, lastGood = emptySettings(source)) =>
  Effect.flatMap(ConfigSchema, (schema) => schema.load(source)).pipe(
    Effect.filterOrFail(
      ({ blank }) => !blank || isManaged(source) || !contentOf(lastGood),
      () => new UnusableFile({ path: source.path, line: 1, problem: "The file is empty.", fix: "Write {} in it." }),
    ),
    Effect.match({ onFailure: (fault) => failedRead(fault, lastGood), onSuccess: goodRead }),
  )

/** Puts the kept files that are no longer on the disk back where they were. */
const withVanished = (found: ReadonlyArray<Source>, before: ReadonlyArray<Settings>, kept: KeptFiles) => {
  const sources = [...found]
  for (const [path, file] of kept) {
    const index = before.findIndex(({ source }) => source.path === path)
    if (file && !found.some((it) => it.path === path)) sources.splice(Math.max(index, 0), 0, file.source)
  }
  return sources
}

/** Reads the files at these places, and then those of the plugins that they enable. */
export const readFiles = Effect.fnUntraced(function* (
  standard: Found<Location>,
  start: string,
  before: ReadonlyArray<Settings>,
  kept: KeptFiles,
) {
  const [discovery, { mode }, project] = yield* Effect.all([Discovery, Options, Project])
  const lastGood = new Map(before.map((file) => [file.source.path, file]))
  const read = (source: Source) =>
    kept.has(source.path)
      ? Effect.succeed(goodRead(kept.get(source.path)))
      : readFile(source, lastGood.get(source.path))
  const readAt = Effect.fnUntraced(function* (locations: ReadonlyArray<Location>) {
    const { items, diagnostics } = yield* discovery.sources(locations)
    const reads = yield* Effect.forEach(withVanished(items, before, kept), read, { concurrency: 8 })
    return { reads, files: reads.flatMap(({ items }) => items), diagnostics }
  })

  const first = yield* readAt(standard.items)
  const enabled = enabledPlugins(yield* withTrustedSwitches(first.files), start)
  const plugins = yield* discovery.plugins(project, enabled.items)
  const isOff = mode === "zot"
  const locations = standard.items.concat(plugins.items.map((it) => (isOff ? { ...it, hooksOff: "plugin" } : it)))
  const { reads, files, ...sources } = plugins.items.length > 0 ? yield* readAt(locations) : first
  const ofPlugins = isOff ? plugins.diagnostics.map(asNote) : [...plugins.diagnostics, ...enabled.diagnostics]
  return {
    locations: locations.filter(rulesCount),
    files,
    blocksEveryCall: reads.find(({ blocking }) => blocking)?.blocking,
    diagnostics: [...[standard, sources, ...reads].flatMap((part) => part.diagnostics), ...ofPlugins],
  }
})
