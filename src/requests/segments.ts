import { applyEdits, type Edit } from "../domain/secrets/edits.js"
import type { JsonObject } from "../shared/json.js"
import { sha256 } from "../shared/text.js"
import { findTexts, isDistinctive, isText, type Replacement } from "./fingerprint.js"

/** With OpenAI providers, zot repeats a step's results in a message that starts like this. */
export const MIRROR_START = "Tool output included the following image content:"

/** A piece of message text that a transform may replace. zot gives it no role and no tool id. */
export interface Segment {
  readonly id: string
  readonly text: string
  readonly message: number
  readonly place: "message" | "result" | "mirror"
  /** For a block of a tool result, the id of that result. */
  readonly result: string | undefined
  /** Of the text, without the space around it. */
  readonly hash: string
  /** A hash of this text and all before it: the same in two sessions only where their histories are. */
  readonly chain: string
  /** What the next segment's chain builds on. Mirrors and empty texts add nothing, as a compaction's copy blurs them. */
  readonly link: string
}

export const isEmpty = ({ text }: Pick<Segment, "text">): boolean => !/\S/.test(text)

export const nextSegment = (previous: Segment | undefined, id: string, text: string): Segment => {
  const [message, nested, hash] = [Number.parseInt(id.slice(1), 10), id.indexOf(".r."), sha256(text.trim())]
  const isMirror = previous?.message === message ? previous.place === "mirror" : text.startsWith(MIRROR_START)
  const place = nested >= 0 ? "result" : isMirror ? "mirror" : "message"
  const counts = place !== "mirror" && !isEmpty({ text })
  const before = previous?.link ?? ""
  const chain = sha256(`${before} ${place} ${hash} ${counts ? "" : id}`).slice(0, 32)
  const result = nested < 0 ? undefined : id.slice(0, nested)
  return { id, text, message, place, result, hash, chain, link: counts ? chain : before }
}

/**
 * The texts of a request's messages, which are all that hooks change.
 * Those that `known` starts with are only compared, which keeps a long session cheap. `shared` counts them.
 */
export const messageSegments = (raw: ReadonlyArray<unknown>, known: ReadonlyArray<Segment> = []) => {
  const segments: Array<Segment> = []
  let shared = 0
  for (const each of raw as ReadonlyArray<JsonObject | null>) {
    if (each?.kind !== "text" || each.skipped) continue
    const { id, text = "" } = each
    const old = shared === segments.length ? known[shared] : undefined
    if (old !== undefined && old.id === id && old.text === text) shared = segments.push(old)
    else if (typeof id === "string" && /^m\d/.test(id) && typeof text === "string")
      segments.push(nextSegment(segments.at(-1), id, text))
  }
  return { segments, shared }
}

/** The results that a mirror in one piece may repeat: all of its text, or a line. */
export const repeatedIn = ({ place, text }: Segment): ReadonlyArray<Segment> =>
  (place === "mirror" ? [text.slice(MIRROR_START.length), ...text.split("\n")] : []).map((part) =>
    nextSegment(undefined, "m0.c0", part),
  )

/** The positions of the results that the mirror at `at` repeats. */
const resultsBefore = (segments: ReadonlyArray<Segment>, at: number) => {
  const message = (segments[at] as Segment).message - 1
  const positions: Array<number> = []
  for (let before = at - 1; segments[before]?.message === message; before--)
    if (segments[before]?.place === "result") positions.unshift(before)
  return positions
}

/**
 * Gives the mirrors from `from` on what their results got. A mirror is one segment, or one for each block.
 * One `isAlone` when a compaction took its results away, and is then searched for all the `hiddenResults`.
 */
export const mirrorChanges = (
  segments: ReadonlyArray<Segment>,
  from: number,
  replacementAt: (at: number) => string | undefined,
  hiddenResults: () => ReadonlyArray<Replacement>,
) => {
  const changes: Array<{ readonly at: number; readonly replace: string; readonly isAlone: boolean }> = []
  let hidden: ReadonlyArray<Replacement> | undefined
  for (let first = from; first < segments.length; first++) {
    const { place, message } = segments[first] as Segment
    if (place !== "mirror" || segments[first - 1]?.message === message) continue
    const blocks: Array<{ readonly text: string; readonly edits: Array<Edit> }> = []
    for (let at = first; segments[at]?.message === message; at++)
      blocks.push({ text: (segments[at] as Segment).text, edits: [] })

    const results = resultsBefore(segments, first)
    for (const { text, edits } of results.length === 0 ? blocks : []) {
      hidden ??= hiddenResults()
      // Where each result has a block of its own, a short one is not taken for a line of another.
      const fits = ({ print }: Replacement) => blocks.length === 1 || isDistinctive(print) || isText(print, text.trim())
      edits.push(...findTexts(text, hidden.filter(fits), "lines"))
    }
    // The blocks come in the order of the results, which tells two equal ones apart.
    let [block, offset] = [0, MIRROR_START.length]
    for (const at of results.some((at) => replacementAt(at) !== undefined) ? results : []) {
      const [wanted, replace] = [(segments[at] as Segment).text.trim(), replacementAt(at)]
      const starts = blocks.map(({ text }, n) => (n < block ? -1 : text.indexOf(wanted, n === block ? offset : 0)))
      const found = starts.findIndex((start) => start >= 0)
      if (found < 0 || wanted === "") continue
      block = found
      offset = (starts[found] ?? 0) + wanted.length
      if (replace !== undefined) blocks[found]?.edits.push({ start: offset - wanted.length, end: offset, replace })
    }
    for (const [n, { text, edits }] of blocks.entries())
      if (edits.length > 0)
        changes.push({ at: first + n, replace: applyEdits(text, edits).trim(), isAlone: results.length === 0 })
  }
  return changes
}
