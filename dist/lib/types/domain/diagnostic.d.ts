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
}
export type Finding = Omit<Diagnostic, "file" | "line">;
export declare const error: (code: string, cause: string, fix: string) => Finding;
export declare const warning: (code: string, cause: string, fix: string) => Finding;
export declare const note: (code: string, cause: string, fix: string) => Finding;
export declare const at: (file: string, line: number, found: Finding) => Diagnostic;
export declare const about: (hook: HookEntry, found: Finding) => Diagnostic;
export declare const sentence: ({ file, line, cause, fix }: Diagnostic) => string;
