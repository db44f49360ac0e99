import * as Effect from "effect/Effect";
import type * as Layer from "effect/Layer";
import { type Services } from "../services.js";
export interface ExtensionOptions {
    /** The `name` in your `extension.json`. */
    readonly name?: string;
}
/** Runs on `layer`. One that cannot be built must not leave zot unguarded, so the standard services then take over. */
export declare const serveOn: <A, E>(layer: Layer.Layer<A, E, Services>, name: string) => Effect.Effect<void, never, Services>;
/**
 * Runs the extension on this process's standard streams, and exits when zot leaves.
 * `layer` is given the standard services, and those that it provides replace them.
 */
export declare const runExtension: <A, E>(layer: Layer.Layer<A, E, Services>, options?: ExtensionOptions) => void;
