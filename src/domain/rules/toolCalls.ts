import { stringOf } from "../../shared/json.js"
import { toolPath } from "../match/links.js"
import { claudeInput } from "../tool/spelling.js"
import { SENDING_TOOLS, type ToolCall } from "../tool/tools.js"
import { commandPattern, fitsText } from "./commandPattern.js"
import type { RuleEntry } from "./rule.js"

/** How a call uses a file. The `edit` and `write` tools `change` it; a shell command may only `write` it. */
export type Access = "read" | "write" | "change"

/** As in Claude Code, what may not be read may not be changed by the file tools either. */
export const appliesToAccess = (tool: string, kind: RuleEntry["kind"], access: Access): boolean =>
  tool === "read" ? access === "read" || (access === "change" && kind === "deny") : tool === "edit" && access !== "read"

/** The tools that take a `path`. */
export const FILE_TOOLS: ReadonlyMap<string, Access> = new Map<string, Access>([
  ["read", "read"],
  ["glob", "read"],
  ...SENDING_TOOLS.map((name) => [name, "read"] as const),
  ["write", "change"],
  ["edit", "change"],
])

/** The file that a call opens, or the directory that a `glob` is aimed at. */
export const pathOf = ({ name, args }: ToolCall, cwd: string): string | undefined => {
  const path = stringOf(args.path)
  if (name !== "glob") return path === undefined ? undefined : toolPath(cwd, path)
  const [directories = ""] = /^[^*?[{]*\//.exec(stringOf(args.pattern) ?? "") ?? []
  return toolPath(toolPath(cwd, path ?? "."), directories)
}

/** zot's sub-agents have no types, and are what Claude Code starts when it is given none. */
export const AGENT_TYPE = "general-purpose"

/** A call's arguments under the names of both spellings. */
export const argumentsOf = (call: ToolCall, cwd: string): ReadonlyMap<string, unknown> => {
  const implied = call.name === "swarm_spawn" ? { subagent_type: AGENT_TYPE } : {}
  return new Map(Object.entries({ ...call.args, ...claudeInput(call, cwd), ...implied }))
}

export const fitsValue = (pattern: string, value: unknown): boolean => {
  if (value === undefined || typeof value === "object") return false
  // `plugin:*` is meant for all the skills of a plugin.
  const patterns = pattern.endsWith(":*") ? [pattern, `${pattern}*`] : [pattern]
  return patterns.some((one) => fitsText(commandPattern(one), String(value).trim()))
}
