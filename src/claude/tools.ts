import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { resultTexts, type ZotEventOf } from "../domain/event/zotEvent.js"
import type { HookSet } from "../domain/hook/hookSet.js"
import { absolutePath } from "../domain/tool/spelling.js"
import type { ToolCall } from "../domain/tool/tools.js"
import type { ReceivedEvent } from "../engine/session/lifecycle.js"
import { Prompts } from "../engine/session/Prompts.js"
import { Tasks } from "../engine/Tasks.js"
import type { ToolCallOutcome } from "../engine/toolCall/decideCall.js"
import { readSmallFile } from "../runtime/privateFile.js"
import { stringOf } from "../shared/json.js"
import { raise } from "./context.js"
import type { Conversation } from "./conversation.js"
import { claudeEvents } from "./events.js"
import { fingerprintOf } from "./request/fingerprint.js"
import { joined } from "./request/memory.js"
import type { Original } from "./toolResponse.js"

const MAX_ORIGINAL_BYTES = 1024 * 1024

const originalOf = (call: ToolCall, cwd: string): Original => {
  const path = stringOf(call.args.path)
  if (path === undefined || !["read", "write", "edit"].includes(call.name)) return undefined
  return Either.getOrUndefined(Either.try(() => readSmallFile(absolutePath(cwd, path), MAX_ORIGINAL_BYTES) ?? null))
}

/** Acts on what Claude's PreToolUse hooks said besides their verdict. */
export const afterGuard = (conversation: Conversation, outcome: ToolCallOutcome, hooks: HookSet) =>
  Effect.gen(function* () {
    const { call, blocked, context, halt } = outcome
    const isReported =
      blocked === undefined && hooks.select({ name: "PostToolUse", mode: "claude", call }).matched.length > 0
    const original = isReported ? originalOf(call, conversation.session.cwd) : undefined
    conversation.tellRun({ on: "halt", run: conversation.run().number, reason: halt })
    const { transforms } = conversation.host
    conversation.noteCall(call, { original, startedAt: yield* Clock.currentTimeMillis, ...(transforms && { context }) })

    if (context === undefined || transforms) return outcome
    if (blocked !== undefined) return { ...outcome, blocked: `${blocked}\n\n${context}` }
    yield* conversation.warnUnsupported("PreToolUse context reaches the model only with a block")
    return outcome
  })

export const onToolResult = (
  conversation: Conversation,
  received: ReceivedEvent,
  zotEvent: ZotEventOf<"tool_result">,
) =>
  Effect.gen(function* () {
    const [tasks, prompts, now] = yield* Effect.all([Tasks, Prompts, Clock.currentTimeMillis])
    const { context, original, startedAt = now } = conversation.takeCalls([zotEvent.tool_id ?? ""])[0] ?? {}
    const events = claudeEvents(
      zotEvent,
      conversation.payloadInfo(received.sessionInfo, { original, durationMs: now - startedAt }),
    )
    const texts = resultTexts(zotEvent)
    const response = events[0]?.fields.tool_response
    conversation.transcript.result(
      zotEvent.tool_id,
      texts.join("\n"),
      response === undefined,
      response ?? texts.join("\n"),
    )

    const [run, { host }] = [conversation.run().number, conversation]
    const fill = conversation.reserve()
    const work = Effect.gen(function* () {
      const { halt, context: feedback, toolOutput: replace } = yield* raise(conversation, received, events)
      conversation.tellRun({ on: "halt", run, reason: halt })
      const after = joined(context, feedback)
      if (host.transforms) {
        const kind = zotEvent.result && "truncated" in zotEvent.result && zotEvent.result.truncated ? "cut" : "tool"
        // A cut through a character leaves a replacement mark that the real result does not have.
        const first = kind === "cut" ? texts[0]?.replace(/\uFFFD{1,3}$/, "") : texts[0]
        return yield* fill({ kind, target: first === undefined ? undefined : fingerprintOf(first), after, replace })
      }
      if (replace !== undefined)
        yield* conversation.warnUnsupported("updatedToolOutput is ignored and the model gets the original")
      if (after === undefined) return
      yield* conversation.warnUnsupported("tool feedback is sent as a prompt, which print mode ignores")
      yield* prompts.submit(after, "own")
    })
    yield* tasks.spawn(work, conversation.beforeRequest, conversation.beforeTool)
  })
