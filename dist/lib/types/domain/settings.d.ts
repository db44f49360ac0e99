import { type Diagnostic } from "./diagnostic.js";
import type { HookEntry, Source } from "./hook.js";
/** One key of `enabledPlugins`. */
export interface PluginSwitch {
    readonly id: string;
    readonly enabled: boolean;
    readonly source: Source;
    readonly line: number;
}
/** What one settings file says. */
export interface Settings {
    readonly source: Source;
    readonly entries: ReadonlyArray<HookEntry>;
    readonly diagnostics: ReadonlyArray<Diagnostic>;
    /** The file holds no JSON at all, as it does half-way through an editor's save. */
    readonly blank?: boolean;
    readonly disableAllHooks?: {
        readonly value: boolean;
        readonly line: number;
    };
    readonly env?: Readonly<Record<string, string>>;
    readonly plugins?: ReadonlyArray<PluginSwitch>;
    readonly allowedHttpHookUrls?: ReadonlyArray<string>;
    readonly httpHookAllowedEnvVars?: ReadonlyArray<string>;
}
declare const UnusableFile_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "UnusableFile";
} & Readonly<A>;
/** A file that exists and cannot be used. */
export declare class UnusableFile extends UnusableFile_base<{
    readonly path: string;
    readonly line: number;
    readonly problem: string;
    readonly fix: string;
}> {
    get message(): string;
    /** `consequence` is a sentence that says what the fault cost. */
    toDiagnostic(consequence: string): Diagnostic;
}
export {};
