import type * as Effect from "effect/Effect";
import type * as Either from "effect/Either";
import type { EventName } from "../domain/event/eventName.js";
import type { HookEvent } from "../domain/event/hookEvent.js";
import type { Finding } from "../domain/hook/diagnostic.js";
import type { Hook } from "../domain/hook/hook.js";
import type { HookFailure } from "../domain/result/failure.js";
import type { ProcessResult } from "../domain/result/hookOutput.js";
import type { ProcessRunner } from "../runtime/ProcessRunner.js";
import type { JsonObject } from "../shared/json.js";
import type { Variables } from "../shared/Machine.js";
export interface HookInfo {
    readonly hook: Hook;
    readonly project: string;
}
export interface HandlerRequest extends HookInfo {
    readonly event: HookEvent;
    /** The event as JSON, as a command reads it on stdin. It is private: do not log it. */
    readonly payload: string;
    readonly cwd: string;
    readonly env: Variables;
    /** The run is interrupted after this long. */
    readonly timeoutMs: number;
}
export interface BadField {
    readonly field: string;
    /** A sentence that says what to write. */
    readonly fix: string;
}
/** One value of a handler's `"type"`. `Config` is plain data: trust hashes it, so a change of its keys asks again. */
export interface HandlerType<Config extends object = object, R = never> {
    readonly type: string;
    /** Gets the handler's whole JSON object. `if`, `timeout` and the other common fields are read for you. */
    decode(entry: JsonObject): Either.Either<Config, BadField>;
    /** One line for lists, notes and the history. Leave secrets out. */
    describe(config: Config): string;
    /** The result is read like a command's: exit 2 blocks, and stdout may hold JSON. */
    run(config: Config, request: HandlerRequest): Effect.Effect<ProcessResult, HookFailure, ProcessRunner | R>;
    /** What would keep it from working. Runs nothing. */
    check?(config: Config, info: HookInfo): Effect.Effect<ReadonlyArray<Finding>, never, R>;
    /** Absolute paths of the files that it runs. An approval covers those that are in the project. */
    files?(config: Config, info: HookInfo): Effect.Effect<ReadonlyArray<string>, never, R>;
    /** What makes two handlers duplicates of each other. Default: all of `config`. */
    identity?(config: Config): unknown;
    /** Narrows `config` to the variables that `httpHookAllowedEnvVars` lists. */
    limitVariables?(config: Config, allowed: ReadonlyArray<string>): Config;
    /** The field whose line messages give. Default: the one named like the type. */
    readonly mainField?: string;
    readonly defaultSeconds?: number;
    /** Set when it runs only from a file of mode `claude`. */
    readonly only?: "claude";
    readonly unsupportedEvents?: ReadonlyArray<EventName>;
}
