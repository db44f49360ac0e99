import * as Effect from "effect/Effect"
import type { ZotEvent } from "../../domain/event/zotEvent.js"
import { Notifier } from "../../engine/Notifier.js"
import type { ModelRequest, SessionMode } from "../../engine/session/Modes.js"
import { Tasks } from "../../engine/Tasks.js"
import { type ModelChoice, SessionModel } from "../../handlers/prompt/SessionModel.js"
import { compactionSucceeded, errorKind, isCancellation } from "../../session/claudeEvents.js"
import type { ReceivedEvent } from "../../session/driver.js"
import { DEADLINE_MS } from "../../shared/limits.js"
import { runObservers } from "../hooks/observers.js"
import { makePrompting } from "../hooks/prompt.js"
import { makeStarting } from "../hooks/start.js"
import { makeStopping } from "../hooks/stop.js"
import { makeTools } from "../hooks/tools.js"
import type { Conversation } from "./conversation.js"
import { makeEnvPrefix } from "./envPrefix.js"
import { makeRequests } from "./requests.js"
import { stepTurn, type Turn, type TurnInput } from "./turn.js"

const turnInputOf = (zotEvent: ZotEvent): TurnInput | undefined => {
  switch (zotEvent.event) {
    case "user_prompt_submit":
      return zotEvent.queued ? undefined : "prompt"
    case "turn_start":
      return zotEvent.step === 1 ? "firstStep" : undefined
    case "assistant_message":
    case "tool_call":
      return "answer"
    case "turn_end":
      // Another extension's block is an error too. Only a provider's shows that a request went out.
      if (isCancellation(zotEvent) || (zotEvent.stop === "error" && errorKind(zotEvent.error) === "unknown"))
        return "cancel"
      return zotEvent.stop === "tool_use" ? "answer" : "lastAnswer"
    default:
      return undefined
  }
}

/** What mode `claude` adds for one session: Claude Code's timing, and the effects of its hooks. */
export const makeSessionMode = (conversation: Conversation, previousCwd: string | undefined) =>
  Effect.gen(function* () {
    const [tasks, notifier, models] = yield* Effect.all([Tasks, Notifier, SessionModel])
    const { host, transcript, beforeRequest } = conversation
    const stopping = yield* makeStopping(conversation)
    const { raise } = stopping
    const [requests, envPrefix, starting, prompting, tools] = yield* Effect.all([
      makeRequests(conversation),
      makeEnvPrefix(conversation),
      makeStarting(conversation, raise),
      makePrompting(conversation, raise),
      makeTools(conversation, stopping),
    ])
    let turn: Turn = "idle"
    /** A prompt reloads twice, when it is sent and at step 1. ConfigChange's refusals stand until that turn ends. */
    const refusedChanges = new Map<string, string>()

    /** Gives whether the input belongs to a side question. An older zot's events come in no order, and show nothing. */
    const follow = (input: TurnInput | undefined) =>
      Effect.gen(function* () {
        if (input === undefined || !host.transforms) return turn === "side"
        const [before, { turn: next, shows }] = [turn, stepTurn(turn, input)]
        turn = next
        if (shows === "noTransform") yield* requests.onMissingTransform
        if (shows === "sideQuestion") yield* prompting.onSideQuestion(requests.onSideQuestion)
        return shows === "sideQuestion" || (before === "side" && input !== "prompt")
      })

    const onEvent = (received: ReceivedEvent) =>
      Effect.gen(function* () {
        const { zotEvent, origin } = received
        const isSide = yield* follow(turnInputOf(zotEvent))
        if (received.typed || zotEvent.event === "turn_end") refusedChanges.clear()
        switch (zotEvent.event) {
          case "session_start":
            return yield* starting.onSessionStart(received, previousCwd)
          case "session_end":
            yield* stopping.tell({ on: "end" })
            return yield* tasks.spawn(runObservers(conversation, raise, received), tasks.final)
          case "user_prompt_submit":
            yield* stopping.tell({ on: "activity", origin })
            return yield* prompting.onPrompt(received, zotEvent)
          case "turn_start":
            return yield* stopping.tell({ on: "activity", origin })
          case "assistant_message":
            if (isSide) return
            yield* stopping.tell({ on: "message", text: zotEvent.text ?? "" })
            requests.onMessage(zotEvent.text ?? "")
            return transcript.message(zotEvent.text ?? "")
          case "tool_call":
            return yield* tools.onProposal(zotEvent, isSide)
          case "tool_result":
            yield* tools.onResult(received, zotEvent, isSide)
            return yield* envPrefix.onResult(received.asSent)
          case "turn_end":
            if (!isSide) return yield* stopping.onTurnEnd(received, zotEvent)
            return yield* turn === "side" ? Effect.void : stopping.tell({ on: "abort" })
          case "pre_compact":
            requests.beforeCompaction()
            yield* stopping.tell({ on: "compaction", running: true })
            break
          case "post_compact":
            yield* stopping.tell({ on: "compaction", running: false })
            if (!compactionSucceeded(zotEvent)) return
            yield* requests.afterCompaction
            yield* starting.again("compact")
        }
        yield* tasks.spawn(runObservers(conversation, raise, received))
      })

    const turnStart = (step: number, arrivedAt: number) =>
      Effect.gen(function* () {
        const { prompts } = conversation.run()
        yield* follow("intercept")
        yield* envPrefix.onTurn(step)
        yield* tools.endBatch(step > 1)
        const finished = yield* beforeRequest.waitUntil(arrivedAt + DEADLINE_MS)
        // The user pressed Esc and sent another prompt, so zot no longer waits for this answer.
        if (step === 1 && conversation.run().prompts !== prompts) return undefined
        if (!finished && !host.transforms) yield* conversation.warnUnsupported("the model does not wait for slow hooks")
        yield* starting.warnIfUndelivered
        transcript.flush()
        conversation.tellRun({ on: "turn", step })
        const { phase } = conversation.run()
        if (phase.is !== "running") return phase.reason
        if (turn === "idle") yield* follow("allow")
        return undefined
      })

    const systemPrompt = (prompt: string, arrivedAt: number, choice: ModelChoice = {}) =>
      Effect.suspend(() => {
        models.use(choice)
        requests.onAgentStart()
        return starting.systemPrompt(prompt, arrivedAt)
      })

    const transform = (request: ModelRequest) =>
      Effect.gen(function* () {
        const isChat = request.purpose === "chat"
        if (isChat) {
          models.use(request)
          yield* follow("request")
          yield* stopping.tell({ on: "request" })
          yield* tools.endBatch(true)
        }
        const finished = yield* beforeRequest.waitUntil(request.dueAt)
        const isCleared = isChat && conversation.transformer.showsClear(request.segments)
        if (isCleared) yield* starting.again("clear")
        if (!finished || !(yield* beforeRequest.waitUntil(request.dueAt)))
          yield* notifier.warnOnce(
            "Some hooks were still running when the model request had to go, so it went without their answers.",
          )
        if (isChat)
          yield* Effect.forEach([...tools.takeContext(), ...stopping.takeAlarms()], conversation.addToNextRequest)
        return yield* requests.transform(request)
      })

    const mode: SessionMode = {
      asProposed: envPrefix.remove,
      onEvent,
      seesEveryCall: true,
      toolCall: (request) => Effect.flatMap(tools.guard(request, turn === "side"), envPrefix.add),
      turnStart,
      systemPrompt,
      transform,
    }
    return { conversation, stopping, refusedChanges, mode }
  })

export type OpenSession = Effect.Effect.Success<ReturnType<typeof makeSessionMode>>
