import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import type { Host, Notifier } from "../engine/Notifier.js"
import { fingerprintOf } from "../requests/fingerprint.js"
import type { Pending } from "../requests/logEntry.js"
import { changesText, hides, joined } from "../requests/memory.js"
import type { RequestLog } from "../requests/requests.js"

/** zot sends a request of more segments than this past every extension. */
const MAX_SEGMENTS = 10_000
/** More than a compaction keeps of the history's end. */
const KEPT_TEXTS = 24

const KEPT_OUT = "secrets, blocked prompts and replaced tool output"
const TOO_LARGE = "A request was too large for zot to show to extensions (10,000 parts or 16 MiB)"

/** What happens to a session's model requests, and what the user is told when one goes out past us. */
export const makeSessionRequests = (log: RequestLog, notifier: Notifier, host: typeof Host.Service) => {
  const [{ memory }, { transforms = false, prepends = false }] = [log, host]
  const warnInPrompt = (text: string) => (notifier.isNewInPrompt(text) ? notifier.notify("warn", text) : Effect.void)
  let isCompactionUnseen = false
  let order = 0

  /** Takes a place in the order of events now. `fill` records the change, once its hooks have ended. */
  const reserve = () => {
    order = Math.max(order + 1, Date.now() * 1000)
    const place = { key: randomUUID().slice(0, 13), order, since: memory.summary().head }
    const fill = (change: Omit<Pending, keyof typeof place>) => {
      if (transforms || hides(change)) log.record({ is: "pending", pending: { ...place, ...change } })
    }
    return { key: place.key, fill }
  }

  /** Tells the user once what this zot cannot do. */
  const warnUnsupported = (what: string) =>
    notifier.warnOnce(`This zot cannot change model requests, so ${what}. A newer zot can.`)

  const onMissing = Effect.suspend(() => {
    if (memory.hidesSomething()) return warnInPrompt(`${TOO_LARGE}, so ${KEPT_OUT} reached the model. Use /clear.`)
    const hasContext = memory.summary().front.length > 0 || [...memory.fresh(), ...memory.anchors()].some(changesText)
    return hasContext ? notifier.warnOnce(`${TOO_LARGE}, so it had no context from hooks. Use /compact.`) : Effect.void
  })

  return {
    log,
    transforms,
    prepends,
    reserve,
    warnUnsupported,
    onMissing,
    /** Gives the model text that belongs to no message in particular. */
    addToNext: (after: string | undefined) =>
      Effect.suspend(() => {
        if (after === undefined) return Effect.void
        if (!transforms) return warnUnsupported("context from hooks does not reach the model")
        return Effect.sync(() => reserve().fill({ kind: "last", after }))
      }),
    /** The fields of our answer to a request. */
    transform: Effect.fnUntraced(function* (purpose: string, segments: ReadonlyArray<unknown>, dueAt: number) {
      isCompactionUnseen = false
      const { replacements, lost } = yield* log.transform(purpose, segments, dueAt)
      if (lost > 0)
        yield* notifier.warnOnce("A hook replaced a tool's output, but the request holds no such output to replace.")
      if (segments.length > MAX_SEGMENTS * 0.9 && memory.hidesSomething())
        yield* notifier.warnOnce(`This session will soon be too long to keep ${KEPT_OUT} out of it. Use /compact.`)
      const front = purpose === "chat" && prepends ? joined(...memory.summary().front) : undefined
      return { replacements, prepend_user_context: front }
    }),
    onSideQuestion: Effect.suspend(() =>
      memory.hidesSomething()
        ? warnInPrompt(`zot shows a side question (/btw) to no extension, so ${KEPT_OUT} reached the model with it.`)
        : Effect.void,
    ),
    /** A reply that equals a blocked prompt must not be taken for it. */
    onMessage: (text: string) => {
      const target = memory.hasHookRecords() && fingerprintOf(text)
      if (target && memory.knowsText(target.hash)) reserve().fill({ kind: "prompt", target })
    },
    /** zot asks for the system prompt again after `/clear`, which has no event of its own. */
    onAgentStart: () => {
      const { served, history } = memory.summary()
      if (served && history === "grown") log.record({ is: "restarted" })
    },
    beforeCompaction: () => {
      isCompactionUnseen = transforms
    },
    afterCompaction: Effect.suspend(() => {
      const isLeak = isCompactionUnseen && memory.hidesSomething()
      isCompactionUnseen = false
      log.record({ is: "compacted" })
      // A fork may come before the next request. It shares no start with us, only the messages that were kept.
      const waiting = memory.fresh().flatMap(({ target, rest = [] }) => (target ? [target, ...rest] : []))
      const anchored = memory.anchors().filter(changesText)
      log.publish([...anchored.map(({ print }) => print), ...waiting].slice(-KEPT_TEXTS).map(({ hash }) => hash))
      return isLeak ? onMissing : Effect.void
    }),
  }
}
