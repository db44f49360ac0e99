import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Discovery } from "../config/Discovery.js"
import type { Source } from "../domain/hook/source.js"
import type { CouldNotStart } from "../domain/result/failure.js"
import type { ProcessResult } from "../domain/result/hookOutput.js"
import { type ProcessRequest, ProcessRunner } from "../runtime/ProcessRunner.js"
import { type JsonObject, objectOr, parseJson } from "../shared/json.js"

export { makeTestHost, type TestHost, type TestHostOptions, type ToolCallAnswer } from "./host.js"

/** A settings file that exists only in memory. By default it counts as a project's `.claude/settings.json`. */
export interface MockFile extends Partial<Omit<Source, "text">> {
  /** The file's JSON, or its text. */
  readonly settings: JsonObject | string
}

/** A `Discovery` that finds these files and no others. */
export const mockDiscovery = (...files: ReadonlyArray<MockFile>): Layer.Layer<Discovery> => {
  const items = files.map(({ settings, ...source }, index) => ({
    kind: "file" as const,
    path: `/mock/settings-${index + 1}.json`,
    family: "claude" as const,
    scope: "project" as const,
    ...source,
    text: typeof settings === "string" ? settings : JSON.stringify(settings, null, 2),
  }))
  return Layer.succeed(Discovery, {
    locations: () => Effect.succeed({ items, diagnostics: [] }),
    plugins: () => Effect.succeed({ items: [], diagnostics: [] }),
    sources: (locations) => Effect.succeed({ items: locations, diagnostics: [] }),
  })
}

export type MockResult = Partial<ProcessResult>
const SILENT_EXIT: ProcessResult = { exit: 0, stdout: "", stderr: "", truncated: false }

/** A `ProcessRunner` that starts nothing. What `respond` leaves out is as for a silent exit 0. */
export const mockProcessRunner = (
  respond: (request: ProcessRequest, payload: JsonObject) => MockResult | Effect.Effect<MockResult, CouldNotStart>,
): Layer.Layer<ProcessRunner> =>
  Layer.succeed(ProcessRunner, {
    run: Effect.fnUntraced(function* (request) {
      const response = respond(request, objectOr(parseJson(request.stdin)))
      return { ...SILENT_EXIT, ...(Effect.isEffect(response) ? yield* response : response) }
    }),
  })
