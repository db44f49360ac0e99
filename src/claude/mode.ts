import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { callOf } from "../domain/event/events.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import { Dispatcher } from "../engine/Dispatcher.js"
import { fitsSystemPrompt } from "../engine/events/beforeAgentStart.js"
import { Notifier } from "../engine/Notifier.js"
import { describeRun } from "../engine/run/report.js"
import type { ReceivedEvent } from "../engine/session/lifecycle.js"
import type { ModelRequest, SessionMode } from "../engine/session/Modes.js"
import { Modes } from "../engine/session/Modes.js"
import type { Session } from "../engine/session/Sessions.js"
import { Tasks } from "../engine/Tasks.js"
import type { ToolCallRequest } from "../engine/toolCall/decideCall.js"
import { objectOr } from "../shared/json.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { addToNextRequest, asyncRunListener, NO_START_CONTEXT, onPrompt, onSessionStart, raise } from "./context.js"
import { type Conversation, type HostInfo, openConversation } from "./conversation.js"
import { claudeEvents, compactionSucceeded } from "./events.js"
import { changesText, joined } from "./request/memory.js"
import { type MemoryStore, makeMemoryStore } from "./request/memoryStore.js"
import { messageSegments } from "./request/segments.js"
import { transformRequest } from "./request/transform.js"
import { sweepTranscripts } from "./sessionFiles.js"
import { makeStopping } from "./stop.js"
import { afterGuard, onToolResult } from "./tools.js"

const runOthers = (conversation: Conversation, received: ReceivedEvent) =>
  Effect.gen(function* () {
    const { runs } = yield* raise(
      conversation,
      received,
      claudeEvents(received.zotEvent, conversation.payloadInfo(received.sessionInfo)),
    )
    const notifier = yield* Notifier
    for (const run of runs)
      if (objectOr(run.output.specific.decision).behavior !== undefined)
        yield* notifier.warnOnce(
          `${describeRun(run)} answered a permission prompt, which only you can do in zot. To block a call, use PreToolUse.`,
        )
  })

