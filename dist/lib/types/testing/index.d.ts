import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Discovery } from "../config/Discovery.js";
import type { Source } from "../domain/hook/source.js";
import type { CouldNotStart } from "../domain/result/failure.js";
import type { ProcessResult } from "../domain/result/hookOutput.js";
import { type ProcessRequest, ProcessRunner } from "../runtime/ProcessRunner.js";
import { type JsonObject } from "../shared/json.js";
export { makeTestHost, type TestHost, type TestHostOptions, type ToolCallAnswer } from "./host.js";
/** A settings file that exists only in memory. By default it counts as a project's `.claude/settings.json`. */
export interface MockFile extends Partial<Omit<Source, "text">> {
    /** The file's JSON, or its text. */
    readonly settings: JsonObject | string;
}
/** A `Discovery` that finds these files and no others. */
export declare const mockDiscovery: (...files: ReadonlyArray<MockFile>) => Layer.Layer<Discovery>;
export type MockResult = Partial<ProcessResult>;
/** A `ProcessRunner` that starts nothing. What `respond` leaves out is as for a silent exit 0. */
export declare const mockProcessRunner: (respond: (request: ProcessRequest, payload: JsonObject) => MockResult | Effect.Effect<MockResult, CouldNotStart>) => Layer.Layer<ProcessRunner>;
