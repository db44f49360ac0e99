import type { PlatformError } from "@effect/platform/Error"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import { UnusableFile } from "../domain/hook/settings.js"
import { objectOr, stringOf } from "../shared/json.js"
import { LIMITS } from "../shared/limits.js"

export const errorCode = (error: PlatformError): string => stringOf(objectOr(error.cause).code) ?? error.message

export const isMissing = (error: PlatformError): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error))

export const statOf = (path: string) =>
  Effect.flatMap(FileSystem, (fs) => fs.stat(path)).pipe(Effect.orElseSucceed(() => undefined))

export const realPathOf = (path: string) =>
  Effect.flatMap(FileSystem, (fs) => fs.realPath(path)).pipe(Effect.orElseSucceed(() => path))

/** The text of a settings-sized file, with any byte-order mark still on it, or `undefined` when there is no file. */
export const readText = (path: string, maxBytes: number = LIMITS.settingsBytes) => {
  const unusable = (problem: string, fix: string) => new UnusableFile({ path, line: 1, problem, fix })
  return Effect.gen(function* () {
    const fs = yield* FileSystem
    const info = yield* fs.stat(path)
    // Opening a FIFO or a device could wait for ever.
    if (info.type !== "File") return yield* unusable("This is not a regular file.", "Replace it with one.")
    if (info.size > maxBytes)
      return yield* unusable(`The file is over the limit of ${maxBytes / 2 ** 20} MiB.`, "Make it smaller.")
    const bytes = yield* fs.readFile(path)
    return yield* Effect.try({
      try: (): string | undefined => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes),
      catch: () => unusable("The file is not UTF-8 text.", "Save it as UTF-8."),
    })
  }).pipe(
    Effect.catchAll((error) => {
      if (error._tag === "UnusableFile") return Effect.fail(error)
      if (isMissing(error)) return Effect.succeed(undefined)
      return Effect.fail(unusable(`The file cannot be read (${errorCode(error)}).`, "Check its permissions."))
    }),
  )
}
