/** The events of every file, in the order of the add menu. */
export const BASE_EVENTS = [
  "PreToolUse",
  "PostToolUse",
  "SessionStart",
  "SessionEnd",
  "UserPromptSubmit",
  "BeforeAgentStart",
  "TurnStart",
  "Stop",
  "PermissionRequest",
  "Notification",
  "PreCompact",
  "PostCompact",
  "SubagentStart",
  "SubagentStop",
] as const

export const EVENT_NAMES = [
  ...BASE_EVENTS,
  "PostToolUseFailure",
  "StopFailure",
  "PostToolBatch",
  "ConfigChange",
  "CwdChanged",
] as const

export type EventName = (typeof EVENT_NAMES)[number]

/** Claude Code's events for which zot has no counterpart. */
const FOREIGN_EVENTS = `UserPromptExpansion InstructionsLoaded PermissionDenied
  PreSkillShellCommand Interrupt Setup PreModelSwitch PostModelSwitch TaskCreated TaskCompleted TeammateIdle Elicitation
  ElicitationResult FileChanged DirectoryAdded WorktreeCreate WorktreeRemove MessageDisplay`

export const eventNamed = (text: string): EventName | undefined =>
  EVENT_NAMES.find((name) => name.toLowerCase() === text.trim().toLowerCase())

export const isForeignEvent = (text: string): boolean =>
  FOREIGN_EVENTS.toLowerCase().split(/\s+/).includes(text.toLowerCase())
