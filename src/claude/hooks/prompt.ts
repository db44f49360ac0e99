import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type { ZotEventOf } from "../../domain/event/zotEvent.js"
import { Notifier } from "../../engine/Notifier.js"
import { Tasks } from "../../engine/Tasks.js"
import { fingerprintOf } from "../../requests/fingerprint.js"
import { hashesOfMessage } from "../../requests/flattened.js"
import { PLACEHOLDER } from "../../requests/memory.js"
import { claudeEvents } from "../../session/claudeEvents.js"
import type { ReceivedEvent } from "../../session/driver.js"
import { HALF_DEADLINE_MS } from "../../shared/limits.js"
import type { RunState } from "../session/agentRun.js"
import type { Conversation } from "../session/conversation.js"
import type { Raise } from "../session/raise.js"

type Prompt = ZotEventOf<"user_prompt_submit">

/** UserPromptSubmit. */
export const makePrompting = (conversation: Conversation, raise: Raise) =>
  Effect.map(Effect.all([Tasks, Notifier]), ([tasks, notifier]) => {
    const { host, log, transcript } = conversation
    /** The last prompt that started a run. It may yet turn out to be a side question. */
    let last: { readonly key: string; readonly isBlocked: Deferred.Deferred<boolean> } | undefined

    const refuse = ({ queued, image_count }: Prompt, reason: string, before: RunState) =>
      Effect.gen(function* () {
        const headline = `A hook blocked your prompt: ${reason}`
        const isLate = queued === true || conversation.run().number !== before.number
        if (!host.transforms)
          yield* conversation.warnUnsupported("a blocked prompt reaches the model with your next one unless you /clear")
        if (!isLate) conversation.tellRun({ on: "refuse", prompt: before.prompts, reason: headline })
        // zot's terminal drops the reason of a blocked turn.
        if (!isLate) yield* notifier.notify("warn", headline)
        else if (!host.transforms) yield* notifier.notify("error", `Too late to stop it. ${headline}`)
        else yield* notifier.notify("warn", `The model gets a placeholder and the turn goes on. ${headline}`)
        if (image_count) yield* notifier.notify("warn", "Images in a blocked prompt still reach the model. Use /clear.")
      })

    const onPrompt = (received: ReceivedEvent, zotEvent: Prompt) =>
      Effect.gen(function* () {
        const { text = "", queued } = zotEvent
        const [target, { key, fill }] = [fingerprintOf(text), conversation.reserve()]
        const isBlocked = yield* Deferred.make<boolean>()
        if (!queued) {
          conversation.tellRun({ on: "prompt" })
          last = { key, isBlocked }
        }
        const [run, arrivedAt] = [conversation.run(), yield* Clock.currentTimeMillis]

        const allow = (before?: string) => {
          transcript.prompt(text, received.origin !== "user")
          fill({ kind: "prompt", target, before, queued })
          // An equal prompt that was blocked and never joined the history must not be found in this one.
          const done = log.memory.missed().filter((pending) => pending.target?.hash === target.hash)
          if (done.length > 0) log.record({ is: "noted", done: done.map(({ key }) => key) })
          return Deferred.succeed(isBlocked, false)
        }
        if (received.origin !== "user" || conversation.agentId) return yield* allow()

        const work = Effect.gen(function* () {
          yield* conversation.session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS)
          const events = claudeEvents(zotEvent, conversation.payloadInfo(received.sessionInfo))
          const { blocked, context } = yield* raise(received, events)
          if (context !== undefined && !host.transforms)
            yield* conversation.warnUnsupported("context for a prompt does not reach the model")
          if (blocked === undefined) return yield* allow(context)
          fill({ kind: "prompt", target, replace: PLACEHOLDER, queued })
          log.publish(hashesOfMessage(text))
          yield* refuse(zotEvent, blocked, run)
          yield* Deferred.succeed(isBlocked, true)
        })
        yield* tasks.spawn(Effect.ensuring(work, Deferred.succeed(isBlocked, false)), conversation.beforeRequest)
      })

    /** The last prompt has gone to the model past us, and is no part of the main history. `otherwise` may say more. */
    const onSideQuestion = (otherwise: Effect.Effect<void>) =>
      Effect.suspend(() => {
        if (last === undefined) return otherwise
        const { key, isBlocked } = last
        const { prompts } = conversation.run()
        const work = Effect.gen(function* () {
          const blocked = yield* isBlocked
          // Should it turn up in the history after all, it must still be hidden.
          log.record(blocked ? { is: "noted", missed: [key] } : { is: "noted", done: [key] })
          if (conversation.run().prompts === prompts) {
            conversation.tellRun({ on: "prompt" })
            transcript.dropPrompt()
          }
          if (blocked)
            yield* notifier.notify(
              "error",
              "A hook cannot stop a side question (/btw): the model got the blocked prompt.",
            )
          yield* otherwise
        })
        return tasks.spawn(work, conversation.beforeRequest)
      })

    return { onPrompt, onSideQuestion }
  })
