import * as Effect from "effect/Effect"
import { HookHandlers } from "../handlers/HookHandlers.js"
import { Machine } from "../shared/Machine.js"
import { Project } from "../shared/Project.js"
import { ConfigSchema } from "./ConfigSchema.js"
import { Discovery } from "./Discovery.js"
import { readDisabled } from "./disabled.js"
import { repositoryOf, startDirectoryOr } from "./discovery/repository.js"
import { Options } from "./Options.js"
import { EMPTY_POLICY, type Policy, policyFromJson } from "./policy.js"
import { type KeptFiles, readFiles } from "./readFiles.js"
import { filesOffFindings } from "./resolve/filesOff.js"
import { resolveHooks } from "./resolve/resolveHooks.js"
import { resolveRules } from "./resolve/resolveRules.js"
import { applyTrust } from "./trust/applyTrust.js"

const NONE_DISABLED = { asDisabled: () => undefined, diagnostics: [] }

/** The options' file is read twice, for its options and for its hooks. One finding says that it cannot be used. */
const withoutRepeats = (options: Pick<Policy, "diagnostics">, files: Pick<Policy, "diagnostics">) => ({
  diagnostics: options.diagnostics.filter(
    ({ code, file }) =>
      code !== "unusable-file" || !files.diagnostics.some((it) => it.code === code && it.file === file),
  ),
})

/** Reads all the sources into a policy. The one before it gives each file's last good state, and the approved guards. */
export class PolicyLoader extends Effect.Service<PolicyLoader>()("zot-cluade-hooks/PolicyLoader", {
  effect: Effect.gen(function* () {
    const [project, options, discovery, schema] = yield* Effect.all([Project, Options, Discovery, ConfigSchema])
    const start = yield* startDirectoryOr(project)
    let last = EMPTY_POLICY

    const read = (before: Policy, kept: KeptFiles, honourDisabled: boolean) =>
      Effect.gen(function* () {
        const [{ files, ...found }, { asDisabled, ...store }] = yield* Effect.all(
          [
            readFiles(project, options.mode, before.files, kept),
            honourDisabled ? readDisabled : Effect.succeed(NONE_DISABLED),
          ],
          { concurrency: 2 },
        )
        const hooks = resolveHooks(files, options, yield* HookHandlers, project)
        const rules = resolveRules(files, options)
        const trust =
          options.trust === "approved"
            ? yield* applyTrust(hooks.items, before.approvedGuards)
            : { active: hooks.items, unapproved: [], approvedGuards: [], diagnostics: [] }
        const off = { diagnostics: filesOffFindings(files, options) }
        return policyFromJson({
          ...found,
          files,
          hooks: trust.active.filter((hook) => !asDisabled(hook)),
          unapproved: trust.unapproved.filter((hook) => !asDisabled(hook)),
          disabled: [...trust.active, ...trust.unapproved].flatMap((hook) =>
            hook.removed ? [] : (asDisabled(hook) ?? []),
          ),
          approvedGuards: trust.approvedGuards,
          rules: rules.items,
          places: {
            home: (yield* Machine).home,
            project: start,
            repository: rules.items.length > 0 ? repositoryOf(start)?.root : undefined,
          },
          diagnostics: [withoutRepeats(options, found), found, store, off, hooks, rules, trust].flatMap(
            (part) => part.diagnostics,
          ),
        })
      }).pipe(
        Effect.provideService(Discovery, discovery),
        Effect.provideService(ConfigSchema, schema),
        Effect.provideService(Project, project),
      )

    /** Makes the next reading go on from this policy: after a restart, or when a newer one was refused. */
    const remember = (policy: Policy): void => {
      last = policy
    }

    /** Like `load`, but these files stay as given, whatever is on the disk. */
    const loadKeeping = (kept: KeptFiles) =>
      Effect.tap(
        Effect.suspend(() => read(last, kept, true)),
        remember,
      )

    return {
      load: loadKeeping(new Map()),
      loadKeeping,
      /** A reading with no past and nothing disabled, so that every machine gets the same. */
      loadAllEnabled: read(EMPTY_POLICY, new Map(), false),
      remember,
    }
  }),
}) {}
