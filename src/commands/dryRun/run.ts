import * as Effect from "effect/Effect"
import { Options } from "../../config/Options.js"
import { EVENTS } from "../../domain/event/events.js"
import type { Hook } from "../../domain/hook/hook.js"
import { parseExactJson, stringifyJson, stringOf } from "../../shared/json.js"
import { StartDirectory } from "../../shared/Machine.js"
import type { Given } from "../arguments.js"
import { withWarnings } from "../check.js"
import { describeHook, describeRule, howItEnded, indented, matchedRuleLines, whySkipped } from "../list.js"
import { readMode } from "../mode.js"
import { type FrontEnd, line, pathShortener, readEventName, VERDICT_TONES, WrongUse } from "../output.js"
import { doubtAbout, readInput, sampleCall, unwrapPayload } from "./samples.js"
import { onOwnEngine, type Scenario, simulate } from "./simulate.js"

const RESULTS = {
  allow: line("Result: allowed", "good"),
  block: line("Result: blocked", "error"),
  ask: line("Result: blocked until you approve", "warning"),
}

const report = Effect.fnUntraced(function* (scenario: Scenario, showPayload: boolean) {
  const [{ event, call, fields }, shorten] = [scenario, yield* pathShortener]
  const outcome = yield* simulate(scenario)
  const { runs, rules, result } = outcome
  // For an ask, this is all that the model is told.
  const reason = outcome.blocked ?? outcome.reason
  const subject = call?.name ?? stringOf(fields.source ?? fields.trigger ?? fields.notification_type)
  const skipped = outcome.skipped.map((it) => ({ hook: it.hook, why: whySkipped(it, subject) }))
  const data = {
    event,
    tool: call?.name ?? null,
    // An ask blocks until it is approved, and scripts already read it as "block".
    result: result === "allow" ? result : "block",
    ask: result === "ask",
    reason: reason ?? null,
    modifiedArgs: (result === "allow" && outcome.rewrite) || null,
    exclusions: outcome.exclusions ?? [],
    systemPrompt: outcome.systemPrompt ?? null,
    context: outcome.context ?? null,
    rules: rules.map(describeRule),
    hooks: runs.map(({ hook, status, durationMs, verdict, output, payload }) => ({
      ...describeHook(hook),
      status,
      durationMs,
      verdict,
      failure: output.failure?.message ?? null,
      stderr: output.stderr,
      payload: showPayload ? parseExactJson(payload) : undefined,
    })),
    skipped: skipped.map(({ hook, why }) => ({ ...describeHook(hook), why })),
  }

  const title = ({ description, source, line, mode }: Hook) =>
    `${description}  (${shorten(source.path)}:${line}, mode ${mode})`
  const lines = [
    // The result has the reason.
    ...rules.flatMap((rule) => matchedRuleLines({ ...rule, reason: undefined }, shorten)),
    ...runs.flatMap((run) => [
      line(`${run.verdict.padEnd(7)}  ${title(run.hook)}`, VERDICT_TONES[run.verdict]),
      line(`  ${howItEnded(run)}`, "dim"),
      ...indented("payload", showPayload ? run.payload.trim() : ""),
      ...indented("stderr", run.output.stderr === reason ? "" : run.output.stderr),
    ]),
    ...skipped.flatMap(({ hook, why }) => [line(`skipped  ${title(hook)}`, "dim"), line(`  ${why}`, "dim")]),
    ...(runs.length + skipped.length + rules.length === 0 ? [line(`No ${event} hook or rule applies.`)] : []),
    RESULTS[result],
    ...indented("reason", reason),
    ...indented("protected files left out", outcome.exclusions?.join(" ")),
    ...indented("arguments", data.modifiedArgs && stringifyJson(data.modifiedArgs)),
    ...indented("system prompt", data.systemPrompt === "" ? "(removed)" : data.systemPrompt),
    ...indented("for the model", data.context),
  ]
  return { data, lines, status: result === "allow" ? 0 : 2 }
})

/** Runs the hooks and rules of a made-up event, without zot and without the tool. */
export const run = Effect.fnUntraced(function* ({ args: [typedEvent = ""], flags }: Given, front: FrontEnd) {
  const [cwd, options] = yield* Effect.all([StartDirectory, Options])
  const event = yield* readEventName(typedEvent)
  const mode = flags.mode === undefined ? options.mode : yield* readMode(flags.mode)
  if (flags.tool !== undefined && !EVENTS[event].hasTool)
    return yield* new WrongUse({ message: `${event} has no tool, so --tool does not apply.` })
  const json = flags.input === "-" ? yield* front.stdin : flags.input
  const typed = json === undefined ? json : yield* readInput(json)
  const { tool, input, fields } = yield* unwrapPayload(event, flags.tool, typed)
  const hasCall = EVENTS[event].hasTool && (event !== "Notification" || tool !== undefined)
  const call = hasCall ? sampleCall(tool ?? "bash", input, cwd) : undefined
  const doubt = call && doubtAbout(tool ?? "bash", call, input)

  const scenario = { event, call, fields: call ? fields : (input ?? {}) }
  const running = withWarnings((policy) => report({ ...scenario, policy }, flags.payload !== undefined))
  const done = yield* onOwnEngine(cwd, { ...options, mode }, running)
  return doubt ? { ...done, warnings: [line(doubt.text, "warning"), ...done.warnings] } : done
})
