import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { ZotEventOf } from "../domain/event/zotEvent.js"
import type { EventOutcome } from "../domain/result/outcome.js"
import { Notifier } from "../engine/Notifier.js"
import type { ReceivedEvent } from "../engine/session/lifecycle.js"
import { type PromptOrigin, Prompts } from "../engine/session/Prompts.js"
import { Tasks } from "../engine/Tasks.js"
import { Machine } from "../shared/Machine.js"
import { raise } from "./context.js"
import type { Conversation } from "./conversation.js"
import { claudeEvents, errorKind, notification, withCommonFields } from "./events.js"

const DEFAULT_CAP = 8
const COMES_BACK_MS = 5000
const IDLE_MS = 60_000
/** An older zot may deliver the last message after the end of its turn. */
const STRAGGLER_MS = 40
const RETRY = { attempts: 3, firstDelayMs: 2000 }

const NEVER_CAME_BACK =
  "A Stop hook asked to continue, but zot did not take the prompt. Print, JSON and RPC modes cannot be continued."

/** How long after an error zot has shown that it will not try again. It does not say so. */
const retryWindowMs = (error: string | undefined, attempt: number, seesRequests: boolean) => {
  const kind = errorKind(error)
  const isFinal = ["authentication_failed", "billing_error", "invalid_request"].includes(kind)
  if (isFinal || attempt >= RETRY.attempts) return 0
  // Without transforms, a retry shows only when it ends.
  return RETRY.firstDelayMs * 2 ** attempt + (seesRequests || kind === "unknown" ? 1000 : 60_000)
}

/** Stop, StopFailure and the idle notification, for one conversation. */
export const makeStopping = (conversation: Conversation) =>
  Effect.gen(function* () {
    const [tasks, notifier, prompts, { env }] = yield* Effect.all([Tasks, Notifier, Prompts, Machine])
    let lastMessage = ""
    let stopHookActive = false
    let continuations = 0
    let failedAttempts = 0
    /** Counts prompts and turns, so that slow work can tell that the conversation has moved on. */
    let activity = 0
    let ended = false
    let awaited: string | undefined
    let dueFailure: Effect.Effect<unknown, never, Engine> | undefined

    const giveUpWaiting = Effect.suspend(() => {
      const lost = awaited !== undefined && prompts.withdraw(awaited) !== undefined
      awaited = undefined
      return lost ? notifier.warnOnce(NEVER_CAME_BACK) : Effect.void
    })

    const raiseFailure = Effect.suspend(() => {
      const due = dueFailure
      dueFailure = undefined
      return due ? tasks.spawn(due) : Effect.void
    })

    const continueIfBlocked = ({ runs, halt, continueWith: feedback }: EventOutcome, since: number) =>
      Effect.gen(function* () {
        if (halt !== undefined) return yield* notifier.notify("info", halt)
        if (feedback === undefined) return
        if (activity !== since)
          return yield* notifier.notify(
            "info",
            `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`,
          )
        const stated = runs[0]?.hook.env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? ""
        const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP
        if (continuations >= cap)
          return yield* notifier.notify(
            "warn",
            `Stop hooks continued ${cap} times in a row, so this block is overridden: ${feedback}`,
          )
        if (ended) return yield* notifier.warnOnce(NEVER_CAME_BACK)
        continuations++
        const text = `Stop hook feedback:\n${feedback}`
        awaited = text
        yield* prompts.submit(text, "continuation")
        yield* tasks.forkBackground(
          Effect.delay(
            Effect.when(giveUpWaiting, () => activity === since),
            COMES_BACK_MS,
          ),
        )
      })

    const stop = (received: ReceivedEvent, zotEvent: ZotEventOf<"turn_end">, events: () => ReadonlyArray<HookEvent>) =>
      Effect.gen(function* () {
        const since = activity
        const idle = notification("idle_prompt", "zot is waiting for your input")
        const work = Effect.gen(function* () {
          if (conversation.sessionId === undefined) yield* Effect.sleep(STRAGGLER_MS)
          conversation.transcript.endMessage(zotEvent.stop === "length" ? "max_tokens" : "end_turn")
          yield* continueIfBlocked(yield* raise(conversation, received, events()), since)
        })
        const remind = raise(conversation, received, [
          withCommonFields(zotEvent, conversation.payloadInfo(received.sessionInfo), idle),
        ])
        yield* tasks.spawn(work)
        yield* tasks.forkBackground(
          Effect.delay(
            Effect.when(remind, () => activity === since && !ended),
            IDLE_MS,
          ),
        )
      })

    return {
      onMessage: (text: string) => {
        lastMessage = text || lastMessage
        dueFailure = undefined
      },
      /** As in Claude Code, real work resets the cap. */
      onToolCall: () => {
        continuations = 0
      },
      /** A request after an error is zot's retry. */
      onRequest: () => {
        dueFailure = undefined
      },
      /** A prompt was sent or a turn began. `origin` is given for a prompt and for step 1. */
      onActivity: (origin: PromptOrigin | undefined) =>
        Effect.suspend(() => {
          activity++
          failedAttempts = 0
          if (origin !== undefined) stopHookActive = origin === "continuation"
          if (origin === "user") continuations = 0
          return raiseFailure
        }),
      onTurnEnd: (received: ReceivedEvent, zotEvent: ZotEventOf<"turn_end">) =>
        Effect.gen(function* () {
          const events = () =>
            claudeEvents(zotEvent, conversation.payloadInfo(received.sessionInfo, { stopHookActive, lastMessage }))
          dueFailure = undefined
          if (zotEvent.stop === "end" || zotEvent.stop === "length") return yield* stop(received, zotEvent, events)
          if (zotEvent.stop !== "error" || conversation.run.halted) return
          const due = raise(conversation, received, events())
          dueFailure = due
          const wait = retryWindowMs(zotEvent.error, failedAttempts++, conversation.host.transforms)
          yield* tasks.forkBackground(
            Effect.delay(
              Effect.when(raiseFailure, () => dueFailure === due),
              wait,
            ),
          )
        }),
      onEnd: Effect.suspend(() => {
        ended = true
        return raiseFailure
      }),
      giveUpWaiting,
    }
  })
