import * as Effect from "effect/Effect"
import type { Diagnostic } from "../domain/hook/diagnostic.js"
import { type Settings, UnusableFile } from "../domain/hook/settings.js"
import {
  countsInModeClaude,
  type Found,
  isManaged,
  type Location,
  rulesCount,
  type Source,
} from "../domain/hook/source.js"
import { HookHandlers } from "../handlers/HookHandlers.js"
import { Disk } from "../runtime/Disk.js"
import { Machine } from "../shared/Machine.js"
import { Project, startDirectoryOr } from "../shared/Project.js"
import { ConfigSchema } from "./ConfigSchema.js"
import { Discovery } from "./Discovery.js"
import { readDisabled } from "./disabled.js"
import { optionsFile } from "./discovery/locations.js"
import { enabledPlugins } from "./discovery/plugins.js"
import { repositoryOf } from "./discovery/repository.js"
import { Options } from "./Options.js"
import { EMPTY_POLICY, type Policy, policyFromJson } from "./policy.js"
import { resolveHooks } from "./resolve/resolveHooks.js"
import { faultsThatMatter, filesOffFindings, resolveRules } from "./resolve/switches.js"
import { applyTrust } from "./trust/applyTrust.js"

/** Settings to use in place of what is at a path. `undefined` stands for no file. */
type KeptFiles = ReadonlyMap<string, Settings | undefined>

interface FileRead extends Found<Settings> {
  /** Set for a managed file that cannot be used. */
  readonly blocking?: string
}

const contentOf = (file: Settings | undefined) =>
  [file?.entries.length ? ["hooks"] : [], file?.rules?.length ? ["rules"] : []].flat().join(" and ")

const asNote = (found: Diagnostic): Diagnostic => ({ ...found, severity: "note" })

const goodRead = (file: Settings | undefined): FileRead =>
  file ? { items: [file], diagnostics: faultsThatMatter(file) } : { items: [], diagnostics: [] }

/** A file that has gone bad keeps its last good state. */
const failedRead = (source: Source, fault: UnusableFile, lastGood: Settings | undefined): FileRead => {
  const items = lastGood ? [lastGood] : []
  if (isManaged(source) && !source.owner) {
    const blocking = `Every call is blocked until an administrator repairs the managed settings. ${fault.message}`
    return { items, diagnostics: [fault.toDiagnostic("Every call is blocked until it is repaired.")], blocking }
  }
  const content = contentOf(lastGood)
  const found = fault.toDiagnostic(content ? `Its last good ${content} stay in use.` : "Nothing in it is in force.")
  return { items, diagnostics: [!rulesCount(source) || source.hooksOff === "plugin" ? asNote(found) : found] }
}

const readFile = (source: Source, lastGood: Settings | undefined) =>
  Effect.flatMap(ConfigSchema, (schema) => schema.load(source)).pipe(
    Effect.filterOrFail(
      ({ blank }) => !blank || isManaged(source) || !contentOf(lastGood),
      () => new UnusableFile({ path: source.path, line: 1, problem: "The file is empty.", fix: "Write {} in it." }),
    ),
    Effect.match({ onFailure: (fault) => failedRead(source, fault, lastGood), onSuccess: goodRead }),
  )

/** Puts the kept files that are no longer on the disk back at their places. */
const withVanished = (found: ReadonlyArray<Source>, locations: ReadonlyArray<Location>, kept: KeptFiles) => {
  const vanished = [...kept].flatMap(([path, file]) =>
    file && !found.some((it) => it.path === path) ? file.source : [],
  )
  if (vanished.length === 0) return found
  const placeOf = ({ path }: Source) => locations.findIndex((place) => `${path}/`.startsWith(`${place.path}/`)) >>> 0
  return [...found, ...vanished].sort((a, b) => placeOf(a) - placeOf(b) || (a.path < b.path ? -1 : 1))
}

