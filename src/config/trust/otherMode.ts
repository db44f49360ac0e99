import * as Effect from "effect/Effect"
import type { Settings } from "../../domain/hook/settings.js"
import { SCOPES } from "../../domain/hook/source.js"
import { HookHandlers } from "../../handlers/HookHandlers.js"
import { Project } from "../../shared/Project.js"
import { Options } from "../Options.js"
import { hooksInFiles, type Policy } from "../policy.js"
import { resolveHooks } from "../resolve/resolveHooks.js"
import { countsInModeClaude } from "../resolve/switches.js"
import { approvalsOf } from "./approvals.js"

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
export const hooksNotLoaded = (policy: Policy) =>
  Effect.map(Effect.all([Options, HookHandlers, Project]), ([options, handlers, project]) => {
    const loaded = new Set(hooksInFiles(policy).map(({ id }) => id))
    const all = resolveHooks(policy.files.map(switchedOn), { ...options, mode: "claude" }, handlers, project).items
    return all.filter(({ id }) => !loaded.has(id))
  })

/** The stored approvals of those hooks. A review does not show them, and must keep them. */
export const approvalsOutsideMode = (policy: Policy, stored: ReadonlySet<unknown>) =>
  Effect.gen(function* () {
    const hidden = (yield* hooksNotLoaded(policy)).filter(({ source }) => SCOPES[source.scope].needsTrust)
    return (yield* approvalsOf(hidden, stored)).flatMap(({ digest, approved }) => (approved ? [digest] : []))
  })
