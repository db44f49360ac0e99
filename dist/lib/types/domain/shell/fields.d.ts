/**
 * While a word is expanded it is kept as marked text: a backslash makes the next character literal, as in the shell,
 * and two private characters stand for what has no text.
 */
export type Marked = string;
/** Comes before an expansion whose value we cannot know, and which stays as written. */
export declare const UNKNOWN = "\uE000";
/** Keeps `""` from vanishing. */
export declare const QUOTES = "\uE001";
export declare const literal: (text: string) => Marked;
export declare const textOf: (marked: Marked) => string;
/** One argument as a program gets it, but for its globs and `~`, which matter only where it is a path. */
export interface Field {
    readonly marked: Marked;
    readonly text: string;
    /** The word that it came from, as typed. Of the several fields of one word, only the first has it. */
    readonly written: string;
    /** The same, without its quotes. */
    readonly unquoted: string;
    /** Where that word is in the text that was parsed. */
    readonly span?: {
        readonly start: number;
        readonly end: number;
    };
}
export declare const fieldOf: (marked: Marked) => Field;
export declare const plainField: (text: string) => Field;
export declare const isKnown: ({ marked }: Field) => boolean;
/** An unknown variable without quotes, which may stand for no word at all, or for options. */
export declare const mayBeEmpty: ({ marked, written }: Field) => boolean;
/** What follows the first `count` characters of a field, such as the value in `--file=x`. */
export declare const after: ({ marked }: Field, count: number) => Field;
/** The name of a program without its directory. */
export declare const programOf: (word: Field | undefined) => string;
/** A `*` that stands for all that the current directory holds. */
export declare const isBareStar: ({ marked }: Field) => boolean;
export declare const textOfWords: (words: ReadonlyArray<Field>) => string;
/** The same before their expansions were filled in. */
export declare const asTyped: (words: ReadonlyArray<Field>, as: "written" | "unquoted") => string;
export declare const firstWord: (text: string) => string;
