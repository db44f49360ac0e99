import { type Hook, isGuard } from "../domain/hook/hook.js"
import type { Settings } from "../domain/hook/settings.js"
import type { Source } from "../domain/hook/source.js"
import type { RuleEntry } from "../domain/rules/rule.js"
import { hooksInFiles, type Policy } from "./policy.js"

export interface Difference<A> {
  readonly added: ReadonlyArray<A>
  readonly removed: ReadonlyArray<A>
}

/** What a reload changed. A hook or rule that only moved in its file is no change. */
export interface Changes {
  /** `changed` has the same id with another timeout, `async`, `onFailure` and so on. */
  readonly hooks: Difference<Hook> & {
    readonly changed: ReadonlyArray<Hook>
    /** Those of `changed` that could block a call, and no longer can. */
    readonly noLongerGuards: ReadonlyArray<Hook>
  }
  readonly rules: Difference<RuleEntry>
  /** The files in force that came, went, or now say something else. */
  readonly files: ReadonlyArray<Source>
}

const difference = <A>(
  before: ReadonlyArray<A>,
  after: ReadonlyArray<A>,
  keyOf: (item: A) => string,
): Difference<A> => {
  const [old, now] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))]
  return {
    added: after.filter((item) => !old.has(keyOf(item))),
    removed: before.filter((item) => !now.has(keyOf(item))),
  }
}

const withoutPlaces = (key: string, value: unknown) => (key === "line" || key === "source" ? undefined : value)

const meaningOf = ({ diagnostics: _, blank: __, ...file }: Settings) => JSON.stringify(file, withoutPlaces)

const behaviourOf = ({ written, timeoutMs, env }: Hook) =>
  JSON.stringify([{ ...written, env, byProject: 0 }, timeoutMs])

const changedFiles = (before: Policy, after: Policy) => {
  const inUse = ({ files }: Policy) =>
    new Map(files.flatMap((file) => (file.source.hooksOff && !file.rules.length ? [] : [[file.source.path, file]])))
  const [old, now] = [inUse(before), inUse(after)]
  return [...new Map([...old, ...now])].flatMap(([path, { source }]) => {
    const [a, b] = [old.get(path), now.get(path)]
    return a === b || (a && b && meaningOf(a) === meaningOf(b)) ? [] : [source]
  })
}

/** `told` leaves out the hooks with these ids, and the rules of the files with these paths. */
export const describeChanges = (before: Policy, after: Policy, told: ReadonlyArray<string> = []): Changes => {
  const hooksOf = (policy: Policy) => hooksInFiles(policy).filter(({ id }) => !told.includes(id))
  const rulesOf = ({ rules }: Policy) => rules.all.filter(({ source }) => !told.includes(source.path))
  const [old, now] = [hooksOf(before), hooksOf(after)]
  const byId = new Map(old.map((hook) => [hook.id, hook]))
  const changed = now.filter((hook) => {
    const earlier = byId.get(hook.id)
    return earlier !== undefined && behaviourOf(earlier) !== behaviourOf(hook)
  })
  const guards = new Set(old.filter(isGuard).map(({ id }) => id))
  const noLongerGuards = changed.filter((hook) => guards.has(hook.id) && !isGuard(hook))
  return {
    hooks: { ...difference(old, now, ({ id }) => id), changed, noLongerGuards },
    rules: difference(rulesOf(before), rulesOf(after), ({ kind, text, source }) => `${kind} ${source.path} ${text}`),
    files: changedFiles(before, after),
  }
}
