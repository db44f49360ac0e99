import { AGENT_TYPE } from "../claude/session/subagents.js"
import { commonFields, type SessionInfo } from "../domain/event/events.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import { resultTexts, type ZotEvent } from "../domain/event/zotEvent.js"
import type { Source } from "../domain/hook/source.js"
import { isManaged } from "../domain/hook/source.js"
import { type Original, toolError, toolResponse } from "../domain/tool/response.js"
import { claudeInput } from "../domain/tool/spelling.js"
import { claudeNames, type ToolCall } from "../domain/tool/tools.js"
import { type JsonObject, objectOr } from "../shared/json.js"

export type StartSource = "startup" | "resume" | "compact" | "clear"

/** What Claude's payloads hold and zot's events do not. */
export interface PayloadInfo extends SessionInfo {
  /** `transcript_path` and the like, which every payload gets. */
  readonly common: JsonObject
  /** Set in a sub-agent's process. */
  readonly agentId?: string
  readonly source?: StartSource
  readonly stopHookActive?: boolean
  readonly lastMessage?: string
  readonly original?: Original
  readonly durationMs?: number
}

type EventFields = Pick<HookEvent, "name" | "fields"> & Partial<HookEvent>

/** The first is the payload's value. zot does not tell the others apart from it, so they match too. */
const END_REASONS: Readonly<Record<string, ReadonlyArray<string>>> = {
  shutdown: ["other", "prompt_input_exit"],
  session_switch: ["clear", "resume"],
}
const TRIGGERS = ["auto", "manual"]

const ERROR_KINDS: ReadonlyArray<readonly [string, RegExp]> = [
  ["billing_error", /\b402\b|billing|quota|credit/i],
  ["rate_limit", /\b429\b|rate.?limit/i],
  ["authentication_failed", /\b40[13]\b|unauthori[sz]ed|authenticat|api.key/i],
  ["server_error", /\b5\d\d\b|overloaded|server error|unavailable|timeout|connection/i],
  ["invalid_request", /\b4\d\d\b|invalid/i],
]

export const errorKind = (text = ""): string => ERROR_KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? "unknown"

const permission_mode = "default"

export const notification = (notification_type: string, message: string): EventFields => ({
  name: "Notification",
  call: undefined,
  subjects: [notification_type],
  fields: { message, notification_type },
})

const eventFields = (
  zotEvent: ZotEvent,
  payloadInfo: PayloadInfo,
  { call, cwd }: ReturnType<typeof commonFields>,
): ReadonlyArray<EventFields> => {
  const stopping = { stop_hook_active: payloadInfo.stopHookActive ?? false, permission_mode }
  const last_assistant_message = payloadInfo.lastMessage ?? ""
  const { agentId } = payloadInfo
  const aboutAgent = agentId && { subjects: [AGENT_TYPE, agentId], childSession: agentId }
  switch (zotEvent.event) {
    case "session_start": {
      if (aboutAgent) return [{ name: "SubagentStart", ...aboutAgent, fields: {} }]
      const source = payloadInfo.source ?? "startup"
      return [{ name: "SessionStart", subjects: [source], fields: { source } }]
    }
    case "session_end": {
      if (aboutAgent) return []
      const subjects = END_REASONS[zotEvent.reason ?? ""] ?? ["other"]
      return [{ name: "SessionEnd", subjects, fields: { reason: subjects[0] } }]
    }
    case "user_prompt_submit":
      return [{ name: "UserPromptSubmit", canBlock: true, fields: { prompt: zotEvent.text ?? "", permission_mode } }]
    case "tool_result": {
      if (
        call === undefined ||
        zotEvent.status === "blocked" ||
        (zotEvent.status === "cancelled" && !zotEvent.executed)
      )
        return []
      const text = resultTexts(zotEvent).join("\n")
      const result = objectOr(zotEvent.result)
      const common = { permission_mode, duration_ms: payloadInfo.durationMs ?? 0 }
      if ((zotEvent.status ?? (result.is_error ? "failed" : "completed")) === "completed") {
        const tool_response = toolResponse(call, result, text, cwd, payloadInfo.original)
        return [{ name: "PostToolUse", canBlock: true, fields: { ...common, tool_response } }]
      }
      const fields = { ...common, error: toolError(call, text), is_interrupt: zotEvent.status === "cancelled" }
      return [{ name: "PostToolUseFailure", canBlock: true, fields }]
    }
    case "turn_end": {
      if (zotEvent.stop === "end" || zotEvent.stop === "length") {
        const fields = { ...stopping, last_assistant_message, background_tasks: [], session_crons: [] }
        if (!aboutAgent) return [{ name: "Stop", canBlock: true, fields }]
        const agent_transcript_path = payloadInfo.common.transcript_path
        return [{ name: "SubagentStop", canBlock: true, ...aboutAgent, fields: { ...fields, agent_transcript_path } }]
      }
      const error = errorKind(zotEvent.error)
      const fields = { error, error_details: zotEvent.error, last_assistant_message }
      return zotEvent.stop === "error" ? [{ name: "StopFailure", subjects: [error], fields }] : []
    }
    case "tool_confirmation_requested":
      return [
        { name: "PermissionRequest", fields: { permission_mode, permission_suggestions: [] } },
        notification("permission_prompt", `zot needs your permission to use ${claudeNames(zotEvent.tool_name)[0]}`),
      ]
    case "pre_compact":
      return [{ name: "PreCompact", subjects: TRIGGERS, fields: { trigger: "auto", custom_instructions: "" } }]
    case "post_compact":
      return compactionSucceeded(zotEvent)
        ? [{ name: "PostCompact", subjects: TRIGGERS, fields: { trigger: "auto", compact_summary: "" } }]
        : []
    case "subagent_start":
    case "subagent_stop": {
      const agent = { agent_id: zotEvent.agent_id, agent_type: zotEvent.name ?? "" }
      const about = { subjects: [agent.agent_type, AGENT_TYPE], childSession: zotEvent.agent_id || undefined }
      if (zotEvent.event === "subagent_start") return [{ name: "SubagentStart", ...about, fields: agent }]
      const fields = {
        ...agent,
        stop_hook_active: false,
        permission_mode,
        agent_transcript_path: "",
        last_assistant_message: "",
      }
      return [{ name: "SubagentStop", ...about, fields }]
    }
    default:
      return []
  }
}

