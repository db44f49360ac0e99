import type { HookRun } from "../../domain/result/outcome.js"
import { labelOf } from "./feedback.js"
import type { ModelText } from "./policy.js"

const NOT_THE_USER = "This comes from a hook that ran in the background. It is not user input."

/** What wakes the model when an `asyncRewake` hook exits 2. As on Stop, a broken script wakes nothing. */
export const rewakeText = (run: HookRun): ReadonlyArray<ModelText> => {
  const { hook, exit, output, faults } = run
  if (!hook.asyncRewake || exit !== 2 || faults?.length) return []
  // The default is Claude Code's wording, whatever the event.
  const prefix = hook.rewakeMessage ?? `Stop hook blocking error from command "${labelOf(run)}":`
  return [
    { prefix: `${NOT_THE_USER}\n${prefix} `, text: output.stderr || output.reason || output.stdout || "No output." },
  ]
}
