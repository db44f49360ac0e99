import * as Effect from "effect/Effect"
import { callOf } from "../domain/event/events.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import { type GuardRequest, guard } from "../engine/guard.js"
import { Notes } from "../engine/Notifier.js"
import { subjectOf } from "../engine/run/report.js"
import type { Moment } from "../engine/session/lifecycle.js"
import type { Session } from "../engine/session/Sessions.js"
import { fitsSystemPrompt } from "../engine/systemPrompt.js"
import { Tasks } from "../engine/Tasks.js"
import { objectOr } from "../shared/json.js"
import { DEADLINE_MS, HALF_DEADLINE_MS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import type { Holds } from "../shared/waitGroup.js"
import { addLoose, lateListener, NO_START_CONTEXT, onPrompt, onSessionStart, runHooks } from "./context.js"
import { type Conversation, type HostFacts, openConversation } from "./conversation.js"
import { claudeEvents, compactionSucceeded } from "./events.js"
import { changesText, joined } from "./request/memory.js"
import { type MemoryStore, makeMemoryStore } from "./request/memoryStore.js"
import { messageSegments } from "./request/segments.js"
import { transformRequest } from "./request/transform.js"
import { sweepTranscripts } from "./sessionFiles.js"
import { makeStopping } from "./stop.js"
import { afterGuard, onToolResult, openCall } from "./tools.js"

export interface ModelRequest {
  readonly purpose: string
  readonly model: string | undefined
  readonly segments: ReadonlyArray<unknown>
  /** When our answer is due, on the clock. */
  readonly dueAt: number
}

const runOthers = (conversation: Conversation, moment: Moment) =>
  Effect.gen(function* () {
    const runs = yield* runHooks(conversation, moment, claudeEvents(moment.notice, conversation.facts(moment.known)))
    const notes = yield* Notes
    for (const run of runs)
      if (objectOr(run.reply.specific.decision).behavior !== undefined)
        yield* notes.warnOnce(
          `${subjectOf(run)} answered a permission prompt, which only you can do in zot. To block a call, use PreToolUse.`,
        )
  })

/** What mode `claude` adds for one session: Claude Code's timing, and the effects of its hooks. */
const makeSessionMode = (session: Session, host: HostFacts, store: MemoryStore, ending: Holds) =>
  Effect.gen(function* () {
    const [tasks, notes] = yield* Effect.all([Tasks, Notes])
    const conversation = yield* openConversation(session, host, store)
    const stopping = yield* makeStopping(conversation)
    const onLate = yield* lateListener(conversation)
    let frontDelivered = host.transforms

    const notice = (moment: Moment) =>
      Effect.gen(function* () {
        const { notice, origin } = moment
        switch (notice.event) {
          case "session_start":
            yield* conversation.save
            return yield* onSessionStart(conversation, moment, conversation.seenBefore ? "resume" : "startup")
          case "session_end":
            yield* stopping.onEnd
            return yield* tasks.spawn(runOthers(conversation, moment), ending)
          case "user_prompt_submit":
            yield* stopping.onActivity(origin)
            return yield* onPrompt(conversation, moment, notice)
          case "turn_start":
            return yield* stopping.onActivity(origin)
          case "assistant_message":
            stopping.onMessage(notice.text ?? "")
            return conversation.transcript.message(notice.text ?? "")
          case "tool_call": {
            const call = callOf(notice)
            if (call) openCall(conversation, call)
            return stopping.onToolCall()
          }
          case "tool_result":
            return yield* onToolResult(conversation, moment, notice)
          case "turn_end":
            return yield* stopping.onTurnEnd(moment, notice)
          case "post_compact":
            if (!compactionSucceeded(notice)) return
            yield* conversation.update({ compacted: true })
            yield* onSessionStart(conversation, moment, "compact")
        }
        yield* tasks.spawn(runOthers(conversation, moment))
      })

    const guardCall = (request: GuardRequest) =>
      Effect.gen(function* () {
        stopping.onToolCall()
        openCall(conversation, { ...request.call, args: canonicalArguments(request.call.name, request.call.args).args })
        // A formatter must not race the next edit.
        yield* conversation.beforeTool.waitUntil(request.arrivedAt + HALF_DEADLINE_MS)
        const guarded = yield* guard({ ...request, modeFields: { claude: conversation.common() }, onLate })
        return yield* afterGuard(conversation, guarded, request.hooks)
      })

    /** The reason to block the turn, if there is one. */
    const turnStart = (step: number, arrivedAt: number) =>
      Effect.gen(function* () {
        const finished = yield* conversation.beforeRequest.waitUntil(arrivedAt + DEADLINE_MS)
        if (!finished && !host.transforms) yield* conversation.lost("the model does not wait for slow hooks")
        if (!frontDelivered && conversation.memory().front.length > 0) yield* conversation.lost(NO_START_CONTEXT)
        if (step === 1) {
          conversation.run = { halt: conversation.refusal }
          conversation.refusal = undefined
        }
        const { run } = conversation
        run.halted = run.halt !== undefined
        return run.halt
      })

    /** Without transforms, the system prompt is the nearest way in for SessionStart context. */
    const systemPrompt = (prompt: string, arrivedAt: number) =>
      Effect.gen(function* () {
        if (host.transforms) return prompt
        yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS)
        const extended = joined(prompt, ...conversation.memory().front) ?? ""
        frontDelivered = extended !== prompt && fitsSystemPrompt(extended)
        if (frontDelivered) yield* conversation.lost("SessionStart context goes into the system prompt instead")
        return frontDelivered ? extended : prompt
      })

    const transform = ({ purpose, model, segments, dueAt }: ModelRequest) =>
      Effect.gen(function* () {
        const isChat = purpose === "chat"
        if (isChat) stopping.onRequest()
        if (isChat && model) host.model = model
        if (!(yield* conversation.beforeRequest.waitUntil(dueAt)))
          yield* notes.warnOnce(
            "Some hooks were still running when the model request had to go, so it went without their say.",
          )
        if (isChat) {
          for (const { context } of conversation.calls.values()) yield* addLoose(conversation, context, "after")
          conversation.calls.clear()
        }
        const before = conversation.memory()
        const idle = before.anchors.length + before.blocked.length === 0 && !before.pending.some(changesText)
        const { replacements, memory, lost } = transformRequest(before, purpose, idle ? [] : messageSegments(segments))
        if (lost > 0)
          yield* notes.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.")
        if (isChat) {
          conversation.settle(memory)
          if (!idle || !before.served) yield* conversation.save
        }
        return { replacements, front: isChat && host.prepends ? joined(...memory.front) : undefined }
      })

    return { conversation, notice, guardCall, turnStart, systemPrompt, transform, stopping }
  })

export type SessionMode = Effect.Effect.Success<ReturnType<typeof makeSessionMode>>

/** `ending` is held by SessionEnd hooks, which shutdown waits for longest. */
export const makeClaudeMode = (host: HostFacts, ending: Holds) =>
  Effect.gen(function* () {
    const [tasks, { stateDir }, store] = yield* Effect.all([Tasks, Machine, makeMemoryStore])
    yield* tasks.aside(sweepTranscripts(stateDir))
    let current: SessionMode | undefined

    return {
      /** Call on the reading loop, so that two frames never open the same session. */
      of: (session: Session) =>
        Effect.gen(function* () {
          const { conversation } = current ?? {}
          if (current === undefined || conversation?.session !== session || conversation.sessionId !== session.id)
            current = yield* makeSessionMode(session, host, store, ending)
          return current
        }),
      /** The last thing before we exit. */
      leave: Effect.zipRight(
        Effect.suspend(() => current?.stopping.giveUpWaiting ?? Effect.void),
        store.warnOfUnwritten,
      ),
      raiseDue: Effect.suspend(() => current?.stopping.onEnd ?? Effect.void),
    }
  })
