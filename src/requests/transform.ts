import { place } from "./anchors.js"
import { claimSegments } from "./claims.js"
import { compactionChanges, hideInFlattened, isCutApart } from "./compaction.js"
import { hashesOfMessage, readFlattened } from "./flattened.js"
import { depthOf, everythingOf, inherit, sharesText } from "./forks.js"
import type { Change, Entry } from "./logEntry.js"
import { joined, type Memory } from "./memory.js"
import { isEmpty, messageSegments, type Segment } from "./segments.js"

/** A session's memory, and the ways to add to it and to find those of other sessions. */
export interface SessionLog {
  readonly memory: Memory
  readonly record: (entry: Entry) => void
  /** Takes in what other processes on this session have recorded. Gives whether there was any. */
  readonly catchUp: () => boolean
  /** Lets a fork that holds one of these texts find this session. */
  readonly publish: (hashes: ReadonlyArray<string>) => void
  /** The other sessions that published one of these texts, most recent first. */
  readonly relatives: (hashes: ReadonlyArray<string>) => ReadonlyArray<Memory>
}

export interface Transformed {
  readonly replacements: Readonly<Record<string, string>>
  /** How many replacements of a tool's result found no such result. */
  readonly lost: number
}

/** The last `chat` request. The next one mostly adds to it, and then only the addition is worked on. */
interface LastRequest {
  readonly segments: ReadonlyArray<Segment>
  readonly changes: Map<number, Change>
  readonly replacements: Record<string, string>
  /** Its history had nothing in common with the one before. */
  readonly wasRewritten: boolean
}

const render = (
  into: Record<string, string>,
  segments: ReadonlyArray<Segment>,
  changes: ReadonlyMap<number, Change>,
) => {
  for (const [at, { before, replace, after }] of changes) {
    const { id, text } = segments[at] as Segment
    const changed = joined(before, replace ?? text, after) ?? ""
    if (changed !== text) into[id] = changed
  }
  return into
}

/** Changes one session's model requests. */
export const makeTransformer = (log: SessionLog) => {
  const { memory } = log
  let last: LastRequest | undefined

  const relativesOf = (segments: ReadonlyArray<Segment>) => log.relatives(segments.map(({ hash }) => hash))

  /** Where the segments begin that this session's own events account for. */
  const ownFrom = (segments: ReadonlyArray<Segment>) => {
    const claims = claimSegments(memory.fresh(), segments, 0)
    const at = segments.findLastIndex((segment, at) => !claims.has(at) && !isEmpty(segment))
    return at + 1
  }

  /** After `/clear`, which has no event, a request holds nothing but the prompts since. */
  const wasCleared = (segments: ReadonlyArray<Segment>) =>
    memory.summary().history === "restarted" && segments.length > 0 && ownFrom(segments) === 0

  const chat = (raw: ReadonlyArray<unknown>): Transformed => {
    const othersWrote = log.catchUp()
    const { segments, shared } = messageSegments(raw, last?.segments)
    const { history, head: lastHead } = memory.summary()
    const grown = !othersWrote && history === "grown" && shared === last?.segments.length ? last : undefined
    const from = grown ? shared : 0

    const isCleared = wasCleared(segments)
    const isUnknown = from === 0 && memory.depthIn(segments) === 0
    const wasRewritten = isUnknown && lastHead !== undefined
    // Another extension may change the start of every request. Then the log must not grow by all its anchors each time.
    const isVolatile = wasRewritten && last?.wasRewritten === true && history === "grown"
    if (isUnknown && !isVolatile) {
      const newFrom = wasRewritten && history === "compacted" ? 0 : ownFrom(segments)
      if (newFrom > 0) inherit(memory, relativesOf(segments), segments, newFrom).forEach(log.record)
      const first = segments.find((segment) => !isEmpty(segment))
      if (first) log.publish(hashesOfMessage(first.text))
    }

    const { changes, replacements } = grown ?? { changes: new Map<number, Change>(), replacements: {} }
    const decided = isCleared ? 0 : from || memory.depthIn(segments)
    const placement = place(memory, segments, { from, decided }, changes)
    const anchors = placement.anchors.filter(({ was }) => !isVolatile || was === undefined)
    log.record({ is: "sent", head: segments.at(-1)?.link, anchors, ...placement.outcome })
    for (const [at, change] of placement.changes) changes.set(at, change)
    last = { segments, changes, replacements: render(replacements, segments, placement.changes), wasRewritten }
    return { replacements, lost: history === "compacted" ? 0 : placement.lost.length }
  }

  /** A fork that compacts before its first request takes over all of its nearest relatives, for the messages that stay. */
  const memoriesFor = (segments: ReadonlyArray<Segment>, flattened = "") => {
    if (memory.summary().head !== undefined) return [memory]
    const relatives = relativesOf(segments)
    const depths = relatives.map((relative) => depthOf(relative, segments, segments.length))
    const best = Math.max(0, ...depths.map(Math.floor))
    const nearest = relatives.filter((relative, n) => {
      const depth = depths[n] ?? 0
      return (
        (depth > 0 ? depth >= best : sharesText(relative, segments.slice(best))) ||
        isCutApart(relative, segments, flattened)
      )
    })
    for (const relative of nearest.toReversed()) everythingOf(relative).forEach(log.record)
    return [memory, ...nearest.toReversed()]
  }

  const compaction = (raw: ReadonlyArray<unknown>): Transformed => {
    log.catchUp()
    const { segments } = messageSegments(raw, last?.segments)
    // Whatever comes next is looked at whole, with all that was learnt here.
    last = undefined
    const [only] = segments
    if (only === undefined || segments.length > 1)
      return { lost: 0, replacements: render({}, segments, compactionChanges(memoriesFor(segments), segments).changes) }
    const history = readFlattened(only.text)
    const text = hideInFlattened(only.text, history, memoriesFor(history.segments, only.text))
    return { lost: 0, replacements: text === only.text ? {} : { [only.id]: text } }
  }

  return {
    transform: (purpose: string, raw: ReadonlyArray<unknown>) => (purpose === "chat" ? chat(raw) : compaction(raw)),
    showsClear: (raw: ReadonlyArray<unknown>): boolean =>
      memory.summary().history === "restarted" && wasCleared(messageSegments(raw, last?.segments).segments),
    /** Makes the next request look for the context that must be somewhere in it. */
    reset: () => {
      last = undefined
    },
  }
}
