// Where a session stands. zot says little of that, so it is worked out here, from what comes and what is missing. Pure.
import type { ZotEvent, ZotEventOf } from "../domain/event/zotEvent.js"
import { errorKind } from "./claudeMode.js"

/** Who started a run: the user, a hook that continues, we for another reason, or zot, with a prompt or with a retry. */
export type Origin = "user" | "continuation" | "own" | "zot" | "retry"

export type Phase =
  /** Both wait for the user, and `stopped` has yet to say so. */
  | { readonly is: "idle" | "stopped" }
  /** Both wait for the interception that makes a run the main one. A side question (`/btw`) gets none. */
  | { readonly is: "prompted" | "announced" }
  /** The turn may start, so a request must come before its answer. One that is too large goes out past us. */
  | { readonly is: "allowed" }
  | { readonly is: "working" | "side" }
  /** They wait for Stop's hooks, for our own prompt to come back, and for zot to try again. */
  | { readonly is: "stopping" | "continuing" }
  | { readonly is: "failed"; readonly error: string | undefined; readonly attempt: number }
  | { readonly is: "ended" }

export interface State {
  readonly phase: Phase
  /** An older zot shows us no requests, and its events come in no order, so what is missing there shows nothing. */
  readonly seesRequests: boolean
  /** zot holds back retries and prompts until a compaction is over, so no wait runs out meanwhile. */
  readonly compacting: boolean
  /** The prompts that we submitted, until they come back. */
  readonly awaited: ReadonlyArray<{ readonly text: string; readonly origin: Origin }>
  /** The last prompt, until its run starts. An older zot reports none. */
  readonly lastPrompt: Origin | "started" | "unreported"
  /** zot may start again by itself after an error or a compaction. After both, it does so before any queued prompt. */
  readonly lastTurn: "fine" | "failed" | "compacted" | "overflowed"
  /** These three count, so that a late hook can tell that the conversation has moved on. */
  readonly prompts: number
  readonly runs: number
  readonly activity: number
  /** Why the prompt that is about to start a run was blocked. */
  readonly refusal?: string
  /** Why the run's next turn must not start. Once we have `blocked` one, zot's error for it is ours. */
  readonly halt?: { readonly reason: string; readonly blocked: boolean }
  readonly lastMessage: string
  readonly stopHookActive: boolean
  readonly continuations: number
  readonly failedAttempts: number
}

export type Input =
  | ZotEvent
  | { readonly event: "turn_asked" | "request" | "stop_hooks_done" | "timeout" }
  | { readonly event: "turn_answered"; readonly step: number }
  | { readonly event: "submitted"; readonly text: string; readonly origin: "continuation" | "own" }
  | { readonly event: "refused"; readonly prompt: number; readonly reason: string }
  | { readonly event: "halted"; readonly run: number; readonly reason: string }

/** What an input has shown. */
export type Shown = "side_question" | "no_request" | "run_ended" | "run_failed" | "idle" | "not_continued"

export interface Step {
  readonly state: State
  readonly shows?: ReadonlyArray<Shown | false>
  /** Whose prompt this is, on a prompt and on step 1. */
  readonly origin?: Origin
  /** True once for each prompt that the user typed: on its event, or on step 1 where zot reports no prompts. */
  readonly typed?: boolean
  /** The input belongs to a side question, and is no part of the history. */
  readonly isSide?: boolean
}

const MAX_AWAITED = 32
const SWARM_UPDATE = "[auto-swarm update]"

export const firstState = (seesRequests: boolean): State => ({
  phase: { is: "idle" },
  seesRequests,
  compacting: false,
  awaited: [],
  lastPrompt: "unreported",
  lastTurn: "fine",
  prompts: 0,
  runs: 0,
  activity: 0,
  lastMessage: "",
  stopHookActive: false,
  continuations: 0,
  failedAttempts: 0,
})

const isRunning = ({ phase }: State): boolean =>
  ["prompted", "announced", "allowed", "working", "side"].includes(phase.is)

