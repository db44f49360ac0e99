import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { ToolCallRequest } from "../../calls/stages.js"
import { callOf } from "../../domain/event/events.js"
import { resultTexts, type ZotEventOf } from "../../domain/event/zotEvent.js"
import { canonicalArguments } from "../../domain/tool/arguments.js"
import type { Original } from "../../domain/tool/response.js"
import { absolutePath } from "../../domain/tool/spelling.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import { Dispatcher } from "../../engine/Dispatcher.js"
import { Notifier } from "../../engine/Notifier.js"
import { Tasks } from "../../engine/Tasks.js"
import { fingerprintOf } from "../../requests/fingerprint.js"
import { joined } from "../../requests/memory.js"
import { readSmallFile } from "../../runtime/privateFile.js"
import { claudeEvents } from "../../session/claudeEvents.js"
import type { ReceivedEvent } from "../../session/driver.js"
import { Prompts } from "../../session/Prompts.js"
import { remember } from "../../session/Sessions.js"
import { objectOr, stringOf } from "../../shared/json.js"
import { HALF_DEADLINE_MS } from "../../shared/limits.js"
import type { Conversation } from "../session/conversation.js"
import { makeBatch } from "./batch.js"
import type { Stopping } from "./stop.js"

const MAX_ORIGINAL_BYTES = 1024 * 1024

/** A call between its proposal and its result. */
interface OpenCall {
  readonly context?: string
  readonly original?: Original
  readonly startedAt?: number
}

const originalOf = (call: ToolCall, cwd: string): Original => {
  const path = stringOf(call.args.path)
  if (path === undefined || !["read", "write", "edit"].includes(call.name)) return undefined
  return Either.getOrUndefined(Either.try(() => readSmallFile(absolutePath(cwd, path), MAX_ORIGINAL_BYTES) ?? null))
}

/** How to know a result in a request. */
const targetOf = (sent: ZotEventOf<"tool_result">, isReplaced: boolean) => {
  const isCut = objectOr(sent.result).truncated === true
  // A cut through a character leaves a replacement mark that the real result does not have.
  const texts = resultTexts(sent).map((text) => (isCut ? text.replace(/\uFFFD{1,3}$/, "") : text))
  const filled = texts.filter((text) => text.trim() !== "")
  const [target, ...rest] = (isReplaced ? filled : filled.slice(0, 1)).map(fingerprintOf)
  return {
    kind: isCut ? "cut" : "tool",
    target: target ?? fingerprintOf(""),
    rest: rest.length > 0 ? rest : undefined,
  } as const
}

