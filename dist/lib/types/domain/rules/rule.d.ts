import type { Source } from "../hook/source.js";
import { type ToolCall } from "../tool/tools.js";
import { type LinePattern } from "./commandPattern.js";
/** A rule as its file states it. */
export interface RuleEntry {
    readonly kind: "deny" | "ask";
    readonly text: string;
    readonly source: Source;
    readonly line: number;
    /** Replaces the standard sentence. */
    readonly reason?: string;
    /** Rules for the commands and paths that this one leaves alone. */
    readonly except?: ReadonlyArray<string>;
    /** It holds only for paths inside this folder, and for commands that run in it. */
    readonly within?: string;
    /** It is about where the file tools or the shell may go, or it stops only what prints a file, as a .claudeignore does. */
    readonly only?: "files" | "shell" | "printing";
}
/** What a rule's text means. */
export interface Rule {
    /** `unused`: the tool takes nothing of this form in its parentheses. `malformed` and `empty` rules name no tool. */
    readonly kind: "tool" | "command" | "path" | "argument" | "unused" | "malformed" | "empty";
    /** zot's name for a tool that zot has, and otherwise as written. */
    readonly tool: string;
    readonly pattern: string;
    /** The argument that the pattern is for. */
    readonly name?: string;
    /** The pattern of a rule for commands. */
    readonly line?: LinePattern;
}
/** Reads `Tool` or `Tool(content)`, forgiving spaces, letter case and zot's spelling. */
export declare const readRule: (text: string) => Rule;
export type ReadRule = ReturnType<typeof readEntry>;
/** A rule in force, with what its exceptions mean. `excepted` has the patterns of those that name one command. */
export declare const readEntry: (entry: RuleEntry) => {
    entry: RuleEntry;
    exceptions: Rule[];
    excepted: {
        shapes: readonly (readonly string[])[];
        program: string | undefined;
        act: {
            words: string[];
            reading: import("../shell/programs/program.js").Reading;
            isOpen: boolean;
            endsInFlag: boolean;
        } | undefined;
        isOnlyProgram: boolean;
        startsOpen: boolean;
        endsOpen: boolean;
    }[];
    kind: "tool" | "command" | "path" | "argument" | "unused" | "malformed" | "empty";
    tool: string;
    pattern: string;
    name?: string;
    line?: LinePattern;
};
/** Whether the name in a rule, which may hold `*` or be an MCP server, stands for this tool of zot's. */
export declare const namesTool: (name: string, zotName: string) => boolean;
/** zot's sub-agents have no types, and are what Claude Code starts when it is given none. */
export declare const AGENT_TYPE = "general-purpose";
export declare const fitsValue: (pattern: string, value: unknown) => boolean;
/** zot's own tools that reach the resources of the server in their `server` argument. */
export declare const RESOURCE_TOOL: RegExp;
/** Whether a rule for a whole tool, or for the value of one argument, stands for this call. */
export declare const fitsCall: (rule: Rule, call: ToolCall, cwd: string) => boolean;
