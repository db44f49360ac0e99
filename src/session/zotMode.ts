import type { EventName } from "../domain/event/eventName.js"
import type { ZotEventOf } from "../domain/event/zotEvent.js"
import type { JsonObject } from "../shared/json.js"
import type { ModeTable } from "./facts.js"

const compaction = (it: ZotEventOf<"pre_compact" | "post_compact">) => ({
  compaction_id: it.compaction_id ?? "",
  message_count: it.message_count ?? 0,
  token_estimate: it.token_estimate ?? 0,
})

const subagent = (name: EventName, it: ZotEventOf<"subagent_start" | "subagent_stop">, more: JsonObject = {}) => ({
  name,
  fields: { agent_id: it.agent_id, agent_run_id: it.agent_run_id, agent_name: it.name, ...more },
  childSession: it.agent_id || undefined,
})

/** Mode `zot`: one hook event for each event of zot's. */
export const ZOT_MODE: ModeTable = {
  mode: "zot",
  common: ({ sequence }) => ({ sequence }),
  raises: {
    session_start: () => [{ name: "SessionStart", subjects: ["startup"], fields: {} }],
    session_end: ({ reason = "" }) => [{ name: "SessionEnd", fields: { reason } }],
    user_prompt_submit: ({ text = "", queued, image_count }) => [
      { name: "UserPromptSubmit", fields: { message: text, prompt: text, queued, image_count } },
    ],
    turn_start: ({ step }) => [{ name: "TurnStart", fields: { step } }],
    turn_end: ({ stop = "", error }) => [{ name: "Stop", fields: { stop_reason: stop, error } }],
    assistant_message: ({ text = "" }) => [{ name: "Notification", subjects: [""], fields: { message: text } }],
    tool_call: () => [{ name: "Notification", fields: {} }],
    tool_confirmation_requested: ({ tool_preview = "" }) => [{ name: "PermissionRequest", fields: { tool_preview } }],
    permission_decision: ({ decision, source, stage, reason }) => [
      { name: "PermissionRequest", fields: { decision, source, stage, reason } },
    ],
    tool_result: ({ status, executed = false, tool_args_raw, result = {} }) => {
      const outcome = { tool_status: status, tool_executed: executed, tool_result: result, tool_response: result }
      return [{ name: "PostToolUse", fields: { ...outcome, tool_input_raw: tool_args_raw } }]
    },
    pre_compact: (it) => [{ name: "PreCompact", fields: compaction(it) }],
    post_compact: (it) => [
      {
        name: "PostCompact",
        fields: { ...compaction(it), status: it.status, tool_status: it.status, error: it.error },
      },
    ],
    subagent_start: (it) => [subagent("SubagentStart", it)],
    subagent_stop: (it) => [subagent("SubagentStop", it, { status: it.status, error: it.error })],
  },
}
