import { claudeNames, TOOLS, type ToolCall } from "../tool/tools.js"
import { commandMayFit } from "./commandCondition.js"
import { toolPath } from "./links.js"
import { type Places, pathMayFit } from "./pathCondition.js"
import { fitsWildcard } from "./wildcard.js"

export interface Rule {
  readonly tool: string
  readonly specifier: string
}

/** Reads `Tool` or `Tool(specifier)`. */
export const parseRule = (text: string): Rule | undefined => {
  const [, tool, specifier = ""] = /^([\w*-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? []
  return tool === undefined ? undefined : { tool, specifier }
}

export const ruleNames = ({ tool }: Rule, zotName: string): boolean => {
  if (!tool.startsWith("mcp__")) return claudeNames(zotName).includes(tool)
  return [tool, tool.replaceAll("-", "_")].some(
    (name) => fitsWildcard(name, zotName) || zotName.startsWith(`${name}__`),
  )
}

/** Whether a hook with this `if` rule runs for the call. When unsure, it does. */
export const conditionHolds = (condition: string | undefined, call: ToolCall | undefined, places: Places): boolean => {
  if (condition === undefined) return true
  const rule = parseRule(condition)
  if (call === undefined || rule === undefined || !ruleNames(rule, call.name)) return false
  if (rule.specifier === "" || rule.specifier === "*") return true
  const { command, path } = call.args
  try {
    if (call.name === "bash" && typeof command === "string") return commandMayFit(rule.specifier, call.args, command)
    if (TOOLS.get(call.name)?.args.path?.kind === "file" && typeof path === "string")
      return pathMayFit(rule.specifier, toolPath(places.cwd, path), places)
  } catch {
    // The pattern library rejects some rules, such as one with a backward range.
  }
  return true
}
