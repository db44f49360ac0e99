import type { Diagnostic } from "../domain/hook/diagnostic.js"
import type { FileMode, Hook } from "../domain/hook/hook.js"
import { type HookSet, makeHookSet } from "../domain/hook/hookSet.js"
import type { Settings } from "../domain/hook/settings.js"
import type { Location } from "../domain/hook/source.js"
import type { RulePlaces } from "../domain/rules/pathPattern.js"
import { makeRuleSet, NO_RULES, type RuleSet } from "../domain/rules/ruleSet.js"
import { Disk } from "../runtime/Disk.js"
import { NOTHING_WAITS, type Trust } from "./trust/applyTrust.js"

export interface DisabledHook extends Hook {
  /** Milliseconds since 1970. Without it, the hook is off until it is enabled. */
  readonly disabledUntil?: number
}

/** Everything that one reading of the files gave. */
export interface Policy {
  readonly hooks: HookSet
  readonly rules: RuleSet
  /** Where relative rules start. */
  readonly places: RulePlaces
  /** The reason to give every call, when a managed file does not parse. */
  readonly blocksEveryCall?: string
  /** Hooks that do not run, since the user has not approved them as they are. */
  readonly unapproved: ReadonlyArray<Hook>
  /** Hooks that this user turned off. */
  readonly disabled: ReadonlyArray<DisabledHook>
  readonly trust: Trust
  /** The directory in which zot started, and each that the user has changed to. */
  readonly directories: ReadonlyArray<string>
  /** By path, for the files whose hooks can run. */
  readonly modes: Readonly<Record<string, FileMode>>
  readonly locations: ReadonlyArray<Location>
  /** Also the files whose hooks are off, whose source says so. */
  readonly files: ReadonlyArray<Settings>
  readonly diagnostics: ReadonlyArray<Diagnostic>
}

export const EMPTY_POLICY: Policy = {
  hooks: makeHookSet([]),
  rules: NO_RULES,
  places: { home: "/", project: "/" },
  unapproved: [],
  disabled: [],
  trust: NOTHING_WAITS,
  directories: [],
  modes: {},
  locations: [],
  files: [],
  diagnostics: [],
}

/** Plain data. It holds the values of the settings `env`, so store it privately. */
export const policyToJson = (policy: Policy) => ({ ...policy, hooks: policy.hooks.all, rules: policy.rules.all })

export type PolicyJson = ReturnType<typeof policyToJson>

export const policyFromJson = (json: PolicyJson, disk = Disk.defaultValue()): Policy => ({
  ...json,
  hooks: makeHookSet(json.hooks),
  rules: makeRuleSet(json.rules, json.places, disk),
})

/** Every hook that the files have now, in force or not. */
export const hooksInFiles = ({ hooks, unapproved, disabled }: Policy) => hooks.all.concat(unapproved, disabled)
