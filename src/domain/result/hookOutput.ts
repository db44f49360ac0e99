import { isObject, type JsonObject, objectOr, parseJson, stringOf } from "../../shared/json.js"
import { excerpt } from "../../shared/text.js"
import { ExitedWithError, type HookFailure, Killed, OutputTooLarge, UnreadableOutput } from "./failure.js"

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
  /** stdout, when it is one JSON object. */
  readonly json: JsonObject
  /** Its `hookSpecificOutput`. */
  readonly specific: JsonObject
  /** stdout, when it is plain text and the hook succeeded. */
  readonly text?: string
  readonly stderr: string
}

export const failedOutput = (failure: HookFailure): HookOutput => ({ failure, json: {}, specific: {}, stderr: "" })

export const nonBlank = (value: unknown): string | undefined => stringOf(value)?.trim() || undefined

const DENIAL = /["'](?:permissionD|d)ecision\\?["']\s*:\s*\\?["'](?:deny|block|ask|defer)/i

/** Over-escaped `printf` and `echo` leave a literal `\n` after the object. */
const withoutLiteralNewlines = (text: string) => {
  let rest = text
  while (rest.endsWith("\\n")) rest = rest.slice(0, -2).trimEnd()
  return rest
}

const isOneOf = (value: unknown, ...allowed: ReadonlyArray<string>) =>
  value === undefined || value === null || allowed.includes(value as string)

const shown = (value: unknown) => (typeof value === "string" ? `"${excerpt(value, 40)}"` : `a ${typeof value}`)

/** Each field is read alone, so that a fault in one never costs a deny in another. */
const invalidField = (json: JsonObject, specific: JsonObject): string | undefined => {
  if (!isOneOf(json.decision, "block", "allow", "approve", "replace"))
    return `decision: ${shown(json.decision)}, which is not a decision; to block, print decision: "block"`
  if (!isOneOf(specific.permissionDecision, "allow", "deny", "defer", "ask"))
    return `permissionDecision: ${shown(specific.permissionDecision)}; use "deny", "ask" or "allow"`
  if (!isOneOf(json.permissionDecision, "allow") && !specific.permissionDecision)
    return "a top-level permissionDecision, which belongs inside hookSpecificOutput"
  if (typeof specific.decision === "string" && !isOneOf(specific.decision, "allow", "approve"))
    return "decision inside hookSpecificOutput, where the key is permissionDecision"
  if (json.hookSpecificOutput != null && !isObject(json.hookSpecificOutput))
    return "a hookSpecificOutput that is not an object"
  return undefined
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

export const readOutput = ({ exit, truncated, ...output }: ProcessResult): HookOutput => {
  const stdout = output.stdout.trim()
  const stderr = output.stderr.trim()
  if (truncated && exit !== 2) return { ...failedOutput(new OutputTooLarge()), stderr }

  const parsed = stdout.startsWith("{") ? parseJson(withoutLiteralNewlines(stdout)) : undefined
  const json = objectOr(parsed)
  const specific = objectOr(json.hookSpecificOutput)
  const base = { json, specific, stderr }
  const { decision, reason } = decisionIn(json, specific)
  const because = reason ?? nonBlank(stderr) ?? nonBlank(json.systemMessage)
  if (exit === 2) return { ...base, decision: "deny", reason: because }
  if (decision === "deny" || decision === "defer") return { ...base, decision, reason: because }

  const slip = parsed === undefined ? invalidOutput(stdout, stderr) : invalidField(json, specific)
  const gaveVerdict = (json.decision ?? specific.permissionDecision ?? specific.updatedInput) != null
  const failure = slip ? new UnreadableOutput({ slip }) : gaveVerdict && !isSignal(exit) ? undefined : exitFailure(exit)
  const isText = exit === 0 && !(stdout.startsWith("{") && stdout.endsWith("}")) && parsed === undefined
  return { ...base, decision, reason: decision && because, failure, text: isText ? nonBlank(stdout) : undefined }
}

const isSignal = (exit: ProcessResult["exit"]) => typeof exit === "string"
