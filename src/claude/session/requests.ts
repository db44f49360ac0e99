import * as Effect from "effect/Effect"
import { Notifier } from "../../engine/Notifier.js"
import type { ModelRequest, RequestChanges } from "../../engine/session/Modes.js"
import { fingerprintOf } from "../../requests/fingerprint.js"
import { changesText, joined } from "../../requests/memory.js"
import type { Conversation } from "./conversation.js"

/** zot sends a request of more segments than this past every extension. */
const MAX_SEGMENTS = 10_000
/** More than a compaction keeps of the history's end. */
const KEPT_TEXTS = 24

const KEPT_OUT = "blocked prompts and replaced tool output"
const TOO_LARGE = "A request was too large for zot to show to extensions (10,000 parts or 16 MiB)"

/** What happens to a session's model requests, and what the user is told when one goes out past us. */
export const makeRequests = (conversation: Conversation) =>
  Effect.map(Notifier, (notifier) => {
    const { log, transformer, host } = conversation
    const { memory } = log
    const warnInPrompt = (text: string) => (notifier.isNewInPrompt(text) ? notifier.notify("warn", text) : Effect.void)
    let compaction: "none" | "announced" = "none"

    const transform = ({ purpose, segments }: ModelRequest): Effect.Effect<RequestChanges> =>
      Effect.gen(function* () {
        compaction = "none"
        const { replacements, lost } = transformer.transform(purpose, segments)
        if (lost > 0)
          yield* notifier.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.")
        if (segments.length > MAX_SEGMENTS * 0.9 && memory.hidesSomething())
          yield* notifier.warnOnce(`This session will soon be too long to keep ${KEPT_OUT} out of it. Use /compact.`)
        const front = purpose === "chat" && host.prepends ? joined(...memory.summary().front) : undefined
        return { replacements, front }
      })

    const onMissingTransform = Effect.suspend(() => {
      if (memory.hidesSomething()) return warnInPrompt(`${TOO_LARGE}, so ${KEPT_OUT} reached the model. Use /clear.`)
      const hasContext = memory.summary().front.length > 0 || [...memory.fresh(), ...memory.anchors()].some(changesText)
      return hasContext
        ? notifier.warnOnce(`${TOO_LARGE}, so it had no context from hooks. Use /compact.`)
        : Effect.void
    })

    return {
      transform,
      onMissingTransform,
      onSideQuestion: Effect.suspend(() =>
        memory.hidesSomething()
          ? warnInPrompt(`zot shows a side question (/btw) to no extension, so ${KEPT_OUT} reached the model with it.`)
          : Effect.void,
      ),
      /** A reply that equals a blocked prompt must not be taken for it. */
      onMessage: (text: string) => {
        const target = fingerprintOf(text)
        if (memory.knowsText(target.hash)) conversation.reserve().fill({ kind: "prompt", target })
      },
      /** zot asks for the system prompt again after `/clear`, which has no event of its own. */
      onAgentStart: () => {
        const { served, history } = memory.summary()
        if (served && history === "grown") log.record({ is: "restarted" })
      },
      beforeCompaction: () => {
        compaction = "announced"
      },
      afterCompaction: Effect.suspend(() => {
        const unseen = compaction === "announced" && host.transforms && memory.hidesSomething()
        compaction = "none"
        log.record({ is: "compacted" })
        // A fork may come before the next request. It shares no start with us, only the messages that were kept.
        const waiting = memory.fresh().flatMap(({ target, rest = [] }) => (target ? [target, ...rest] : []))
        const anchored = memory.anchors().filter(changesText)
        log.publish([...anchored.map(({ print }) => print), ...waiting].slice(-KEPT_TEXTS).map(({ hash }) => hash))
        return unseen ? onMissingTransform : Effect.void
      }),
    }
  })
