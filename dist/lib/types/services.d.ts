import type * as Layer from "effect/Layer";
import { ConfigSchema } from "./config/ConfigSchema.js";
import { Discovery } from "./config/Discovery.js";
import { ProcessRunner } from "./runtime/ProcessRunner.js";
import { Protocol } from "./runtime/protocol/Protocol.js";
import { SessionEnvironment } from "./runtime/SessionEnvironment.js";
/** The services that a Layer can wrap or replace. They are public, so this file must not reach the engine. */
export type Services = Discovery | ConfigSchema | SessionEnvironment | ProcessRunner | Protocol;
export declare const standardServices: Layer.Layer<Services>;
