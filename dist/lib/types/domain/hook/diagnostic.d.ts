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
    /** The cause without the name of the script that has it, under which `check` lists all that share it. */
    readonly sharedCause?: string;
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
export declare const USE_MODE_CLAUDE = "Add \"mode\": \"claude\" to this file.";
export declare const at: (file: string, line: number, found: Finding) => Diagnostic;
/** Puts a finding at the line of a hook or a rule. */
export declare const about: (it: {
    readonly source: {
        readonly path: string;
    };
    readonly line: number;
}, found: Finding) => Diagnostic;
export declare const sentence: ({ file, line, cause, fix }: Diagnostic) => string;
