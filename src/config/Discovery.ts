import type { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Mode } from "../domain/hook/hook.js"
import type { PluginSwitch } from "../domain/hook/settings.js"
import type { Found, Location, Source } from "../domain/hook/source.js"
import { platformLayer } from "../runtime/platform.js"
import { standardLocations } from "./discovery/locations.js"
import { pluginLocations } from "./discovery/plugins.js"
import { sourcesAt } from "./discovery/sources.js"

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
  static readonly layer: Layer.Layer<Discovery> = Layer.effect(
    this,
    Effect.map(Effect.context<FileSystem>(), (context) =>
      Discovery.of({
        locations: (project, mode) => Effect.provide(standardLocations(project, mode), context),
        plugins: (project, enabled) => Effect.provide(pluginLocations(project, enabled), context),
        sources: (locations) => Effect.provide(sourcesAt(locations), context),
      }),
    ),
  ).pipe(Layer.provide(platformLayer))
}
