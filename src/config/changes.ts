import { type Hook, isGuard } from "../domain/hook/hook.js"
import type { Settings } from "../domain/hook/settings.js"
import { hooksInFiles, type Policy } from "./policy.js"

const difference = <A>(before: ReadonlyArray<A>, after: ReadonlyArray<A>, keyOf: (item: A) => string) => {
  const [old, now] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))]
  return {
    added: after.filter((item) => !old.has(keyOf(item))),
    removed: before.filter((item) => !now.has(keyOf(item))),
  }
}

const withoutPlaces = (key: string, value: unknown) => (key === "line" || key === "source" ? undefined : value)

const meaningOf = ({ diagnostics: _, blank: __, ...file }: Settings) => JSON.stringify(file, withoutPlaces)

const behaviourOf = ({ written, timeoutMs, env, mode }: Hook) =>
  JSON.stringify([{ ...written, env, byProject: 0 }, timeoutMs, mode])

/** The files in force that came, went, or now say something else. */
const changedFiles = (before: Policy, after: Policy) => {
  const inUse = ({ files }: Policy) =>
    new Map(files.flatMap((file) => (file.source.hooksOff && !file.rules.length ? [] : [[file.source.path, file]])))
  const [old, now] = [inUse(before), inUse(after)]
  return [...new Map([...old, ...now])].flatMap(([path, { source }]) => {
    const [a, b] = [old.get(path), now.get(path)]
    return a === b || (a && b && meaningOf(a) === meaningOf(b)) ? [] : [source]
  })
}

/**
 * What a reload changed. A hook or rule that only moved in its file is no change, and a `changed` hook has the same id
 * with another timeout, mode and so on. `told` leaves out hooks by their ids, and rules by their files' paths.
 */
export const describeChanges = (before: Policy, after: Policy, told: ReadonlyArray<string> = []) => {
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
    rules: difference(rulesOf(before), rulesOf(after), (it) => `${it.kind} ${it.source.path} ${it.text} ${it.except}`),
    files: changedFiles(before, after),
  }
}
