import * as Path from "node:path"
import { isDeepStrictEqual } from "node:util"
import * as Effect from "effect/Effect"
import type { Policy } from "../../config/policy.js"
import { isGuard, nameOf } from "../../domain/hook/hook.js"
import { makeHookSet } from "../../domain/hook/hookSet.js"
import type { RuleEntry } from "../../domain/rules/rule.js"
import { claudeInput } from "../../domain/tool/spelling.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import { exitTwoFaults } from "../../engine/report.js"
import { isObject, type JsonObject, stringifyJson } from "../../shared/json.js"
import { StartDirectory } from "../../shared/Machine.js"
import { excerpt } from "../../shared/text.js"
import type { Simulation } from "../dryRun/simulate.js"
import { describeHook, describeRule, ruleTitle } from "../list.js"
import { line, type Shorten } from "../output.js"
import type { TestCase } from "./cases.js"

/** The guards that never blocked, asked or rewrote, and the rules that never matched. */
export const untriggered = (policy: Policy, outcomes: ReadonlyArray<Simulation>, shorten: Shorten) => {
  const [runs, matched] = [outcomes.flatMap(({ runs }) => runs), new Set(outcomes.flatMap(({ rules }) => rules))]
  const guards = [...policy.hooks.all, ...policy.unapproved].filter(isGuard).flatMap((hook) => {
    const verdicts = runs.filter((run) => run.hook.id === hook.id).map(({ verdict }) => verdict)
    return /block|ask|rewrite/.test(verdicts.join()) ? [] : [{ ...describeHook(hook), ran: verdicts.length > 0 }]
  })
  // A pattern that starts with ! matches nothing itself, and a .claudeignore mostly lists bulky folders.
  const needsNoCase = ({ text, only }: RuleEntry) => only === "printing" || /^\s*(read|edit|write)\s*\(\s*!/i.test(text)
  const rules = policy.rules.all.filter((rule) => !matched.has(rule) && !needsNoCase(rule))
  const guardTitles = guards.map(
    (it) =>
      `guard ${it.command}  (${shorten(it.source)}:${it.line}, ${it.ran ? "ran but never objected" : "never ran"})`,
  )
  const titles = [...guardTitles, ...rules.map((rule) => ruleTitle(rule, shorten))].map((title) => `  ${title}`)
  const lines = titles.length > 0 && outcomes.length > 0 ? ["No case triggered:", ...titles] : []
  return { data: { guards, rules: rules.map(describeRule) }, lines: lines.map((text) => line(text, "note")) }
}

const quoted = (value: unknown) => (value === undefined ? "none" : excerpt(stringifyJson(value), 400))

const isSubset = (wanted: unknown, got: unknown): boolean =>
  isObject(wanted) && isObject(got)
    ? Object.entries(wanted).every(([key, value]) => isSubset(value, got[key]))
    : isDeepStrictEqual(wanted, got)

/** Each key may be in either spelling, and a path may be relative, so that a case holds in every checkout. */
const hasArguments = (wanted: JsonObject, call: ToolCall, cwd: string) =>
  Object.entries(wanted).every(([key, value]) =>
    [call.args[key], claudeInput(call, cwd)[key]].some((got) =>
      (key === "path" || key === "file_path") && typeof value === "string" && typeof got === "string"
        ? Path.resolve(cwd, value) === Path.resolve(cwd, got)
        : isSubset(value, got),
    ),
  )

/** A hook that failed or could not run says nothing about the policy, whatever the result was. */
const hookProblems = Effect.fnUntraced(function* (
  event: TestCase["event"],
  call: ToolCall | undefined,
  { runs, skipped }: Simulation,
) {
  const problems: Array<string> = []
  for (const run of runs) {
    const { failure, stderr } = run.output
    const [broken] = failure ? [] : (run.faults ?? (yield* exitTwoFaults(run)))
    if (failure) problems.push(`the ${nameOf(run.hook)} ${failure.message}${stderr && `: ${excerpt(stderr, 200)}`}`)
    if (broken) problems.push(`the ${nameOf(run.hook)} is broken: ${broken.cause}`)
  }
  const unapproved = skipped.flatMap(({ hook, why }) => (why === "unapproved" ? [hook] : []))
  for (const { hook } of makeHookSet(unapproved).select({ name: event, call }).matched)
    problems.push(`the ${nameOf(hook)} did not run, as it is not approved; see trust`)
  return problems
})

/** Why a case fails. It passes when there is nothing. */
export const problemsOf = Effect.fnUntraced(function* (wanted: TestCase, call: ToolCall | undefined, got: Simulation) {
  const problems = yield* hookProblems(wanted.event, call, got)
  const why = got.reason ? `: ${excerpt(got.reason, 400)}` : ""
  if (got.result !== wanted.expect) problems.unshift(`expected ${wanted.expect}, got ${got.result}${why}`)
  else if (wanted.reason !== undefined && !got.reason?.includes(wanted.reason))
    problems.push(`expected a reason with ${quoted(wanted.reason)}, got ${quoted(got.reason)}`)
  const effective = call && (got.call ?? call)
  if (wanted.rewrite && !(effective && hasArguments(wanted.rewrite, effective, yield* StartDirectory)))
    problems.push(`expected arguments with ${quoted(wanted.rewrite)}, got ${quoted(effective?.args)}`)
  const told = [got.context, got.continueWith, got.systemPrompt, got.toolOutput].filter(Boolean).join("\n")
  if (wanted.context !== undefined && !told.includes(wanted.context))
    problems.push(`expected context with ${quoted(wanted.context)}, got ${quoted(told || undefined)}`)
  return problems
})
