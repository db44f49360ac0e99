import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { type Frame } from "../runtime/protocol/Protocol.js";
import { type Services } from "../services.js";
import { type JsonObject } from "../shared/json.js";
import { type Variables } from "../shared/Machine.js";
export interface TestHostOptions {
    /** Given the standard services, as in `runExtension`. */
    readonly layer?: Layer.Layer<never, unknown, Services>;
    /** Default: an empty temporary directory. */
    readonly project?: string;
    /** Files that exist only in memory, as text or JSON. A path starts in the project, at `~/` or at `/`. */
    readonly files?: Readonly<Record<string, JsonObject | string>>;
    /**
     * The whole environment is this, `PATH`, and a temporary `HOME`, so the developer's own hooks never run. The
     * project's need no approval, unless this sets `ZOT_HOOKS_TRUST`.
     */
    readonly env?: Variables;
    /** What the host lists in `hello_ack`. Default: request transforms and `prepend_user_context`. */
    readonly capabilities?: ReadonlyArray<string>;
}
/** zot's view of the answer to a tool call. */
export interface ToolCallAnswer {
    readonly blocked: boolean;
    readonly reason: string | undefined;
    /** What the tool would get. */
    readonly args: JsonObject;
}
/** An in-memory zot with the extension running against it. */
export interface TestHost {
    readonly project: string;
    readonly home: string;
    /** Sends a frame, or a raw line. */
    readonly send: (frame: Frame | string) => Effect.Effect<void>;
    /** Sends a one-way event such as `session_start`. */
    readonly emit: (event: string, fields?: JsonObject) => Effect.Effect<void>;
    /** Sends a frame with a fresh `id`, and waits for the answer with that `id`. */
    readonly request: (frame: Frame) => Effect.Effect<Frame>;
    readonly toolCall: (tool: string, args: JsonObject) => Effect.Effect<ToolCallAnswer>;
    /** Runs `/hooks` with these arguments. */
    readonly command: (args: string) => Effect.Effect<Frame>;
    /** The first frame from the extension, past or future, that passes the test. */
    readonly waitFor: (test: (frame: Frame) => boolean) => Effect.Effect<Frame>;
    /** All frames from the extension so far. */
    readonly frames: () => ReadonlyArray<Frame>;
    /** The messages shown to the user so far. */
    readonly notes: () => ReadonlyArray<string>;
    /** The extension's log so far. */
    readonly log: () => string;
    /** Waits until the extension has read all that was sent, and no hook runs or waits in the queue. */
    readonly idle: Effect.Effect<void>;
    /** Sends `shutdown` and waits for the extension to end. Hooks get only 1 s, so wait for `idle` first. */
    readonly shutdown: Effect.Effect<void>;
}
/** Starts the extension against an in-memory host, and completes the handshake. It stops when the scope closes. */
export declare const makeTestHost: (options?: TestHostOptions) => Effect.Effect<TestHost, never, Scope.Scope>;
