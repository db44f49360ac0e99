import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
declare const Project_base: Context.TagClass<Project, "zot-cluade-hooks/Project", string>;
/** The directory whose hooks are loaded. It stays fixed when the user changes directory in zot. */
export declare class Project extends Project_base {
}
declare const StartDirectory_base: Context.TagClass<StartDirectory, "zot-cluade-hooks/StartDirectory", string>;
/** The directory in which zot started. It is the project, unless the option `project` makes that the repository's root. */
export declare class StartDirectory extends StartDirectory_base {
}
/** A `Discovery` can be used on its own, with nothing but a project. */
export declare const startDirectoryOr: (project: string) => Effect.Effect<string>;
export type Variables = Readonly<Record<string, string | undefined>>;
/** `stateDir` holds history, trust, transcripts and the code cache. `program` is the script that Node was started with. */
export declare const machineOf: (env: Variables, platform?: string) => {
    env: Readonly<Record<string, string | undefined>>;
    home: string;
    zotHome: string;
    stateDir: string;
    temporary: string;
    program: string;
};
export type MachineInfo = Readonly<ReturnType<typeof machineOf>>;
declare const Machine_base: Context.ReferenceClass<Machine, "zot-cluade-hooks/Machine", Readonly<{
    env: Readonly<Record<string, string | undefined>>;
    home: string;
    zotHome: string;
    stateDir: string;
    temporary: string;
    program: string;
}>>;
/** The surroundings of this process. `process.env` is copied, since every read of it is a call into C++. */
export declare class Machine extends Machine_base {
}
/** Other surroundings. `Config` reads the same variables, but cannot list them all, as a hook's environment needs. */
export declare const withVariables: (env: Variables) => <A, E, R>(self: Effect.Effect<A, E, R>) => Effect.Effect<A, E, Exclude<R, Machine>>;
export {};
