import type { Diagnostic } from "./diagnostic.js";
/** Whose a file is. `added-managed` comes from `ZOT_HOOKS_MANAGED_DIR`, and has no say over the system's `managed`. */
export type Scope = "managed" | "added-managed" | "user" | "project";
interface ScopeRules {
    /** What messages and reports call it. */
    readonly label: "managed" | "user" | "project";
    /** A hook can answer the asks, and block the changes, of its own rank and those below. */
    readonly rank: number;
    /** Whose settings bear on this scope's hooks. Where they disagree, the later one wins. */
    readonly settingsFrom: ReadonlyArray<Scope>;
}
export declare const SCOPES: Readonly<Record<Scope, ScopeRules>>;
/** Neither `disable` nor an option can turn off or weaken a managed hook or rule. */
export declare const isManaged: ({ scope }: Pick<Source, "scope">) => boolean;
export type Owner = {
    readonly kind: "extension";
    readonly name: string;
    readonly root: string;
} | {
    readonly kind: "plugin";
    readonly name: string;
    readonly root: string;
    readonly data: string;
};
/** Why a file's hooks do not run, and whether its rules count all the same. */
declare const RULES_COUNT: {
    /** These two are off only under the option `mode: "zot"`. */
    readonly plugin: true;
    readonly "config-dir": true;
    /** The main checkout's local settings, where the worktree has its own. */
    readonly replaced: true;
    /** A folder in which zot did not start. */
    readonly nested: true;
    readonly "other-owner": false;
    readonly misnamed: false;
};
export type OffReason = keyof typeof RULES_COUNT;
/** One settings file. */
export interface Source {
    readonly path: string;
    /** Claude's files get Claude's spelling by default. */
    readonly family: "claude" | "zot";
    readonly scope: Scope;
    /** For a project's file, the folder whose settings it holds. Its hooks run there, and its relative rules start there. */
    readonly folder?: string;
    /** For a file that a worktree takes from the main checkout, that folder's twin there. */
    readonly mainFolder?: string;
    /** It is in `CLAUDE_CONFIG_DIR`. */
    readonly inConfigDir?: true;
    /** Set when the file's hooks do not run. They are read only to tell the user so. */
    readonly hooksOff?: OffReason;
    readonly owner?: Owner;
    /** The content, for settings that are not read from disk. `path` then only names them in messages. */
    readonly text?: string;
    /** The top-level key that holds the settings, when the file wraps them. */
    readonly under?: string;
}
export declare const countsInModeClaude: ({ hooksOff }: Source) => boolean;
export declare const rulesCount: ({ hooksOff }: Source) => boolean;
/** A place where settings may be. A directory gives its direct `.json` files. */
export interface Location extends Source {
    readonly kind: "file" | "directory";
}
/** What a search found, and what kept it from finding more. */
export interface Found<A> {
    readonly items: ReadonlyArray<A>;
    readonly diagnostics: ReadonlyArray<Diagnostic>;
}
export {};
