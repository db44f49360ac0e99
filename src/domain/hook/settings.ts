import * as Data from "effect/Data"
import { at, type Diagnostic, error } from "./diagnostic.js"
import type { HookEntry, Source } from "./hook.js"

/** One key of `enabledPlugins`. */
export interface PluginSwitch {
  readonly id: string
  readonly enabled: boolean
  readonly source: Source
  readonly line: number
}

/** What one settings file says. */
export interface Settings {
  readonly source: Source
  readonly entries: ReadonlyArray<HookEntry>
  readonly diagnostics: ReadonlyArray<Diagnostic>
  /** The file holds no JSON at all, as it does half-way through an editor's save. */
  readonly blank?: boolean
  readonly disableAllHooks?: { readonly value: boolean; readonly line: number }
  readonly env?: Readonly<Record<string, string>>
  readonly plugins?: ReadonlyArray<PluginSwitch>
  readonly allowedHttpHookUrls?: ReadonlyArray<string>
  readonly httpHookAllowedEnvVars?: ReadonlyArray<string>
}

/** A file that exists and cannot be used. */
export class UnusableFile extends Data.TaggedError("UnusableFile")<{
  readonly path: string
  readonly line: number
  readonly problem: string
  readonly fix: string
}> {
  override get message() {
    return `${this.path}:${this.line}: ${this.problem} ${this.fix}`
  }

  /** `consequence` is a sentence that says what the fault cost. */
  toDiagnostic(consequence: string): Diagnostic {
    return at(this.path, this.line, error("unusable-file", `${this.problem} ${consequence}`, this.fix))
  }
}
