import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { CouldNotStart } from "../domain/result/failure.js";
import type { ProcessResult } from "../domain/result/hookOutput.js";
import type { ProcessRequest } from "./process/request.js";
export type { ProcessRequest };
/** The process groups of the hooks that are running. Should this process be killed, the next one ends them. */
export declare const runningHooks: Effect.Effect<{
    previous: string[];
    add: (member: string) => void;
    delete: (member: string) => void;
}, never, never>;
declare const ProcessRunner_base: Context.TagClass<ProcessRunner, "zot-cluade-hooks/ProcessRunner", {
    /** Succeeds with any exit status. Interruption ends the whole process group, and does not wait for it. */
    readonly run: (request: ProcessRequest) => Effect.Effect<ProcessResult, CouldNotStart>;
}>;
/** Runs a hook's process. */
export declare class ProcessRunner extends ProcessRunner_base {
    static readonly layer: Layer.Layer<ProcessRunner>;
}
