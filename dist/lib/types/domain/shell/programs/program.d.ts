import type { Field } from "../fields.js";
import type { Arguments, Option, Syntax } from "./options.js";
/**
 * What a program does with its operands.
 * - `read`, `change`, `overwrite`, `remove`, `edit` (read and change): each is a file.
 * - `list`: it shows what is in a directory, and of a file only facts.
 * - `convert`: reads the first and writes the second. `pack`: writes the first and reads the rest.
 * - `copy`, `move`, `link`: the last is where the others go.
 * - `tar` and `find` have a syntax of their own.
 */
type Role = "read" | "change" | "overwrite" | "remove" | "edit" | "list" | "convert" | "pack" | "copy" | "move" | "link";
/** What a command starts in its turn: another command, or text for a shell. */
export type Started = {
    readonly kind: "command";
    readonly words: ReadonlyArray<Field>;
} | {
    readonly kind: "script";
    readonly text: string;
    readonly args?: ReadonlyArray<Field>;
};
/** What we know of a program: the files that it uses, its other spellings, and what it starts. */
export interface Program extends Syntax {
    /** Without this, no operand is taken for a file. */
    readonly operands?: Role | "tar" | "find";
    /** The first operand is a pattern, a script, a mode or a remote, unless one of these options gives that. */
    readonly firstUnless?: string;
    readonly onlyFirst?: true;
    /** With one of these options, no operand is a file. */
    readonly noFiles?: string;
    /** Its operands are files only with one of these flags. */
    readonly needs?: string;
    /** An operand that looks like this is no file, such as awk's `name=value`. */
    readonly noFile?: RegExp;
    /** Before `--` an operand may name a key or a branch: it counts if `present`, or if it also looks like a `path`. */
    readonly countsIf?: "present" | "path";
    /** It goes into the directories that it is given: always, or with one of these options. */
    readonly enters?: true | string;
    /** With no operand it works on its own directory. */
    readonly startsHere?: true;
    /** It does not print what it reads. */
    readonly silent?: true;
    /** With one of these options the files that it reads are changed as well. */
    readonly inPlace?: string;
    /** With one of these options, nothing that the files hold is lost. */
    readonly keeps?: string;
    /** Options whose value names a file to read after `@`, as in `-d @file` and `-F name=@file`. */
    readonly uploads?: string;
    /** A source that ends in `/` stands for what is in it. */
    readonly slashMeansContents?: true;
    /** An operand that starts like this names a file after that, as in dd's `if=`. */
    readonly readsAfter?: RegExp;
    readonly writesAfter?: RegExp;
    /** Options whose value names lines and then a file, which it prints: `-L 1,9:file`. */
    readonly ranges?: string;
    /** It applies the patch on its input. */
    readonly patches?: true;
    /** Its first operand is a subcommand, which has the row `program/subcommand`. `shared` options may follow it too. */
    readonly subcommands?: "shared" | "apart";
    /** Other names of its options and subcommands: `-f=--force`, `-D=--delete,--force`, `i=install`. */
    readonly aliases?: string;
    /** Flags, and the arguments that have the same effect. Each operand and `flag=value` is on a line of its own. */
    readonly implied?: Readonly<Record<string, RegExp>>;
    /** The flag that has it read its script from its input, as it does anyway when no script is named. */
    readonly fromInput?: string;
    /** With one of these options it only says what it would do. */
    readonly dryRun?: string;
    /** With one of these options its operands mean something else. */
    readonly otherAct?: string;
    /** Its operands name git's branches. */
    readonly refspecs?: true;
    /** The options that name the directory in which it works. */
    readonly chdir?: string;
    /** Puts arguments that do not follow `getopt` into a form that does. */
    readonly regular?: (args: ReadonlyArray<Field>) => ReadonlyArray<Field>;
    /** `input` is what a heredoc or the like feeds to it. */
    readonly starts?: (args: Arguments, input: string | undefined) => ReadonlyArray<Started>;
    /** With one of these options it starts nothing. */
    readonly runsNothing?: string;
    /** What it starts runs in the shell itself, so that a `cd` or an assignment in it lasts. */
    readonly sameShell?: true;
    /** It runs a program in a project's environment: `any`, or only that of a `package`, so never the system's. */
    readonly runner?: "any" | "package";
    /** A project installs it, so a team may demand a runner for it. */
    readonly ofProject?: true;
}
/** Rows of the table of programs. A key lists several names. */
export type Rows = Readonly<Record<string, Program>>;
/** A command's arguments, as its program reads them. */
export interface Reading extends Arguments {
    /** The row of its last subcommand. */
    readonly program: Program;
    readonly subcommands: ReadonlyArray<string>;
    /** The options before a subcommand. */
    readonly global: ReadonlyArray<Option>;
    /** Every flag that it has, by whatever name or other means it was given. */
    readonly flags: ReadonlyArray<Pick<Option, "name"> & Partial<Option>>;
    /** The directories that it changes to, in order, before it does its work. */
    readonly moves: ReadonlyArray<Field>;
}
export {};
