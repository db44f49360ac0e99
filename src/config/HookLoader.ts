import * as Effect from "effect/Effect"
import type { Diagnostic } from "../domain/hook/diagnostic.js"
import type { LoadedHook, Source } from "../domain/hook/hook.js"
import { type HookSet, makeHookSet } from "../domain/hook/hookSet.js"
import { allFound, type Found, type Location } from "../domain/hook/location.js"
import { entriesOf, type Settings, UnusableFile } from "../domain/hook/settings.js"
import { HookHandlers } from "../handlers/HookHandlers.js"
import { Project } from "../shared/Project.js"
import { ConfigSchema } from "./ConfigSchema.js"
import { Discovery } from "./Discovery.js"
import { Options } from "./Options.js"
import { enabledPlugins, resolveHooks } from "./resolveHooks.js"
import { approvedDigests, digestOf } from "./trust.js"

/** Everything that one reading of the files gave. */
export interface Snapshot {
  readonly hooks: HookSet
  /** Project hooks that wait for approval. */
  readonly unapproved: ReadonlyArray<LoadedHook>
  readonly locations: ReadonlyArray<Location>
  readonly files: ReadonlyArray<Settings>
  readonly diagnostics: ReadonlyArray<Diagnostic>
}

const applyTrust = (hooks: ReadonlyArray<LoadedHook>) =>
  Effect.gen(function* () {
    const diagnostics: Array<Diagnostic> = []
    const approved = yield* Effect.catchAll(approvedDigests, (fault) => {
      diagnostics.push(fault.toDiagnostic("No project hook counts as approved."))
      return Effect.succeed(new Set())
    })
    const active: Array<LoadedHook> = []
    const unapproved: Array<LoadedHook> = []
    for (const hook of hooks) {
      const approvedAs = hook.source.scope === "project" ? yield* digestOf(hook) : undefined
      if (approvedAs === undefined || approved.has(approvedAs)) active.push({ ...hook, approvedAs })
      else unapproved.push(hook)
    }
    return { active, unapproved, diagnostics }
  })

/** Reads all the sources into a snapshot, and remembers each file's last good state. */
export class HookLoader extends Effect.Service<HookLoader>()("zot-cluade-hooks/HookLoader", {
  effect: Effect.gen(function* () {
    const [project, options, discovery, schema] = yield* Effect.all([Project, Options, Discovery, ConfigSchema])
    const lastGood = new Map<string, Settings>()

    const hadHooks = ({ path }: Source) => {
      const kept = lastGood.get(path)
      return kept !== undefined && entriesOf(kept).length > 0
    }

    const loadFile = (source: Source): Effect.Effect<Found<Settings>> =>
      schema.load(source).pipe(
        Effect.filterOrFail(
          ({ blank }) => !blank || !hadHooks(source),
          () => new UnusableFile({ path: source.path, line: 1, problem: "The file is empty.", fix: "Write {} in it." }),
        ),
        Effect.match({
          onSuccess: (settings) => {
            lastGood.set(source.path, settings)
            return { items: [settings], diagnostics: settings.diagnostics }
          },
          onFailure: (fault) => {
            const kept = lastGood.get(source.path)
            const consequence = hadHooks(source) ? "Its last good hooks stay in use." : "Its hooks are skipped."
            return { items: kept ? [kept] : [], diagnostics: [fault.toDiagnostic(consequence)] }
          },
        }),
      )

    const loadAll = (locations: Found<Location>) =>
      Effect.gen(function* () {
        const sources = yield* discovery.sources(locations.items)
        const files = yield* Effect.forEach(sources.items, loadFile, { concurrency: 8 })
        return allFound([{ items: [], diagnostics: [...locations.diagnostics, ...sources.diagnostics] }, ...files])
      })

    const load = Effect.gen(function* () {
      let locations = yield* discovery.locations(project, options.mode)
      let files = yield* loadAll(locations)
      const enabled = enabledPlugins(options.mode === "claude" ? files.items : [])
      if (enabled.items.length > 0) {
        locations = allFound([locations, yield* discovery.plugins(project, enabled.items)])
        files = yield* loadAll(locations)
      }
      const hooks = resolveHooks(files.items, options, yield* HookHandlers)
      const trust =
        options.trust === "approved"
          ? yield* applyTrust(hooks.items)
          : { active: hooks.items, unapproved: [], diagnostics: [] }
      const snapshot: Snapshot = {
        hooks: makeHookSet(trust.active),
        unapproved: trust.unapproved,
        locations: locations.items,
        files: files.items,
        diagnostics: [options, files, enabled, hooks, trust].flatMap((part) => part.diagnostics),
      }
      return snapshot
    })

    return { load }
  }),
}) {}
