import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type JsonObject } from "../../shared/json.js";
/** One JSON object of zot's extension protocol. */
export type Frame = JsonObject & {
    readonly type: string;
};
export type Incoming = {
    readonly kind: "frame";
    readonly frame: Frame;
    readonly bytes: number;
    /** On Effect's clock. Deadlines count from here. */
    readonly arrivedAt: number;
} | {
    readonly kind: "junk" | "oversized";
    readonly bytes: number;
}
/** The input ended, or the output closed. */
 | {
    readonly kind: "end";
};
export interface TerminalSize {
    readonly width: number;
    readonly height: number;
}
export declare const incomingOf: (text: string | undefined, bytes: number, arrivedAt: number) => Incoming;
declare const Protocol_base: Context.TagClass<Protocol, "zot-cluade-hooks/Protocol", {
    /** Waits for the next thing from zot. */
    readonly receive: Effect.Effect<Incoming>;
    readonly send: (frame: Frame) => Effect.Effect<void>;
    /** The size of zot's terminal. Without it, notes are not wrapped. */
    readonly terminal?: () => TerminalSize | undefined;
}>;
/** The connection to zot. Its Layer is the only code that writes to stdout. */
export declare class Protocol extends Protocol_base {
    static readonly layer: Layer.Layer<Protocol>;
}
export {};
