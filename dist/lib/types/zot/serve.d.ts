import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { ConfigSchema } from "../config/ConfigSchema.js";
import { Discovery } from "../config/Discovery.js";
import { ProcessRunner } from "../runtime/ProcessRunner.js";
import { SessionEnvironment } from "../runtime/SessionEnvironment.js";
import { Protocol } from "./Protocol.js";
/** The services that a Layer can wrap or replace. */
export type Services = Discovery | ConfigSchema | SessionEnvironment | ProcessRunner | Protocol;
export declare const standardServices: Layer.Layer<Services>;
/** The extension, from `hello` until zot leaves. `warning` is shown to the user at the start. */
export declare const serve: (name?: string, warning?: string) => Effect.Effect<void, never, Services>;
