import type { HookEntry } from "./hook.js";
/** Something to tell the user about their setup. */
export interface Diagnostic {
    /** An error will not work as written, a warning may not do what was meant, and a note is for information. */
    readonly severity: "error" | "warning" | "note";
    /** A stable name for the kind of finding. */
    readonly code: string;
    readonly file: string;
    readonly line: number;
    readonly cause: string;
    readonly fix: string;
    /** A few words for what zot lacks, when the finding is about a feature of Claude Code's. The start note lists them. */
    readonly feature?: string;
}
export declare const SEVERITIES: readonly ["error", "warning", "note"];
export type Finding = Omit<Diagnostic, "file" | "line">;
export declare const gravestFirst: <A extends Finding>(findings: ReadonlyArray<A>) => ReadonlyArray<A>;
export declare const error: (code: string, cause: string, fix: string) => Finding;
export declare const warning: (code: string, cause: string, fix: string) => Finding;
export declare const note: (code: string, cause: string, fix: string) => Finding;
/** Valid in Claude Code and absent here. That is only a note, unless a guard is off because of it. */
export declare const unsupported: (feature: string, isGuard: boolean, code: string, cause: string, fix: string) => Finding;
export declare const NO_FIX = "Nothing to do.";
export declare const SWITCH_TO_CLAUDE = "Switch with `/hooks mode claude`.";
export declare const at: (file: string, line: number, found: Finding) => Diagnostic;
export declare const about: (hook: Pick<HookEntry, "source" | "line">, found: Finding) => Diagnostic;
export declare const sentence: ({ file, line, cause, fix }: Diagnostic) => string;
