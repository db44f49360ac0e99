import type { JsonObject } from "../../shared/json.js"

interface EventSpec {
  readonly summary: string
  readonly hasTool?: true
  /** zot waits for the answer, within its deadline. */
  readonly intercepts?: true
  /** Set when the event exists in one mode only. */
  readonly only?: "zot" | "claude"
  /** How a hook that was written for Claude Code acts differently in mode `zot`. */
  readonly differs?: string
  /** The frame that `run` makes up. */
  readonly sample: JsonObject
}

const NO_CONTEXT = "context does not reach the model"
const result = (text: string, is_error: boolean) => ({ content: [{ type: "text", text }], is_error })
const sampleCompaction = { compaction_id: "compaction-1", message_count: 40, token_estimate: 120_000 }
const sampleAgent = { agent_id: "agent-1", agent_run_id: "run-1", name: "reviewer" }

const TABLE = {
  PreToolUse: {
    summary: "Before a tool runs; can block or rewrite the call",
    hasTool: true,
    intercepts: true,
    sample: { event: "tool_call" },
  },
  PostToolUse: {
    summary: "After a tool call",
    hasTool: true,
    differs: "tool feedback does not reach the model",
    sample: { event: "tool_result", status: "completed", executed: true, result: result("ok", false) },
  },
  SessionStart: {
    summary: "A session starts; can set variables for later hooks",
    differs: NO_CONTEXT,
    sample: { event: "session_start" },
  },
  SessionEnd: {
    summary: "A session ends",
    sample: { event: "session_end", reason: "shutdown" },
  },
  UserPromptSubmit: {
    summary: "A prompt is sent",
    differs: "a prompt cannot be blocked or given context",
    sample: { event: "user_prompt_submit", text: "Explain this project." },
  },
  BeforeAgentStart: {
    summary: "Before the first model call; can replace the system prompt",
    intercepts: true,
    only: "zot",
    sample: { system_prompt: "You are a coding agent.", agent_run_id: "run-1", provider: "openai", model: "gpt-4o" },
  },
  TurnStart: {
    summary: "A model step starts",
    only: "zot",
    sample: { event: "turn_start", step: 1 },
  },
  Stop: {
    summary: "A model step ends",
    differs: "Stop runs after every step and cannot continue the conversation",
    sample: { event: "turn_end", stop: "end" },
  },
  PermissionRequest: {
    summary: "zot asks for, or records, permission for a call",
    hasTool: true,
    differs: "PermissionRequest runs for every permission decision",
    sample: { event: "tool_confirmation_requested", tool_preview: "a made-up call" },
  },
  Notification: {
    summary: "The model proposes a call or sends a message",
    hasTool: true,
    differs: "Notification runs for every message and call",
    sample: { event: "assistant_message", text: "The work is done." },
  },
  PreCompact: {
    summary: "Before the history is compacted",
    sample: { event: "pre_compact", ...sampleCompaction },
  },
  PostCompact: {
    summary: "After the history is compacted",
    sample: { event: "post_compact", ...sampleCompaction, status: "completed" },
  },
  SubagentStart: {
    summary: "A sub-agent starts",
    sample: { event: "subagent_start", ...sampleAgent },
  },
  SubagentStop: {
    summary: "A sub-agent stops",
    sample: { event: "subagent_stop", ...sampleAgent, status: "completed" },
  },
  PostToolUseFailure: {
    summary: "After a tool call that failed",
    hasTool: true,
    only: "claude",
    sample: { event: "tool_result", status: "failed", executed: true, result: result("it failed", true) },
  },
  StopFailure: {
    summary: "A run ends on an error from the provider",
    only: "claude",
    sample: { event: "turn_end", stop: "error", error: "429 rate limit reached" },
  },
  PostToolBatch: {
    summary: "After all the calls of a step, before the next model request",
    only: "claude",
    sample: { event: "turn_start", step: 2 },
  },
  ConfigChange: {
    summary: "A reload finds one of Claude's files changed; can keep the old hooks",
    only: "claude",
    sample: { event: "turn_start", step: 1 },
  },
  CwdChanged: {
    summary: "You change directory in zot",
    only: "claude",
    sample: { event: "session_start" },
  },
} satisfies Record<string, EventSpec>

/** The names, the add menu, `run`, `check` and the JSON Schema all derive from this table. */
export const EVENTS: Readonly<Record<keyof typeof TABLE, EventSpec>> = TABLE
