import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Engine } from "../../app.js"
import type { ToolCallOutcome, ToolCallRequest } from "../../calls/stages.js"
import type { ZotEvent } from "../../domain/event/zotEvent.js"
import type { ModelChoice } from "../../handlers/prompt/SessionModel.js"
import type { ReceivedEvent } from "../../session/driver.js"
import type { Session } from "../../session/Sessions.js"
import { Dispatcher } from "../Dispatcher.js"

export interface ModelRequest extends ModelChoice {
  readonly purpose: string
  readonly segments: ReadonlyArray<unknown>
  /** When our answer is due, on the clock. */
  readonly dueAt: number
}

export interface RequestChanges {
  readonly replacements: Readonly<Record<string, string>>
  /** One more user message, in front of all. */
  readonly front?: string
}

type Work<A> = Effect.Effect<A, never, Engine>

/** What a mode adds to one session: when its events fire, and how their outcomes reach the model. */
export interface SessionMode {
  /** Takes out of an event what the mode itself added to a call. No hook must see that. */
  readonly asProposed: (zotEvent: ZotEvent) => ZotEvent
  readonly onEvent: (received: ReceivedEvent) => Work<void>
  /** Whether it must hear of a call that no hook or rule is about. */
  readonly seesEveryCall: boolean
  readonly toolCall: (request: ToolCallRequest) => Work<ToolCallOutcome>
  /** The reason to block the turn, if there is one. */
  readonly turnStart: (step: number, arrivedAt: number) => Work<string | undefined>
  readonly systemPrompt: (prompt: string, arrivedAt: number, choice?: ModelChoice) => Work<string>
  readonly transform: (request: ModelRequest) => Work<RequestChanges>
}

export const ADDS_NOTHING: SessionMode = {
  asProposed: (zotEvent) => zotEvent,
  onEvent: () => Effect.void,
  seesEveryCall: false,
  toolCall: (request) => Effect.flatMap(Dispatcher, ({ toolCall }) => toolCall(request)),
  turnStart: () => Effect.succeed(undefined),
  systemPrompt: (prompt) => Effect.succeed(prompt),
  transform: () => Effect.succeed({ replacements: {} }),
}

export class Modes extends Context.Tag("zot-cluade-hooks/Modes")<
  Modes,
  {
    /** Call on the reading loop, so that two frames never open the same session. */
    readonly forSession: (session: Session) => Work<SessionMode>
  }
>() {}
