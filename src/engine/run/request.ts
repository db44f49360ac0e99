import type * as Effect from "effect/Effect"
import type { Policy } from "../../config/policy.js"
import type { HookEvent } from "../../domain/event/hookEvent.js"
import type { ReportedRun } from "../../domain/result/outcome.js"
import type { History } from "../../runtime/History.js"
import type { ProcessRunner } from "../../runtime/ProcessRunner.js"
import type { Platform } from "../../runtime/platform.js"
import type { Session } from "../../session/Sessions.js"
import type { Project } from "../../shared/Project.js"
import type { Notifier } from "../Notifier.js"
import type { Tasks } from "../Tasks.js"

/** Asked for at the moment of use, so that a team's Layer can replace any of them. */
export type RunServices = Platform | History | Notifier | ProcessRunner | Project | Tasks

export interface EventRequest {
  readonly event: HookEvent
  readonly session: Session
  readonly policy: Policy
  /** When zot's request reached us, on the clock. Set for the events whose answer zot waits for. */
  readonly arrivedAt?: number
  /** Gets the run of an `async` hook, whenever it ends, and what it has for the model. */
  readonly onAsyncRun?: (run: ReportedRun, context: string | undefined) => Effect.Effect<void>
  /** For `run` and `test`. The history says so, slow guards are waited for, and nobody is asked to approve. */
  readonly dryRun?: boolean
}
