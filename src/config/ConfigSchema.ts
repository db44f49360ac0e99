import type { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Either } from "effect/Either"
import * as Layer from "effect/Layer"
import { emptySettings, type Settings, type UnusableFile } from "../domain/hook/settings.js"
import type { Source } from "../domain/hook/source.js"
import { HookHandlers } from "../handlers/HookHandlers.js"
import { readText } from "../runtime/files.js"
import { onPlatform } from "../runtime/platform.js"
import { decodeSettings } from "./file/decodeSettings.js"

const make = Effect.map(Effect.context<FileSystem>(), (context) => {
  // Files are read at every prompt and seldom change.
  const last = new Map<string, { readonly stamp: string; readonly settings: Either<Settings, UnusableFile> }>()

  const load = (source: Source) =>
    Effect.gen(function* () {
      const text = source.text ?? (yield* readText(source.path))
      if (text === undefined) return emptySettings(source)
      const stamp = JSON.stringify(source) + text
      const known = last.get(source.path)
      if (known?.stamp === stamp) return yield* known.settings
      const settings = yield* Effect.either(decodeSettings(source, text, yield* HookHandlers))
      last.set(source.path, { stamp, settings })
      return yield* settings
    }).pipe(Effect.provide(context))

  return { load }
})

/** Reads and decodes settings files. */
export class ConfigSchema extends Context.Tag("zot-cluade-hooks/ConfigSchema")<
  ConfigSchema,
  {
    /** Fails only when the whole file is unusable. A bad entry is left out and reported in `diagnostics`. */
    readonly load: (source: Source) => Effect.Effect<Settings, UnusableFile>
  }
>() {
  static readonly layer: Layer.Layer<ConfigSchema> = Layer.effect(this, onPlatform(make))
}
