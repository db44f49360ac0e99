import { EVENTS } from "../domain/event/events.js"
import { error, type Finding, NO_FIX, note, USE_MODE_CLAUDE, warning } from "../domain/hook/diagnostic.js"
import type { Hook } from "../domain/hook/hook.js"
import { holdsSeveralRules, parseRule, ruleNames, runsAlways } from "../domain/match/condition.js"
import { isValidMatcher, matchesEverything, matchTool, matchValue } from "../domain/match/matcher.js"
import { TOO_SLOW } from "../domain/match/timeLimit.js"
import { claudeNames, TOOLS } from "../domain/tool/tools.js"
import { excerpt, nearest } from "../shared/text.js"

const ZOT_NAMES = [...TOOLS.keys()]
const CLAUDE_NAMES = ZOT_NAMES.flatMap(claudeNames)
const LONG_NAME = "mcp__a_server__with_the_rather_long_name_of_a_tool"

/** Claude Code's tools for which zot has no counterpart. */
const ABSENT_TOOLS = `MultiEdit Grep WebFetch WebSearch NotebookEdit NotebookRead TodoWrite TodoRead ExitPlanMode
  EnterPlanMode AskUserQuestion BashOutput KillShell KillBash LS LSP SlashCommand Monitor TaskCreate TaskUpdate TaskGet
  TaskList TaskOutput TaskStop ToolSearch EnterWorktree ExitWorktree SendMessage TeamCreate TeamDelete CronCreate
  CronDelete CronList ListMcpResourcesTool ReadMcpResourceTool`.split(/\s+/)

const absentTool = (tool: string): Finding => {
  const cause = `zot has no tool ${tool}, so this hook never runs here.`
  return note("absent-tool", cause, tool === "MultiEdit" ? "Use Edit." : NO_FIX)
}

/** A name in `Bash|Wrtie` that matches nothing, while the others hide that. */
const deadChoice = ({ matcher, source }: Hook): Finding | undefined => {
  if (!/[A-Z]/.test(matcher) || !/^[\w ,|()^$-]*$/.test(matcher)) return undefined
  const isExpression = /[()^$]/.test(matcher)
  for (const name of matcher.split(/[^\w-]+/)) {
    const dead = (fix: string) => warning("unknown-tool", `"${excerpt(name)}" in the matcher matches no tool.`, fix)
    if (name.split("__").length === 2 && name.startsWith("mcp__") && !isExpression) return dead(`Write ${name}__.*.`)
    if (name.length < 3 || [...ABSENT_TOOLS, ...CLAUDE_NAMES, ...ZOT_NAMES].includes(name)) continue
    const closest = nearest(name, CLAUDE_NAMES)
    const isPart = isExpression && ZOT_NAMES.some((tool) => matchTool(`(${name})`, source.family, tool))
    if (closest.edits <= 2 && !isPart) return dead(`Did you mean ${closest.name}?`)
  }
  return undefined
}

const toolMatcher = (hook: Hook, named: string): Finding | undefined => {
  const { matcher, source, event, mode } = hook
  const isKnown = ZOT_NAMES.some((tool) => matchTool(matcher, source.family, tool))
  const rule = parseRule(matcher)
  if (!isKnown && rule?.specifier && [...CLAUDE_NAMES, ...ZOT_NAMES].includes(rule.tool)) {
    const tool = claudeNames(rule.tool)[0]
    const fix = `Write "matcher": "${tool}", and put "if": "${tool}(${excerpt(rule.specifier)})" on the handler.`
    return error("rule-as-matcher", `${named} is a permission rule, which matches no tool.`, fix)
  }
  if (!isValidMatcher(matcher))
    return error("invalid-matcher", `${named} is not a valid regular expression.`, "Correct it; .* is any text.")
  if (matchTool(matcher, source.family, LONG_NAME) === TOO_SLOW)
    return error("slow-matcher", `${named} takes too long on a long name.`, "Avoid a repeated group such as (\\w+)+.")
  if (isKnown || matcher.includes("mcp_")) return deadChoice(hook)
  const capital = /[A-Z]/.test(matcher)
  const absent = ABSENT_TOOLS.find((tool) => capital && matchValue(matcher, true, [tool]) === true)
  if (absent) return deadChoice(hook) ?? absentTool(absent)
  if (event === "Notification") {
    if (mode === "claude" || matchValue(matcher, false, [""])) return undefined
    if (/_(prompt|success|dialog)/.test(matcher))
      return note("needs-claude-mode", `${named} names a kind of notification.`, USE_MODE_CLAUDE)
  }
  const closest = nearest(matcher.replace(/[^\w]/g, ""), capital ? CLAUDE_NAMES : ZOT_NAMES)
  const hint = closest.edits <= 2 ? `Did you mean ${closest.name}?` : undefined
  // An extension can add a tool, whose name is most likely in lower case.
  const severity = capital || hint || !/[a-z]/.test(matcher) ? error : warning
  const fix = hint ?? `zot's tools are ${ZOT_NAMES.join(", ")}, and those that extensions add.`
  return severity("unknown-tool", `${named} matches no known tool.`, fix)
}

