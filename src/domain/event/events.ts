import type { JsonObject } from "../../shared/json.js"
import type { Mode } from "../hook/hook.js"
import { canonicalArguments } from "../tool/arguments.js"
import type { ToolCall } from "../tool/tools.js"
import { EVENT_NAMES, type EventName } from "./eventName.js"
import type { HookEvent } from "./hookEvent.js"
import type { ZotEvent, ZotEventName, ZotEventOf } from "./zotEvent.js"

type EventFields = Pick<HookEvent, "fields" | "subjects" | "childSession">

interface EventSpec {
  readonly summary: string
  readonly hasTool?: true
  /** Set when the event exists in one mode only. */
  readonly only?: Mode
  /** The interception that raises it. */
  readonly intercepts?: "tool_call" | "before_agent_start"
  /** The zot events that raise it in mode `zot`, and the payload that each gives. */
  readonly from?: { readonly [Name in ZotEventName]?: (zotEvent: ZotEventOf<Name>) => EventFields }
  /** How a hook that was written for Claude Code acts differently in mode `zot`. */
  readonly differs?: string
  /** The frame that `run` makes up. */
  readonly sample: JsonObject
}

const NO_CONTEXT = "context does not reach the model"
const result = (text: string, is_error: boolean) => ({ content: [{ type: "text", text }], is_error })
const sampleCompaction = { compaction_id: "compaction-1", message_count: 40, token_estimate: 120_000 }
const sampleAgent = { agent_id: "agent-1", agent_run_id: "run-1", name: "reviewer" }

const compaction = (n: ZotEventOf<"pre_compact" | "post_compact">) => ({
  compaction_id: n.compaction_id ?? "",
  message_count: n.message_count ?? 0,
  token_estimate: n.token_estimate ?? 0,
})

const subagent = (n: ZotEventOf<"subagent_start" | "subagent_stop">, more: JsonObject = {}): EventFields => ({
  fields: { agent_id: n.agent_id, agent_run_id: n.agent_run_id, agent_name: n.name, ...more },
  childSession: n.agent_id || undefined,
})

