import type { Policy } from "../../config/policy.js"
import { describeRule, ruleTitle, type Shorten } from "../dryRun/describe.js"
import type { Simulation } from "../dryRun/simulate.js"
import { describeHook } from "../list.js"
import { line } from "../output.js"

/** The guards that never blocked, asked or rewrote, and the rules that never matched. */
export const untriggered = (
  { hooks, unapproved, rules }: Policy,
  outcomes: ReadonlyArray<Simulation>,
  shorten: Shorten,
) => {
  const runs = outcomes.flatMap(({ runs }) => runs)
  const acted = new Set(
    runs.flatMap(({ hook, verdict }) => (["block", "ask", "rewrite"].includes(verdict) ? [hook.id] : [])),
  )
  const [ran, matched] = [new Set(runs.map(({ hook }) => hook.id)), new Set(outcomes.flatMap(({ rules }) => rules))]
  const guards = [...hooks.all, ...unapproved].filter(
    (hook) => hook.event === "PreToolUse" && !hook.async && !acted.has(hook.id),
  )
  // A pattern that starts with ! makes an exception to other rules, and matches nothing itself.
  const idle = rules.all.filter((rule) => !matched.has(rule) && !/^\s*(read|edit|write)\s*\(\s*!/i.test(rule.text))
  const titles = [
    ...guards.map(
      (hook) =>
        `guard ${hook.description}  (${shorten(hook.source.path)}:${hook.line}, ${ran.has(hook.id) ? "ran but never objected" : "never ran"})`,
    ),
    ...idle.map((rule) => ruleTitle(rule, shorten)),
  ]
  return {
    data: {
      guards: guards.map((hook) => ({ ...describeHook(hook), ran: ran.has(hook.id) })),
      rules: idle.map(describeRule),
    },
    lines:
      titles.length > 0 && outcomes.length > 0
        ? ["No case triggered:", ...titles.map((title) => `  ${title}`)].map((text) => line(text, "note"))
        : [],
  }
}
