import type * as Layer from "effect/Layer";
import type { Services } from "../services.js";
/**
 * Runs the command line on this process's arguments, and exits. `layer` is the one that `runExtension` takes,
 * and `name` is what help and errors call the program.
 */
export declare const runCli: <A, E>(layer: Layer.Layer<A, E, Services>, options?: {
    readonly name?: string;
}) => void;