/** PreToolUse, PostToolUse, PostToolUseFailure and PostToolBatch. Nothing of a side question joins the main history. */
export const makeTools = (conversation: Conversation, { raise, onAsyncRun, tell }: Stopping) =>
  Effect.gen(function* () {
    const [tasks, prompts, notifier] = yield* Effect.all([Tasks, Prompts, Notifier])
    const { host, transcript, log } = conversation
    const batch = yield* makeBatch(conversation, raise)
    const calls = new Map<string, OpenCall>()

    /** An older zot may send a call's interception before its event, so whichever comes first opens it. */
    const open = (call: ToolCall, isSide: boolean) =>
      Effect.suspend(() => {
        if (calls.has(call.id ?? "")) return Effect.void
        remember(calls, call.id ?? "", {})
        if (isSide) return Effect.void
        transcript.call(call)
        return tell({ on: "toolCall" })
      })

    /** zot gives the calls that `codemode` makes an id below its own. Their results are no messages. */
    const isNested = (id = "") => calls.has(id.replace(/\/\d+$/, ""))

    const guard = (request: ToolCallRequest, isSide: boolean) =>
      Effect.gen(function* () {
        yield* open({ ...request.call, args: canonicalArguments(request.call.name, request.call.args).args }, isSide)
        // A formatter must not race the next edit.
        yield* conversation.beforeTool.waitUntil(request.arrivedAt + HALF_DEADLINE_MS)
        const modeFields = { claude: conversation.common() }
        const outcome = yield* (yield* Dispatcher).toolCall({ ...request, modeFields, onAsyncRun })
        const { call, blocked, context, halt } = outcome
        const isReported =
          blocked === undefined &&
          request.policy.hooks.select({ name: "PostToolUse", mode: "claude", call }).matched.length > 0
        const original = isReported ? originalOf(call, conversation.session.cwd) : undefined
        if (!isSide) yield* conversation.halt(conversation.run().number, halt)
        const canAdd = host.transforms && !isSide
        const startedAt = yield* Clock.currentTimeMillis
        remember(calls, call.id ?? "", { original, startedAt, context: canAdd ? context : undefined })

        if (context === undefined || canAdd) return outcome
        if (blocked !== undefined) return { ...outcome, blocked: `${blocked}\n\n${context}` }
        if (!isSide) yield* conversation.warnUnsupported("PreToolUse context reaches the model only with a block")
        return outcome
      })

    const withoutTransforms = (after: string | undefined, isReplaced: boolean) =>
      Effect.gen(function* () {
        if (isReplaced)
          yield* conversation.warnUnsupported("updatedToolOutput is ignored and the model gets the original")
        if (after === undefined) return
        yield* conversation.warnUnsupported("tool feedback is sent as a prompt, which print mode ignores")
        yield* prompts.submit(after, "own")
      })

    const onResult = (received: ReceivedEvent, zotEvent: ZotEventOf<"tool_result">, isSide: boolean) =>
      Effect.gen(function* () {
        const [now, id = ""] = [yield* Clock.currentTimeMillis, zotEvent.tool_id]
        const { context, original, startedAt = now } = calls.get(id) ?? {}
        calls.delete(id)
        const payloadInfo = conversation.payloadInfo(received.sessionInfo, { original, durationMs: now - startedAt })
        const [events, text] = [claudeEvents(zotEvent, payloadInfo), resultTexts(zotEvent).join("\n")]
        const response = events[0]?.fields.tool_response
        if (!isSide) transcript.result(zotEvent.tool_id, text, response === undefined, response ?? text)
        const [call, nested] = [callOf(zotEvent), isNested(id)]
        const setResult = call && !isSide && !nested ? batch.add(call, text) : undefined
        const [run, { fill }] = [conversation.run().number, conversation.reserve()]
        const sent = received.asSent.event === "tool_result" ? received.asSent : zotEvent

        const work = Effect.gen(function* () {
          const { halt, context: feedback, toolOutput: replace } = yield* raise(received, events)
          const after = isSide ? undefined : joined(context, feedback)
          if (!isSide) yield* conversation.halt(run, halt)
          if (!host.transforms) return yield* withoutTransforms(after, replace !== undefined)
          if (replace !== undefined && (isSide || nested)) {
            const where = isSide ? "in a side question (/btw)" : "for a call that codemode makes"
            yield* notifier.warnOnce(`updatedToolOutput cannot hold ${where}, which gets the original.`)
          }
          if (nested) return yield* conversation.addToNextRequest(after)
          // A side question can run beside the main one, and a result of that must stay hidden if we mix them up.
          const target = targetOf(sent, replace !== undefined)
          fill({ ...target, after, replace, queued: isSide || undefined })
          if (replace === undefined) return
          setResult?.(replace)
          if (log.memory.summary().head === undefined) log.publish([target.target.hash])
        })
        yield* tasks.spawn(work, conversation.beforeRequest, conversation.beforeTool)
      })

    return {
      guard,
      onResult,
      onProposal: (zotEvent: ZotEventOf<"tool_call">, isSide: boolean) => {
        const call = callOf(zotEvent)
        return call ? open(call, isSide) : Effect.void
      },
      endBatch: batch.end,
      /** Closes the calls that got no result, and gives their context. */
      takeContext: (): ReadonlyArray<string> => {
        const texts = [...calls.values()].flatMap(({ context }) => context ?? [])
        calls.clear()
        return texts
      },
    }
  })
