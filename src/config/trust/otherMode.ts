import * as Effect from "effect/Effect"
import type { Settings } from "../../domain/hook/settings.js"
import { HookHandlers } from "../../handlers/HookHandlers.js"
import { Project } from "../../shared/Project.js"
import { Options } from "../Options.js"
import { hooksInFiles, type Policy } from "../policy.js"
import { resolveHooks } from "../resolve/resolveHooks.js"
import { countsInModeClaude } from "../resolve/switches.js"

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