export const compactionSucceeded = ({
  status,
  error,
}: {
  readonly status?: string
  readonly error?: string
}): boolean => !error && status !== "failed" && status !== "cancelled"

/** zot reports Esc during an interception as an error. */
export const isCancellation = ({ stop, error = "" }: { readonly stop?: string; readonly error?: string }): boolean =>
  stop === "aborted" || (stop === "error" && /\bcontext canceled\b/.test(error))

export const withCommonFields = (zotEvent: ZotEvent, payloadInfo: PayloadInfo, event: EventFields): HookEvent => ({
  mode: "claude",
  ...commonFields(zotEvent, payloadInfo),
  ...event,
  fields: { ...payloadInfo.common, ...(zotEvent.session_id && { session_id: zotEvent.session_id }), ...event.fields },
})

/** The events that a zot event raises in mode `claude`. When each is due is the caller's business. */
export const claudeEvents = (zotEvent: ZotEvent, payloadInfo: PayloadInfo): ReadonlyArray<HookEvent> =>
  eventFields(zotEvent, payloadInfo, commonFields(zotEvent, payloadInfo)).map((event) =>
    withCommonFields(zotEvent, payloadInfo, event),
  )

// The events below come from no single event of zot's.

const ownEvent = ({ sessionId, cwd, common }: PayloadInfo, event: EventFields): HookEvent => ({
  mode: "claude",
  sessionId,
  cwd,
  ...event,
  fields: { ...common, ...event.fields },
})

/** Each call comes with its result, as the model gets it. */
export const postToolBatch = (
  payloadInfo: PayloadInfo,
  calls: ReadonlyArray<readonly [ToolCall, string]>,
): HookEvent => {
  const tool_calls = calls.map(([call, tool_response]) => ({
    tool_name: claudeNames(call.name)[0],
    tool_input: claudeInput(call, payloadInfo.cwd),
    tool_use_id: call.id,
    tool_response,
  }))
  return ownEvent(payloadInfo, { name: "PostToolBatch", canBlock: true, fields: { permission_mode, tool_calls } })
}

export const configChange = (payloadInfo: PayloadInfo, { path, scope }: Source): HookEvent => {
  const managed = isManaged({ scope })
  const ofProject = path.endsWith("settings.local.json") ? "local_settings" : "project_settings"
  const source = managed ? "policy_settings" : scope === "user" ? "user_settings" : ofProject
  const fields = { source, file_path: path }
  return ownEvent(payloadInfo, { name: "ConfigChange", canBlock: !managed, subjects: [source], fields })
}

export const cwdChanged = (payloadInfo: PayloadInfo, old_cwd: string): HookEvent =>
  ownEvent(payloadInfo, {
    name: "CwdChanged",
    directory: payloadInfo.cwd,
    fields: { old_cwd, new_cwd: payloadInfo.cwd },
  })
