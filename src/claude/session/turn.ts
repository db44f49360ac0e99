/**
 * zot does not say when a model request goes out past us. It shows only in what is missing before the answer:
 * a side question (`/btw`) has no interception of its turn, and a request that is too large has no transform.
 */
export type Turn =
  /** `prompted` and `announced` wait for the interception that makes the run the main one. */
  | "idle"
  | "prompted"
  | "announced"
  /** A request must come before the answer. */
  | "allowed"
  | "side"

export type TurnInput =
  | "prompt"
  | "firstStep"
  | "intercept"
  /** We have let the turn start. */
  | "allow"
  | "request"
  /** A message, a call, or the end of a step that has calls. */
  | "answer"
  | "lastAnswer"
  | "cancel"

export interface TurnStep {
  readonly turn: Turn
  /** What this input has shown. */
  readonly shows?: "sideQuestion" | "noTransform"
}

/** Pure. */
export const stepTurn = (turn: Turn, input: TurnInput): TurnStep => {
  switch (input) {
    case "prompt":
      return { turn: "prompted" }
    case "firstStep":
      return { turn: turn === "prompted" ? "announced" : turn }
    case "allow":
      return { turn: "allowed" }
    case "intercept":
    case "request":
    case "cancel":
      return { turn: "idle" }
    case "answer":
    case "lastAnswer": {
      const side = input === "answer" ? "side" : "idle"
      if (turn === "announced") return { turn: side, shows: "sideQuestion" }
      if (turn === "allowed") return { turn: "idle", shows: "noTransform" }
      return { turn: turn === "side" ? side : turn }
    }
  }
}
