import { EVENTS } from "../domain/event/events.js"
import { error, type Finding, NO_FIX, note, warning } from "../domain/hook/diagnostic.js"
import type { Hook } from "../domain/hook/hook.js"
import { parseRule } from "../domain/match/condition.js"
import { isValidMatcher, matchesEverything, matchTool, matchValue } from "../domain/match/matcher.js"
import { TOO_SLOW } from "../domain/match/timeLimit.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { excerpt, nearest } from "../shared/text.js"

export const ZOT_NAMES = [...TOOLS.keys()]
export const CLAUDE_NAMES = ZOT_NAMES.flatMap(claudeNames)
const LONG_NAME = "mcp__a_server__with_the_rather_long_name_of_a_tool"

/** Claude Code's tools for which zot has no counterpart. */
export const ABSENT_TOOLS =
  `MultiEdit Grep WebFetch WebSearch NotebookEdit NotebookRead TodoWrite TodoRead ExitPlanMode EnterPlanMode
  AskUserQuestion BashOutput KillShell KillBash LS LSP SlashCommand Monitor TaskCreate TaskUpdate TaskGet TaskList
  TaskOutput TaskStop ToolSearch EnterWorktree ExitWorktree SendMessage TeamCreate TeamDelete CronCreate CronDelete
  CronList ListMcpResourcesTool ReadMcpResourceTool`.split(/\s+/)

export const absentTool = (tool: string): Finding =>
  note(
    "absent-tool",
    `zot has no tool ${tool}, so this hook never runs here.`,
    tool === "MultiEdit" ? "Use Edit." : NO_FIX,
  )

/** A name in `Bash|Wrtie` that matches nothing, while the others hide that. */
const deadChoice = ({ matcher, source }: Hook): Finding | undefined => {
  if (!/[A-Z]/.test(matcher) || !/^[\w ,|()^$-]*$/.test(matcher)) return undefined
  for (const name of matcher.split(/[^\w-]+/)) {
    const dead = (fix: string) => warning("unknown-tool", `"${excerpt(name)}" in the matcher matches no tool.`, fix)
    if (name.split("__").length === 2 && name.startsWith("mcp__") && !/[()^$]/.test(matcher))
      return dead(`Write ${name}__.*.`)
    if (name.length < 3 || ABSENT_TOOLS.includes(name) || CLAUDE_NAMES.includes(name) || ZOT_NAMES.includes(name))
      continue
    const closest = nearest(name, CLAUDE_NAMES)
    const isPart = /[()^$]/.test(matcher) && ZOT_NAMES.some((tool) => matchTool(`(${name})`, source.family, tool))
    if (closest.edits <= 2 && !isPart) return dead(`Did you mean ${closest.name}?`)
  }
  return undefined
}

const toolMatcher = (hook: Hook): Finding | undefined => {
  const { matcher, source, event, mode } = hook
  const shown = `"${excerpt(matcher)}"`
  const isKnown = ZOT_NAMES.some((tool) => matchTool(matcher, source.family, tool))
  const rule = parseRule(matcher)
  if (!isKnown && rule?.specifier && [...CLAUDE_NAMES, ...ZOT_NAMES].includes(rule.tool)) {
    const tool = claudeNames(rule.tool)[0]
    const fix = `Write "matcher": "${tool}", and put "if": "${tool}(${excerpt(rule.specifier)})" on the handler.`
    return error("rule-as-matcher", `The matcher ${shown} is a permission rule, which matches no tool.`, fix)
  }
  if (!isValidMatcher(matcher))
    return error(
      "invalid-matcher",
      `The matcher ${shown} is not a valid regular expression.`,
      "Correct it; .* is any text.",
    )
  if (matchTool(matcher, source.family, LONG_NAME) === TOO_SLOW)
    return error(
      "slow-matcher",
      `The matcher ${shown} takes too long on a long name.`,
      "Avoid a repeated group such as (\\w+)+.",
    )
  if (isKnown || matcher.includes("mcp_")) return deadChoice(hook)
  const absent = ABSENT_TOOLS.find((tool) => /[A-Z]/.test(matcher) && matchValue(matcher, true, [tool]) === true)
  if (absent) return deadChoice(hook) ?? absentTool(absent)
  if (event === "Notification") {
    if (mode === "claude" || matchValue(matcher, false, [""])) return undefined
    if (/_(prompt|success|dialog)/.test(matcher))
      return note("needs-claude-mode", `The matcher ${shown} names a kind of notification.`, "Use mode claude for it.")
  }
  const capital = /[A-Z]/.test(matcher)
  const closest = nearest(matcher.replace(/[^\w]/g, ""), capital ? CLAUDE_NAMES : ZOT_NAMES)
  const hint = closest.edits <= 2 ? `Did you mean ${closest.name}?` : undefined
  // An extension can add a tool, whose name is most likely in lower case.
  const severity = capital || hint || !/[a-z]/.test(matcher) ? error : warning
  const fix = hint ?? `zot's tools are ${ZOT_NAMES.join(", ")}, and those that extensions add.`
  return severity("unknown-tool", `The matcher ${shown} matches no known tool.`, fix)
}

const otherMatcher = ({ matcher, event, mode, source }: Hook): Finding | undefined => {
  const shown = `"${excerpt(matcher)}"`
  if (!isValidMatcher(matcher))
    return (event === "SessionStart" ? error : warning)(
      "invalid-matcher",
      `The matcher ${shown} is not a valid regular expression.`,
      "Correct or remove it.",
    )
  if (event !== "SessionStart") return undefined
  if (matchValue(matcher, mode === "claude", mode === "claude" ? ["startup", "resume", "compact"] : ["startup"]))
    return undefined
  if (source.family === "claude" && mode === "zot" && matchValue(matcher, true, ["resume", "compact"]))
    return note(
      "needs-claude-mode",
      `In mode zot every session is a startup, so ${shown} never matches.`,
      "Use mode claude.",
    )
  const severity = source.family === "claude" && matchValue(matcher, true, ["clear", "fork"]) ? note : error
  return severity(
    "unknown-source",
    `The matcher ${shown} matches no session start in zot.`,
    "Use startup, or remove it.",
  )
}

/** Why a hook's matcher matches nothing, or less than it seems to. */
export const diagnoseMatcher = (hook: Hook): Finding | undefined =>
  matchesEverything(hook.matcher) ? undefined : EVENTS[hook.event].hasTool ? toolMatcher(hook) : otherMatcher(hook)
