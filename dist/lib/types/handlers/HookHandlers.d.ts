import * as Layer from "effect/Layer";
import type { HandlerType } from "./handlerType.js";
/**
 * A Layer that adds handler types, for `runExtension`, `runCli` and `makeTestHost`.
 * Give them all in one call: of two such Layers under `Layer.merge`, only the last counts.
 */
export declare const withHandlers: (...types: ReadonlyArray<HandlerType>) => Layer.Layer<never>;
