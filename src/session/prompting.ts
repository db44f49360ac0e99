import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type { ZotEventOf } from "../domain/event/zotEvent.js"
import { hashesOfMessage } from "../requests/compaction.js"
import { fingerprintOf } from "../requests/fingerprint.js"
import { PLACEHOLDER } from "../requests/memory.js"
import { HALF_DEADLINE_MS } from "../shared/limits.js"
import type { Conversation } from "./conversation.js"
import type { Origin, State } from "./state.js"

type Prompt = ZotEventOf<"user_prompt_submit">

const NOT_STOPPED = "A hook cannot stop a side question (/btw): the model got the blocked prompt."

/** What follows from a prompt: the block or the context of UserPromptSubmit's hooks. */
export const makePrompting = (conversation: Conversation) => {
  const { session, requests, transcript, agentId, beforeRequest, raise, tell, tasks, notifier, active } = conversation
  const { log, transforms } = requests
  /** The last prompt that started a run. It may yet turn out to be a side question. */
  let last: { readonly key: string; readonly isBlocked: Deferred.Deferred<boolean> } | undefined

  const refuse = Effect.fnUntraced(function* ({ queued, image_count }: Prompt, why: string, before: State) {
    const reason = `A hook blocked your prompt: ${why}`
    const isLate = queued === true || session.state.runs !== before.runs
    if (!transforms)
      yield* requests.warnUnsupported("a blocked prompt reaches the model with your next one unless you /clear")
    if (!isLate) yield* tell({ event: "refused", prompt: before.prompts, reason })
    // zot's terminal drops the reason of a blocked turn.
    if (!isLate) yield* notifier.notify("warn", reason)
    else if (!transforms) yield* notifier.notify("error", `Too late to stop it. ${reason}`)
    else yield* notifier.notify("warn", `The model gets a placeholder and the turn goes on. ${reason}`)
    if (image_count) yield* notifier.notify("warn", "Images in a blocked prompt still reach the model. Use /clear.")
  })

  const onPrompt = Effect.fnUntraced(function* (prompt: Prompt, origin: Origin | undefined) {
    const [{ text = "", queued }, before, loading] = [prompt, session.state, active.current()]
    const [target, { key, fill }] = [fingerprintOf(text), requests.reserve()]
    const [isBlocked, arrivedAt] = yield* Effect.all([Deferred.make<boolean>(), Clock.currentTimeMillis])
    if (!queued) last = { key, isBlocked }

    const allow = (context?: string) => {
      transcript.prompt(text, origin !== "user")
      fill({ kind: "prompt", target, before: context, queued })
      // An equal prompt that was blocked and never joined the history must not be found in this one.
      const done = log.memory.missed().filter((pending) => pending.target?.hash === target.hash)
      if (done.length > 0) log.record({ is: "noted", done: done.map(({ key }) => key) })
      return Deferred.succeed(isBlocked, false)
    }
    if (origin !== "user" || agentId) return yield* allow()

    const work = Effect.gen(function* () {
      if (!(yield* loading).hooks.has("UserPromptSubmit", "claude")) return yield* allow()
      yield* session.starting.waitUntil(arrivedAt + HALF_DEADLINE_MS)
      const { blocked, context } = yield* raise(prompt, {}, loading)
      if (context !== undefined && !transforms)
        yield* requests.warnUnsupported("context for a prompt does not reach the model")
      if (blocked === undefined) return yield* allow(context)
      fill({ kind: "prompt", target, replace: PLACEHOLDER, queued })
      log.publish(hashesOfMessage(text))
      yield* refuse(prompt, blocked, before)
      yield* Deferred.succeed(isBlocked, true)
    })
    yield* tasks.spawn(Effect.ensuring(work, Deferred.succeed(isBlocked, false)), beforeRequest)
  })

  /** The last prompt has gone to the model past us, and is no part of the main history. */
  const onSideQuestion = Effect.suspend(() => {
    if (last === undefined) return requests.onSideQuestion
    const [{ key, isBlocked }, { prompts }] = [last, session.state]
    const work = Effect.gen(function* () {
      const blocked = yield* isBlocked
      // Should it turn up in the history after all, it must still be hidden.
      log.record(blocked ? { is: "noted", missed: [key] } : { is: "noted", done: [key] })
      if (session.state.prompts === prompts) transcript.dropPrompt()
      if (blocked) yield* notifier.notify("error", NOT_STOPPED)
      yield* requests.onSideQuestion
    })
    return tasks.spawn(work, beforeRequest)
  })

  return { onPrompt, onSideQuestion }
}
