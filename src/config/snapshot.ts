import type { Diagnostic } from "../domain/hook/diagnostic.js"
import type { LoadedHook } from "../domain/hook/hook.js"
import { type HookSet, makeHookSet } from "../domain/hook/hookSet.js"
import type { Location } from "../domain/hook/location.js"
import type { Settings } from "../domain/hook/settings.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { makeRuleSet, NO_RULES, type RulePlaces, type RuleSet } from "../domain/rules/ruleSet.js"
import { disk } from "../runtime/disk.js"

export interface DisabledHook extends LoadedHook {
  /** Milliseconds since 1970. Without it, the hook is off until it is enabled. */
  readonly disabledUntil?: number
}

/** Everything that one reading of the files gave. */
export interface Snapshot {
  readonly hooks: HookSet
  readonly rules: RuleSet
  /** Where relative rules start. */
  readonly places: RulePlaces
  /** The reason to give every call, when a managed file does not parse. */
  readonly blocksEveryCall?: string
  /** Project hooks that wait for approval. */
  readonly unapproved: ReadonlyArray<LoadedHook>
  /** Hooks that this user turned off. */
  readonly disabled: ReadonlyArray<DisabledHook>
  /** The project's guards as they were approved, to tell an edited guard from a new one at the next reading. */
  readonly approvedGuards: ReadonlyArray<LoadedHook>
  readonly locations: ReadonlyArray<Location>
  /** Also the files whose hooks are off, whose source says so. */
  readonly files: ReadonlyArray<Settings>
  readonly diagnostics: ReadonlyArray<Diagnostic>
}

export const EMPTY_SNAPSHOT: Snapshot = {
  hooks: makeHookSet([]),
  rules: NO_RULES,
  places: { home: "/", project: "/" },
  unapproved: [],
  disabled: [],
  approvedGuards: [],
  locations: [],
  files: [],
  diagnostics: [],
}

/** Plain data. It holds the values of the settings `env`, so store it privately. */
export interface SnapshotJson extends Omit<Snapshot, "hooks" | "rules"> {
  readonly hooks: ReadonlyArray<LoadedHook>
  readonly rules: ReadonlyArray<RuleEntry>
}

export const snapshotToJson = (snapshot: Snapshot): SnapshotJson => ({
  ...snapshot,
  hooks: snapshot.hooks.all,
  rules: snapshot.rules.all,
})

export const snapshotFromJson = (json: SnapshotJson): Snapshot => ({
  ...json,
  hooks: makeHookSet(json.hooks),
  rules: makeRuleSet(json.rules, json.places, disk),
})

/** Every hook that the files have now, in force or not. */
export const hooksInFiles = ({ hooks, unapproved, disabled }: Snapshot): ReadonlyArray<LoadedHook> =>
  [...hooks.all, ...unapproved, ...disabled].filter(({ removed }) => !removed)
