import { type JsonObject, objectOr, parseExactJson, stringOf } from "../../shared/json.js"
import type { Hook } from "../hook/hook.js"
import { MODES } from "../hook/hook.js"
import { ExitedWithError, type HookFailure, Killed, NotChecked, OutputTooLarge, UnreadableOutput } from "./failure.js"
import { misplacedText, misspelledAnswer } from "./otherDialects.js"
import { unreadCallCause } from "./shellErrors.js"

/** How a hook's process ended, and what it printed. */
export interface ProcessResult {
  /** The exit status, or the name of the signal that ended it. */
  readonly exit: number | string
  readonly stdout: string
  readonly stderr: string
  /** Some output was dropped for passing the limit. */
  readonly truncated: boolean
  /** Something that was amiss around the run, which the user is told once. */
  readonly caveat?: string
}

export type Decision = "deny" | "defer" | "ask"

/** What a hook said. Each event decides which parts count. */
export interface HookOutput {
  readonly decision?: Decision
  readonly reason?: string
  readonly failure?: HookFailure
  /** What was amiss beside an answer that stands. Completes "The hook …". */
  readonly warning?: string
  /** stdout, when it is one JSON object. */
  readonly json: JsonObject
  /** Its `hookSpecificOutput`. */
  readonly specific: JsonObject
  /** stdout, when it is plain text and the hook succeeded. */
  readonly text?: string
  /** What it printed beside an exit 2. */
  readonly stdout?: string
  readonly stderr: string
}

export const failedOutput = (failure: HookFailure): HookOutput => ({ failure, json: {}, specific: {}, stderr: "" })

export const nonBlank = (value: unknown): string | undefined => stringOf(value)?.trim() || undefined

const DENIAL = /["'](?:permission_?)?(?:decision|permission)\\?["']\s*:\s*\\?["'](?:deny|block|ask|defer)/i

/** Over-escaped `printf` and `echo` leave a literal `\n` after the object. */
const withoutLiteralNewlines = (text: string) => {
  let rest = text
  while (rest.endsWith("\\n")) rest = rest.slice(0, -2).trimEnd()
  return rest
}

const invalidOutput = (stdout: string, stderr: string): string | undefined => {
  if (DENIAL.test(stdout))
    return "a decision in broken JSON, or with text around the JSON; stdout must hold one JSON object and nothing else"
  if (stdout.startsWith("{") && (stdout.endsWith("}") || /^\{\s*(["']|$)/.test(stdout))) return "broken JSON"
  if (stderr.startsWith("{") && DENIAL.test(stderr)) return "its decision on stderr; JSON is read from stdout only"
  return undefined
}

const decisionIn = (json: JsonObject, specific: JsonObject): Pick<HookOutput, "decision" | "reason"> => {
  const { permissionDecision: said } = specific
  const modern = nonBlank(specific.permissionDecisionReason)
  if (said === "deny") return { decision: said, reason: modern ?? nonBlank(json.reason) }
  if (json.decision === "block") return { decision: "deny", reason: nonBlank(json.reason) }
  return said === "defer" || said === "ask" ? { decision: said, reason: modern ?? nonBlank(json.reason) } : {}
}

const exitFailure = (exit: ProcessResult["exit"]) =>
  typeof exit === "string" ? new Killed({ signal: exit }) : exit === 0 ? undefined : new ExitedWithError({ code: exit })

const CONTINUE_FALSE = `continue: false, which stops nothing in mode zot; print {"decision": "block"}, or add "mode": "claude" to its file`

const CALL_STILL_RUNS = `printed continue: false, which ends the run but lets this call go ahead; to block it, add "decision": "block"`

/** A valid block, ask or rewrite always stands. Anything else that looks like one is a failure. */
export const readOutput = (
  { exit, truncated, ...streams }: ProcessResult,
  { event, mode }: Pick<Hook, "event" | "mode">,
): HookOutput => {
  const stdout = streams.stdout.trim()
  const stderr = streams.stderr.trim()
  const parsed = stdout.startsWith("{") ? parseExactJson(withoutLiteralNewlines(stdout)) : undefined
  const json = objectOr(parsed)
  const specific = objectOr(json.hookSpecificOutput)
  const base = { json, specific, stderr }
  const { decision, reason } = decisionIn(json, specific)
  const because = reason ?? nonBlank(stderr) ?? nonBlank(json.systemMessage)
  if (exit === 2) return { ...base, stdout, decision: "deny", reason: because }
  if (decision === "deny" || decision === "defer") return { ...base, decision, reason: because }

  const isGuard = event === "PreToolUse"
  const cannotHalt = json.continue === false && !MODES[mode].readsOutput ? CONTINUE_FALSE : undefined
  const slip = parsed === undefined ? invalidOutput(stdout, stderr) : (misspelledAnswer(json, event) ?? cannotHalt)
  const printed = slip === undefined ? undefined : new UnreadableOutput({ slip })
  const cause = isGuard ? unreadCallCause(stderr) : undefined
  const unread = cause === undefined ? undefined : new NotChecked({ message: `could not read the call: ${cause}` })
  const killed = typeof exit === "string" ? exitFailure(exit) : undefined
  const misplaced = misplacedText(json)
  const onlyHalts =
    isGuard && !cannotHalt && json.continue === false && decision === undefined ? CALL_STILL_RUNS : undefined
  const warning = misplaced ? `printed ${misplaced}` : onlyHalts
  if (decision !== undefined || specific.updatedInput != null)
    return {
      ...base,
      decision,
      reason: decision && because,
      warning: (printed ?? killed ?? unread)?.message ?? warning,
    }
  if (truncated) return { ...failedOutput(new OutputTooLarge()), stderr }

  const allowed = (json.decision ?? specific.permissionDecision) != null
  if (allowed) return { ...base, failure: printed ?? killed, warning: unread?.message ?? warning }
  const isText = exit === 0 && !(stdout.startsWith("{") && stdout.endsWith("}")) && parsed === undefined
  return {
    ...base,
    failure: printed ?? exitFailure(exit) ?? unread,
    warning,
    text: isText ? nonBlank(stdout) : undefined,
  }
}