export const awaitsContinuation = ({ awaited }: State): boolean => awaited.some((it) => it.origin === "continuation")

const to = (state: State, is: Exclude<Phase["is"], "failed">): State => ({ ...state, phase: { is } })

/** A prompt was sent or a turn began. After an error, anything but a retry shows that zot has given up. */
const onActivity = (state: State, origin: Origin | undefined, typed: boolean): Step => ({
  state: {
    ...(isRunning(state) ? state : to(state, "working")),
    compacting: false,
    activity: state.activity + 1,
    failedAttempts: 0,
    stopHookActive: origin === undefined || origin === "retry" ? state.stopHookActive : origin === "continuation",
    continuations: origin === "user" ? 0 : state.continuations,
  },
  shows: [state.phase.is === "failed" && origin !== "retry" && "run_failed"],
  origin,
  typed,
})

const onPrompt = (before: State, { text = "", queued }: ZotEventOf<"user_prompt_submit">): Step => {
  const ours = before.awaited.find((prompt) => prompt.text === text.trim())
  const origin = ours?.origin ?? (text.startsWith(SWARM_UPDATE) ? "zot" : "user")
  const awaited = before.awaited.filter((prompt) => prompt !== ours)
  const step = onActivity({ ...before, awaited, lastPrompt: origin }, origin, origin === "user")
  if (queued) return step
  const state = to(step.state, before.seesRequests ? "prompted" : "working")
  return { ...step, state: { ...state, lastTurn: "fine", prompts: state.prompts + 1, refusal: undefined } }
}

const onFirstStep = (before: State): Step => {
  const { lastPrompt, lastTurn, awaited, phase } = before
  const state: State = { ...(phase.is === "prompted" ? to(before, "announced") : before), lastTurn: "fine" }
  if (lastTurn === "overflowed" || (lastPrompt === "started" && lastTurn !== "fine"))
    return onActivity(state, "retry", false)
  if (lastPrompt === "unreported")
    return onActivity({ ...state, awaited: awaited.slice(1) }, awaited[0]?.origin ?? "user", awaited.length === 0)
  // Of several prompts that were queued, each may start a run of its own.
  return onActivity({ ...state, lastPrompt: "started" }, lastPrompt === "started" ? "user" : lastPrompt, false)
}

/** The model has answered, so a request went out. After an error, that is zot's retry. */
const onAnswer = (state: State, ofMainRun: Partial<State> = {}): Step => {
  const { is } = state.phase
  if (is === "side") return { state, isSide: true }
  if (is === "announced") {
    const side = { ...to(state, "side"), prompts: state.prompts + 1, refusal: undefined }
    return { state: side, shows: ["side_question"], isSide: true }
  }
  const next = is === "allowed" || is === "failed" ? to(state, "working") : state
  return { state: { ...next, ...ofMainRun }, shows: [is === "allowed" && "no_request"] }
}

const onTurnEnd = (before: State, { stop, error }: ZotEventOf<"turn_end">): Step => {
  // zot reports Esc during an interception as an error.
  const isCancelled = stop === "aborted" || (stop === "error" && /\bcontext canceled\b/.test(error ?? ""))
  // Another extension's block is an error too. Only a provider's shows that a request went out.
  const isAnswer = !isCancelled && (stop !== "error" || errorKind(error) !== "unknown")
  const step = isAnswer || before.phase.is === "side" ? onAnswer(before) : { state: before }
  const state: State = { ...step.state, lastTurn: stop === "error" ? "failed" : "fine" }
  if (stop === "tool_use") return { ...step, state }
  if (step.isSide || isCancelled || (stop === "error" && state.halt?.blocked))
    return { ...step, state: to(state, "idle") }
  if (stop === "end" || stop === "length")
    return { state: to(state, "stopping"), shows: [...(step.shows ?? []), "run_ended"] }
  const phase = stop === "error" ? ({ is: "failed", error, attempt: state.failedAttempts } as const) : state.phase
  return { ...step, state: { ...state, phase, failedAttempts: state.failedAttempts + 1 } }
}

