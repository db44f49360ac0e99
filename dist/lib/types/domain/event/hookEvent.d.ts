import type { JsonObject } from "../../shared/json.js";
import type { Mode, Spelling } from "../hook/hook.js";
import { type ToolCall } from "../tool/tools.js";
import type { EventName } from "./eventName.js";
/** Something that happened, in the terms of the hooks that wait for it. */
export interface HookEvent {
    readonly name: EventName;
    /** The payload fields that are particular to this event. */
    readonly fields: JsonObject;
    /** Further fields for the hooks of one mode. */
    readonly modeFields?: Partial<Record<Mode, JsonObject>>;
    /** Set when only the hooks of one mode get this event. */
    readonly mode?: Mode;
    /** Whether a block has an effect. Not used for PreToolUse, where it always has. */
    readonly canBlock?: boolean;
    readonly call?: ToolCall;
    /** What the matcher is tried on when there is no call. Without either, the matcher is ignored. */
    readonly subjects?: ReadonlyArray<string>;
    readonly sessionId?: string;
    readonly childSession?: string;
    /** The payload's `cwd`. */
    readonly cwd: string;
    /** Where the hook runs, when that is not the project. */
    readonly directory?: string;
}
/** What a hook reads on stdin. `input` picks one of an edit's inputs in Claude's spelling. */
export declare const payloadOf: (event: HookEvent, mode: Mode, spelling: Spelling, input?: JsonObject) => JsonObject;
