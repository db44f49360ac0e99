import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { ToolCallOutcome, ToolCallRequest } from "../calls/stages.js"
import { decideCall, passUnchecked } from "../calls/stages.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { EventOutcome } from "../domain/result/outcome.js"
import { mergeOutcomes } from "../domain/result/outcome.js"
import { DECIDERS } from "./events/policies.js"
import { decideEvent } from "./run/decideEvent.js"
import type { EventRequest, RunServices } from "./run/request.js"

/** The one way through the engine. A live session, `run` and `test` all get their outcomes here. */
export class Dispatcher extends Context.Tag("zot-cluade-hooks/Dispatcher")<
  Dispatcher,
  {
    /** Runs the hooks of any event but PreToolUse, and tells the user about each that failed. */
    readonly dispatch: (request: EventRequest) => Effect.Effect<EventOutcome, never, RunServices>
    /** The same for a tool call, within zot's deadline. */
    readonly toolCall: (request: ToolCallRequest) => Effect.Effect<ToolCallOutcome, never, RunServices>
    /** Takes note of a call that needs no decision, and gives whether this is one. Far cheaper than `toolCall`. */
    readonly passUnchecked: (request: Omit<ToolCallRequest, "arrivedAt">) => boolean
  }
>() {
  static readonly layer = Layer.succeed(this, {
    dispatch: (request) => decideEvent(request, DECIDERS[request.event.name] ?? {}),
    toolCall: decideCall,
    passUnchecked,
  })
}

/** Raises several events at once, such as the one for each mode. */
export const dispatchAll = (events: ReadonlyArray<HookEvent>, request: Omit<EventRequest, "event">) =>
  Effect.flatMap(Dispatcher, ({ dispatch }) =>
    Effect.map(
      Effect.forEach(events, (event) => dispatch({ ...request, event }), { concurrency: "unbounded" }),
      mergeOutcomes,
    ),
  )
