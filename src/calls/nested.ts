import { Path } from "@effect/platform/Path"
import * as Effect from "effect/Effect"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { below, type DiskView, namesOf, realPath, remembering } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import { makeRuleSet, type RuleSet } from "../domain/rules/ruleSet.js"
import { Notifier } from "../engine/Notifier.js"
import { Disk } from "../runtime/Disk.js"
import { callSoFar, type Stage } from "./callState.js"

/** The folders that are read, and the rules with theirs added. Like all settings, they stay until the next reading. */
const byReading = new WeakMap<Policy["files"], { readonly folders: Set<string>; rules: RuleSet }>()

/** The policy with the rules of the folders that calls have named so far. */
export const withNestedRules = (policy: Policy): Policy => ({
  ...policy,
  rules: byReading.get(policy.files)?.rules ?? policy.rules,
})

/** The real folders on the way from a top folder to one of the paths. */
const foldersBetween = (disk: DiskView, tops: ReadonlyArray<string>, paths: ReadonlyArray<string>) => {
  const folders = new Set<string>()
  for (const path of new Set(paths.flatMap((it) => namesOf(disk, it))))
    for (let folder of new Set(tops))
      for (const name of below(folder, path)?.split("/") ?? []) {
        folder = `${folder}/${name}`
        if (name === "node_modules" || (disk.entry(folder)?.kind ?? "file") === "file") break
        folders.add(folder)
      }
  return [...folders].map((folder) => realPath(disk, folder))
}

/** Adds the rules of each folder on the way to a path that the call names, or to a directory in which it runs. */
export const nestedRules: Stage = (state) =>
  Effect.gen(function* () {
    const { policy, event } = state.request
    const [disk, { relative }, notifier] = [yield* Disk, yield* Path, yield* Notifier]
    const view = remembering(disk)
    const known = byReading.get(policy.files) ?? {
      folders: new Set(policy.locations.flatMap(({ folder }) => (folder ? realPath(view, folder) : []))),
      rules: policy.rules,
    }
    byReading.set(policy.files, known)

    const { uses, line } = inspectCall(callSoFar(state), event.cwd, policy.places, disk)
    const paths = [uses.map(({ path }) => path), line?.invocations.flatMap(({ runsIn }) => runsIn ?? []) ?? []].flat()
    const tops = [policy.places.repository ?? [], policy.directories].flat().flatMap((top) => namesOf(view, top))
    for (const folder of foldersBetween(view, tops, paths)) {
      const hasSettings = () => [".claude", ".zot", ".agents"].some((name) => disk.entry(`${folder}/${name}`))
      if (known.folders.has(folder) || !hasSettings()) continue
      const { items, diagnostics } = yield* (yield* PolicyLoader).loadNested(folder, policy)
      // Another call may have found it meanwhile.
      if (known.folders.has(folder)) continue
      known.folders.add(folder)
      if (items.length > 0) known.rules = makeRuleSet([...known.rules.all, ...items], policy.places, disk)
      for (const { severity, file, cause, fix } of diagnostics) {
        const text = `${relative(realPath(view, event.cwd), file)}: ${cause} ${fix}`
        if (notifier.isNew(text)) yield* notifier.notify(severity === "note" ? "info" : "warn", text)
      }
    }
    return { ...state, request: { ...state.request, policy: withNestedRules(policy) } }
  })
