import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { Hook } from "../domain/hook/hook.js";
import type { CouldNotStart } from "../domain/result/failure.js";
import type { ProcessResult } from "../domain/result/hookOutput.js";
import type { Variables } from "../shared/Machine.js";
export interface ProcessRequest {
    readonly hook: Hook;
    /** The program, then its arguments. */
    readonly argv: readonly [string, ...Array<string>];
    readonly cwd: string;
    readonly env: Variables;
    /** One line of JSON. It is private: do not log it. */
    readonly stdin: string;
    /** The caller interrupts the run after this long. */
    readonly timeoutMs: number;
}
declare const ProcessRunner_base: Context.TagClass<ProcessRunner, "zot-cluade-hooks/ProcessRunner", {
    /** Succeeds with any exit status. Interruption ends the whole process group, and does not wait for it. */
    readonly run: (request: ProcessRequest) => Effect.Effect<ProcessResult, CouldNotStart>;
}>;
/** Runs a hook's process. */
export declare class ProcessRunner extends ProcessRunner_base {
    static readonly layer: Layer.Layer<ProcessRunner>;
}
export {};