const otherMatcher = ({ matcher, event, mode }: Hook, named: string): Finding | undefined => {
  if (!isValidMatcher(matcher)) {
    const severity = event === "SessionStart" ? error : warning
    return severity("invalid-matcher", `${named} is not a valid regular expression.`, "Correct or remove it.")
  }
  const starts = mode === "claude" ? ["startup", "resume", "compact"] : ["startup"]
  if (event !== "SessionStart" || matchValue(matcher, mode === "claude", starts)) return undefined
  if (mode === "zot" && matchValue(matcher, true, ["resume", "compact"]))
    return note("needs-claude-mode", `${named} never matches: in mode zot every session is a startup.`, USE_MODE_CLAUDE)
  const severity = matchValue(matcher, true, ["clear", "fork"]) ? note : error
  return severity("unknown-source", `${named} matches no session start in zot.`, "Use startup, or remove it.")
}

/** Why a hook's matcher matches nothing, or less than it seems to. */
const matcherFinding = (hook: Hook): Finding | undefined => {
  if (matchesEverything(hook.matcher)) return undefined
  return (EVENTS[hook.event].hasTool ? toolMatcher : otherMatcher)(hook, `The matcher "${excerpt(hook.matcher)}"`)
}

const conditionFinding = ({ condition, event, matcher, source }: Hook): Finding | undefined => {
  if (condition === undefined) return undefined
  const never = (why: string, fix: string) => error("bad-condition", `This hook never runs: ${why}.`, fix)
  if (!EVENTS[event].hasTool) return never(`"if" tests a tool call, and ${event} has none`, 'Remove "if".')
  const rule = parseRule(condition)
  const oneRule = "Write one rule, such as Bash(git *), for each handler."
  if (runsAlways(condition))
    return warning("bad-condition", '"if" holds several rules, so the hook runs for every matching call.', oneRule)
  if (rule === undefined || holdsSeveralRules(condition)) return never('"if" is not one rule', oneRule)
  if (rule.tool.startsWith("mcp__")) return undefined
  if (ABSENT_TOOLS.includes(rule.tool)) return absentTool(rule.tool)
  const tool = ZOT_NAMES.find((name) => ruleNames(rule, name))
  if (tool === undefined && (TOOLS.has(rule.tool) || /^[A-Z]/.test(rule.tool)))
    return never(`"if" names the unknown tool ${rule.tool}`, `Did you mean ${nearest(rule.tool, CLAUDE_NAMES).name}?`)
  if (tool !== undefined && isValidMatcher(matcher) && !matchTool(matcher, source.family, tool))
    return never(`"if" is about ${rule.tool}, which the matcher leaves out`, "Change one of them.")
  if (tool !== "bash" && /\{[^{}]*,[^{}]*\}/.test(rule.specifier))
    return error("bad-condition", 'Braces are not expanded in "if".', "Write one handler for each pattern.")
  return undefined
}

/** Tests, builds, linters and package runners. */
const LOOKS_SLOW =
  /(^|[\s/;&|("'])(npm|npx|pnpm|pnpx|yarn|bunx|uvx|pipx|make|cargo|gradlew?|mvn|dotnet|docker|pytest|tox|jest|vitest|tsc|eslint|mypy|pyright|pylint|rubocop|golangci-lint|semgrep|pre-commit|(go|bun|deno|mix|swift) (test|build|vet|run)|(uv|poetry) run|bundle exec|[\w-]*(tests?|lint|build)\.sh)(?![\w.-])/

const inMilliseconds = (seconds: number) =>
  seconds > 86_400 || (seconds >= 1000 && seconds % 500 === 0 && seconds % 3600 !== 0)

const DEADLINE_SECONDS = 4.7

const timeoutFinding = (hook: Hook): Finding | undefined => {
  const { timeoutSeconds: seconds = 10, event, async } = hook
  if (inMilliseconds(seconds)) {
    const cause = `The timeout ${seconds} looks like milliseconds, but it is in seconds.`
    return warning("timeout-in-milliseconds", cause, `Write "timeout": ${seconds / 1000}.`)
  }
  if (seconds <= 0) {
    const cause = `The timeout ${seconds} counts as 0.1 s, not as no limit.`
    return warning("timeout-too-short", cause, "Give the seconds that it needs.")
  }
  if (seconds <= DEADLINE_SECONDS || async || !EVENTS[event].intercepts) return undefined
  const isGuard = event === "PreToolUse"
  if ((isGuard && hook.onDeadline === "wait") || (seconds <= 10 && !LOOKS_SLOW.test(hook.description))) return undefined
  const cause = `zot's deadline cancels this hook after ${DEADLINE_SECONDS} s, before its timeout of ${seconds} s.`
  const fix = isGuard ? 'Add "onDeadline": "wait" to hold the call until it ends.' : "Keep it quick."
  return note("timeout-cut-short", cause, fix)
}

const asyncFinding = ({ async, event }: Hook): Finding | undefined => {
  if (!async || event !== "PreToolUse") return undefined
  return note("async-guard", "An async hook cannot block or rewrite a call.", 'Remove "async" if this is a guard.')
}

/** What is wrong with a hook, judged by its definition alone. */
export const diagnoseDefinition = (hook: Hook): ReadonlyArray<Finding> => {
  const matcher = matcherFinding(hook)
  const neverRuns = matcher?.severity === "error" || matcher?.code === "absent-tool"
  const condition = neverRuns ? undefined : conditionFinding(hook)
  return [matcher, condition, timeoutFinding(hook), asyncFinding(hook)].flatMap((found) => found ?? [])
}
