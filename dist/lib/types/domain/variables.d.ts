import type { CommandHandler, HookEntry } from "./hook.js";
export type Variables = Readonly<Record<string, string | undefined>>;
/** The variables that tell a hook where things are. They are known without a session. */
export declare const placeVariables: ({ source: { owner } }: HookEntry, project: string) => Variables;
/** The program to start, then its arguments. Without a shell, only `${NAME}` of a place variable is filled in. */
export declare const argvOf: (handler: CommandHandler, places: Variables) => readonly [string, ...Array<string>];
