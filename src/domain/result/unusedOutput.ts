import { MODES } from "../hook/modes.js"
import type { HookRun } from "./outcome.js"

/** Claude Code acts on these, and zot has no way to. */
const NEVER_USED = ["terminalSequence", "initialUserMessage", "sessionTitle", "watchPaths", "reloadSkills"]
const NEEDS_MODE = ["updatedToolOutput", "updatedMCPToolOutput", "additionalContext"]

/** A valid part of a hook's output that has no effect here. Completes "The hook …". */
export const unusedOutput = ({ hook, output: { json, specific } }: HookRun) => {
  const isGiven = (key: string) => Boolean(specific[key] ?? json[key])
  const needsMode = MODES[hook.mode].readsOutput ? undefined : NEEDS_MODE.find(isGiven)
  if (needsMode !== undefined) {
    const how =
      hook.source.family === "claude" ? "Switch with /hooks mode claude" : "Move the hook to .claude/settings.json too"
    // A replaced result is often a redaction.
    const level = needsMode === "additionalContext" ? "info" : "warn"
    return { level, text: `printed ${needsMode}, which reaches the model only in mode claude. ${how}` } as const
  }
  const never = NEVER_USED.find(isGiven)
  return never && ({ level: "info", text: `printed ${never}, which has no effect in zot` } as const)
}
