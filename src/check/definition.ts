import { EVENTS } from "../domain/event/events.js"
import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import type { LoadedHook } from "../domain/hook/hook.js"
import { parseRule, ruleNames } from "../domain/match/condition.js"
import { isValidMatcher, matchesEverything, matchTool, matchValue } from "../domain/match/matcher.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { nearest } from "../shared/nearest.js"
import { excerpt } from "../shared/text.js"

const ZOT_NAMES = [...TOOLS.keys()]
const CLAUDE_NAMES = ZOT_NAMES.flatMap(claudeNames)
const DEADLINE_SECONDS = 4.7

const toolMatcher = ({ matcher, source, event, mode }: LoadedHook): Finding | undefined => {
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
  if (isKnown || matcher.includes("mcp_")) return undefined
  if (event === "Notification") {
    if (mode === "claude" || matchValue(matcher, false, [""])) return undefined
    if (/_(prompt|success|dialog)/.test(matcher))
      return note("needs-claude-mode", `The matcher ${shown} names a kind of notification.`, "Use mode claude for it.")
  }
  const capital = /[A-Z]/.test(matcher)
  const closest = nearest(matcher.replace(/[^\w]/g, ""), capital ? CLAUDE_NAMES : ZOT_NAMES)
  const hint = /MultiEdit/.test(matcher)
    ? "Use Edit."
    : closest.edits <= 2
      ? `Did you mean ${closest.name}?`
      : undefined
  // An extension can add a tool, whose name is most likely in lower case.
  const severity = capital || hint || !/[a-z]/.test(matcher) ? error : warning
  const fix = hint ?? `zot's tools are ${ZOT_NAMES.join(", ")}, and those that extensions add.`
  return severity("unknown-tool", `The matcher ${shown} matches no known tool.`, fix)
}

const otherMatcher = ({ matcher, event, mode, source }: LoadedHook): Finding | undefined => {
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

const condition = ({ condition, event, matcher, source }: LoadedHook): Finding | undefined => {
  if (condition === undefined) return undefined
  const never = (why: string, fix: string) => error("bad-condition", `This hook never runs: ${why}.`, fix)
  if (!EVENTS[event].hasTool) return never(`"if" tests a tool call, and ${event} has none`, 'Remove "if".')
  const rule = parseRule(condition)
  if (rule === undefined || /\)\s*[|,]\s*[A-Z]\w*\(/.test(condition))
    return never('"if" is not one rule', "Write one rule, such as Bash(git *), for each handler.")
  if (rule.tool.startsWith("mcp__")) return undefined
  const tool = ZOT_NAMES.find((name) => ruleNames(rule, name))
  if (tool === undefined && (TOOLS.has(rule.tool) || /^[A-Z]/.test(rule.tool)))
    return never(`"if" names the unknown tool ${rule.tool}`, `Did you mean ${nearest(rule.tool, CLAUDE_NAMES).name}?`)
  if (tool !== undefined && isValidMatcher(matcher) && !matchTool(matcher, source.family, tool))
    return never(`"if" is about ${rule.tool}, which the matcher leaves out`, "Change one of them.")
  if (tool !== "bash" && /\{[^{}]*,[^{}]*\}/.test(rule.specifier))
    return error("bad-condition", 'Braces are not expanded in "if".', "Write one handler for each pattern.")
  return undefined
}

export const diagnoseTimeout = ({ timeoutSeconds: seconds, event, async }: LoadedHook): Finding | undefined => {
  if (seconds === undefined) return undefined
  if (seconds >= 1000 && seconds % 500 === 0 && seconds % 1800 !== 0) {
    const cause = `The timeout ${seconds} looks like milliseconds, but it is in seconds.`
    return warning("timeout-in-milliseconds", cause, `Write "timeout": ${seconds / 1000}.`)
  }
  if (seconds <= DEADLINE_SECONDS || async || !EVENTS[event].intercepts) return undefined
  const cause = `zot's deadline cuts this timeout of ${seconds} s short, to under ${DEADLINE_SECONDS} s.`
  return note("timeout-cut-short", cause, 'Keep the hook quick, or add "onFailure": "block".')
}

const cannotAct = ({ async, event }: LoadedHook): Finding | undefined =>
  async && event === "PreToolUse"
    ? note("async-guard", "An async hook cannot block or rewrite a call.", 'Remove "async" if this is a guard.')
    : undefined

/** What is wrong with a hook, judged by its definition alone. */
export const diagnoseDefinition = (hook: LoadedHook): ReadonlyArray<Finding> => {
  const checkMatcher = EVENTS[hook.event].hasTool ? toolMatcher : otherMatcher
  const matcher = matchesEverything(hook.matcher) ? undefined : checkMatcher(hook)
  return [matcher, matcher ? undefined : condition(hook), diagnoseTimeout(hook), cannotAct(hook)].flatMap(
    (found) => found ?? [],
  )
}
