import { EVENTS } from "./events.js";
export type EventName = keyof typeof EVENTS;
export declare const EVENT_NAMES: ReadonlyArray<EventName>;
/** The events of every file, in the order of the add menu. */
export declare const BASE_EVENTS: ("PreToolUse" | "PostToolUse" | "SessionStart" | "SessionEnd" | "UserPromptSubmit" | "BeforeAgentStart" | "TurnStart" | "Stop" | "PermissionRequest" | "Notification" | "PreCompact" | "PostCompact" | "SubagentStart" | "SubagentStop" | "PostToolUseFailure" | "StopFailure" | "PostToolBatch" | "ConfigChange" | "CwdChanged")[];
export declare const eventNamed: (text: string) => EventName | undefined;
export declare const isForeignEvent: (text: string) => boolean;
