import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Engine } from "../../app.js"
import { Dispatcher } from "../Dispatcher.js"
import type { ToolCallOutcome, ToolCallRequest } from "../toolCall/decideCall.js"
import type { ReceivedEvent } from "./lifecycle.js"
import type { Session } from "./Sessions.js"

/** The model that zot says it is about to call. */
export interface ModelChoice {
  readonly provider?: string | undefined
  readonly model?: string | undefined
}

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
  readonly onEvent: (received: ReceivedEvent) => Work<void>
  /** Whether it must hear of a call that no hook or rule is about. */
  readonly seesEveryCall: boolean
  readonly toolCall: (request: ToolCallRequest) => Work<ToolCallOutcome>
  /** The reason to block the turn, if there is one. */
  readonly turnStart: (step: number, arrivedAt: number) => Work<string | undefined>
  readonly systemPrompt: (prompt: string, arrivedAt: number, choice?: ModelChoice) => Work<string>
  readonly transform: (request: ModelRequest) => Work<RequestChanges>
}

const ADDS_NOTHING: SessionMode = {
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
>() {
  static readonly zot = Layer.succeed(this, { forSession: () => Effect.succeed(ADDS_NOTHING) })
}
