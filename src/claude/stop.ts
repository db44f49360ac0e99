import * as Effect from "effect/Effect"
import * as FiberHandle from "effect/FiberHandle"
import * as Scope from "effect/Scope"
import type { Engine } from "../app.js"
import type { ZotEventOf } from "../domain/event/zotEvent.js"
import type { EventOutcome } from "../domain/result/outcome.js"
import { Notifier } from "../engine/Notifier.js"
import type { ReceivedEvent } from "../engine/session/lifecycle.js"
import { Prompts } from "../engine/session/Prompts.js"
import { Tasks } from "../engine/Tasks.js"
import { Machine } from "../shared/Machine.js"
import { raise } from "./context.js"
import type { Conversation } from "./conversation.js"
import { claudeEvents, notification, withCommonFields } from "./events.js"
import type { Phase, StopInput, StopState } from "./stopState.js"
import { FIRST_STOP_STATE, retryWindowMs, stepStop } from "./stopState.js"

const DEFAULT_CAP = 8
const WAIT_MS: Partial<Record<Phase["is"], number>> = { continuing: 5000, stopped: 60_000 }
/** An older zot may deliver the last message after the end of its turn. */
const STRAGGLER_MS = 40

const NEVER_CAME_BACK =
  "A Stop hook asked to continue, but zot did not take the prompt. Print, JSON and RPC modes cannot be continued."

/** Stop, StopFailure and the idle notification, for one conversation. */
export const makeStopping = (conversation: Conversation) =>
  Effect.gen(function* () {
    const [tasks, notifier, prompts, { env }] = yield* Effect.all([Tasks, Notifier, Prompts, Machine])
    const timer = yield* Scope.extend(FiberHandle.make(), conversation.session.scope)
    let state = FIRST_STOP_STATE
    let lastTurn: ReceivedEvent | undefined

    const turnEvents = ({ zotEvent, sessionInfo }: ReceivedEvent, { stopHookActive, lastMessage }: StopState) =>
      claudeEvents(zotEvent, conversation.payloadInfo(sessionInfo, { stopHookActive, lastMessage }))

    const warnIfNotTaken = Effect.suspend(() =>
      prompts.withdrawAll("continuation") ? notifier.warnOnce(NEVER_CAME_BACK) : Effect.void,
    )

    /** What it means that a phase ended with this input. */
    const onLeaving = (before: StopState, { on }: StopInput, turn: ReceivedEvent) => {
      const idle = notification("idle_prompt", "zot is waiting for your input")
      if (before.phase.is === "failed" && (on === "timeout" || on === "activity" || on === "end"))
        return tasks.spawn(raise(conversation, turn, turnEvents(turn, before)))
      if (on !== "timeout") return Effect.void
      if (before.phase.is === "continuing") return warnIfNotTaken
      return tasks.spawn(
        raise(conversation, turn, [withCommonFields(turn.zotEvent, conversation.payloadInfo(turn.sessionInfo), idle)]),
      )
    }

    const tell = (input: StopInput): Effect.Effect<void, never, Engine> =>
      Effect.gen(function* () {
        const before = state
        state = stepStop(before, input)
        const { phase } = state
        if (phase === before.phase) return
        if (lastTurn) yield* onLeaving(before, input, lastTurn)
        const waitMs =
          phase.is === "failed"
            ? retryWindowMs(phase.error, before.failedAttempts, conversation.host.transforms)
            : WAIT_MS[phase.is]
        const timeout = Effect.suspend(() =>
          state.phase === phase ? tasks.spawn(tell({ on: "timeout" })) : Effect.void,
        )
        yield* waitMs === undefined ? FiberHandle.clear(timer) : FiberHandle.run(timer, Effect.delay(timeout, waitMs))
      })

    const continueIfBlocked = ({ runs, halt, continueWith: feedback }: EventOutcome, since: number) =>
      Effect.gen(function* () {
        if (halt !== undefined) return yield* notifier.notify("info", halt)
        if (feedback === undefined) return
        if (state.activity !== since)
          return yield* notifier.notify(
            "info",
            `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`,
          )
        const stated = runs[0]?.hook.env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? ""
        const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP
        if (state.continuations >= cap)
          return yield* notifier.notify(
            "warn",
            `Stop hooks continued ${cap} times in a row, so this block is overridden: ${feedback}`,
          )
        if (state.phase.is === "ended") return yield* notifier.warnOnce(NEVER_CAME_BACK)
        yield* tell({ on: "continue" })
        yield* prompts.submit(`Stop hook feedback:\n${feedback}`, "continuation")
      })

    const onTurnEnd = (received: ReceivedEvent, { stop, error }: ZotEventOf<"turn_end">) =>
      Effect.gen(function* () {
        yield* tell({ on: "request" })
        lastTurn = received
        if (stop === "error" && conversation.run().phase.is !== "halted") yield* tell({ on: "error", error })
        if (stop !== "end" && stop !== "length") return
        const since = state.activity
        yield* tell({ on: "stop" })
        const work = Effect.gen(function* () {
          if (conversation.sessionId === undefined) yield* Effect.sleep(STRAGGLER_MS)
          conversation.transcript.endMessage(stop === "length" ? "max_tokens" : "end_turn")
          yield* continueIfBlocked(yield* raise(conversation, received, turnEvents(received, state)), since)
        })
        yield* tasks.spawn(work)
      })

    return { tell, onTurnEnd, warnIfNotTaken }
  })
