import type { Source } from "../hook/hook.js";
/** A rule as its file states it. */
export interface RuleEntry {
    readonly kind: "deny" | "ask";
    readonly text: string;
    readonly source: Source;
    readonly line: number;
}
/** What a rule's text means. `tool` is zot's name for a tool that zot has, and otherwise as written. */
export type Rule = {
    readonly kind: "tool";
    readonly tool: string;
} | {
    readonly kind: "command";
    readonly tool: string;
    readonly pattern: string;
} | {
    readonly kind: "path";
    readonly tool: string;
    readonly pattern: string;
} | {
    readonly kind: "argument";
    readonly tool: string;
    readonly name: string;
    readonly pattern: string;
}
/** The tool takes nothing of this form in its parentheses. */
 | {
    readonly kind: "unused";
    readonly tool: string;
    readonly pattern: string;
} | {
    readonly kind: "faulty";
    readonly fault: "syntax" | "empty";
};
/** Reads `Tool` or `Tool(content)`, forgiving spaces, letter case and zot's spelling. */
export declare const readRule: (text: string) => Rule;
/** Whether the name in a rule, which may hold `*` or be an MCP server, stands for this tool of zot's. */
export declare const namesTool: (name: string, zotName: string) => boolean;