/** Subscriptions, payloads, the add menu, `run`, `check` and the JSON Schema all derive from this table. */
export const EVENTS: Readonly<Record<EventName, EventSpec>> = {
  PreToolUse: {
    summary: "Before a tool runs; can block or rewrite the call",
    hasTool: true,
    intercepts: "tool_call",
    sample: { event: "tool_call" },
  },
  PostToolUse: {
    summary: "After a tool call",
    hasTool: true,
    from: {
      tool_result: (n) => ({
        fields: {
          tool_status: n.status,
          tool_executed: n.executed ?? false,
          tool_input_raw: n.tool_args_raw,
          tool_result: n.result ?? {},
          tool_response: n.result ?? {},
        },
      }),
    },
    differs: "tool feedback does not reach the model",
    sample: { event: "tool_result", status: "completed", executed: true, result: result("ok", false) },
  },
  SessionStart: {
    summary: "A session starts; can set variables for later hooks",
    from: { session_start: () => ({ fields: {}, subjects: ["startup"] }) },
    differs: NO_CONTEXT,
    sample: { event: "session_start" },
  },
  SessionEnd: {
    summary: "A session ends",
    from: { session_end: (n) => ({ fields: { reason: n.reason ?? "" } }) },
    sample: { event: "session_end", reason: "shutdown" },
  },
  UserPromptSubmit: {
    summary: "A prompt is sent",
    from: {
      user_prompt_submit: ({ text = "", queued, image_count }) => ({
        fields: { message: text, prompt: text, queued, image_count },
      }),
    },
    differs: "a prompt cannot be blocked or given context",
    sample: { event: "user_prompt_submit", text: "Explain this project." },
  },
  BeforeAgentStart: {
    summary: "Before the first model call; can replace the system prompt",
    only: "zot",
    intercepts: "before_agent_start",
    sample: { system_prompt: "You are a coding agent.", agent_run_id: "run-1", provider: "openai", model: "gpt-4o" },
  },
  TurnStart: {
    summary: "A model step starts",
    only: "zot",
    from: { turn_start: (n) => ({ fields: { step: n.step } }) },
    sample: { event: "turn_start", step: 1 },
  },
  Stop: {
    summary: "A model step ends",
    from: { turn_end: (n) => ({ fields: { stop_reason: n.stop ?? "", error: n.error } }) },
    differs: "Stop runs after every step and cannot continue the conversation",
    sample: { event: "turn_end", stop: "end" },
  },
  PermissionRequest: {
    summary: "zot asks for, or records, permission for a call",
    hasTool: true,
    from: {
      tool_confirmation_requested: (n) => ({ fields: { tool_preview: n.tool_preview ?? "" } }),
      permission_decision: ({ decision, source, stage, reason }) => ({ fields: { decision, source, stage, reason } }),
    },
    differs: "PermissionRequest runs for every permission decision",
    sample: { event: "tool_confirmation_requested", tool_preview: "a made-up call" },
  },
  Notification: {
    summary: "The model proposes a call or sends a message",
    hasTool: true,
    from: {
      tool_call: () => ({ fields: {} }),
      assistant_message: (n) => ({ fields: { message: n.text ?? "" }, subjects: [""] }),
    },
    differs: "Notification runs for every message and call",
    sample: { event: "assistant_message", text: "The work is done." },
  },
  PreCompact: {
    summary: "Before the history is compacted",
    from: { pre_compact: (n) => ({ fields: compaction(n) }) },
    sample: { event: "pre_compact", ...sampleCompaction },
  },
  PostCompact: {
    summary: "After the history is compacted",
    from: {
      post_compact: (n) => ({ fields: { ...compaction(n), status: n.status, tool_status: n.status, error: n.error } }),
    },
    sample: { event: "post_compact", ...sampleCompaction, status: "completed" },
  },
  SubagentStart: {
    summary: "A sub-agent starts",
    from: { subagent_start: (n) => subagent(n) },
    sample: { event: "subagent_start", ...sampleAgent },
  },
  SubagentStop: {
    summary: "A sub-agent stops",
    from: { subagent_stop: (n) => subagent(n, { status: n.status, error: n.error }) },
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
}

const RAISES = new Map(EVENT_NAMES.flatMap((name) => Object.keys(EVENTS[name].from ?? {}).map((from) => [from, name])))

export const SUBSCRIBED_EVENTS = [...RAISES.keys()]
export const INTERCEPTIONS = EVENT_NAMES.flatMap((name) => EVENTS[name].intercepts ?? [])

/** What a zot event may leave out and the session knows. */
export interface SessionInfo {
  readonly sessionId: string | undefined
  readonly cwd: string
  /** The arguments of the call that the event is about. */
  readonly args?: JsonObject
}

export const callOf = (zotEvent: ZotEvent, remembered?: JsonObject): ToolCall | undefined => {
  if (!("tool_name" in zotEvent)) return undefined
  const raw = "tool_args" in zotEvent ? zotEvent.tool_args : remembered
  return { id: zotEvent.tool_id, name: zotEvent.tool_name, args: canonicalArguments(zotEvent.tool_name, raw).args }
}

/** The parts of an event that come from a zot event in the same way in both modes. */
export const commonFields = (zotEvent: ZotEvent, sessionInfo: SessionInfo) => ({
  call: callOf(zotEvent, sessionInfo.args),
  sessionId: zotEvent.session_id || sessionInfo.sessionId,
  cwd: zotEvent.cwd || sessionInfo.cwd,
  directory: zotEvent.cwd || undefined,
})

/** The event that a zot event raises in mode `zot`. */
export const eventOf = (zotEvent: ZotEvent, sessionInfo: SessionInfo): HookEvent => {
  const name = RAISES.get(zotEvent.event) as EventName
  const describe = EVENTS[name].from?.[zotEvent.event] as (zotEvent: ZotEvent) => EventFields
  const { fields, ...rest } = describe(zotEvent)
  return {
    name,
    mode: "zot",
    ...commonFields(zotEvent, sessionInfo),
    ...rest,
    fields: { sequence: zotEvent.sequence, ...fields },
  }
}
