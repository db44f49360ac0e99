/** `halting`: the next turn must not start. `halted`: we blocked it, so zot's error for that turn is ours. */
type Phase = { readonly is: "running" } | { readonly is: "halting" | "halted"; readonly reason: string }

export interface RunState {
  /** Counts runs, so that a late hook cannot end the next one. */
  readonly number: number
  /** Counts the prompts that start a run, so that a late hook cannot refuse the next one. */
  readonly prompts: number
  readonly phase: Phase
  /** Why the prompt that is about to start a run was blocked. */
  readonly refusal?: string
}

export type RunInput =
  | { readonly on: "prompt" }
  | { readonly on: "refuse"; readonly prompt: number; readonly reason: string }
  | { readonly on: "halt"; readonly run: number; readonly reason: string }
  | { readonly on: "turn"; readonly step: number }

export const FIRST_RUN: RunState = { number: 0, prompts: 0, phase: { is: "running" } }

/** Follows the agent's run from one prompt to the next. Pure. */
export const stepRun = (state: RunState, input: RunInput): RunState => {
  switch (input.on) {
    case "prompt":
      return { ...state, prompts: state.prompts + 1, refusal: undefined }
    case "refuse":
      return input.prompt === state.prompts ? { ...state, refusal: input.reason } : state
    case "halt": {
      const { run, reason } = input
      return run === state.number && state.phase.is === "running"
        ? { ...state, phase: { is: "halting", reason } }
        : state
    }
    case "turn": {
      const { number, prompts, phase, refusal: reason } = state
      if (input.step !== 1) return phase.is === "halting" ? { ...state, phase: { ...phase, is: "halted" } } : state
      return { number: number + 1, prompts, phase: reason === undefined ? FIRST_RUN.phase : { is: "halted", reason } }
    }
  }
}
