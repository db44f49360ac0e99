import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Diagnostic } from "../domain/hook/diagnostic.js"
import { type Hook, modeOfFile } from "../domain/hook/hook.js"
import type { Location } from "../domain/hook/source.js"
import { HookHandlers } from "../handlers/HookHandlers.js"
import { Disk } from "../runtime/Disk.js"
import { Machine, Project, StartDirectory, startDirectoryOr } from "../shared/Machine.js"
import { ConfigSchema } from "./ConfigSchema.js"
import { Discovery } from "./Discovery.js"
import { readDisabled } from "./disabled.js"
import { optionsFile } from "./discovery/locations.js"
import { checkoutsAt } from "./discovery/repository.js"
import { Options, projectFor } from "./Options.js"
import { EMPTY_POLICY, type Policy, policyFromJson } from "./policy.js"
import { type KeptFiles, readFile, readFiles } from "./readFiles.js"
import { resolveHooks, withScriptsOfMainCheckout } from "./resolve/resolveHooks.js"
import { resolveRules } from "./resolve/resolveRules.js"
import { filesOffFindings } from "./resolve/switches.js"
import { applyTrust } from "./trust/applyTrust.js"

const NONE_KEPT: KeptFiles = new Map()
const NONE_DISABLED = { asDisabled: () => undefined, diagnostics: [] }

/** Reads all the sources into a policy. The one before it gives each file's last good state. */
export class PolicyLoader extends Effect.Service<PolicyLoader>()("zot-cluade-hooks/PolicyLoader", {
  effect: Effect.gen(function* () {
    const [project, options, discovery] = yield* Effect.all([Project, Options, Discovery])
    const context = yield* Effect.context<Project | Options | Discovery | ConfigSchema>()
    const services = context.pipe(Context.pick(Project, Options, Discovery, ConfigSchema))
    const start = yield* startDirectoryOr(project)
    const visited = new Set([start])
    let [last, lastKept] = [EMPTY_POLICY, NONE_KEPT]

    /** What a zot that started in this directory would look at. */
    const locationsFrom = (directory: string, itsProject: string) =>
      discovery
        .locations(itsProject, options.mode === "zot" ? "zot" : "claude")
        .pipe(Effect.provideService(StartDirectory, directory))

    /** Each directory that the user changed to adds the places of its project. */
    const allLocations = Effect.fnUntraced(function* (directories: ReadonlyArray<string>) {
      const { items, diagnostics } = yield* locationsFrom(start, project)
      const placed = (folder: string) => (it: Location) => (it.scope === "project" ? { folder, ...it } : it)
      const all = items.map(placed(project))
      for (const directory of directories.slice(1)) {
        const other = yield* projectFor(directory)
        const isNew = ({ path, hooksOff }: Location) => !all.some((it) => it.path === path && it.hooksOff === hooksOff)
        all.push(...(yield* locationsFrom(directory, other)).items.filter(isNew).map(placed(other)))
      }
      return { items: all, diagnostics }
    })

    const read = (before: Policy, kept: KeptFiles, honourDisabled: boolean) =>
      Effect.gen(function* () {
        const [{ home, zotHome, temporary }, disk, directories] = [yield* Machine, yield* Disk, [...visited]]
        const checkouts = directories.map((directory) => checkoutsAt(disk, directory))
        const found = yield* readFiles(yield* allLocations(directories), start, before.files, kept)
        const { files } = found
        const { asDisabled, ...store } = honourDisabled ? yield* readDisabled : NONE_DISABLED
        const resolved = resolveHooks(files, options, yield* HookHandlers, project)
        const hooks = yield* withScriptsOfMainCheckout(resolved.items)
        const rules = yield* resolveRules(files, found.locations, options)
        const unusable = new Set(found.diagnostics.flatMap(({ code, file }) => (code === "unusable-file" ? file : [])))
        const isDisabled = (hook: Hook) => asDisabled(hook) !== undefined
        const trust = yield* applyTrust({ hooks, files, before: before.hooks.all, kept, unusable, isDisabled })
        // The options' file is read twice, for its options and for its hooks. Each finding comes from one reading.
        const path = optionsFile(yield* Machine)
        const saysOfOptions = (code: string) => (it: Diagnostic) => it.code === code && it.file === path
        const isSaid = found.diagnostics.some(saysOfOptions("unusable-file"))
        const inForce = files.filter(({ source }) => !source.hooksOff)
        const modes = inForce.map(({ source, mode }) => [source.path, modeOfFile(source, mode, options.mode)] as const)
        const json = {
          ...found,
          directories,
          modes: Object.fromEntries(modes),
          hooks: trust.active.filter((hook) => !asDisabled(hook)),
          unapproved: trust.unapproved.filter((hook) => !asDisabled(hook)),
          disabled: [...trust.active, ...trust.unapproved].flatMap((it) => asDisabled(it) ?? []),
          trust: trust.trust,
          rules: rules.items,
          places: { home, zotHome, temporary, project: start, repository: checkouts[0]?.root, checkouts },
          diagnostics: [
            ...options.diagnostics.filter((it) => !isSaid || !saysOfOptions("unusable-file")(it)),
            ...found.diagnostics.filter((it) => !saysOfOptions("ignored-options")(it)),
            ...store.diagnostics,
            ...filesOffFindings(files, options),
            ...[resolved, rules, trust].flatMap((part) => part.diagnostics),
          ],
        }
        return policyFromJson(json, disk)
      }).pipe(Effect.provide(services))

    /** The settings of a folder in which zot did not start: its rules, confined to it, and what is to be said. */
    const loadNested = (folder: string, { files: loaded }: Policy) =>
      Effect.gen(function* () {
        const own = (yield* locationsFrom(folder, folder)).items.filter((it) => it.folder === folder && !it.hooksOff)
        const { items } = yield* discovery.sources(own.map((it) => ({ ...it, hooksOff: "nested" })))
        const unread = items.filter(({ path }) => !loaded.some(({ source }) => source.path === path))
        const reads = yield* Effect.forEach(unread, (source) => readFile(source))
        const files = reads.flatMap((read) => read.items)
        const rules = yield* resolveRules(files, own, options)
        const unusable = [...reads, rules]
          .flatMap((it) => it.diagnostics)
          .filter(({ code }) => code === "unusable-file")
        return {
          items: rules.items.map((rule) => ({ ...rule, within: folder })),
          diagnostics: [...unusable, ...filesOffFindings(files, options)],
        }
      }).pipe(Effect.provide(services))

    /** Makes the next reading go on from this policy: after a restart, or when a newer one was refused. */
    const remember = (policy: Policy): void => {
      last = policy
      for (const directory of policy.directories) visited.add(directory)
    }

    /** Like `load`, but these files stay as given, whatever is on the disk. */
    const loadKeeping = (kept: KeptFiles) =>
      Effect.suspend(() => {
        lastKept = kept
        return Effect.tap(read(last, kept, true), remember)
      })

    return {
      load: loadKeeping(NONE_KEPT),
      /** Keeps the files that the last reading kept. */
      loadAgain: Effect.suspend(() => loadKeeping(lastKept)),
      loadKeeping,
      /** A reading with no past and nothing disabled, so that every machine gets the same. */
      loadAllEnabled: read(EMPTY_POLICY, NONE_KEPT, false),
      loadNested,
      remember,
      directories: visited as ReadonlySet<string>,
      /** Adds a directory's settings to every later reading. */
      enter: (directory: string) => void visited.add(directory),
    }
  }),
}) {}
