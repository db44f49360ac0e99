/** `halting`: the next turn must not start. `halted`: we blocked it, so zot's error for that turn is ours. */
type Phase = { readonly is: "running" } | { readonly is: "halting" | "halted"; readonly reason: string }

export interface RunState {
  /** Counts runs, so that a late hook cannot end the next one. */
  readonly number: number
  readonly phase: Phase
  /** Why the prompt that is about to start a run was blocked. */
  readonly refusal?: string
}

export type RunInput =
  | { readonly on: "prompt"; readonly refusal: string | undefined }
  | { readonly on: "halt"; readonly run: number; readonly reason: string | undefined }
  | { readonly on: "turn"; readonly step: number }

export const FIRST_RUN: RunState = { number: 0, phase: { is: "running" } }

/** Follows the agent's run from one prompt to the next. Pure. */
export const stepRun = (state: RunState, input: RunInput): RunState => {
  switch (input.on) {
    case "prompt":
      return { ...state, refusal: input.refusal }
    case "halt": {
      const { run, reason } = input
      const counts = reason !== undefined && run === state.number && state.phase.is === "running"
      return counts ? { ...state, phase: { is: "halting", reason } } : state
    }
    case "turn": {
      const { number, phase, refusal } = state
      if (input.step !== 1) return phase.is === "halting" ? { ...state, phase: { ...phase, is: "halted" } } : state
      return { number: number + 1, phase: refusal === undefined ? FIRST_RUN.phase : { is: "halted", reason: refusal } }
    }
  }
}
