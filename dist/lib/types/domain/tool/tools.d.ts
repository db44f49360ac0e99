import type { JsonObject } from "../../shared/json.js";
/** A tool call in zot's spelling. */
export interface ToolCall {
    readonly id?: string;
    readonly name: string;
    readonly args: JsonObject;
}
export interface Argument {
    readonly kind: "text" | "number" | "flag" | "file" | "seconds" | "edits";
    readonly required?: true;
    /** Claude's key, where it is another one. */
    readonly claude?: string;
}
export interface Tool {
    /** Claude's name, then its aliases. */
    readonly claude: readonly [string, ...Array<string>];
    readonly args: Readonly<Record<string, Argument>>;
}
export declare const REPLACEMENT: Tool["args"];
/** The tools that send a file to a chat. */
export declare const SENDING_TOOLS: string[];
/** zot's other built-in tools. They ignore the case of keys too, and their own keys are in lower case. */
export declare const OTHER_BUILT_IN: RegExp;
/** zot's built-in tools. Any other has the same name and arguments in both spellings. */
export declare const TOOLS: ReadonlyMap<string, Tool>;
export declare const claudeNames: (zotName: string) => Tool["claude"];
export declare const zotName: (eitherName: string) => string;
export declare const isShell: ({ name }: Pick<ToolCall, "name">) => boolean;
