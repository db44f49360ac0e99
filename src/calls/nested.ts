import { Path } from "@effect/platform/Path"
import * as Effect from "effect/Effect"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { below, namesOf, realPath, remembering } from "../domain/match/links.js"
import { inspectCall } from "../domain/rules/inspect.js"
import { makeRuleSet, type RuleSet } from "../domain/rules/ruleSet.js"
import { Notifier } from "../engine/Notifier.js"
import { Disk } from "../runtime/Disk.js"
import { callSoFar, type Stage } from "./callState.js"

const SETTINGS_FOLDERS = [".claude", ".zot", ".agents"]

/** The folders that are read, and the rules with theirs added. Like all settings, they stay until the next reading. */
const byReading = new WeakMap<Policy["files"], { readonly folders: Set<string>; rules: RuleSet }>()

/** Adds the rules of each folder on the way to a path that the call names, or to a directory in which it runs. */
export const nestedRules: Stage = (state) =>
  Effect.gen(function* () {
    const { policy, event } = state.request
    const [disk, { join, relative }, notifier] = [yield* Disk, yield* Path, yield* Notifier]
    const known = byReading.get(policy.files) ?? {
      folders: new Set(policy.locations.flatMap(({ folder }) => folder ?? [])),
      rules: policy.rules,
    }
    byReading.set(policy.files, known)

    const { uses, line } = inspectCall(callSoFar(state), event.cwd, policy.places, disk)
    const named = new Set([
      ...uses.map(({ path }) => path),
      ...(line?.invocations.flatMap((it) => it.directory ?? []) ?? []),
    ])
    const view = remembering(disk)
    const tops = [policy.places.repository ?? [], policy.directories].flat()
    const onTheWay = new Set<string>()
    for (const path of [...named].flatMap((it) => namesOf(view, it)))
      for (let folder of tops)
        for (const name of (below(folder, path) ?? below(realPath(view, folder), path))?.split("/") ?? []) {
          folder = join(folder, name)
          if (name === "node_modules" || (view.entry(folder)?.kind ?? "file") === "file") break
          onTheWay.add(folder)
        }

    for (const folder of onTheWay) {
      if (known.folders.has(folder) || !SETTINGS_FOLDERS.some((name) => disk.entry(join(folder, name)))) continue
      const { items, diagnostics } = yield* (yield* PolicyLoader).loadNested(folder, policy)
      // Another call may have found it meanwhile.
      if (known.folders.size === known.folders.add(folder).size) continue
      if (items.length > 0) known.rules = makeRuleSet([...known.rules.all, ...items], policy.places, disk)
      for (const { severity, file, cause, fix } of diagnostics) {
        const text = `${relative(event.cwd, file)}: ${cause} ${fix}`
        if (notifier.isNew(text)) yield* notifier.notify(severity === "note" ? "info" : "warn", text)
      }
    }
    return { ...state, request: { ...state.request, policy: { ...policy, rules: known.rules } } }
  })
