import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import QuickLRU from "quick-lru"
import { decideCall, type ToolCallRequest } from "../calls/stages.js"
import type { Policy } from "../config/policy.js"
import { resultTexts, type ZotEvent, type ZotEventOf } from "../domain/event/zotEvent.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import { type Original, toolResponse } from "../domain/tool/response.js"
import { absolutePath } from "../domain/tool/spelling.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { fingerprintOf } from "../requests/fingerprint.js"
import { joined } from "../requests/memory.js"
import { Disk } from "../runtime/Disk.js"
import { type JsonObject, listOr, objectOr, stringOf } from "../shared/json.js"
import { HALF_DEADLINE_MS } from "../shared/limits.js"
import type { Conversation } from "./conversation.js"
import { callOf } from "./facts.js"
import { Sessions } from "./Sessions.js"

type Result = ZotEventOf<"tool_result">

const MAX_ORIGINAL_BYTES = 1024 * 1024
const MAX_OPEN_CALLS = 256
const REPEAT = "The call was refused because of a line that a hook put in front of it. Repeat the call."

/** A call between its proposal and its result. */
interface OpenCall {
  /** As the hooks left them. zot's permission events have none. */
  readonly args: JsonObject
  /** The command that zot runs, with what the wrappers added. */
  readonly wrapped?: string
  readonly context?: string
  readonly original?: Original
  readonly startedAt?: number
}

/** How to know a result in a request. */
const targetOf = (sent: Result, isReplaced: boolean) => {
  const isCut = objectOr(sent.result).truncated === true
  // A cut through a character leaves a replacement mark that the real result does not have.
  const texts = resultTexts(sent).map((text) => (isCut ? text.replace(/\uFFFD{1,3}$/, "") : text))
  const filled = texts.filter((text) => text.trim() !== "")
  const [target = fingerprintOf(""), ...rest] = (isReplaced ? filled : filled.slice(0, 1)).map(fingerprintOf)
  return { kind: isCut ? "cut" : "tool", target, rest: rest.length > 0 ? rest : undefined } as const
}

