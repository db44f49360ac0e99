import { claimSegments, type Placed, place } from "./anchors.js"
import { compactionChanges, hashesOfMessage, hideInFlattened, isCutApart, readFlattened } from "./compaction.js"
import { inherit, inheritAtCompaction, sharesText } from "./forks.js"
import type { Change } from "./logEntry.js"
import { joined, type Memory } from "./memory.js"
import { isEmpty, messageSegments, repeatedIn, type Segment } from "./segments.js"
import type { SessionLog } from "./sessionStore.js"

/** Enough for the system prompt and the first message. */
const START_SEGMENTS = 8

/** The last `chat` request. The next one mostly adds to it, and then only the addition is worked on. */
interface LastRequest extends Placed {
  readonly replacements: Record<string, string>
  /** Its history had nothing in common with the one before. */
  readonly wasRewritten: boolean
}

const render = (segments: ReadonlyArray<Segment>, changes: ReadonlyMap<number, Change>) => {
  const replacements: Record<string, string> = {}
  for (const [at, { before, replace, after }] of changes) {
    const { id, text } = segments[at] as Segment
    const changed = joined(before, replace ?? text, after) ?? ""
    if (changed !== text) replacements[id] = changed
  }
  return replacements
}

/** Changes one session's model requests. */
export const makeTransformer = (log: SessionLog) => {
  const { memory } = log
  let last: LastRequest | undefined
  let [hasLookedForRelatives, isVolatile] = [false, false]

  /** The secrets that they hid are taken over at once, unless this is a new conversation. */
  const relativesOf = (segments: ReadonlyArray<Segment>, isNew = false) => {
    const relatives = log.relatives(segments)
    for (const [key, secret] of isNew ? [] : relatives.flatMap((relative) => [...relative.secrets()]))
      if (!memory.secrets().has(key)) log.record({ ...secret, is: "secret" })
    return relatives
  }

  /** Where the segments begin that this session's own events account for. */
  const ownFrom = (segments: ReadonlyArray<Segment>) => {
    const claims = claimSegments(memory.fresh(), segments, 0)
    return segments.findLastIndex((segment, at) => !claims.has(at) && !isEmpty(segment)) + 1
  }

  /** After `/clear`, which has no event, a request holds nothing but the prompts since. */
  const wasCleared = (segments: ReadonlyArray<Segment>) =>
    memory.summary().history === "restarted" && segments.length > 0 && ownFrom(segments) === 0

  /** `lost` counts the replacements of a tool's result that found no such result. */
  const chat = (raw: ReadonlyArray<unknown>) => {
    const { segments, shared } = messageSegments(raw, last?.segments)
    const othersWrote = log.catchUp(segments)
    const { history, head: lastHead } = memory.summary()
    const grown = !othersWrote && history === "grown" && shared === last?.segments.length ? last : undefined
    const earlier = grown ?? { segments: [], changes: new Map<number, Change>(), replacements: {} }
    const from = earlier.segments.length

    const isCleared = wasCleared(segments)
    const isUnknown = from === 0 && memory.depthIn(segments) === 0
    const wasRewritten = isUnknown && lastHead !== undefined
    // Another extension may change the start of every request. Then the log must not grow by all its anchors each time.
    isVolatile = wasRewritten && last?.wasRewritten === true && history === "grown"
    if (isUnknown && !isVolatile) {
      const newFrom = wasRewritten && history === "compacted" ? 0 : ownFrom(segments)
      if (newFrom > 0)
        inherit(memory, relativesOf(segments, segments.length === 1), segments, newFrom).forEach(log.record)
    }

    const decided = isCleared ? 0 : from || memory.depthIn(segments)
    const placement = place(memory, segments, decided, earlier)
    const anchors = placement.anchors.filter(({ was }) => !isVolatile || was === undefined)
    log.record({ is: "sent", head: segments.at(-1)?.link, anchors, done: placement.done, missed: placement.missed })
    for (const [at, change] of placement.changes) earlier.changes.set(at, change)
    const replacements = Object.assign(earlier.replacements, render(segments, placement.changes))
    last = { segments, changes: earlier.changes, replacements, wasRewritten }
    return { replacements, lost: history === "compacted" ? 0 : placement.lost }
  }

  const compaction = (raw: ReadonlyArray<unknown>) => {
    const given = messageSegments(raw, last?.segments).segments
    const only = given.length === 1 ? given[0] : undefined
    const flattened = only && readFlattened(only.text)
    const segments = flattened?.segments ?? given
    log.catchUp(segments)
    // Whatever comes next is looked at whole, with all that was learnt here.
    last = undefined
    if (memory.summary().head === undefined) {
      const results = segments.flatMap(repeatedIn)
      const isRelated = (relative: Memory) =>
        sharesText(relative, results) || isCutApart(relative, segments, only?.text ?? "")
      inheritAtCompaction(relativesOf([...segments, ...results]), segments, isRelated).forEach(log.record)
    }
    if (!flattened) return { lost: 0, replacements: render(segments, compactionChanges(memory, segments).changes) }
    const text = hideInFlattened(only.text, flattened, memory)
    return { lost: 0, replacements: text === only.text ? {} : { [only.id]: text } }
  }

  /** A session with nothing from hooks, and no relative that has any, costs no more than a look at its log. */
  const transform = (purpose: string, raw: ReadonlyArray<unknown>) => {
    if (!memory.hasHookRecords()) log.catchUp([])
    const isIdle = !memory.hasHookRecords() && (hasLookedForRelatives || log.isAlone())
    const changes = isIdle ? { replacements: {}, lost: 0 } : purpose === "chat" ? chat(raw) : compaction(raw)
    hasLookedForRelatives ||= purpose === "chat"
    if (isIdle && purpose === "chat") log.record({ is: "sent", done: memory.fresh().map(({ key }) => key) })
    if (!memory.hasHookRecords()) last = undefined
    return changes
  }

  return {
    transform,
    /** Lets a fork find this session by its first message, once there is anything to take over. */
    publishStart: (raw: ReadonlyArray<unknown>) => {
      const isWanted = (memory.hasHookRecords() || memory.hidesSomething()) && !isVolatile
      const first =
        isWanted && messageSegments(raw.slice(0, START_SEGMENTS), last?.segments).segments.find((it) => !isEmpty(it))
      if (first) log.publish(hashesOfMessage(first.text))
    },
    showsClear: (raw: ReadonlyArray<unknown>): boolean =>
      memory.summary().history === "restarted" && wasCleared(messageSegments(raw, last?.segments).segments),
    /** Makes the next request look for the context that must be somewhere in it. */
    reset: () => {
      last = undefined
    },
  }
}
