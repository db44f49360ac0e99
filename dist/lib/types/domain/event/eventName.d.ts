/** The events of every file, in the order of the add menu. */
export declare const BASE_EVENTS: readonly ["PreToolUse", "PostToolUse", "SessionStart", "SessionEnd", "UserPromptSubmit", "BeforeAgentStart", "TurnStart", "Stop", "PermissionRequest", "Notification", "PreCompact", "PostCompact", "SubagentStart", "SubagentStop"];
export declare const EVENT_NAMES: readonly ["PreToolUse", "PostToolUse", "SessionStart", "SessionEnd", "UserPromptSubmit", "BeforeAgentStart", "TurnStart", "Stop", "PermissionRequest", "Notification", "PreCompact", "PostCompact", "SubagentStart", "SubagentStop", "PostToolUseFailure", "StopFailure", "PostToolBatch", "ConfigChange", "CwdChanged"];
export type EventName = (typeof EVENT_NAMES)[number];
export declare const eventNamed: (text: string) => EventName | undefined;
export declare const isForeignEvent: (text: string) => boolean;
