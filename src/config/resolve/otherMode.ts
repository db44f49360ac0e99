import * as Effect from "effect/Effect"
import { rulesOfScope } from "../../domain/hook/scope.js"
import type { Settings } from "../../domain/hook/settings.js"
import { HookHandlers } from "../../handlers/HookHandlers.js"
import { Options } from "../Options.js"
import { hooksInFiles, type Snapshot } from "../snapshot.js"
import { approvalsOf } from "../trust.js"
import { resolveHooks } from "./resolveHooks.js"
import { countsInModeClaude } from "./switches.js"

const switchedOn = (file: Settings): Settings =>
  file.source.hooksOff === "plugin" || countsInModeClaude(file.source)
    ? {
        ...file,
        source: { ...file.source, hooksOff: undefined },
        disableAllHooks: undefined,
        allowManagedHooksOnly: undefined,
      }
    : file

/** The hooks that would load in mode `claude` with nothing turned off, and do not load now. */
export const hooksNotLoaded = (snapshot: Snapshot) =>
  Effect.zipWith(Options, HookHandlers, (options, handlers) => {
    const loaded = new Set(hooksInFiles(snapshot).map(({ id }) => id))
    const all = resolveHooks(snapshot.files.map(switchedOn), { ...options, mode: "claude" }, handlers).items
    return all.filter(({ id }) => !loaded.has(id))
  })

/** The stored approvals of those hooks. A review does not show them, and must keep them. */
export const approvalsOutsideMode = (snapshot: Snapshot, stored: ReadonlySet<unknown>) =>
  Effect.gen(function* () {
    const hidden = (yield* hooksNotLoaded(snapshot)).filter(({ source }) => rulesOfScope(source).needsTrust)
    return (yield* approvalsOf(hidden, stored)).flatMap(({ digest, approved }) => (approved ? [digest] : []))
  })
