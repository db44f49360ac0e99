import type { PromptOrigin } from "../engine/session/Prompts.js"
import { errorKind } from "./events.js"

const RETRY = { attempts: 3, firstDelayMs: 2000 }

/** How long after an error zot has shown that it will not try again. It does not say so. */
export const retryWindowMs = (error: string | undefined, attempt: number, seesRequests: boolean) => {
  const kind = errorKind(error)
  const isFinal = ["authentication_failed", "billing_error", "invalid_request"].includes(kind)
  if (isFinal || attempt >= RETRY.attempts) return 0
  // Without transforms, a retry shows only when it ends.
  return RETRY.firstDelayMs * 2 ** attempt + (seesRequests || kind === "unknown" ? 1000 : 60_000)
}

/** `stopped` waits for the user, `continuing` for our own prompt to come back, and `failed` for zot to try again. */
export type Phase =
  | { readonly is: "working" | "stopped" | "continuing" | "ended" }
  | { readonly is: "failed"; readonly error: string | undefined }

export interface StopState {
  readonly phase: Phase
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
  | { readonly on: "toolCall" | "request" | "stop" | "continue" | "timeout" | "end" }

const WORKING: Phase = { is: "working" }

export const FIRST_STOP_STATE: StopState = {
  phase: WORKING,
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
      return { ...state, phase: { is: "stopped" } }
    case "continue":
      return { ...state, phase: { is: "continuing" }, continuations: state.continuations + 1 }
    case "error":
      return { ...state, phase: { is: "failed", error: input.error }, failedAttempts: state.failedAttempts + 1 }
    case "timeout":
      return { ...state, phase: phase.is === "continuing" ? { is: "stopped" } : WORKING }
    case "end":
      return { ...state, phase: { is: "ended" } }
  }
}
