import * as Data from "effect/Data"
import type { RuleEntry } from "../rules/rule.js"
import { at, type Diagnostic, error } from "./diagnostic.js"
import type { FileMode, HookEntry } from "./hook.js"
import { rulesCount, type Source } from "./source.js"

/** One key of `enabledPlugins`. */
export interface PluginSwitch {
  readonly id: string
  readonly enabled: boolean
  readonly source: Source
  readonly line: number
}

/** A key that is true or false. */
export interface Switch {
  readonly value: boolean
  readonly line: number
}

/** What one settings file says. */
export interface Settings {
  readonly source: Source
  readonly entries: ReadonlyArray<HookEntry>
  readonly diagnostics: ReadonlyArray<Diagnostic>
  /** The file holds no JSON at all, as it does half-way through an editor's save. */
  readonly blank?: boolean
  /** `permissions.deny` and `permissions.ask`. */
  readonly rules: ReadonlyArray<RuleEntry>
  /** Its own `"mode"` if that is `stated`, else what the first sign of zot, or else of Claude Code, says. */
  readonly mode?: FileMode
  readonly additionalDirectories?: ReadonlyArray<string>
  readonly denyInsteadOfPrompting?: Switch
  readonly disableAllHooks?: Switch
  /** Only from a managed file. */
  readonly allowManagedHooksOnly?: Switch
  readonly env?: Readonly<Record<string, string>>
  readonly plugins?: ReadonlyArray<PluginSwitch>
  /** The options in `pluginConfigs`, by plugin and then by key. */
  readonly pluginOptions?: Readonly<Record<string, Readonly<Record<string, string>>>>
  readonly allowedHttpHookUrls?: ReadonlyArray<string>
  readonly httpHookAllowedEnvVars?: ReadonlyArray<string>
}

export const emptySettings = (source: Source): Settings => ({ source, entries: [], rules: [], diagnostics: [] })

/** The file and line that turn every ask into a block. No file can turn that off for another. */
export const promptingDeniedAt = (files: ReadonlyArray<Settings>): string | undefined => {
  const file = files.find((it) => it.denyInsteadOfPrompting?.value && rulesCount(it.source) && !it.source.owner)
  return file && `${file.source.path}:${file.denyInsteadOfPrompting?.line}`
}

/** A file that exists and cannot be used. */
export class UnusableFile extends Data.TaggedError("UnusableFile")<{
  readonly path: string
  readonly line: number
  readonly problem: string
  readonly fix: string
  /** The deny and ask rules that can be read in spite of the fault. */
  readonly rules?: ReadonlyArray<RuleEntry>
}> {
  override get message() {
    return `${this.path}:${this.line}: ${this.problem} ${this.fix}`
  }

  /** `consequence` is a sentence that says what the fault cost. */
  toDiagnostic(consequence: string): Diagnostic {
    return at(this.path, this.line, error("unusable-file", `${this.problem} ${consequence}`, this.fix))
  }
}
