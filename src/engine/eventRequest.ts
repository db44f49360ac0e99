import type * as Effect from "effect/Effect"
import type { Options } from "../config/Options.js"
import type { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { Hook } from "../domain/hook/hook.js"
import type { ReportedRun } from "../domain/result/outcome.js"
import type { History } from "../runtime/History.js"
import type { ProcessRunner } from "../runtime/ProcessRunner.js"
import type { Platform } from "../runtime/platform.js"
import type { SessionVariables } from "../runtime/SessionEnvironment.js"
import type { Project } from "../shared/Machine.js"
import type { Notifier } from "./Notifier.js"
import type { Tasks } from "./Tasks.js"

/** Asked for at the moment of use, so that a team's Layer can replace any of them. */
export type RunServices = Platform | History | Notifier | Options | ProcessRunner | PolicyLoader | Project | Tasks

export type Work<A = void> = Effect.Effect<A, never, RunServices>

/** A session's variables, which some hooks can add to. */
export interface HookVariables extends Pick<SessionVariables, "forHook"> {
  /** Takes in what this hook has written to its file of variables. */
  readonly afterRun: (hook: Hook) => Effect.Effect<void>
}

export interface EventRequest {
  readonly event: HookEvent
  readonly session: { readonly variables: HookVariables }
  readonly policy: Policy
  /** When zot's request reached us, on the clock. Set for the events whose answer zot waits for. */
  readonly arrivedAt?: number
  /** Gets the run of an `async` hook, whenever it ends, and what it has for the model. */
  readonly onAsyncRun?: (run: ReportedRun, context: string | undefined) => Work
  /** For `run` and `test`. The history says so, slow guards are waited for, and nobody is asked to approve. */
  readonly dryRun?: boolean
}
