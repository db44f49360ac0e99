import { holds } from "./claims.js"
import { applyEdits, type Edit, findTexts, isDistinctive, type Replacement } from "./fingerprint.js"
import type { FlatHistory } from "./flattened.js"
import type { Change } from "./logEntry.js"
import { hides, type Memory } from "./memory.js"
import { hiddenTexts, mirrorChanges } from "./mirror.js"
import type { Segment } from "./segments.js"

// A compaction's request holds the start of the history. It changes no memory, and gets no new context.

/** The changes to each segment, and how many of them an earlier request had decided. The session's own memory is last. */
export const compactionChanges = (memories: ReadonlyArray<Memory>, segments: ReadonlyArray<Segment>) => {
  const decided = Math.max(0, ...memories.map((memory) => memory.depthIn(segments)))
  const first = <A>(read: (memory: Memory) => A | undefined) =>
    memories.map(read).findLast((found) => found !== undefined)
  const waiting = memories.flatMap((memory) => [...memory.missed(), ...memory.fresh()])
  const changes = new Map<number, Change>()

  const takePending = (at: number): Change | undefined => {
    const { message } = segments[at] as Segment
    const index = waiting.findIndex((pending) => holds(pending, segments[at] as Segment))
    const [pending] = index < 0 ? [] : waiting.splice(index, 1)
    if (!hides(pending) || pending.kind === "prompt") return pending && { replace: pending.replace }
    // Of a result that was cut, we may not know all the blocks.
    const blocks = pending.kind === "cut" ? segments.length : (pending.rest?.length ?? 0)
    for (let next = at + 1; next <= at + blocks && segments[next]?.message === message; next++) {
      if (pending.kind === "cut" && waiting.some((other) => holds(other, segments[next] as Segment))) break
      changes.set(next, { replace: "" })
    }
    return { replace: pending.replace }
  }

  for (const [at, segment] of segments.entries()) {
    if (changes.has(at) || segment.place === "mirror") continue
    const previous = segments[at - 1]
    const change =
      (at < decided ? undefined : takePending(at)) ??
      first((memory) => memory.anchorAt(segment)) ??
      (segment.result && segment.result === previous?.result && hides(changes.get(at - 1))
        ? { replace: "" }
        : undefined) ??
      (at < decided ? undefined : first((memory) => memory.releasedAt(segment) ?? memory.anchorsLike(segment).at(-1)))
    if (change !== undefined) changes.set(at, change)
  }
  for (const { at, replace } of mirrorChanges(segments, 0, (at) => changes.get(at), memories))
    changes.set(at, { replace })
  return { changes, decided }
}

/** The hidden texts that are no segment of their own. */
const unseenTexts = (memories: ReadonlyArray<Memory>, segments: ReadonlyArray<Segment>) => {
  const seen = new Set(segments.map(({ hash }) => hash))
  return hiddenTexts(memories).filter(({ print }) => !seen.has(print.hash))
}

const distinctiveOnes = (texts: ReadonlyArray<Replacement>) => texts.filter(({ print }) => isDistinctive(print))

/** Whether the flattened history holds a hidden text that was read as several, for a heading in it. */
export const isCutApart = (memory: Memory, segments: ReadonlyArray<Segment>, text: string): boolean =>
  findTexts(text, distinctiveOnes(unseenTexts([memory], segments)), "lines").length > 0

/** Takes whole messages out of a flattened history. Where its format fails us, whole lines or words, never a part of one. */
export const hideInFlattened = (text: string, history: FlatHistory, memories: ReadonlyArray<Memory>): string => {
  const { segments, starts, unknownFrom, confusedFrom } = history
  const { changes, decided } = compactionChanges(memories, segments)
  const endOf = (at: number) => (starts[at] ?? 0) + (segments[at]?.text.length ?? 0)
  const edits = [...changes].flatMap(
    ([at, { replace }]): Array<Edit> =>
      replace === undefined ? [] : [{ start: starts[at] ?? 0, end: endOf(at), replace }],
  )

  const unseen = unseenTexts(memories, segments)
  const search = (offset: number, wanted: ReadonlyArray<Replacement>, edges: "lines" | "words" = "lines") => {
    const from = Math.max(offset, endOf(decided - 1))
    for (const { start, end, replace } of findTexts(text.slice(from), wanted, edges))
      edits.push({ start: from + start, end: from + end, replace })
  }
  search(0, distinctiveOnes(unseen), segments.length === 0 ? "words" : "lines")
  search(unknownFrom, unseen)
  search(confusedFrom, hiddenTexts(memories, "results"))
  return applyEdits(text, edits)
}
