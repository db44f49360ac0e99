import { applyEdits } from "../domain/secrets/edits.js"
import { sha256 } from "../shared/text.js"
import { findTexts, isDistinctive, type Replacement } from "./fingerprint.js"
import type { Change } from "./logEntry.js"
import { hiddenTexts, hides, holds, type Memory } from "./memory.js"
import { MIRROR_START, mirrorChanges, nextSegment, type Segment } from "./segments.js"

// For a side compaction, zot writes the whole history into one text. This reads it back, as far as that can be done:
// a message may itself hold a line that looks like a heading.

const HEADING = /^--- (user|assistant|tool) ---$/gm
const RESULT = /^\[tool_result\] /gm
/** The calls and images that follow a message's text. */
const NOT_TEXT = /^\[(?:tool_call |image: )/m
const END = "\n</conversation>"

/**
 * Gives the segments, each with the `start` of its text. From `unknownFrom` on, the text is not known to be in zot's
 * format. From `confusedFrom` on, a result seems to hold a heading of its own, so the results cannot be told apart.
 */
export const readFlattened = (text: string) => {
  const segments: Array<Segment & { readonly start: number }> = []
  const add = (id: string, from: number, block: string) => {
    const start = from + block.length - block.trimStart().length
    if (block.trim() !== "") segments.push({ ...nextSegment(segments.at(-1), id, block.trim()), start })
  }

  const headings = [...text.matchAll(HEADING)]
  const [lastStart, closing] = [headings.at(-1)?.index ?? 0, text.lastIndexOf(END)]
  const end = closing > lastStart ? closing : text.length
  let confusedFrom = text.length
  for (const [message, heading] of headings.entries()) {
    const from = heading.index + heading[0].length + 1
    const body = text.slice(from, headings[message + 1]?.index ?? end)
    const marks = [...body.matchAll(RESULT)]
    const [isTool, followsTool] = [heading[1] === "tool", headings[message - 1]?.[1] === "tool"]
    // One that a compaction left alone has no results to show where it ends.
    const isStrayMirror = body.startsWith(MIRROR_START) && !followsTool
    if (isStrayMirror || (isTool ? followsTool : marks.length > 0)) {
      const results = headings.slice(0, message).findLast((earlier) => earlier[1] === "tool") ?? heading
      confusedFrom = Math.min(confusedFrom, results.index)
    }
    if (!isTool) {
      add(`m${message}.c0`, from, body.slice(0, NOT_TEXT.exec(body)?.index))
      continue
    }
    for (const [block, mark] of marks.entries()) {
      const start = mark.index + mark[0].length
      add(`m${message}.c${block}.r.c0`, from + start, body.slice(start, marks[block + 1]?.index))
    }
  }
  return { segments, confusedFrom, unknownFrom: closing > lastStart ? text.length : lastStart }
}

/** The hashes by which a fork finds this message: its own, and that of what `readFlattened` makes of its start. */
export const hashesOfMessage = (text: string): ReadonlyArray<string> => [
  sha256(text.trim()),
  ...readFlattened(`--- user ---\n${text}`)
    .segments.slice(0, 1)
    .map(({ hash }) => hash),
]

// A compaction's request holds the start of the history. It places nothing for later, and gets no new context.

/** The changes to each segment, and how many of them an earlier request had decided. */
export const compactionChanges = (memory: Memory, segments: ReadonlyArray<Segment>) => {
  const [decided, waiting] = [memory.depthIn(segments), memory.waiting()]
  const changes = new Map<number, Change>()

  const takePending = (segment: Segment, at: number): Change | undefined => {
    const index = waiting.findIndex((pending) => holds(pending, segment))
    const [pending] = index < 0 ? [] : waiting.splice(index, 1)
    if (!hides(pending) || pending.kind === "prompt") return pending && { replace: pending.replace }
    // Of a result that was cut, we may not know all the blocks.
    const blocks = pending.kind === "cut" ? segments.length : (pending.rest?.length ?? 0)
    for (let next = at + 1; next <= at + blocks && segments[next]?.message === segment.message; next++) {
      if (pending.kind === "cut" && waiting.some((other) => holds(other, segments[next] as Segment))) break
      changes.set(next, { replace: "" })
    }
    return { replace: pending.replace }
  }

  for (const [at, segment] of segments.entries()) {
    if (changes.has(at) || segment.place === "mirror") continue
    const followsHidden = segment.result && segment.result === segments[at - 1]?.result && hides(changes.get(at - 1))
    const change =
      (at < decided ? undefined : takePending(segment, at)) ??
      memory.anchorAt(segment) ??
      (followsHidden ? { replace: "" } : undefined) ??
      (at < decided ? undefined : memory.anchorsLike(segment).at(-1))
    if (change !== undefined) changes.set(at, change)
  }
  const hiddenResults = () => hiddenTexts(memory, "results")
  for (const mirror of mirrorChanges(segments, 0, (at) => changes.get(at)?.replace, hiddenResults))
    changes.set(mirror.at, mirror)
  return { changes, decided }
}

/** The hidden texts that are no segment of their own. */
const unseenTexts = (memory: Memory, segments: ReadonlyArray<Segment>) => {
  const seen = new Set(segments.map(({ hash }) => hash))
  return hiddenTexts(memory).filter(({ print }) => !seen.has(print.hash))
}

const distinctiveOnes = (texts: ReadonlyArray<Replacement>) => texts.filter(({ print }) => isDistinctive(print))

/** Whether the flattened history holds a hidden text that was read as several, for a heading in it. */
export const isCutApart = (memory: Memory, segments: ReadonlyArray<Segment>, text: string): boolean =>
  findTexts(text, distinctiveOnes(unseenTexts(memory, segments)), "lines").length > 0

/** Takes whole messages out of a flattened history. Where its format fails us, whole lines or words, never a part of one. */
export const hideInFlattened = (text: string, history: ReturnType<typeof readFlattened>, memory: Memory): string => {
  const { segments, unknownFrom, confusedFrom } = history
  const { changes, decided } = compactionChanges(memory, segments)
  const startOf = (at: number) => segments[at]?.start ?? 0
  const endOf = (at: number) => startOf(at) + (segments[at]?.text.length ?? 0)
  const edits = [...changes].flatMap(([at, { replace }]) =>
    replace === undefined ? [] : [{ start: startOf(at), end: endOf(at), replace }],
  )

  const unseen = unseenTexts(memory, segments)
  const search = (offset: number, wanted: ReadonlyArray<Replacement>, edges: "lines" | "words" = "lines") => {
    const from = Math.max(offset, endOf(decided - 1))
    for (const { start, end, replace } of findTexts(text.slice(from), wanted, edges))
      edits.push({ start: from + start, end: from + end, replace })
  }
  search(0, distinctiveOnes(unseen), segments.length === 0 ? "words" : "lines")
  search(unknownFrom, unseen)
  search(confusedFrom, hiddenTexts(memory, "results"))
  return applyEdits(text, edits)
}
