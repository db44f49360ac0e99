import { applyEdits, findTexts, isDistinctive, startsText } from "./fingerprint.js"
import type { Change, Pending } from "./logEntry.js"
import { changeOf, changesText } from "./memory.js"
import { hasPrint, isEmpty, type Segment } from "./segments.js"

/** Whether this segment is the whole of the message, or the first block of the result, that an event told us of. */
export const holds = ({ kind, target }: Pending, segment: Segment): boolean =>
  target !== undefined &&
  segment.place === (kind === "prompt" ? "message" : "result") &&
  (kind === "cut" ? startsText(target, segment.text) : hasPrint(segment, target))

const startsResult = (segments: ReadonlyArray<Segment>, at: number) => {
  const { result } = segments[at] as Segment
  for (let before = at - 1; result !== undefined && segments[before]?.result === result; before--)
    if (!isEmpty(segments[before] as Segment)) return false
  return true
}

/** The change for a prompt to which zot or another extension has added text. */
const changeWithin = (pending: Pending, { place, text }: Segment): Change | undefined => {
  const { kind, target: print, replace } = pending
  if (kind !== "prompt" || print === undefined || place !== "message" || !changesText(pending)) return undefined
  const edits = findTexts(text, [{ print, replace: replace ?? "" }], isDistinctive(print) ? "words" : "lines")
  if (edits.length === 0) return undefined
  return { ...changeOf(pending), replace: replace === undefined ? undefined : applyEdits(text, edits) }
}

export interface Claim {
  readonly pending: Pending
  readonly change: Change
}

/**
 * Finds the segment of each pending change, by position in `segments`. Both are taken newest first.
 * `from` is where the text begins that no request has held, and `isFree` says which segments may be claimed.
 */
export const claimSegments = (
  pendings: ReadonlyArray<Pending>,
  segments: ReadonlyArray<Segment>,
  from: number,
  isFree: (at: number) => boolean = () => true,
): ReadonlyMap<number, Claim> => {
  const claims = new Map<number, Claim>()
  const search = (pending: Pending, first: number, changeAt: (segment: Segment, at: number) => Change | undefined) => {
    for (let at = segments.length - 1; at >= first; at--) {
      const change = claims.has(at) || !isFree(at) ? undefined : changeAt(segments[at] as Segment, at)
      if (change !== undefined) return claims.set(at, { pending, change }).has(at)
    }
    return false
  }
  const whole = (pending: Pending) => (segment: Segment, at: number) =>
    holds(pending, segment) && startsResult(segments, at) ? changeOf(pending) : undefined

  const left = pendings.toReversed().filter((pending) => pending.target && !search(pending, from, whole(pending)))
  for (const pending of left.filter(changesText)) {
    if (search(pending, from, (segment) => changeWithin(pending, segment))) continue
    // Its hook outlasted a request, or the history was cleared and begins as before.
    if (!pending.queued) search(pending, 0, whole(pending))
  }
  return claims
}
