import { lstatSync } from "node:fs"
import * as Path from "node:path"
import type { PlatformError } from "@effect/platform/Error"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { at, error } from "../../domain/hook/diagnostic.js"
import type { Source } from "../../domain/hook/source.js"
import { allFound, type Found, isManaged, type Location } from "../../domain/hook/source.js"
import { errorCode, isMissing, statOf } from "../../runtime/files.js"

/** A missing path is normal. A link that leads nowhere is not: it held hooks once. */
const unreachable = (path: string, failure: PlatformError) =>
  Effect.gen(function* () {
    const fs = yield* FileSystem
    const finding = !isMissing(failure)
      ? error(
          "unusable-file",
          `This cannot be read (${errorCode(failure)}), so it is skipped.`,
          "Check its permissions.",
        )
      : errorCode(failure) === "ENOENT" && (yield* Effect.isSuccess(fs.readLink(path)))
        ? error("unusable-file", "This link leads nowhere, so it is skipped.", "Repair or remove it.")
        : undefined
    const found: Found<never> = { items: [], diagnostics: finding ? [at(path, 1, finding)] : [] }
    return found
  })

/** Most places are empty, and an error from the file system costs far more than this look. */
const isAbsent = (path: string) => {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) === undefined
  } catch {
    return false
  }
}

/** The paths in a directory, sorted by name. */
export const listDirectory = (path: string): Effect.Effect<Found<string>, never, FileSystem> =>
  Effect.flatMap(FileSystem, (fs) => fs.readDirectory(path)).pipe(
    Effect.map((names) => ({ items: names.sort().map((name) => Path.join(path, name)), diagnostics: [] })),
    Effect.catchAll((failure) => unreachable(path, failure)),
  )

interface Reached {
  readonly source: Source
  readonly real: string
}

const reach = (source: Source, onlyRegular: boolean): Effect.Effect<Found<Reached>, never, FileSystem> =>
  Effect.gen(function* () {
    const real = source.text === undefined ? yield* (yield* FileSystem).realPath(source.path) : source.path
    const wanted = !onlyRegular || (yield* statOf(real))?.type === "File"
    return { items: wanted ? [{ source, real }] : [], diagnostics: [] }
  }).pipe(Effect.catchAll((failure) => unreachable(source.path, failure)))

const filesAt = ({ kind, ...source }: Location) =>
  Effect.gen(function* () {
    if (kind === "file") return yield* reach(source, false)
    const { items, diagnostics } = yield* listDirectory(source.path)
    const isHidden = (path: string) => isManaged(source) && Path.basename(path).startsWith(".")
    const paths = items.filter((path) => path.endsWith(".json") && !isHidden(path))
    const files = yield* Effect.forEach(paths, (path) => reach({ ...source, path }, true), { concurrency: 8 })
    return allFound([{ items: [], diagnostics }, ...files])
  })

const howFarOff = ({ hooksOff, rulesOff }: Source) => (hooksOff ? 1 : 0) + (rulesOff ? 1 : 0)

/** The files at these locations. One real file comes once, at the first place that puts it in force, and is the user's if any way to it is. */
export const sourcesAt = (locations: ReadonlyArray<Location>): Effect.Effect<Found<Source>, never, FileSystem> =>
  Effect.sync(() => locations.filter(({ path, text }) => text !== undefined || !isAbsent(path))).pipe(
    Effect.flatMap(Effect.forEach(filesAt, { concurrency: 16 })),
    Effect.map(allFound),
    Effect.map(({ items, diagnostics }) => {
      const byRealPath = new Map<string, Source>()
      for (const { source, real } of items) {
        const first = byRealPath.get(real)
        if (first === undefined || howFarOff(source) < howFarOff(first)) {
          byRealPath.delete(real)
          byRealPath.set(real, source)
        } else if (first.scope === "project" && source.scope !== "project" && !source.hooksOff)
          byRealPath.set(real, { ...first, scope: "user" })
      }
      return { items: [...byRealPath.values()], diagnostics }
    }),
  )
