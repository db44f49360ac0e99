import type { Marked } from "./fields.js"

/** What a line has told us so far about one shell's state. A subshell gets a scope of its own. */
export interface Scope {
  readonly parent?: Scope
  /** A list, for arrays and `$@`. `undefined` is a variable whose value we no longer know. */
  readonly variables: Map<string, ReadonlyArray<Marked> | undefined>
  /** `undefined` after a `cd` to a place that we cannot know. */
  directory: string | undefined
  previousDirectory: string | undefined
  /** False after `set -f`. */
  globs: boolean
  /** The stack of `pushd`. */
  pushed: { readonly directory: string | undefined; readonly below: Scope["pushed"] } | undefined
}

export const firstScope = (directory: string): Scope => ({
  variables: new Map(),
  directory,
  previousDirectory: undefined,
  globs: true,
  pushed: undefined,
})

export const subshell = (parent: Scope): Scope => {
  const { directory, previousDirectory, globs, pushed } = parent
  return { parent, variables: new Map(), directory, previousDirectory, globs, pushed }
}

export const valuesOf = (scope: Scope, name: string): ReadonlyArray<Marked> | undefined =>
  scope.variables.has(name) || !scope.parent ? scope.variables.get(name) : valuesOf(scope.parent, name)