/** Reads all the sources into a policy. The one before it gives each file's last good state, and the approved guards. */
export class PolicyLoader extends Effect.Service<PolicyLoader>()("zot-cluade-hooks/PolicyLoader", {
  effect: Effect.gen(function* () {
    const [project, options, discovery, schema] = yield* Effect.all([Project, Options, Discovery, ConfigSchema])
    const start = yield* startDirectoryOr(project)
    let last = EMPTY_POLICY

    /** The settings say which plugins are enabled, so they are read first. */
    const readFiles = (before: ReadonlyArray<Settings>, kept: KeptFiles) =>
      Effect.gen(function* () {
        const lastGood = new Map(before.map((file) => [file.source.path, file]))
        const readOnce = yield* Effect.cachedFunction(
          (source: Source) =>
            kept.has(source.path)
              ? Effect.succeed(goodRead(kept.get(source.path)))
              : readFile(source, lastGood.get(source.path)),
          (a, b) => JSON.stringify(a) === JSON.stringify(b),
        )
        const readAt = (locations: ReadonlyArray<Location>) =>
          Effect.gen(function* () {
            const { items, diagnostics } = yield* discovery.sources(locations)
            const reads = yield* Effect.forEach(withVanished(items, locations, kept), readOnce, { concurrency: 8 })
            return { reads, files: reads.flatMap(({ items }) => items), diagnostics }
          })

        const standard = yield* discovery.locations(project, options.mode)
        const first = yield* readAt(standard.items)
        const enabled = enabledPlugins(first.files)
        const plugins = yield* discovery.plugins(project, enabled.items)
        const isOn = options.mode !== "zot"
        const locations = [
          ...standard.items,
          ...plugins.items.map(
            (it): Location => (isOn || !countsInModeClaude(it) ? it : { ...it, hooksOff: "plugin" }),
          ),
        ]
        const { reads, files, ...sources } = plugins.items.length > 0 ? yield* readAt(locations) : first
        const ofPlugins = isOn ? [...plugins.diagnostics, ...enabled.diagnostics] : plugins.diagnostics.map(asNote)
        return {
          locations: locations.filter(rulesCount),
          files,
          blocksEveryCall: reads.find(({ blocking }) => blocking)?.blocking,
          diagnostics: [...[standard, sources, ...reads].flatMap((part) => part.diagnostics), ...ofPlugins],
        }
      })

    const read = (before: Policy, kept: KeptFiles, honourDisabled: boolean) =>
      Effect.gen(function* () {
        const [machine, found] = [yield* Machine, yield* readFiles(before.files, kept)]
        const { asDisabled, ...store } = honourDisabled
          ? yield* readDisabled
          : { asDisabled: () => undefined, diagnostics: [] }
        const hooks = resolveHooks(found.files, options, yield* HookHandlers, project)
        const rules = resolveRules(found.files, options)
        const trust =
          options.trust === "approved"
            ? yield* applyTrust(hooks.items, before.approvedGuards)
            : { active: hooks.items, unapproved: [], approvedGuards: [], diagnostics: [] }
        // The options' file is read twice, for its options and for its hooks. Each finding comes from one reading.
        const saysOfOptions = (code: string) => (it: Diagnostic) => it.code === code && it.file === optionsFile(machine)
        const isSaid = found.diagnostics.some(saysOfOptions("unusable-file"))
        const json = {
          ...found,
          hooks: trust.active.filter((hook) => !asDisabled(hook)),
          unapproved: trust.unapproved.filter((hook) => !asDisabled(hook)),
          disabled: [...trust.active, ...trust.unapproved].flatMap((it) => (it.removed ? [] : (asDisabled(it) ?? []))),
          approvedGuards: trust.approvedGuards,
          rules: rules.items,
          places: { home: machine.home, project: start, repository: (yield* repositoryOf(start))?.root },
          diagnostics: [
            ...options.diagnostics.filter((it) => !isSaid || !saysOfOptions("unusable-file")(it)),
            ...found.diagnostics.filter((it) => !saysOfOptions("ignored-options")(it)),
            ...store.diagnostics,
            ...filesOffFindings(found.files, options),
            ...[hooks, rules, trust].flatMap((part) => part.diagnostics),
          ],
        }
        return policyFromJson(json, yield* Disk)
      }).pipe(Effect.provideService(ConfigSchema, schema), Effect.provideService(Project, project))

    /** Makes the next reading go on from this policy: after a restart, or when a newer one was refused. */
    const remember = (policy: Policy): void => {
      last = policy
    }

    /** Like `load`, but these files stay as given, whatever is on the disk. */
    const loadKeeping = (kept: KeptFiles) => Effect.suspend(() => read(last, kept, true)).pipe(Effect.tap(remember))

    return {
      load: loadKeeping(new Map()),
      loadKeeping,
      /** A reading with no past and nothing disabled, so that every machine gets the same. */
      loadAllEnabled: read(EMPTY_POLICY, new Map(), false),
      remember,
    }
  }),
}) {}
