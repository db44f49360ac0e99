import type { Source } from "./hook.js"

export type Scope = "managed" | "user" | "project"

/** The exported `scope` has only two values, so a managed file has "user" there. */
export const scopeOf = (source: Source): Scope => (source.managed ? "managed" : source.scope)

interface ScopeRules {
  /** Whose settings bear on this scope's hooks. Where they disagree, the later one wins. */
  readonly settingsFrom: ReadonlyArray<Scope>
  /** Whose `disableAllHooks` turns its hooks off, besides a managed one. */
  readonly disabledBy: ReadonlyArray<Scope>
  /** Whether `disable` and the options can turn its hooks and rules off or weaken them. */
  readonly userDecides: boolean
  readonly needsTrust: boolean
}

export const SCOPES: Readonly<Record<Scope, ScopeRules>> = {
  managed: { settingsFrom: ["managed"], disabledBy: [], userDecides: false, needsTrust: false },
  user: { settingsFrom: ["user", "managed"], disabledBy: ["user"], userDecides: true, needsTrust: false },
  project: {
    settingsFrom: ["user", "project", "managed"],
    disabledBy: ["user", "project"],
    userDecides: true,
    needsTrust: true,
  },
}

export const rulesOfScope = (source: Source): ScopeRules => SCOPES[scopeOf(source)]
