import type { EventName } from "../event/eventName.js";
export type Mode = "zot" | "claude";
/** How a tool call is written: zot's `bash` and `path`, or Claude Code's `Bash` and `file_path`. */
export type Spelling = "zot" | "claude";
export type Owner = {
    readonly kind: "extension";
    readonly name: string;
    readonly root: string;
} | {
    readonly kind: "plugin";
    readonly name: string;
    readonly root: string;
    readonly data: string;
};
/** Why a file's hooks do not run: it needs mode `claude`, it is outside the project, it is another user's, or its name is wrong. */
export type OffReason = "plugin" | "config-dir" | "main-checkout" | "repository" | "start-directory" | "other-owner" | "misnamed";
/** One settings file. */
export interface Source {
    readonly path: string;
    /** Claude's files get Claude's spelling by default, and only they follow the mode. */
    readonly family: "claude" | "zot";
    /** A project's files are subject to trust, and have no say over the user's hooks. */
    readonly scope: "user" | "project";
    /** Set on an administrator's file, which nothing of the user's or a project's turns off. */
    readonly managed?: true;
    /** Set on a managed file from `ZOT_HOOKS_MANAGED_DIR`, which has no say over the system's. */
    readonly fromVariable?: true;
    /** Set when the file's hooks do not run. They are read only to tell the user so. */
    readonly hooksOff?: OffReason;
    /** Set when its rules do not count either. */
    readonly rulesOff?: true;
    readonly owner?: Owner;
    /** The content, for settings that are not read from disk. `path` then only names them in messages. */
    readonly text?: string;
    /** The top-level key that holds the settings, when the file wraps them. */
    readonly under?: string;
}
export interface CommandHandler {
    readonly type: "command";
    readonly command: string;
    readonly args?: ReadonlyArray<string>;
    readonly shell?: "bash" | "sh";
}
export interface HttpHandler {
    readonly type: "http";
    readonly url: string;
    readonly headers?: Readonly<Record<string, string>>;
    readonly allowedEnvVars?: ReadonlyArray<string>;
}
export type Handler = CommandHandler | HttpHandler;
/** A hook as its file states it. */
export interface HookEntry<H = Handler> {
    readonly event: EventName;
    readonly matcher: string;
    /** The `if` rule. */
    readonly condition?: string;
    readonly handler: H;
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
/** A hook with the options and defaults applied. */
export interface Hook<H = Handler> extends HookEntry<H> {
    readonly mode: Mode;
    readonly timeoutMs: number;
    readonly onFailure: "continue" | "block";
    /** The settings `env` that reaches this hook. */
    readonly env: Readonly<Record<string, string>>;
    /** The patterns that an `http` handler's address must fit, when any are set. */
    readonly allowedUrls?: ReadonlyArray<string>;
    /** The digest that the user approved. The hook runs only while it and its scripts still have it. */
    readonly approvedAs?: string;
}
/** A handler of any type: `command`, `http`, or one that was added to the table. The rest is that type's own data. */
export interface AnyHandler {
    readonly type: string;
}
export type AnyEntry = HookEntry<AnyHandler>;
/** What the files say about a hook, before the user's options and the mode change it. */
export interface Written extends Pick<AnyEntry, "handler" | "async" | "asyncRewake" | "onFailure" | "onDeadline"> {
    /** The settings `env` that reaches the hook in mode `claude`. */
    readonly env: Readonly<Record<string, string>>;
    /** The part of the settings that bears on the hook and that the project wrote. */
    readonly byProject: {
        readonly env: Readonly<Record<string, string>>;
        readonly allowedVariables?: ReadonlyArray<string>;
    };
}
/** A hook of any type, as the engine holds it. */
export interface LoadedHook extends Hook<AnyHandler> {
    /** Short, unique among the loaded hooks, and the same after an edit of anything else. */
    readonly id: string;
    readonly onDeadline: "cancel" | "wait";
    /** True only in mode `claude`. In either mode, a hook that asks for it is `async`. */
    readonly asyncRewake: boolean;
    /** An approved guard that has changed since. It must not run, and the calls that it matches are blocked. */
    readonly needsReview?: true;
    /** Set beside `needsReview` on the guard as it was approved, when the files no longer have it in this form. */
    readonly removed?: true;
    readonly written: Written;
    /** What its handler does, for lists, notes and the history. */
    readonly description: string;
    /** The same for two hooks that would do the same thing. */
    readonly identity: string;
}
/** The two types that programs know from the exported `Handler`. */
export declare const hasStandardHandler: <A extends AnyEntry>(entry: A) => entry is A & HookEntry;
/** The hook as the exported services get it. To them, any other type of handler looks like a program of that name. */
export declare const exportedHook: (hook: LoadedHook) => Hook;
/** A hook that can stop a tool call. */
export declare const isGuard: ({ event, async, asyncRewake }: Pick<HookEntry, "event" | "async" | "asyncRewake">) => boolean;
export declare const fileAndLine: ({ source, line }: Pick<HookEntry, "source" | "line">) => string;
/** How messages name a hook. */
export declare const nameOf: (hook: LoadedHook) => string;
