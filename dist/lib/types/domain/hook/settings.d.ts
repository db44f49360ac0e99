import type { RuleEntry } from "../rules/rule.js";
import { type Diagnostic } from "./diagnostic.js";
import type { AnyEntry, HookEntry, Source } from "./hook.js";
/** One key of `enabledPlugins`. */
export interface PluginSwitch {
    readonly id: string;
    readonly enabled: boolean;
    readonly source: Source;
    readonly line: number;
}
/** A top-level key that is true or false. */
export interface Switch {
    readonly value: boolean;
    readonly line: number;
}
/** What one settings file says. */
export interface Settings {
    readonly source: Source;
    /** The `command` and `http` hooks. */
    readonly entries: ReadonlyArray<HookEntry>;
    /** The hooks of any other type, each with its position among all the file's hooks. */
    readonly otherEntries?: ReadonlyArray<AnyEntry & {
        readonly position: number;
    }>;
    readonly diagnostics: ReadonlyArray<Diagnostic>;
    /** The file holds no JSON at all, as it does half-way through an editor's save. */
    readonly blank?: boolean;
    /** `permissions.deny` and `permissions.ask`. */
    readonly rules?: ReadonlyArray<RuleEntry>;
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
/** All of a file's hooks, in its order. */
export declare const entriesOf: ({ entries, otherEntries }: Settings) => ReadonlyArray<AnyEntry>;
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
