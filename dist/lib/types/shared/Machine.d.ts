import * as Context from "effect/Context";
export type Variables = Readonly<Record<string, string | undefined>>;
export interface MachineInfo {
    readonly env: Variables;
    readonly home: string;
    readonly zotHome: string;
    /** History, trust, transcripts and the code cache. */
    readonly stateDir: string;
}
export declare const machineOf: (env: Variables, platform?: string) => MachineInfo;
declare const Machine_base: Context.ReferenceClass<Machine, "zot-cluade-hooks/Machine", MachineInfo>;
/** The surroundings of this process. `process.env` is copied, since every read of it is a call into C++. */
export declare class Machine extends Machine_base {
}
export {};
