import { EVENTS } from "./events.js"

export type EventName = keyof typeof EVENTS

export const EVENT_NAMES = Object.keys(EVENTS) as ReadonlyArray<EventName>

/** The events of every file, in the order of the add menu. */
export const BASE_EVENTS = EVENT_NAMES.filter((name) => EVENTS[name].only !== "claude")

/** Claude Code's events for which zot has no counterpart. */
const FOREIGN_EVENTS = `UserPromptExpansion InstructionsLoaded PermissionDenied
  PreSkillShellCommand Interrupt Setup PreModelSwitch PostModelSwitch TaskCreated TaskCompleted TeammateIdle Elicitation
  ElicitationResult FileChanged DirectoryAdded WorktreeCreate WorktreeRemove MessageDisplay`

export const eventNamed = (text: string): EventName | undefined =>
  EVENT_NAMES.find((name) => name.toLowerCase() === text.trim().toLowerCase())

export const isForeignEvent = (text: string): boolean =>
  FOREIGN_EVENTS.toLowerCase().split(/\s+/).includes(text.toLowerCase())
