import { errorKind } from "../../session/claudeEvents.js"
import type { PromptOrigin } from "../../session/Prompts.js"

const RETRY = { attempts: 3, firstDelayMs: 2000 }
const COMPACTION_STARTS_MS = 1000

/** How long after an error zot has shown that it will not try again. It does not say so. */
export const retryWindowMs = (error: string | undefined, attempt: number, seesRequests: boolean) => {
  const kind = errorKind(error)
  // A context overflow is an invalid request, which zot answers with a compaction.
  if (kind === "invalid_request") return COMPACTION_STARTS_MS
  if (kind === "authentication_failed" || kind === "billing_error" || attempt >= RETRY.attempts) return 0
  // Without transforms, a retry shows only when it ends.
  return RETRY.firstDelayMs * 2 ** attempt + (seesRequests || kind === "unknown" ? 1000 : 60_000)
}

/**
 * `stopping` waits for Stop's hooks, `continuing` for our own prompt to come back, and `failed` for zot to try again.
 * `stopped` and `idle` wait for the user, and only the first has yet to say so.
 */
export type Phase =
  | { readonly is: "idle" | "working" | "stopping" | "stopped" | "continuing" | "ended" }
  | { readonly is: "failed"; readonly error: string | undefined }

export interface StopState {
  readonly phase: Phase
  /** zot holds back retries and prompts until a compaction is over, so no wait runs out meanwhile. */
  readonly compacting: boolean
  readonly lastMessage: string
  readonly stopHookActive: boolean
  readonly continuations: number
  readonly failedAttempts: number
  /** Counts prompts and turns, so that slow hooks can tell that the conversation has moved on. */
  readonly activity: number
}

export type StopInput =
  /** A prompt was sent or a turn began. `origin` is given for a prompt and for step 1. */
  | { readonly on: "activity"; readonly origin: PromptOrigin | undefined }
  | { readonly on: "message"; readonly text: string }
  | { readonly on: "error"; readonly error: string | undefined }
  | { readonly on: "compaction"; readonly running: boolean }
  | { readonly on: "toolCall" | "request" | "stop" | "stopHooksDone" | "abort" | "continue" | "timeout" | "end" }

const WORKING: Phase = { is: "working" }
const IDLE: Phase = { is: "idle" }

export const FIRST_STOP_STATE: StopState = {
  phase: IDLE,
  compacting: false,
  lastMessage: "",
  stopHookActive: false,
  continuations: 0,
  failedAttempts: 0,
  activity: 0,
}

/** Pure. */
export const stepStop = (state: StopState, input: StopInput): StopState => {
  const { phase } = state
  if (phase.is === "ended") return state
  // An answer or a request after an error is zot's retry.
  const retried = phase.is === "failed" ? WORKING : phase
  switch (input.on) {
    case "activity": {
      const { origin } = input
      const stopHookActive =
        origin === undefined || origin === "retry" ? state.stopHookActive : origin === "continuation"
      const continuations = origin === "user" ? 0 : state.continuations
      return {
        ...state,
        phase: WORKING,
        compacting: false,
        activity: state.activity + 1,
        failedAttempts: 0,
        stopHookActive,
        continuations,
      }
    }
    case "message":
      return { ...state, phase: retried, lastMessage: input.text || state.lastMessage }
    case "request":
      return { ...state, phase: retried }
    // As in Claude Code, real work resets the cap.
    case "toolCall":
      return { ...state, continuations: 0 }
    case "stop":
      return { ...state, phase: { is: "stopping" } }
    case "stopHooksDone":
      return phase.is === "stopping" ? { ...state, phase: { is: "stopped" } } : state
    case "abort":
      return { ...state, phase: IDLE }
    case "compaction":
      return { ...state, compacting: input.running }
    case "continue":
      return { ...state, phase: { is: "continuing" }, continuations: state.continuations + 1 }
    case "error":
      return { ...state, phase: { is: "failed", error: input.error }, failedAttempts: state.failedAttempts + 1 }
    case "timeout":
      return { ...state, phase: phase.is === "continuing" ? { is: "stopped" } : IDLE }
    case "end":
      return { ...state, phase: { is: "ended" } }
  }
}
