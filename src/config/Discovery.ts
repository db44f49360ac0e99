import type { PlatformError } from "@effect/platform/Error"
import { FileSystem } from "@effect/platform/FileSystem"
import { Path } from "@effect/platform/Path"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { at, type Diagnostic, error } from "../domain/hook/diagnostic.js"
import type { Mode } from "../domain/hook/hook.js"
import type { PluginSwitch } from "../domain/hook/settings.js"
import { type Found, isManaged, type Location, rulesCount, type Source } from "../domain/hook/source.js"
import { Disk } from "../runtime/Disk.js"
import { errorCode, isAbsent, isMissing } from "../runtime/files.js"
import { onPlatform } from "../runtime/platform.js"
import { standardLocations } from "./discovery/locations.js"
import { pluginLocations } from "./discovery/plugins.js"

const howFarOff = (source: Source) => (source.hooksOff ? 1 : 0) + (rulesCount(source) ? 0 : 1)

/** One real file comes once, at the first place that puts it in force, and is the user's if any way to it is. */
const sourcesAt = Effect.fnUntraced(function* (locations: ReadonlyArray<Location>) {
  const [fs, disk, { basename, join }] = yield* Effect.all([FileSystem, Disk, Path])
  const byRealPath = new Map<string, Source>()
  const diagnostics: Array<Diagnostic> = []

  /** A missing path is normal. A link that leads nowhere is not: it held hooks once. */
  const report = (path: string) => (failure: PlatformError) => {
    const skipped = (problem: string, fix: string) =>
      diagnostics.push(at(path, 1, error("unusable-file", `${problem}, so it is skipped.`, fix)))
    if (!isMissing(failure)) skipped(`This cannot be read (${errorCode(failure)})`, "Check its permissions.")
    else if (errorCode(failure) === "ENOENT" && disk.entry(path))
      skipped("This link leads nowhere", "Repair or remove it.")
    return Effect.succeed(undefined)
  }

  const add = (source: Source, real: string) => {
    const first = byRealPath.get(real)
    if (first === undefined || howFarOff(source) < howFarOff(first)) {
      byRealPath.delete(real)
      byRealPath.set(real, source)
    } else if (first.scope === "project" && source.scope !== "project" && !source.hooksOff)
      byRealPath.set(real, { ...first, scope: "user", folder: undefined, mainFolder: undefined })
  }

  const jsonFilesIn = (source: Source) =>
    Effect.map(Effect.catchAll(fs.readDirectory(source.path), report(source.path)), (names = []) =>
      names.sort().flatMap((name) => (name.endsWith(".json") ? [join(source.path, name)] : [])),
    )

  for (const { kind, ...source } of locations) {
    if (source.text !== undefined) add(source, source.path)
    else if (!isAbsent(disk, source.path))
      for (const path of kind === "file" ? [source.path] : yield* jsonFilesIn(source)) {
        if (kind === "directory" && isManaged(source) && basename(path).startsWith(".")) continue
        const real = disk.realPath(path) ?? (yield* Effect.catchAll(fs.realPath(path), report(path)))
        if (real && (kind === "file" || disk.info(real)?.kind === "file")) add({ ...source, path }, real)
      }
  }
  return { items: [...byRealPath.values()], diagnostics }
})

/** Finds the settings files. */
export class Discovery extends Context.Tag("zot-cluade-hooks/Discovery")<
  Discovery,
  {
    /** Every candidate place, existing or not, in the order in which its hooks run. */
    readonly locations: (project: string, mode: Mode) => Effect.Effect<Found<Location>>
    /** The places of these enabled plugins. In mode `zot` their hooks are read only to say that they are off. */
    readonly plugins: (project: string, enabled: ReadonlyArray<PluginSwitch>) => Effect.Effect<Found<Location>>
    /** The files that exist at those places, each real file once. */
    readonly sources: (locations: ReadonlyArray<Location>) => Effect.Effect<Found<Source>>
  }
>() {
  static readonly layer: Layer.Layer<Discovery> = Layer.succeed(this, {
    locations: standardLocations,
    plugins: (project, enabled) => onPlatform(pluginLocations(project, enabled)),
    sources: (locations) => onPlatform(sourcesAt(locations)),
  })
}
