import { type JsonObject } from "../../shared/json.js";
import type { Hook } from "../hook/hook.js";
import { type HookFailure } from "./failure.js";
/** How a hook's process ended, and what it printed. */
export interface ProcessResult {
    /** The exit status, or the name of the signal that ended it. */
    readonly exit: number | string;
    readonly stdout: string;
    readonly stderr: string;
    /** Some output was dropped for passing the limit. */
    readonly truncated: boolean;
    /** Something that was amiss around the run, which the user is told once. */
    readonly caveat?: string;
}
export type Decision = "deny" | "defer" | "ask";
/** What a hook said. Each event decides which parts count. */
export interface HookOutput {
    readonly decision?: Decision;
    readonly reason?: string;
    readonly failure?: HookFailure;
    /** What was amiss beside an answer that stands. Completes "The hook …". */
    readonly warning?: string;
    /** stdout, when it is one JSON object. */
    readonly json: JsonObject;
    /** Its `hookSpecificOutput`. */
    readonly specific: JsonObject;
    /** stdout, when it is plain text and the hook succeeded. */
    readonly text?: string;
    /** What it printed beside an exit 2. */
    readonly stdout?: string;
    readonly stderr: string;
}
export declare const failedOutput: (failure: HookFailure) => HookOutput;
export declare const nonBlank: (value: unknown) => string | undefined;
/** A valid block, ask or rewrite always stands. Anything else that looks like one is a failure. */
export declare const readOutput: ({ exit, truncated, ...streams }: ProcessResult, { event, mode }: Pick<Hook, "event" | "mode">) => HookOutput;
