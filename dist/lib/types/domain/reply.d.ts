import { type HookFailure } from "./failure.js";
import { type JsonObject } from "./json.js";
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
export interface Reply {
    readonly decision?: Decision;
    readonly reason?: string;
    readonly failure?: HookFailure;
    /** stdout, when it is one JSON object. */
    readonly json: JsonObject;
    /** Its `hookSpecificOutput`. */
    readonly specific: JsonObject;
    /** stdout, when it is plain text and the hook succeeded. */
    readonly text?: string;
    readonly stderr: string;
}
export declare const failedReply: (failure: HookFailure) => Reply;
export declare const nonBlank: (value: unknown) => string | undefined;
export declare const readReply: ({ exit, truncated, ...output }: ProcessResult) => Reply;
