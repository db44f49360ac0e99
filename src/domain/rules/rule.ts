import type { JsonObject } from "../../shared/json.js"
import type { Source } from "../hook/source.js"
import { fitsWildcard, fullNames } from "../match/wildcard.js"
import { claudeInput } from "../tool/spelling.js"
import { claudeNames, TOOLS, type ToolCall } from "../tool/tools.js"
import { commandPattern, fitsText, type LinePattern, linePattern } from "./commandPattern.js"

/** A rule as its file states it. */
export interface RuleEntry {
  readonly kind: "deny" | "ask"
  readonly text: string
  readonly source: Source
  readonly line: number
  /** Replaces the standard sentence. */
  readonly reason?: string
  /** Rules for the commands and paths that this one leaves alone. */
  readonly except?: ReadonlyArray<string>
  /** It holds only for paths inside this folder, and for commands that run in it. */
  readonly within?: string
  /** It is about where the file tools or the shell may go, or it stops only what prints a file, as a .claudeignore does. */
  readonly only?: "files" | "shell" | "printing"
}

/** What a rule's text means. */
export interface Rule {
  /** `unused`: the tool takes nothing of this form in its parentheses. `malformed` and `empty` rules name no tool. */
  readonly kind: "tool" | "command" | "path" | "argument" | "unused" | "malformed" | "empty"
  /** zot's name for a tool that zot has, and otherwise as written. */
  readonly tool: string
  readonly pattern: string
  /** The argument that the pattern is for. */
  readonly name?: string
  /** The pattern of a rule for commands. */
  readonly line?: LinePattern
}

const knownTool = (name: string): string => {
  const isNamed = (zot: string) => [zot, ...claudeNames(zot)].some((one) => one.toLowerCase() === name.toLowerCase())
  return [...TOOLS.keys()].find(isNamed) ?? name
}

/** A command or a path can look like `name:value` too, so for these tools only some names count. */
const SHELL_ARGUMENT = /^(timeout|run_in_background|description|dangerouslyDisableSandbox):(?!\*$)/
const FILE_ARGUMENT = /^(offset|limit|replace_all):/

const withContent = (tool: string, pattern: string): Rule => {
  const [, name, value = ""] = /^(\w+) ?: ?(.*)$/s.exec(pattern) ?? []
  const argument: Rule = name ? { kind: "argument", tool, name, pattern: value } : { kind: "unused", tool, pattern }
  if (tool === "bash" || tool === "powershell") {
    // PowerShell ignores letter case.
    const line = linePattern(tool === "bash" ? pattern : pattern.toLowerCase())
    return SHELL_ARGUMENT.test(pattern) ? argument : { kind: "command", tool, pattern, line }
  }
  if (/^(read|edit|write|multiedit)$/i.test(tool))
    return FILE_ARGUMENT.test(pattern) ? argument : { kind: "path", tool: tool === "read" ? tool : "edit", pattern }
  if (tool === "skill") return { kind: "argument", tool, name: "skill", pattern: pattern.replace(/^\//, "") }
  return tool === "swarm_spawn" && !name ? { kind: "argument", tool, name: "subagent_type", pattern } : argument
}

/** Reads `Tool` or `Tool(content)`, forgiving spaces, letter case and zot's spelling. */
export const readRule = (text: string): Rule => {
  const [, name, content] = /^([\w*.-]+)(?: *\((.*)\))?$/s.exec(text.trim()) ?? []
  if (name === undefined) return { kind: "malformed", tool: "", pattern: "" }
  const tool = knownTool(name)
  const pattern = content?.trim() ?? "*"
  if (pattern === "*") return { kind: "tool", tool, pattern }
  return pattern === "" || pattern === ":*" ? { kind: "empty", tool: "", pattern } : withContent(tool, pattern)
}

export type ReadRule = ReturnType<typeof readEntry>

/** A rule in force, with what its exceptions mean. `excepted` has the patterns of those that name one command. */
export const readEntry = (entry: RuleEntry) => {
  const exceptions = (entry.except ?? []).map(readRule)
  const excepted = exceptions.flatMap(({ line }) => (line?.steps.length === 1 ? [line.whole] : []))
  return { ...readRule(entry.text), entry, exceptions, excepted }
}

/** zot writes `_` for every other character in the name of an MCP server or tool. */
const tidy = (name: string) => name.toLowerCase().replace(/[^a-z\d*]/g, "_")

/** Whether the name in a rule, which may hold `*` or be an MCP server, stands for this tool of zot's. */
export const namesTool = (name: string, zotName: string): boolean => {
  if (fullNames(name, zotName).length > 0 || (name === "swarm_spawn" && zotName === "subagent")) return true
  const isServer = name.split("__").length === 2 && !name.endsWith("*")
  if (/^mcp__/i.test(name)) return fitsWildcard(tidy(isServer ? `${name}__*` : name), tidy(zotName))
  if (!name.includes("*")) return tidy(name) === tidy(zotName)
  return [zotName, ...claudeNames(zotName)].some((one) => fitsWildcard(name, one))
}

/** zot's sub-agents have no types, and are what Claude Code starts when it is given none. */
export const AGENT_TYPE = "general-purpose"

export const fitsValue = (pattern: string, value: unknown): boolean => {
  if (value === undefined || typeof value === "object" || typeof value === "function") return false
  // `plugin:*` is meant for all the skills of a plugin.
  const patterns = pattern.endsWith(":*") ? [pattern, `${pattern}*`] : [pattern]
  return patterns.some((one) => fitsText(commandPattern(one), String(value).trim()))
}

/** zot's own tools that reach the resources of the server in their `server` argument. */
export const RESOURCE_TOOL = /^mcp__(read_resource|list_resources|list_resource_templates)$/

/** Whether a rule for a whole tool, or for the value of one argument, stands for this call. */
export const fitsCall = (rule: Rule, call: ToolCall, cwd: string): boolean => {
  if (rule.kind !== "tool" && rule.kind !== "argument") return false
  // zot reads the keys of its own tools in any letter case.
  const servers = Object.entries(call.args).filter(([key]) => RESOURCE_TOOL.test(call.name) && /^server$/iu.test(key))
  const names = [call.name, ...servers.map(([, server]) => call.name.replace("__", () => `__${server}__`))]
  if (!names.some((name) => namesTool(rule.tool, name))) return false
  const values = (): JsonObject => ({ ...call.args, ...claudeInput(call, cwd), subagent_type: AGENT_TYPE })
  return rule.kind === "tool" || fitsValue(rule.pattern, values()[rule.name ?? ""])
}
