import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type Settings, type UnusableFile } from "../domain/hook/settings.js";
import type { Source } from "../domain/hook/source.js";
declare const ConfigSchema_base: Context.TagClass<ConfigSchema, "zot-cluade-hooks/ConfigSchema", {
    /** Fails only when the whole file is unusable. A bad entry is left out and reported in `diagnostics`. */
    readonly load: (source: Source) => Effect.Effect<Settings, UnusableFile>;
}>;
/** Reads and decodes settings files. */
export declare class ConfigSchema extends ConfigSchema_base {
    static readonly layer: Layer.Layer<ConfigSchema>;
}
export {};
