import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Scope from "effect/Scope";
import type { HookEvent } from "../domain/event/hookEvent.js";
import type { Hook } from "../domain/hook/hook.js";
import { type Variables } from "../shared/Machine.js";
/** The variables of one session. */
export interface SessionVariables {
    /** The whole environment of one run of a hook. */
    readonly forHook: (hook: Hook, event: HookEvent) => Effect.Effect<Variables>;
    /** Reads `ZOT_ENV_FILE` after a SessionStart hook. Gives a sentence, free of values, for each thing ignored. */
    readonly absorb: Effect.Effect<ReadonlyArray<string>>;
}
declare const SessionEnvironment_base: Context.TagClass<SessionEnvironment, "zot-cluade-hooks/SessionEnvironment", {
    /** Called for each session. Closing the scope removes its `ZOT_ENV_FILE`. */
    readonly open: (project: string) => Effect.Effect<SessionVariables, never, Scope.Scope>;
}>;
/** Gives hooks their environment. */
export declare class SessionEnvironment extends SessionEnvironment_base {
    static readonly layer: Layer.Layer<SessionEnvironment>;
}
export {};