/** What mode `claude` adds for one session: Claude Code's timing, and the effects of its hooks. */
const makeSessionMode = (session: Session, host: HostInfo, store: MemoryStore) =>
  Effect.gen(function* () {
    const [tasks, notifier] = yield* Effect.all([Tasks, Notifier])
    const conversation = yield* openConversation(session, host, store)
    const stopping = yield* makeStopping(conversation)
    const onAsyncRun = yield* asyncRunListener(conversation)
    let frontDelivered = host.transforms

    const onEvent = (received: ReceivedEvent) =>
      Effect.gen(function* () {
        const { zotEvent, origin } = received
        switch (zotEvent.event) {
          case "session_start":
            yield* conversation.save
            return yield* onSessionStart(conversation, received, conversation.seenBefore ? "resume" : "startup")
          case "session_end":
            yield* stopping.tell({ on: "end" })
            return yield* tasks.spawn(runOthers(conversation, received), tasks.final)
          case "user_prompt_submit":
            yield* stopping.tell({ on: "activity", origin })
            return yield* onPrompt(conversation, received, zotEvent)
          case "turn_start":
            return yield* stopping.tell({ on: "activity", origin })
          case "assistant_message":
            yield* stopping.tell({ on: "message", text: zotEvent.text ?? "" })
            return conversation.transcript.message(zotEvent.text ?? "")
          case "tool_call": {
            const call = callOf(zotEvent)
            if (call) conversation.noteCall(call)
            return yield* stopping.tell({ on: "toolCall" })
          }
          case "tool_result":
            return yield* onToolResult(conversation, received, zotEvent)
          case "turn_end":
            return yield* stopping.onTurnEnd(received, zotEvent)
          case "post_compact":
            if (!compactionSucceeded(zotEvent)) return
            yield* conversation.update({ compacted: true })
            yield* onSessionStart(conversation, received, "compact")
        }
        yield* tasks.spawn(runOthers(conversation, received))
      })

    const toolCall = (request: ToolCallRequest) =>
      Effect.gen(function* () {
        yield* stopping.tell({ on: "toolCall" })
        conversation.noteCall({ ...request.call, args: canonicalArguments(request.call.name, request.call.args).args })
        // A formatter must not race the next edit.
        yield* conversation.beforeTool.waitUntil(request.arrivedAt + HALF_DEADLINE_MS)
        const guarded = yield* (yield* Dispatcher).toolCall({
          ...request,
          modeFields: { claude: conversation.common() },
          onAsyncRun,
        })
        return yield* afterGuard(conversation, guarded, request.snapshot.hooks)
      })

    const turnStart = (step: number, arrivedAt: number) =>
      Effect.gen(function* () {
        const finished = yield* conversation.beforeRequest.waitUntil(arrivedAt + DEADLINE_MS)
        if (!finished && !host.transforms) yield* conversation.warnUnsupported("the model does not wait for slow hooks")
        if (!frontDelivered && conversation.memory().front.length > 0)
          yield* conversation.warnUnsupported(NO_START_CONTEXT)
        conversation.tellRun({ on: "turn", step })
        const { phase } = conversation.run()
        return phase.is === "running" ? undefined : phase.reason
      })

    /** Without transforms, the system prompt is the nearest way in for SessionStart context. */
    const systemPrompt = (prompt: string, arrivedAt: number) =>
      Effect.gen(function* () {
        if (host.transforms) return prompt
        yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS)
        const extended = joined(prompt, ...conversation.memory().front) ?? ""
        frontDelivered = extended !== prompt && fitsSystemPrompt(extended)
        if (frontDelivered)
          yield* conversation.warnUnsupported("SessionStart context goes into the system prompt instead")
        return frontDelivered ? extended : prompt
      })

    const transform = ({ purpose, model, segments, dueAt }: ModelRequest) =>
      Effect.gen(function* () {
        const isChat = purpose === "chat"
        if (isChat) yield* stopping.tell({ on: "request" })
        if (isChat && model) conversation.useModel(model)
        if (!(yield* conversation.beforeRequest.waitUntil(dueAt)))
          yield* notifier.warnOnce(
            "Some hooks were still running when the model request had to go, so it went without their answers.",
          )
        if (isChat) {
          for (const { context } of conversation.takeCalls()) yield* addToNextRequest(conversation, context, "after")
        }
        const before = conversation.memory()
        const idle = before.anchors.length + before.blocked.length === 0 && !before.pending.some(changesText)
        const { replacements, memory, lost } = transformRequest(before, purpose, idle ? [] : messageSegments(segments))
        if (lost > 0)
          yield* notifier.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.")
        if (isChat) {
          conversation.settle(memory)
          if (!idle || !before.served) yield* conversation.save
        }
        return { replacements, front: isChat && host.prepends ? joined(...memory.front) : undefined }
      })

    const mode: SessionMode = { onEvent, seesEveryCall: true, toolCall, turnStart, systemPrompt, transform }
    return { conversation, stopping, mode }
  })

export const claudeMode = (host: HostInfo) =>
  Layer.scoped(
    Modes,
    Effect.gen(function* () {
      const [tasks, { stateDir }, store] = yield* Effect.all([Tasks, Machine, makeMemoryStore])
      yield* tasks.forkBackground(sweepTranscripts(stateDir))
      let current: Effect.Effect.Success<ReturnType<typeof makeSessionMode>> | undefined

      yield* Effect.addFinalizer((exit) =>
        Effect.gen(function* () {
          if (current) yield* current.stopping.tell({ on: "end" })
          yield* tasks.finish(exit)
          if (current) yield* current.stopping.warnIfNotTaken
          yield* store.warnOfUnwritten
        }),
      )

      const forSession = (session: Session) =>
        Effect.gen(function* () {
          if (current?.conversation.session !== session || current.conversation.sessionId !== session.id)
            current = yield* makeSessionMode(session, host, store)
          return current.mode
        })
      return { forSession }
    }),
  )
