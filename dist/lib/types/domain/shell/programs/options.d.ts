import { type Field } from "../fields.js";
/** How a program reads its arguments. Each list is option names with spaces between them. */
export interface Syntax {
    /** Options with a value that is no file: a count, a pattern, a message. */
    readonly values?: string;
    /** Options whose value is a file that is read. */
    readonly reads?: string;
    /** Options whose value is a file or directory that is written. */
    readonly writes?: string;
    /** The options that give an interpreter its code. */
    readonly code?: string;
    /** Options with two values, of which the second is kept. */
    readonly pairs?: string;
    /** Short options whose value is optional, and so only counts when it is attached: `sed -i.bak`. */
    readonly attached?: string;
    /** Options end at the first operand. What follows belongs to another command or a script. */
    readonly stops?: boolean;
    /** Options end after one of these: `python -m`. */
    readonly last?: string;
    /** `-name` is one option, not four. */
    readonly singleDash?: true;
}
export interface Option {
    readonly name: string;
    readonly value: Field | undefined;
    /** How many operands came before it. */
    readonly place: number;
}
export interface Arguments {
    readonly options: ReadonlyArray<Option>;
    readonly operands: ReadonlyArray<Field>;
    /** How many operands came before `--`. All, when there is none. */
    readonly beforeDashes: number;
    /** What follows the `last` option. */
    readonly rest?: ReadonlyArray<Field>;
}
export declare const isListed: (list: string | undefined, name: string) => boolean;
export declare const optionIn: ({ options }: Arguments, list: string | undefined) => Option | undefined;
export declare const namesNoScript: ({ operands }: Arguments) => boolean;
/** Reads arguments as `getopt` does: bundles, attached values, `--name=value` and `--`. */
export declare const readArguments: (args: ReadonlyArray<Field>, syntax: Syntax) => Arguments;
