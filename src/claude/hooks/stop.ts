import * as Effect from "effect/Effect"
import * as FiberHandle from "effect/FiberHandle"
import * as Scope from "effect/Scope"
import type { Engine } from "../../app.js"
import type { ZotEventOf } from "../../domain/event/zotEvent.js"
import type { EventOutcome } from "../../domain/result/outcome.js"
import { Notifier } from "../../engine/Notifier.js"
import { Tasks } from "../../engine/Tasks.js"
import { claudeEvents, isCancellation, notification, withCommonFields } from "../../session/claudeEvents.js"
import type { ReceivedEvent } from "../../session/driver.js"
import { Prompts } from "../../session/Prompts.js"
import { Machine, type Variables } from "../../shared/Machine.js"
import type { Conversation } from "../session/conversation.js"
import { makeRaise } from "../session/raise.js"
import type { Phase, StopInput, StopState } from "./stopState.js"
import { FIRST_STOP_STATE, retryWindowMs, stepStop } from "./stopState.js"

const DEFAULT_CAP = 8
const WAIT_MS: Partial<Record<Phase["is"], number>> = { continuing: 5000, stopped: 60_000 }
/** An older zot may deliver the last message after the end of its turn. */
const STRAGGLER_MS = 40

const NEVER_CAME_BACK =
  "A hook asked to continue, but zot did not take the prompt. Sub-agents, and print, JSON and RPC modes, cannot be continued."

/** Stop, StopFailure, the idle notification, and the `asyncRewake` hooks that wake the model. */
export const makeStopping = (conversation: Conversation) =>
  Effect.gen(function* () {
    const [tasks, notifier, prompts, { env }] = yield* Effect.all([Tasks, Notifier, Prompts, Machine])
    const timer = yield* Scope.extend(FiberHandle.make(), conversation.session.scope)
    let state = FIRST_STOP_STATE
    let lastTurn: ReceivedEvent | undefined
    const alarms: Array<{ readonly text: string; readonly env: Variables }> = []

    const turnEvents = ({ zotEvent, sessionInfo }: ReceivedEvent, { stopHookActive, lastMessage }: StopState) =>
      claudeEvents(zotEvent, conversation.payloadInfo(sessionInfo, { stopHookActive, lastMessage }))

    const warnIfNotTaken = Effect.suspend(() =>
      prompts.giveUp("continuation") ? notifier.warnOnce(NEVER_CAME_BACK) : Effect.void,
    )

    /** What it means that a phase ended with this input. */
    const onLeaving = (
      before: StopState,
      input: StopInput,
      turn: ReceivedEvent,
    ): Effect.Effect<void, never, Engine> => {
      const { on } = input
      const idle = notification("idle_prompt", "zot is waiting for your input")
      if (
        before.phase.is === "failed" &&
        (on === "timeout" || on === "end" || (on === "activity" && input.origin !== "retry"))
      )
        return tasks.spawn(raise(turn, turnEvents(turn, before)))
      if (on !== "timeout") return Effect.void
      if (before.phase.is === "continuing") return warnIfNotTaken
      return tasks.spawn(
        raise(turn, [withCommonFields(turn.zotEvent, conversation.payloadInfo(turn.sessionInfo), idle)]),
      )
    }

    const tell = (input: StopInput): Effect.Effect<void, never, Engine> =>
      Effect.gen(function* () {
        const before = state
        state = stepStop(before, input)
        const { phase } = state
        if (phase === before.phase && state.compacting === before.compacting) return
        if (lastTurn && phase !== before.phase) yield* onLeaving(before, input, lastTurn)
        const waitMs =
          phase.is === "failed"
            ? retryWindowMs(phase.error, before.failedAttempts, conversation.host.transforms)
            : WAIT_MS[phase.is]
        const timeout = Effect.suspend(() =>
          state.phase === phase ? tasks.spawn(tell({ on: "timeout" })) : Effect.void,
        )
        yield* waitMs === undefined || state.compacting
          ? FiberHandle.clear(timer)
          : FiberHandle.run(timer, Effect.delay(timeout, waitMs))
      })

    /** Has the model go on with this text, unless hooks have done that too often in a row. */
    const continueWith = (text: string, hookEnv: Variables = {}) =>
      Effect.gen(function* () {
        const stated = hookEnv.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? ""
        const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP
        if (state.continuations >= cap)
          return yield* notifier.notify(
            "warn",
            `Hooks continued ${cap} times in a row, so this block is overridden: ${text}`,
          )
        if (state.phase.is === "ended") return yield* notifier.warnOnce(NEVER_CAME_BACK)
        yield* tell({ on: "continue" })
        yield* prompts.submit(text, "continuation")
      })

    const takeAlarms = () => alarms.splice(0).map(({ text }) => text)

    /** While the agent works, an alarm goes with its next request, or else when it stops. */
    const wakeIfIdle = Effect.suspend(() => {
      const [first] = alarms
      const isIdle = state.phase.is === "idle" || state.phase.is === "stopped"
      return first && isIdle ? continueWith(takeAlarms().join("\n\n"), first.env) : Effect.void
    })

    const { raise, onAsyncRun } = yield* makeRaise(conversation, (text, { hook }) => {
      alarms.push({ text, env: hook.env })
      return wakeIfIdle
    })

    const afterStopHooks = ({ runs, halt, continueWith: feedback }: EventOutcome, since: number) =>
      Effect.gen(function* () {
        const hasMovedOn = state.activity !== since
        if (!hasMovedOn) yield* tell({ on: "stopHooksDone" })
        if (halt !== undefined) return yield* notifier.notify("info", halt)
        if (feedback !== undefined)
          yield* hasMovedOn
            ? notifier.notify("info", `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`)
            : continueWith(`Stop hook feedback:\n${feedback}`, runs[0]?.hook.env)
        yield* wakeIfIdle
      })

    const onTurnEnd = (received: ReceivedEvent, zotEvent: ZotEventOf<"turn_end">) =>
      Effect.gen(function* () {
        const { stop, error } = zotEvent
        yield* tell({ on: "request" })
        lastTurn = received
        if (isCancellation(zotEvent) || (stop === "error" && conversation.run().phase.is === "halted"))
          return yield* tell({ on: "abort" })
        if (stop === "error") return yield* tell({ on: "error", error })
        if (stop !== "end" && stop !== "length") return
        const since = state.activity
        yield* tell({ on: "stop" })
        const work = Effect.gen(function* () {
          if (conversation.sessionId === undefined) yield* Effect.sleep(STRAGGLER_MS)
          conversation.transcript.endMessage(stop === "length" ? "max_tokens" : "end_turn")
          yield* afterStopHooks(yield* raise(received, turnEvents(received, state)), since)
        })
        yield* tasks.spawn(work)
      })

    return { raise, onAsyncRun, tell, onTurnEnd, takeAlarms, warnIfNotTaken }
  })

export type Stopping = Effect.Effect.Success<ReturnType<typeof makeStopping>>
