import type { JsonObject } from "../../shared/json.js";
interface EventSpec {
    readonly summary: string;
    readonly hasTool?: true;
    /** zot waits for the answer, within its deadline. */
    readonly intercepts?: true;
    /** Set when the event exists in one mode only. */
    readonly only?: "zot" | "claude";
    /** How a hook that was written for Claude Code acts differently in mode `zot`. */
    readonly differs?: string;
    /** The frame that `run` makes up. */
    readonly sample: JsonObject;
}
declare const TABLE: {
    PreToolUse: {
        summary: string;
        hasTool: true;
        intercepts: true;
        sample: {
            event: string;
        };
    };
    PostToolUse: {
        summary: string;
        hasTool: true;
        differs: string;
        sample: {
            event: string;
            status: string;
            executed: boolean;
            result: {
                content: {
                    type: string;
                    text: string;
                }[];
                is_error: boolean;
            };
        };
    };
    SessionStart: {
        summary: string;
        differs: string;
        sample: {
            event: string;
        };
    };
    SessionEnd: {
        summary: string;
        sample: {
            event: string;
            reason: string;
        };
    };
    UserPromptSubmit: {
        summary: string;
        differs: string;
        sample: {
            event: string;
            text: string;
        };
    };
    BeforeAgentStart: {
        summary: string;
        intercepts: true;
        only: "zot";
        sample: {
            system_prompt: string;
            agent_run_id: string;
            provider: string;
            model: string;
        };
    };
    TurnStart: {
        summary: string;
        only: "zot";
        sample: {
            event: string;
            step: number;
        };
    };
    Stop: {
        summary: string;
        differs: string;
        sample: {
            event: string;
            stop: string;
        };
    };
    PermissionRequest: {
        summary: string;
        hasTool: true;
        differs: string;
        sample: {
            event: string;
            tool_preview: string;
        };
    };
    Notification: {
        summary: string;
        hasTool: true;
        differs: string;
        sample: {
            event: string;
            text: string;
        };
    };
    PreCompact: {
        summary: string;
        sample: {
            compaction_id: string;
            message_count: number;
            token_estimate: number;
            event: string;
        };
    };
    PostCompact: {
        summary: string;
        sample: {
            status: string;
            compaction_id: string;
            message_count: number;
            token_estimate: number;
            event: string;
        };
    };
    SubagentStart: {
        summary: string;
        sample: {
            agent_id: string;
            agent_run_id: string;
            name: string;
            event: string;
        };
    };
    SubagentStop: {
        summary: string;
        sample: {
            status: string;
            agent_id: string;
            agent_run_id: string;
            name: string;
            event: string;
        };
    };
    PostToolUseFailure: {
        summary: string;
        hasTool: true;
        only: "claude";
        sample: {
            event: string;
            status: string;
            executed: boolean;
            result: {
                content: {
                    type: string;
                    text: string;
                }[];
                is_error: boolean;
            };
        };
    };
    StopFailure: {
        summary: string;
        only: "claude";
        sample: {
            event: string;
            stop: string;
            error: string;
        };
    };
    PostToolBatch: {
        summary: string;
        only: "claude";
        sample: {
            event: string;
            step: number;
        };
    };
    ConfigChange: {
        summary: string;
        only: "claude";
        sample: {
            event: string;
            step: number;
        };
    };
    CwdChanged: {
        summary: string;
        only: "claude";
        sample: {
            event: string;
        };
    };
};
/** The names, the add menu, `run`, `check` and the JSON Schema all derive from this table. */
export declare const EVENTS: Readonly<Record<keyof typeof TABLE, EventSpec>>;
export {};
