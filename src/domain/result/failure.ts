import * as Data from "effect/Data"

// Each message completes the sentence "The hook …".

export class CouldNotStart extends Data.TaggedError("CouldNotStart")<{ readonly reason: string }> {
  override readonly message = `could not start: ${this.reason}`
}

export class TimedOut extends Data.TaggedError("TimedOut")<{ readonly afterMs: number }> {
  override readonly message = `timed out after ${this.afterMs / 1000} s`
}

export class DeadlineReached extends Data.TaggedError("DeadlineReached")<{ readonly started: boolean }> {
  override readonly message = this.started
    ? "timed out at zot's 5 s deadline"
    : "could not start before zot's 5 s deadline"
}

export class Killed extends Data.TaggedError("Killed")<{ readonly signal: string }> {
  override readonly message = `was killed by ${this.signal}`
}

export class ExitedWithError extends Data.TaggedError("ExitedWithError")<{ readonly code: number }> {
  override readonly message = `exited with status ${this.code}`
}

export class OutputTooLarge extends Data.TaggedError("OutputTooLarge") {
  override readonly message = "printed more than the limit of 2 MiB"
}

export class UnreadableOutput extends Data.TaggedError("UnreadableOutput")<{ readonly slip: string }> {
  override readonly message = `printed ${this.slip}`
}

export class HttpFailed extends Data.TaggedError("HttpFailed")<{ readonly reason: string }> {
  override readonly message = `got no usable answer: ${this.reason}`
}

export class InvalidRewrite extends Data.TaggedError("InvalidRewrite")<{ readonly problem: string }> {
  override readonly message = `gave an updatedInput that ${this.problem}`
}

/** The call, not the hook, is at fault. */
export class UncheckableCall extends Data.TaggedError("UncheckableCall")<{ readonly reason: string }> {
  override readonly message = `could not check this call: ${this.reason}`
}

/** The hook did not get to look at the call, through no fault of the call's. */
export class NotChecked extends Data.TaggedError("NotChecked")<{ readonly message: string }> {}

export class NeedsReview extends Data.TaggedError("NeedsReview") {
  override readonly message =
    "did not run: it changed after you approved it, and waits for your review in `/hooks trust`"
}

export type HookFailure =
  | CouldNotStart
  | TimedOut
  | DeadlineReached
  | Killed
  | ExitedWithError
  | OutputTooLarge
  | UnreadableOutput
  | HttpFailed
  | InvalidRewrite
  | UncheckableCall
  | NotChecked
  | NeedsReview
