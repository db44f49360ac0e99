import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { Mode } from "../domain/hook/hook.js";
import type { PluginSwitch } from "../domain/hook/settings.js";
import { type Found, type Location, type Source } from "../domain/hook/source.js";
declare const Discovery_base: Context.TagClass<Discovery, "zot-cluade-hooks/Discovery", {
    /** Every candidate place, existing or not, in the order in which its hooks run. */
    readonly locations: (project: string, mode: Mode) => Effect.Effect<Found<Location>>;
    /** The places of these enabled plugins. In mode `zot` their hooks are read only to say that they are off. */
    readonly plugins: (project: string, enabled: ReadonlyArray<PluginSwitch>) => Effect.Effect<Found<Location>>;
    /** The files that exist at those places, each real file once. */
    readonly sources: (locations: ReadonlyArray<Location>) => Effect.Effect<Found<Source>>;
}>;
/** Finds the settings files. */
export declare class Discovery extends Discovery_base {
    static readonly layer: Layer.Layer<Discovery>;
}
export {};
