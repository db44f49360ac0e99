import { EVENTS } from "../domain/event/events.js"
import { error, type Finding, note, warning } from "../domain/hook/diagnostic.js"
import type { Hook } from "../domain/hook/hook.js"
import { parseRule, ruleNames } from "../domain/match/condition.js"
import { isValidMatcher, matchTool } from "../domain/match/matcher.js"
import { TOOLS } from "../domain/tool/tools.js"
import { nearest } from "../shared/text.js"

import { ABSENT_TOOLS, absentTool, CLAUDE_NAMES, diagnoseMatcher, ZOT_NAMES } from "./matcher.js"

const DEADLINE_SECONDS = 4.7

const condition = ({ condition, event, matcher, source }: Hook): Finding | undefined => {
  if (condition === undefined) return undefined
  const never = (why: string, fix: string) => error("bad-condition", `This hook never runs: ${why}.`, fix)
  if (!EVENTS[event].hasTool) return never(`"if" tests a tool call, and ${event} has none`, 'Remove "if".')
  const rule = parseRule(condition)
  if (rule === undefined || /\)\s*[|,]\s*[A-Z]\w*\(/.test(condition))
    return never('"if" is not one rule', "Write one rule, such as Bash(git *), for each handler.")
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

const diagnoseTimeout = (hook: Hook): Finding | undefined => {
  const { timeoutSeconds: seconds = 10, event, async } = hook
  if (inMilliseconds(seconds)) {
    const cause = `The timeout ${seconds} looks like milliseconds, but it is in seconds.`
    return warning("timeout-in-milliseconds", cause, `Write "timeout": ${seconds / 1000}.`)
  }
  if (seconds <= 0)
    return warning(
      "timeout-too-short",
      `The timeout ${seconds} counts as 0.1 s, not as no limit.`,
      "Give the seconds that it needs.",
    )
  if (seconds <= DEADLINE_SECONDS || async || !EVENTS[event].intercepts) return undefined
  const isGuard = event === "PreToolUse"
  if (isGuard && hook.onDeadline === "wait") return undefined
  if (seconds <= 10 && !LOOKS_SLOW.test(hook.description)) return undefined
  const cause = `zot's deadline cancels this hook after ${DEADLINE_SECONDS} s, before its timeout of ${seconds} s.`
  return note(
    "timeout-cut-short",
    cause,
    isGuard ? 'Add "onDeadline": "wait" to hold the call until it ends.' : "Keep it quick.",
  )
}

const cannotAct = ({ async, event }: Hook): Finding | undefined =>
  async && event === "PreToolUse"
    ? note("async-guard", "An async hook cannot block or rewrite a call.", 'Remove "async" if this is a guard.')
    : undefined

/** What is wrong with a hook, judged by its definition alone. */
export const diagnoseDefinition = (hook: Hook): ReadonlyArray<Finding> => {
  const matcher = diagnoseMatcher(hook)
  return [
    matcher,
    matcher?.severity === "error" || matcher?.code === "absent-tool" ? undefined : condition(hook),
    diagnoseTimeout(hook),
    cannotAct(hook),
  ].flatMap((found) => found ?? [])
}