/** Follows each call from its proposal to its result. Nothing of a side question joins the main history. */
export const makeToolUse = Effect.fnUntraced(function* (conversation: Conversation) {
  const [tasks, sessions, notifier, active, disk] = yield* Effect.all([Tasks, Sessions, Notifier, ActivePolicy, Disk])
  const { session, requests, transcript, beforeRequest, beforeTool, raise, halt } = conversation
  const { log, transforms, warnUnsupported } = requests
  const calls = new QuickLRU<string | undefined, OpenCall>({ maxSize: MAX_OPEN_CALLS })
  let ended = new Map<ToolCall, string>()

  /** An older zot may send a call's interception before its event, so whichever comes first opens it. */
  const open = (call: ToolCall | undefined, isSide: boolean) => {
    if (call === undefined || calls.has(call.id)) return
    calls.set(call.id, { args: call.args })
    if (!isSide) transcript.call(call)
  }

  const originalOf = ({ name, args: { path } }: ToolCall): Original => {
    if (typeof path !== "string" || !["read", "write", "edit"].includes(name)) return undefined
    const file = absolutePath(session.cwd, path)
    return disk.info(file) ? disk.text(file, MAX_ORIGINAL_BYTES) : null
  }

  const guard = Effect.fnUntraced(function* (
    proposed: ToolCallRequest["call"],
    policy: Policy,
    arrivedAt: number,
    isSide: boolean,
  ) {
    const { hooks } = policy
    const sent = { ...proposed, args: canonicalArguments(proposed.name, proposed.args).args }
    open(sent, isSide)
    // A formatter must not race the next edit.
    yield* beforeTool.waitUntil(arrivedAt + HALF_DEADLINE_MS)
    const [modeFields, { onAsyncRun }] = [{ claude: conversation.known().common }, conversation]
    if (hooks.select({ name: "PreToolUse", call: sent }).matched.some(({ hook }) => hook.mode === "claude"))
      transcript.save()
    const outcome = yield* decideCall({ call: proposed, policy, arrivedAt, session, modeFields, onAsyncRun })
    const { call, blocked, context } = outcome
    const isReported = !blocked && hooks.select({ name: "PostToolUse", mode: "claude", call }).matched.length > 0
    if (!isSide) yield* halt(session.state.runs, outcome.halt)
    const canAdd = transforms && !isSide
    calls.set(call.id, {
      args: call.args,
      wrapped: stringOf(outcome.rewrite?.command),
      context: canAdd ? context : undefined,
      original: isReported ? originalOf(call) : undefined,
      startedAt: yield* Clock.currentTimeMillis,
    })
    if (context === undefined || canAdd) return outcome
    if (blocked !== undefined) return { ...outcome, blocked: `${blocked}\n\n${context}` }
    if (!isSide) yield* warnUnsupported("PreToolUse context reaches the model only with a block")
    return outcome
  })

  /** The event as it would be without the wrappers, which no hook must see. */
  const unwrapped = <Event extends ZotEvent>(sent: Event): Event => {
    if (!("tool_name" in sent) || sent.tool_name !== "bash") return sent
    const { args, wrapped } = calls.get(sent.tool_id) ?? {}
    const restore = (text: string) =>
      session.envPrefix.remove(wrapped ? text.replace(wrapped, () => String(args?.command)) : text)
    const withText = (key: string) => (value: unknown) => {
      const text = stringOf(objectOr(value)[key])
      return text === undefined ? value : { ...objectOr(value), [key]: restore(text) }
    }
    if (sent.event !== "tool_result") return withText("tool_preview")(sent) as Event
    const content = listOr(objectOr(sent.result).content).map(withText("text"))
    return {
      ...sent,
      tool_args: withText("command")(sent.tool_args),
      result: sent.result && { ...sent.result, content },
    }
  }

  const withoutTransforms = Effect.fnUntraced(function* (after: string | undefined, isReplaced: boolean) {
    if (isReplaced) yield* warnUnsupported("updatedToolOutput is ignored and the model gets the original")
    if (after === undefined) return
    yield* warnUnsupported("tool feedback is sent as a prompt, which print mode ignores")
    yield* sessions.submit(after)
  })

  const onResult = Effect.fnUntraced(function* (result: Result, sent: Result, isSide: boolean) {
    const [now, call, text] = [yield* Clock.currentTimeMillis, callOf(result), resultTexts(result).join("\n")]
    const { context, original, startedAt = now } = calls.get(result.tool_id) ?? {}
    calls.delete(result.tool_id)
    // zot gives the calls that `codemode` makes an id below its own. Their results are no messages.
    const isNested = calls.has(result.tool_id?.replace(/\/\d+$/, ""))
    const batch = call && !isSide && !isNested && active.mayHave("PostToolBatch") ? ended.set(call, text) : undefined
    const isDone = (result.status ?? (objectOr(result.result).is_error ? "failed" : "completed")) === "completed"
    const response = () =>
      call && isDone ? toolResponse(call, objectOr(result.result), text, session.cwd, original) : text
    if (!isSide) transcript.result(result.tool_id, text, !isDone, response)
    const [{ runs }, { fill }] = [session.state, requests.reserve()]
    const raised = raise(result, { original, durationMs: now - startedAt })

    const work = Effect.gen(function* () {
      const { halt: reason, context: feedback, toolOutput: replace } = yield* raised
      const after = isSide ? undefined : joined(context, feedback)
      if (!isSide) yield* halt(runs, reason)
      if (!transforms) return yield* withoutTransforms(after, replace !== undefined)
      if (replace !== undefined && (isSide || isNested)) {
        const where = isSide ? "in a side question (/btw)" : "for a call that codemode makes"
        yield* notifier.warnOnce(`updatedToolOutput cannot hold ${where}, which gets the original.`)
      }
      if (isNested) return yield* requests.addToNext(after)
      // A side question can run beside the main one, and a result of that must stay hidden if we mix them up.
      const target = targetOf(sent, replace !== undefined)
      fill({ ...target, after, replace, queued: isSide || undefined })
      if (replace === undefined) return
      if (call) batch?.set(call, replace)
      if (log.memory.summary().head === undefined) log.publish([target.target.hash])
    })
    yield* tasks.spawn(work, beforeRequest, beforeTool)
    if (yield* session.envPrefix.wasRefused(resultTexts(sent)[0])) yield* requests.addToNext(REPEAT)
  })

  /** Closes a step's calls. No request follows a step that the user interrupted. */
  const endStep = Effect.fnUntraced(function* (isFollowed: boolean) {
    const [unanswered, batch, { runs }] = [[...calls.entriesAscending()], ended, session.state]
    calls.clear()
    ended = new Map()
    for (const [, { context }] of unanswered) yield* requests.addToNext(context)
    if (batch.size === 0 || !isFollowed) return
    const work = Effect.gen(function* () {
      yield* beforeTool.wait
      const outcome = yield* raise({ event: "calls_ended", calls: [...batch] })
      yield* requests.addToNext(outcome.context)
      yield* halt(runs, outcome.halt)
    })
    yield* tasks.spawn(work, beforeRequest)
  })

  return { open, guard, unwrapped, onResult, endStep, argsOf: (id: string | undefined) => calls.get(id)?.args }
})
