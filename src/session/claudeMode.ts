import { resultTexts } from "../domain/event/zotEvent.js"
import { isManaged } from "../domain/hook/source.js"
import { toolError, toolResponse } from "../domain/tool/response.js"
import { claudeInput } from "../domain/tool/spelling.js"
import { claudeNames } from "../domain/tool/tools.js"
import { objectOr } from "../shared/json.js"
import type { ModeTable, Raised } from "./facts.js"

/** zot's sub-agents have no types. This is Claude Code's name for one that has every tool. */
export const AGENT_TYPE = "general-purpose"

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

export const compactionSucceeded = (ended: { readonly status?: string; readonly error?: string }): boolean =>
  !ended.error && ended.status !== "failed" && ended.status !== "cancelled"

const permission_mode = "default"

const notification = (notification_type: string, message: string): Raised => ({
  name: "Notification",
  call: undefined,
  subjects: [notification_type],
  fields: { message, notification_type },
})

const aboutAgent = (id: string | undefined, name = id ?? "") => ({
  subjects: [AGENT_TYPE, name],
  childSession: id || undefined,
})

/** Mode `claude`: Claude Code's events, at its moments and with its payloads. */
export const CLAUDE_MODE: ModeTable = {
  mode: "claude",
  common: ({ session_id }, { common }) => ({ ...common, ...(session_id && { session_id }) }),
  raises: {
    session_start: (_, { agentId, source = "startup" }) => [
      agentId
        ? { name: "SubagentStart", ...aboutAgent(agentId), fields: {} }
        : { name: "SessionStart", subjects: [source], fields: { source } },
    ],
    session_end: ({ reason = "" }, { agentId }) => {
      const subjects = END_REASONS[reason] ?? ["other"]
      return agentId ? [] : [{ name: "SessionEnd", subjects, fields: { reason: subjects[0] } }]
    },
    user_prompt_submit: ({ text = "" }) => [
      { name: "UserPromptSubmit", canBlock: true, fields: { prompt: text, permission_mode } },
    ],
    tool_confirmation_requested: ({ tool_name }) => [
      { name: "PermissionRequest", fields: { permission_mode, permission_suggestions: [] } },
      notification("permission_prompt", `zot needs your permission to use ${claudeNames(tool_name)[0]}`),
    ],
    tool_result: (fact, { call, cwd, original, durationMs = 0 }) => {
      const [text, result] = [resultTexts(fact).join("\n"), objectOr(fact.result)]
      const { status = result.is_error ? "failed" : "completed" } = fact
      if (call === undefined || status === "blocked" || (status === "cancelled" && !fact.executed)) return []
      const common = { permission_mode, duration_ms: durationMs }
      if (status === "completed") {
        const tool_response = toolResponse(call, result, text, cwd, original)
        return [{ name: "PostToolUse", canBlock: true, fields: { ...common, tool_response } }]
      }
      const fields = { ...common, error: toolError(call, text), is_interrupt: status === "cancelled" }
      return [{ name: "PostToolUseFailure", canBlock: true, fields }]
    },
    calls_ended: ({ calls }, { cwd }) => {
      const tool_calls = calls.map(([call, tool_response]) => ({
        tool_name: claudeNames(call.name)[0],
        tool_input: claudeInput(call, cwd),
        tool_use_id: call.id,
        tool_response,
      }))
      return [{ name: "PostToolBatch", canBlock: true, fields: { permission_mode, tool_calls } }]
    },
    run_ended: (_, { agentId, common, stopHookActive = false, lastMessage = "" }) => {
      const ending = { stop_hook_active: stopHookActive, last_assistant_message: lastMessage }
      const fields = { ...ending, permission_mode, background_tasks: [], session_crons: [] }
      if (!agentId) return [{ name: "Stop", canBlock: true, fields }]
      const ofAgent = { ...fields, agent_transcript_path: common.transcript_path }
      return [{ name: "SubagentStop", canBlock: true, ...aboutAgent(agentId), fields: ofAgent }]
    },
    run_failed: ({ error: error_details }, { lastMessage = "" }) => {
      const fields = { error: errorKind(error_details), error_details, last_assistant_message: lastMessage }
      return [{ name: "StopFailure", subjects: [fields.error], fields }]
    },
    idle: () => [notification("idle_prompt", "zot is waiting for your input")],
    pre_compact: () => [
      { name: "PreCompact", subjects: TRIGGERS, fields: { trigger: "auto", custom_instructions: "" } },
    ],
    post_compact: (fact) =>
      compactionSucceeded(fact)
        ? [{ name: "PostCompact", subjects: TRIGGERS, fields: { trigger: "auto", compact_summary: "" } }]
        : [],
    subagent_start: ({ agent_id, name = "" }) => [
      { name: "SubagentStart", ...aboutAgent(agent_id, name), fields: { agent_id, agent_type: name } },
    ],
    subagent_stop: ({ agent_id, name = "" }) => {
      const unknown = { stop_hook_active: false, agent_transcript_path: "", last_assistant_message: "" }
      const fields = { agent_id, agent_type: name, permission_mode, ...unknown }
      return [{ name: "SubagentStop", ...aboutAgent(agent_id, name), fields }]
    },
    settings_changed: ({ source: file }) => {
      const ofProject = /\.local\.json$/.test(file.path) ? "local_settings" : "project_settings"
      const source = isManaged(file) ? "policy_settings" : file.scope === "user" ? "user_settings" : ofProject
      const fields = { source, file_path: file.path }
      return [{ name: "ConfigChange", canBlock: !isManaged(file), subjects: [source], fields }]
    },
    directory_changed: ({ from }, { cwd }) => [
      { name: "CwdChanged", directory: cwd, fields: { old_cwd: from, new_cwd: cwd } },
    ],
  },
}
