import { fingerprintOf, isDistinctive } from "./fingerprint.js"
import type { Anchor, Entry, Pending } from "./logEntry.js"
import { hides, holds, type Memory } from "./memory.js"
import type { Segment } from "./segments.js"

// A fork or an import has a new session id and the old history. These functions find what belongs to that history
// in the memories of other sessions, its relatives.

const SUMMARY_START = "## Context Summary"
/** What zot adds to the history for the user's own `!command`. */
const SHELL_ESCAPE = "$ "

/** All of a relative's records, to be found again by their text. For a history that a compaction has changed. */
const everythingOf = (relative: Memory): ReadonlyArray<Entry> => {
  const pendings = relative.waitingToHide()
  return [
    ...pendings.map((pending): Entry => ({ is: "pending", pending })),
    { is: "noted", anchors: relative.anchors(), missed: pendings.map(({ key }) => key) },
  ]
}

/** Whether any of these texts is one that the relative changed, wherever it stood. */
export const sharesText = (relative: Memory, segments: ReadonlyArray<Segment>): boolean =>
  segments.some(({ hash }) => relative.knowsText(hash))

/**
 * How far a relative's history is known to be this one. A blocked prompt gets no answer, so where two relatives
 * differ on one, it counts as blocked only if nothing but new prompts follows it.
 */
const depthOf = (relative: Memory, segments: ReadonlyArray<Segment>, newFrom: number): number => {
  const at = segments.slice(0, newFrom).findLastIndex((segment) => relative.anchorAt(segment) !== undefined)
  const segment = segments[at]
  const isBlocked = segment?.place === "message" && hides(relative.anchorAt(segment))
  const byAnchor = isBlocked ? at + (at + 1 === newFrom ? 1.5 : 0.5) : at + 1
  return Math.max(byAnchor, relative.depthIn(segments.slice(0, newFrom)))
}

/** Where the changes stand that no request of the relative has held, such as a prompt that was blocked last of all. */
const waitingAnchors = (relatives: ReadonlyArray<Memory>, segments: ReadonlyArray<Segment>, newFrom: number) => {
  const waiting = relatives.flatMap((relative) => relative.waitingToHide().map((pending) => ({ pending, relative })))
  const isWaiting = (segment: Segment) => waiting.some(({ pending }) => holds(pending, segment))
  const isAnswer = (segment: Segment) =>
    segment.place === "message" && !segment.text.startsWith(SHELL_ESCAPE) && !isWaiting(segment)
  const [firstAnswer, lastAnswer] = [segments.findIndex(isAnswer), segments.slice(0, newFrom).findLastIndex(isAnswer)]

  const fits = (pending: Pending, relative: Memory, at: number) => {
    const isFirst = firstAnswer < 0 || at < firstAnswer
    // With no request seen, the relative's history was empty or unknown. Then it must start or end this one.
    const isAnswered = at === segments.length - 2 && pending.target !== undefined && isDistinctive(pending.target)
    if (pending.since === undefined) return isFirst || at > lastAnswer || isAnswered
    const since = segments.findIndex(({ chain }) => chain === pending.since)
    return since < 0 ? isFirst && relative.summary().history === "restarted" : at > since
  }

  const found = new Map<number, Anchor>()
  for (const { pending, relative } of waiting.toReversed()) {
    const at = segments.findLastIndex(
      (segment, at) => at < newFrom && !found.has(at) && holds(pending, segment) && fits(pending, relative, at),
    )
    const segment = segments[at]
    if (segment === undefined) continue
    const [{ chain, place, text }, { before, after, replace }] = [segment, pending]
    found.set(at, { chain, place, print: fingerprintOf(text), before, after, replace })
  }
  return found
}

/**
 * What a session takes over at its first request. The segments from `newFrom` on are its own.
 * Of relatives that share as much, the first counts, so give the most recent first.
 */
export const inherit = (
  memory: Memory,
  relatives: ReadonlyArray<Memory>,
  segments: ReadonlyArray<Segment>,
  newFrom: number,
): ReadonlyArray<Entry> => {
  const depths = relatives.map((relative) => depthOf(relative, segments, newFrom))
  const best = Math.max(0, ...depths)
  const [nearest, depth] = [best > 0 ? relatives[depths.indexOf(best)] : undefined, Math.min(Math.ceil(best), newFrom)]

  const anchors = waitingAnchors(relatives, segments, newFrom)
  for (const [at, segment] of segments.entries()) {
    const anchor = at < newFrom ? nearest?.anchorAt(segment) : undefined
    if (anchor !== undefined) anchors.set(at, { ...anchor, was: undefined })
    else if (at < depth || at >= newFrom) anchors.delete(at)
  }

  // Between a compaction and the next request, nobody has seen what is now in front of the messages that it kept.
  const isSummary = segments[0]?.text.startsWith(SUMMARY_START) === true
  const wasCompacted = (relative: Memory) => {
    const { history, everCompacted } = relative.summary()
    return history === "compacted" || (everCompacted && isSummary) || memory.summary().history === "compacted"
  }
  const kept = segments.slice(Math.max(1, depth), newFrom)
  const compacted =
    depth > 1 ? [] : relatives.filter((relative) => wasCompacted(relative) && sharesText(relative, kept))

  const inOrder = [...anchors].sort(([a], [b]) => a - b).map(([, anchor]) => anchor)
  const noted: Entry = { is: "noted", head: segments[depth - 1]?.link, anchors: inOrder }
  return [...compacted.toReversed().flatMap(everythingOf), ...(depth + inOrder.length > 0 ? [noted] : [])]
}

/**
 * What a fork that compacts before its first request takes over: all of its nearest relatives, for the messages that
 * stay. `isRelated` names more relatives to take.
 */
export const inheritAtCompaction = (
  relatives: ReadonlyArray<Memory>,
  segments: ReadonlyArray<Segment>,
  isRelated: (relative: Memory) => boolean,
) => {
  const depths = relatives.map((relative) => depthOf(relative, segments, segments.length))
  const best = Math.max(0, ...depths.map(Math.floor))
  const isNear = (relative: Memory, depth = 0) =>
    depth > 0 ? depth >= best : sharesText(relative, segments.slice(best))
  const nearest = relatives.filter((relative, n) => isNear(relative, depths[n]) || isRelated(relative)).toReversed()
  return nearest.flatMap((relative): ReadonlyArray<Entry> => {
    const anchors = segments.flatMap((segment) => relative.anchorAt(segment) ?? [])
    return [...everythingOf(relative), { is: "noted", head: segments[relative.depthIn(segments) - 1]?.chain, anchors }]
  })
}