const onTurnAnswered = (before: State, step: number): State => {
  const reason = step === 1 ? before.refusal : before.halt?.reason
  const halt = reason === undefined ? undefined : { reason, blocked: true }
  const state = { ...before, halt, ...(step === 1 && { runs: before.runs + 1, refusal: undefined }) }
  return !halt && state.seesRequests && state.phase.is === "working" ? to(state, "allowed") : state
}

const onTimeout = (state: State): Step => {
  if (state.phase.is !== "continuing")
    return { state: to(state, "idle"), shows: [state.phase.is === "failed" ? "run_failed" : "idle"] }
  // A prompt that comes late is known by its text. Where zot reports none, it would be taken for the user's next one.
  const awaited = state.awaited.filter(({ origin }) => origin !== "continuation" || state.lastPrompt !== "unreported")
  return { state: { ...to(state, "stopped"), awaited }, shows: [awaitsContinuation(state) && "not_continued"] }
}

export const stepOf = (state: State, input: Input): Step => {
  const { is } = state.phase
  if (is === "ended") return { state }
  switch (input.event) {
    case "user_prompt_submit":
      return onPrompt(state, input)
    case "turn_start":
      return input.step === 1 ? onFirstStep(state) : onActivity(state, undefined, false)
    case "turn_asked":
    case "request":
      return {
        state: isRunning(state) || (is === "failed" && input.event === "request") ? to(state, "working") : state,
      }
    case "turn_answered":
      return { state: onTurnAnswered(state, input.step) }
    case "assistant_message":
      return onAnswer(state, { lastMessage: input.text || state.lastMessage })
    // As in Claude Code, real work resets the cap on continuations.
    case "tool_call":
      return onAnswer(state, { continuations: 0 })
    case "turn_end":
      return onTurnEnd(state, input)
    case "stop_hooks_done":
      return { state: is === "stopping" ? to(state, "stopped") : state }
    case "pre_compact":
      return { state: { ...state, compacting: true } }
    case "post_compact":
      return {
        state: { ...state, compacting: false, lastTurn: state.lastTurn === "failed" ? "overflowed" : "compacted" },
      }
    case "submitted": {
      const awaited = [...state.awaited, { text: input.text.trim(), origin: input.origin }].slice(-MAX_AWAITED)
      if (input.origin === "own") return { state: { ...state, awaited } }
      return { state: { ...to(state, "continuing"), awaited, continuations: state.continuations + 1 } }
    }
    case "refused":
      return { state: input.prompt === state.prompts ? { ...state, refusal: input.reason } : state }
    case "halted": {
      const halt = state.halt ?? { reason: input.reason, blocked: false }
      return { state: input.run === state.runs ? { ...state, halt } : state }
    }
    case "timeout":
      return onTimeout(state)
    case "session_end":
      return { state: to(state, "ended"), shows: [is === "failed" && "run_failed"] }
    default:
      return { state, isSide: is === "side" }
  }
}

const RETRY = { attempts: 3, firstDelayMs: 2000 }
const WAIT_MS: Partial<Record<Phase["is"], number>> = { continuing: 5000, stopped: 60_000 }

/** How long until this phase has its `timeout`. After an error, zot does not say whether it will try again. */
export const timeLimitOf = ({ phase, compacting, seesRequests }: State): number | undefined => {
  if (compacting) return undefined
  if (phase.is !== "failed") return WAIT_MS[phase.is]
  const kind = errorKind(phase.error)
  // A context overflow is an invalid request, which zot answers with a compaction.
  if (kind === "invalid_request") return 1000
  if (kind === "authentication_failed" || kind === "billing_error" || phase.attempt >= RETRY.attempts) return 0
  // Where we see no requests, a retry shows only when it ends.
  return RETRY.firstDelayMs * 2 ** phase.attempt + (seesRequests || kind === "unknown" ? 1000 : 60_000)
}
