import * as Effect from "effect/Effect"
import type { Engine } from "../../app.js"
import type { Policy } from "../../config/policy.js"
import type { HookEvent } from "../../domain/event/hookEvent.js"
import type { EventOutcome, HookRun } from "../../domain/result/outcome.js"
import { dispatchAll } from "../../engine/Dispatcher.js"
import { rewakeText } from "../../engine/events/rewake.js"
import { asReminder, renderText } from "../../engine/modelText.js"
import type { Conversation } from "./conversation.js"

/** Runs the hooks of these events. */
export type Raise = (
  received: { readonly policy: Effect.Effect<Policy> },
  events: ReadonlyArray<HookEvent>,
) => Effect.Effect<EventOutcome, never, Engine>

/** `wake` gets what an `asyncRewake` hook has for the model. Any other late context goes with the next request. */
export const makeRaise = (
  conversation: Conversation,
  wake: (text: string, run: HookRun) => Effect.Effect<void, never, Engine>,
) =>
  Effect.map(Effect.context<Engine>(), (context) => {
    const { envFiles } = conversation
    const onAsyncRun = (run: HookRun, text: string | undefined) =>
      Effect.gen(function* () {
        yield* envFiles.freeze(run)
        yield* conversation.addToNextRequest(text)
        const alarm = yield* renderText(rewakeText(run), asReminder)
        if (alarm !== undefined) yield* wake(alarm, run)
      }).pipe(Effect.provide(context))

    const raise: Raise = (received, events) =>
      Effect.gen(function* () {
        const policy = yield* received.policy
        const outcome = yield* dispatchAll(events, { session: envFiles.session(), policy, onAsyncRun })
        yield* Effect.forEach(outcome.runs, envFiles.freeze, { discard: true })
        return outcome
      })
    return { raise, onAsyncRun }
  })
