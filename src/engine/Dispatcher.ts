import type { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { EventOutcome } from "../domain/result/outcome.js"
import { mergeOutcomes } from "../domain/result/outcome.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import type { ToolCall } from "../domain/tool/tools.js"
import type { History } from "../runtime/History.js"
import type { ProcessRunner } from "../runtime/ProcessRunner.js"
import { DEADLINE_MS } from "../shared/limits.js"
import type { Project } from "../shared/Project.js"
import { POLICIES } from "./events/policies.js"
import type { Notifier } from "./Notifier.js"
import { asReminder, renderText } from "./run/modelText.js"
import { reportRun } from "./run/report.js"
import type { EventRequest } from "./run/runHooks.js"
import { runHooks } from "./run/runHooks.js"
import { eventSpan } from "./run/spans.js"
import { settleCall } from "./settleCall.js"
import type { Tasks } from "./Tasks.js"

/** Asked for at the moment of use, so that a team's Layer can replace any of them. */
export type RunServices = FileSystem | History | Notifier | ProcessRunner | Project | Tasks

export interface ToolCallRequest extends Omit<EventRequest, "event"> {
  /** With the arguments as zot sent them. */
  readonly call: Omit<ToolCall, "args"> & { readonly args: unknown }
  readonly arrivedAt: number
  readonly modeFields?: HookEvent["modeFields"]
}

export interface ToolCallOutcome extends EventOutcome {
  /** The call as it runs, unless it is blocked. */
  readonly call: ToolCall
}

/** Runs the hooks and has the event's policy decide. `settle` has the last word, before the runs are reported. */
const decide = <R>(request: EventRequest, settle: (outcome: EventOutcome) => Effect.Effect<EventOutcome, never, R>) =>
  Effect.gen(function* () {
    const { event, snapshot, arrivedAt } = request
    const policy = POLICIES[event.name] ?? {}
    const { runs, skipped } = yield* runHooks(request, policy)
    for (const hook of snapshot.unapproved)
      if (hook.event === event.name && hook.mode === (event.mode ?? hook.mode))
        skipped.push({ hook, why: "unapproved" })
    const decision = policy.decide?.(runs) ?? {}
    const context = yield* renderText(decision.context, asReminder)
    const outcome = yield* settle({
      ...decision,
      context,
      continueWith: yield* renderText(decision.continueWith),
      runs,
      skipped,
    })
    if (arrivedAt !== undefined)
      for (const run of runs) yield* reportRun(run, policy.consequence?.(outcome) ?? "", arrivedAt + DEADLINE_MS)
    return outcome
  }).pipe(eventSpan(request.event))

const toolCall = ({ call: raw, modeFields, ...request }: ToolCallRequest) =>
  Effect.suspend(() => {
    const { session, snapshot } = request
    const { args, exact } = canonicalArguments(raw.name, raw.args)
    const call = { ...raw, args }
    const fields = { permission_mode: "default" }
    const event = { name: "PreToolUse", call, cwd: session.cwd, sessionId: session.id, fields, modeFields } as const
    // An `if` that kept a hook from running judged these values too, so they are what zot must run.
    const pinned = !exact && snapshot.hooks.select(event).matched.length > 0 ? args : undefined
    return Effect.map(
      decide({ ...request, event }, (outcome) =>
        settleCall(session, call, { ...outcome, rewrite: outcome.rewrite ?? pinned }),
      ),
      (outcome): ToolCallOutcome => ({ ...outcome, call: { ...call, args: outcome.rewrite ?? args } }),
    )
  })

/** The one way through the engine. A live session, `run` and `test` all get their outcomes here. */
export class Dispatcher extends Context.Tag("zot-cluade-hooks/Dispatcher")<
  Dispatcher,
  {
    /** Runs the hooks of any event but PreToolUse, and tells the user about each that failed. */
    readonly dispatch: (request: EventRequest) => Effect.Effect<EventOutcome, never, RunServices>
    /** The same for a tool call, within zot's deadline. */
    readonly toolCall: (request: ToolCallRequest) => Effect.Effect<ToolCallOutcome, never, RunServices>
  }
>() {
  static readonly layer = Layer.succeed(this, { dispatch: (request) => decide(request, Effect.succeed), toolCall })
}

/** Raises several events at once, such as the one for each mode. */
export const dispatchAll = (events: ReadonlyArray<HookEvent>, request: Omit<EventRequest, "event">) =>
  Effect.flatMap(Dispatcher, ({ dispatch }) =>
    Effect.map(
      Effect.forEach(events, (event) => dispatch({ ...request, event }), { concurrency: "unbounded" }),
      mergeOutcomes,
    ),
  )
