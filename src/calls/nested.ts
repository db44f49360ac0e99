import { Path } from "@effect/platform/Path"
import * as Effect from "effect/Effect"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { below, type DiskView, namesOf, realPath, remembering } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import { makeRuleSet, type RuleSet } from "../domain/rules/ruleSet.js"
import { Notifier } from "../engine/Notifier.js"
import { callSoFar, type Stage } from "./callState.js"

/** The folders that are read, and the rules with theirs added. Like all settings, they stay until the next reading. */
const byReading = new WeakMap<Policy["files"], { folders: Set<string>; rules?: RuleSet }>()

/** The policy with the rules of the folders that calls have named so far. */
export const withNestedRules = (policy: Policy): Policy => ({
  ...policy,
  rules: byReading.get(policy.files)?.rules ?? policy.rules,
})

/** The real folders on the way from a known folder to one of the paths. */
const foldersBetween = (disk: DiskView, tops: ReadonlySet<string>, paths: ReadonlySet<string>) => {
  const folders = new Set<string>()
  for (const given of paths)
    for (const path of namesOf(disk, given))
      for (let folder of tops)
        for (const name of below(folder, path)?.split("/") ?? []) {
          folder = `${folder}/${name}`
          if (name === "node_modules" || (disk.entry(folder)?.kind ?? "file") === "file") break
          folders.add(folder)
        }
  return [...folders].map((folder) => realPath(disk, folder))
}

/** Adds the rules of each folder on the way to a path that the call names, or to a directory in which it runs. */
export const nestedRules: Stage = (state) => {
  const [{ policy, event }, { disk }] = [state.request, state]
  const known = byReading.get(policy.files) ?? {
    folders: new Set(policy.locations.flatMap(({ folder }) => (folder ? namesOf(disk, folder) : []))),
  }
  byReading.set(policy.files, known)
  const withRules = () =>
    known.rules ? { ...state, request: { ...state.request, policy: withNestedRules(policy) } } : state

  const { uses, line } = inspectCall(callSoFar(state), event.cwd, policy.places, disk)
  const paths = new Set(uses.map(({ path }) => path))
  for (const { runsIn } of line?.invocations ?? []) if (runsIn) paths.add(runsIn)
  const found = foldersBetween(remembering(disk), known.folders, paths).filter(
    (folder) =>
      !known.folders.has(folder) && [".claude", ".zot", ".agents"].some((it) => disk.entry(`${folder}/${it}`)),
  )
  if (found.length === 0) return withRules()
  return Effect.gen(function* () {
    const [loader, { relative }, notifier] = [yield* PolicyLoader, yield* Path, yield* Notifier]
    for (const folder of found) {
      const { items, diagnostics } = yield* loader.loadNested(folder, policy)
      // Another call may have found it meanwhile.
      if (known.folders.has(folder)) continue
      known.folders.add(folder)
      if (items.length > 0)
        known.rules = makeRuleSet([...(known.rules ?? policy.rules).all, ...items], policy.places, disk)
      for (const { severity, file, cause, fix } of diagnostics) {
        const text = `${relative(realPath(disk, event.cwd), file)}: ${cause} ${fix}`
        if (notifier.isNew(text)) yield* notifier.notify(severity === "note" ? "info" : "warn", text)
      }
    }
    return withRules()
  })
}
