import type { RuleEntry } from "../rules/rule.js";
import { type Diagnostic } from "./diagnostic.js";
import type { FileMode, HookEntry } from "./hook.js";
import { type Source } from "./source.js";
/** One key of `enabledPlugins`. */
export interface PluginSwitch {
    readonly id: string;
    readonly enabled: boolean;
    readonly source: Source;
    readonly line: number;
}
/** A key that is true or false. */
export interface Switch {
    readonly value: boolean;
    readonly line: number;
}
/** What one settings file says. */
export interface Settings {
    readonly source: Source;
    readonly entries: ReadonlyArray<HookEntry>;
    readonly diagnostics: ReadonlyArray<Diagnostic>;
    /** The file holds no JSON at all, as it does half-way through an editor's save. */
    readonly blank?: boolean;
    /** `permissions.deny` and `permissions.ask`. */
    readonly rules: ReadonlyArray<RuleEntry>;
    /** Its own `"mode"` if that is `stated`, else what the first sign of zot, or else of Claude Code, says. */
    readonly mode?: FileMode;
    readonly additionalDirectories?: ReadonlyArray<string>;
    readonly denyInsteadOfPrompting?: Switch;
    readonly disableAllHooks?: Switch;
    /** Only from a managed file. */
    readonly allowManagedHooksOnly?: Switch;
    readonly env?: Readonly<Record<string, string>>;
    readonly plugins?: ReadonlyArray<PluginSwitch>;
    /** The options in `pluginConfigs`, by plugin and then by key. */
    readonly pluginOptions?: Readonly<Record<string, Readonly<Record<string, string>>>>;
    readonly allowedHttpHookUrls?: ReadonlyArray<string>;
    readonly httpHookAllowedEnvVars?: ReadonlyArray<string>;
}
export declare const emptySettings: (source: Source) => Settings;
/** The file and line that turn every ask into a block. No file can turn that off for another. */
export declare const promptingDeniedAt: (files: ReadonlyArray<Settings>) => string | undefined;
declare const UnusableFile_base: new <A extends Record<string, any> = {}>(args: import("effect/Types").VoidIfEmpty<{ readonly [P in keyof A as P extends "_tag" ? never : P]: A[P]; }>) => import("effect/Cause").YieldableError & {
    readonly _tag: "UnusableFile";
} & Readonly<A>;
/** A file that exists and cannot be used. */
export declare class UnusableFile extends UnusableFile_base<{
    readonly path: string;
    readonly line: number;
    readonly problem: string;
    readonly fix: string;
    /** The deny and ask rules that can be read in spite of the fault. */
    readonly rules?: ReadonlyArray<RuleEntry>;
}> {
    get message(): string;
    /** `consequence` is a sentence that says what the fault cost. */
    toDiagnostic(consequence: string): Diagnostic;
}
export {};
