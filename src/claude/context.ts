import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Engine } from "../app.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { ZotEventOf } from "../domain/event/zotEvent.js"
import type { HookRun } from "../domain/result/outcome.js"
import { dispatchAll } from "../engine/Dispatcher.js"
import { Notifier } from "../engine/Notifier.js"
import type { ReceivedEvent } from "../engine/session/lifecycle.js"
import { Tasks } from "../engine/Tasks.js"
import { HALF_DEADLINE_MS } from "../shared/limits.js"
import type { Conversation } from "./conversation.js"
import { claudeEvents } from "./events.js"
import { fingerprintOf } from "./request/fingerprint.js"
import { PLACEHOLDER } from "./request/memory.js"

export const NO_START_CONTEXT = "SessionStart context does not reach the model"

/** Gives the model text that belongs to no message in particular. */
export const addToNextRequest = (conversation: Conversation, text: string | undefined, side: "before" | "after") => {
  if (text === undefined) return Effect.void
  return conversation.host.transforms
    ? conversation.reserve()({ kind: "last", [side]: text })
    : conversation.warnUnsupported("context from hooks does not reach the model")
}

/** An `async` hook's context reaches the model with whichever request comes next. */
export const asyncRunListener = (conversation: Conversation) =>
  Effect.map(
    Effect.context<Engine>(),
    (context) => (_: HookRun, text: string | undefined) =>
      Effect.provide(addToNextRequest(conversation, text, "after"), context),
  )

export const raise = (
  conversation: Conversation,
  received: Pick<ReceivedEvent, "snapshot">,
  events: ReadonlyArray<HookEvent>,
) =>
  Effect.gen(function* () {
    const [snapshot, onAsyncRun] = yield* Effect.all([received.snapshot, asyncRunListener(conversation)])
    return yield* dispatchAll(events, { session: conversation.session, snapshot, onAsyncRun })
  })

const withoutSource = (text: string) => text.replace(/^SessionStart:\w+/gm, "")

export const onSessionStart = (
  conversation: Conversation,
  received: ReceivedEvent,
  source: "startup" | "resume" | "compact",
) =>
  Effect.flatMap(Tasks, (tasks) => {
    const { session_id, cwd } = received.zotEvent
    const events = claudeEvents(
      { event: "session_start", session_id, cwd },
      conversation.payloadInfo(received.sessionInfo, { source }),
    )
    const work = Effect.gen(function* () {
      const { context: text } = yield* raise(conversation, received, events)
      const { served, front, pending, anchors } = conversation.memory()
      // A reload repeats session_start. A compaction may have taken the anchored copy away, but never the front.
      const present =
        source === "compact" ? front : [...front, ...[...pending, ...anchors].map(({ before }) => before ?? "")]
      if (text === undefined || present.some((old) => withoutSource(old).includes(withoutSource(text)))) return
      const { prepends, transforms } = conversation.host
      // An older zot has no system prompt to carry it either, and its turn may have begun before it told us of the session.
      if (!transforms && !session_id) return yield* conversation.warnUnsupported(NO_START_CONTEXT)
      const goesInFront = !transforms || (prepends && !served)
      yield* goesInFront
        ? conversation.update({ front: [...front, text] })
        : addToNextRequest(conversation, text, "before")
    })
    return tasks.spawn(work, conversation.beforeRequest, conversation.session.starting)
  })

const refuse = (
  conversation: Conversation,
  zotEvent: ZotEventOf<"user_prompt_submit">,
  reason: string,
  late: boolean,
) =>
  Effect.gen(function* () {
    const notifier = yield* Notifier
    const headline = `A hook blocked your prompt: ${reason}`
    if (!conversation.host.transforms) {
      yield* conversation.warnUnsupported("a blocked prompt reaches the model with your next one unless you /clear")
      if (late) return yield* notifier.notify("error", `Too late to stop it. ${headline}`)
    }
    if (!late) conversation.tellRun({ on: "prompt", refusal: headline })
    else yield* notifier.notify("warn", `The model gets a placeholder and the turn goes on. ${headline}`)
    if (zotEvent.image_count)
      yield* notifier.notify(
        "warn",
        "The blocked prompt's images cannot be removed, and reach the model unless you /clear.",
      )
  })

export const onPrompt = (
  conversation: Conversation,
  received: ReceivedEvent,
  zotEvent: ZotEventOf<"user_prompt_submit">,
) =>
  Effect.gen(function* () {
    const tasks = yield* Tasks
    const text = zotEvent.text ?? ""
    const target = fingerprintOf(text.trim())
    const fill = conversation.reserve()
    if (!zotEvent.queued) conversation.tellRun({ on: "prompt", refusal: undefined })
    if (received.origin !== "user") {
      conversation.transcript.prompt(text, true)
      return yield* fill({ kind: "prompt", target })
    }
    const runBefore = conversation.run().number
    const arrivedAt = yield* Clock.currentTimeMillis
    const work = Effect.gen(function* () {
      yield* conversation.session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS)
      const events = claudeEvents(zotEvent, conversation.payloadInfo(received.sessionInfo))
      const { blocked: reason, context: before } = yield* raise(conversation, received, events)
      const others = conversation.memory().blocked.filter(({ hash }) => hash !== target.hash)
      if (reason !== undefined) {
        yield* fill({ kind: "prompt", target, replace: PLACEHOLDER })
        yield* conversation.update({ blocked: [...others, target] })
        return yield* refuse(
          conversation,
          zotEvent,
          reason,
          zotEvent.queued === true || conversation.run().number !== runBefore,
        )
      }
      conversation.transcript.prompt(text, false)
      if (before !== undefined && !conversation.host.transforms)
        yield* conversation.warnUnsupported("context for a prompt does not reach the model")
      yield* fill({ kind: "prompt", target, before })
      // The same text was blocked once and is allowed now. The earlier message keeps its placeholder through its anchor.
      if (others.length < conversation.memory().blocked.length) yield* conversation.update({ blocked: others })
    })
    yield* tasks.spawn(work, conversation.beforeRequest)
  })
