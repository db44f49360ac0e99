import type { EventName } from "../event/eventName.js";
import { type Source } from "./source.js";
/** With `auto`, each file gets the mode of the agent that it was written for. */
export type ModeOption = Mode | "auto";
/** A file's mode, and what decided it. */
export interface FileMode {
    readonly mode: Mode;
    readonly line?: number;
    readonly because: string;
    /** By the file's own `"mode"`, and not by what its content shows. */
    readonly stated?: boolean;
}
/** The first of these that applies decides. */
export declare const modeOfFile: (source: Source, said: FileMode | undefined, option: ModeOption) => FileMode;
interface ModeRules {
    /** Hooks start together, duplicates once. Otherwise they run in turn. */
    readonly together: boolean;
    /** A plain matcher on an event without a tool is a list of exact values. Otherwise it is an expression. */
    readonly exactValues: boolean;
    /** What a hook prints counts on events other than the two interceptions. */
    readonly readsOutput: boolean;
    readonly defaultSeconds: (event: EventName) => number;
}
export declare const MODES: Readonly<Record<Mode, ModeRules>>;
export declare const timeoutMs: (mode: Mode, event: EventName, seconds: number | undefined) => number;
export type Mode = "zot" | "claude";
/** How a tool call is written: zot's `bash` and `path`, or Claude Code's `Bash` and `file_path`. */
export type Spelling = "zot" | "claude";
/** A handler of any type. Its other fields are that type's own data, as `HandlerType.decode` gave it. */
export type Handler = {
    readonly type: string;
    readonly [field: string]: unknown;
};
export type CommandHandler = {
    readonly type: "command";
    readonly command: string;
    readonly args?: ReadonlyArray<string>;
    readonly shell?: "bash" | "sh";
};
/** A hook as its file states it. */
export interface HookEntry {
    readonly event: EventName;
    readonly matcher: string;
    /** The `if` rule. */
    readonly condition?: string;
    readonly handler: Handler;
    readonly timeoutSeconds?: number;
    readonly async: boolean;
    readonly onFailure?: "continue" | "block";
    readonly onDeadline?: "cancel" | "wait";
    /** Shown while a call waits for this hook. */
    readonly statusMessage?: string;
    readonly asyncRewake?: boolean;
    readonly rewakeMessage?: string;
    readonly source: Source;
    readonly line: number;
}
/** A hook as it runs: its entry, with its mode, the options and the defaults applied. */
export interface Hook extends HookEntry {
    /** Short, unique among the loaded hooks, and the same after an edit of anything else. */
    readonly id: string;
    /** What its handler does, for lists, notes and the history. */
    readonly description: string;
    /** The same for two hooks that would do the same thing. */
    readonly identity: string;
    readonly mode: Mode;
    /** The folder that holds its settings. It runs there, and gets it as `ZOT_PROJECT_DIR`. */
    readonly project: string;
    readonly timeoutMs: number;
    readonly onFailure: "continue" | "block";
    readonly onDeadline: "cancel" | "wait";
    /** True only in mode `claude`. In either mode, a hook that asks for it is `async`. */
    readonly asyncRewake: boolean;
    /** The settings `env` that reaches this hook. */
    readonly env: Readonly<Record<string, string>>;
    /** The patterns that an `http` handler's address must fit, when any are set. */
    readonly allowedUrls?: ReadonlyArray<string>;
    /** What the files say, before the user's options and the mode change it. An approval covers this. */
    readonly written: Pick<HookEntry, "handler" | "async" | "asyncRewake" | "onFailure" | "onDeadline"> & {
        /** The settings `env` that reaches the hook in mode `claude`. */
        readonly env: Readonly<Record<string, string>>;
        /** The part of the settings that bears on the hook and that the project wrote. */
        readonly byProject: {
            readonly env: Readonly<Record<string, string>>;
            readonly allowedVariables?: ReadonlyArray<string>;
        };
    };
    /** A digest of its scripts as they were approved. A change to them is judged anew before it runs. */
    readonly approvedAs?: string;
}
/** A hook that can stop a tool call. */
export declare const isGuard: ({ event, async, asyncRewake }: Pick<HookEntry, "event" | "async" | "asyncRewake">) => boolean;
export declare const fileAndLine: ({ source, line }: Pick<HookEntry, "source" | "line">) => string;
/** How messages name a hook. */
export declare const nameOf: (hook: Hook) => string;
export {};
