import * as Effect from "effect/Effect"
import { rulesOfScope } from "../../domain/hook/scope.js"
import type { Settings } from "../../domain/hook/settings.js"
import { HookHandlers } from "../../handlers/HookHandlers.js"
import { Options } from "../Options.js"
import { resolveHooks } from "../resolveHooks.js"
import { hooksInFiles, type Snapshot } from "../snapshot.js"
import { approvalsOf } from "../trust.js"
import { countsInModeClaude } from "./switches.js"

const inModeClaude = (file: Settings): Settings =>
  file.source.hooksOff === "plugin" || countsInModeClaude(file.source)
    ? { ...file, source: { ...file.source, hooksOff: undefined } }
    : file

/** The stored approvals of the hooks that only mode `claude` runs. A review in mode `zot` does not show them, and must keep them. */
export const approvalsOutsideMode = (snapshot: Snapshot, stored: ReadonlySet<unknown>) =>
  Effect.gen(function* () {
    const [options, handlers] = yield* Effect.all([Options, HookHandlers])
    const shown = new Set(hooksInFiles(snapshot).map(({ id }) => id))
    const all = resolveHooks(snapshot.files.map(inModeClaude), { ...options, mode: "claude" }, handlers).items
    const hidden = all.filter(({ id, source }) => !shown.has(id) && rulesOfScope(source).needsTrust)
    return (yield* approvalsOf(hidden, stored)).flatMap(({ digest, approved }) => (approved ? [digest] : []))
  })
