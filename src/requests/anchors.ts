import { applyEdits } from "../domain/secrets/edits.js"
import { findTexts, fingerprintOf, isDistinctive } from "./fingerprint.js"
import type { Anchor, Change, Pending } from "./logEntry.js"
import { changesText, hiddenTexts, hides, holds, joined, type Memory, movedTo } from "./memory.js"
import { isEmpty, mirrorChanges, type Segment } from "./segments.js"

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
  return { ...pending, replace: replace === undefined ? undefined : applyEdits(text, edits) }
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
) => {
  const claims = new Map<number, { readonly pending: Pending; readonly change: Change }>()
  const search = (pending: Pending, first: number, changeAt: (segment: Segment, at: number) => Change | undefined) => {
    for (let at = segments.length - 1; at >= first; at--) {
      const change = claims.has(at) || !isFree(at) ? undefined : changeAt(segments[at] as Segment, at)
      if (change !== undefined) return claims.set(at, { pending, change }).has(at)
    }
    return false
  }
  const whole = (pending: Pending) => (segment: Segment, at: number) =>
    holds(pending, segment) && startsResult(segments, at) ? pending : undefined

  const left = pendings.toReversed().filter((pending) => pending.target && !search(pending, from, whole(pending)))
  for (const pending of left.filter(changesText)) {
    if (search(pending, from, (segment) => changeWithin(pending, segment))) continue
    // Its hook outlasted a request, or the history was cleared and begins as before.
    if (!pending.queued) search(pending, 0, whole(pending))
  }
  return claims
}

/** SessionStart's text names its source, which differs from one start to the next. */
export const holdsContext = (text: string | undefined, context: string): boolean => {
  const withoutSource = (it: string) => it.replace(/^SessionStart:\w+/gm, "")
  return text !== undefined && withoutSource(text).includes(withoutSource(context))
}

/** A request's segments, and the changes to them by position. */
export type Placed = { readonly segments: ReadonlyArray<Segment>; readonly changes: Map<number, Change> }

/**
 * Ties every change to a segment of a `chat` request. Some request or other held those before `decided`.
 * `earlier` is the request that this one adds to, whose segments are not looked at again, or else an empty one.
 * Gives the new changes by position, the log's entry, and how many replacements of a tool's result found no such result.
 */
export const place = (memory: Memory, segments: ReadonlyArray<Segment>, decided: number, earlier: Placed) => {
  const from = earlier.segments.length
  const changes = new Map<number, Change>()
  const added = new Map<number, Anchor>()
  const segmentAt = (at: number) => segments[at] as Segment
  const changeAt = (at: number) => changes.get(at) ?? earlier.changes.get(at)

  const anchor = (at: number, made: Anchor) => {
    changes.set(at, made)
    added.set(at, made)
  }
  const add = (at: number, { before, after, replace }: Change) => {
    const [{ chain, place, text }, old] = [segmentAt(at), changeAt(at)]
    const merged = { before: joined(old?.before, before), after: joined(old?.after, after) }
    const print = fingerprintOf(text)
    anchor(at, { chain, place, print, was: added.get(at)?.was, ...merged, replace: replace ?? old?.replace })
  }

  const fresh = memory.fresh()
  const claims = claimSegments(fresh, segments, decided)
  const taken = new Set<Anchor>()
  const lastKnown = new Map<string, number>()
  for (let at = from; at < segments.length; at++) {
    // A new message takes nothing from an equal one that stood here before the history was cleared.
    if (claims.has(at) && at >= decided) continue
    const found = memory.anchorAt(segmentAt(at))
    if (found === undefined) continue
    taken.add(found)
    lastKnown.set(segmentAt(at).hash, at)
    changes.set(at, found)
  }
  for (const [at, { change }] of claims) if (changesText(change)) add(at, change)

  const isFree = (at: number) => !claims.has(at) && !changes.has(at)
  // A compaction keeps the end of the history, so equal texts pair up with their anchors from the end.
  for (let at = from === 0 ? segments.length - 1 : -1; at >= decided; at--) {
    const found = isFree(at) ? memory.anchorsLike(segmentAt(at)).findLast((each) => !taken.has(each)) : undefined
    if (found === undefined || found.place === "mirror") continue
    taken.add(found)
    anchor(at, movedTo(found, segmentAt(at)))
  }

  const stillWaiting = memory.missed().map((pending) => ({ ...pending, queued: true }))
  const lateClaims = claimSegments(stillWaiting, segments, decided, isFree)
  for (const [at, { change }] of lateClaims) add(at, change)

  for (const at of [...changes.keys()].filter((at) => hides(changes.get(at))))
    for (let next = at + 1; segmentAt(at).result && segments[next]?.result === segmentAt(at).result; next++)
      if (!hides(changeAt(next))) add(next, { replace: "" })

  const found = new Set([...claims.values(), ...lateClaims.values()].map(({ pending }) => pending.key))
  const unplaced = fresh.filter(({ key }) => !found.has(key))
  const last = segments.findLastIndex(({ place }) => place !== "mirror")
  if (last >= 0) {
    const isAbsent = (text: string) =>
      ![...earlier.changes.values(), ...changes.values()].some(({ before }) => holdsContext(before, text))
    const opening = from === 0 ? memory.summary().opening.filter(isAbsent) : []
    if (opening.length > 0) add(last, { before: joined(...opening) })
    for (const { before, after } of unplaced) if (before ?? after) add(last, { before, after })
  }

  const hashes = new Set([...added.values()].map(({ print }) => print.hash))
  for (let at = decided; at < segments.length; at++) {
    const { hash, place } = segmentAt(at)
    const isTwin = hashes.has(hash) || memory.anchorsLike(segmentAt(at)).length > 0 || memory.anchorAt(segmentAt(at))
    if (isTwin && place !== "mirror" && !changes.has(at) && at > (lastKnown.get(hash) ?? -1)) add(at, {})
  }

  const [start, hiddenResults] = [Math.min(from, ...added.keys()), () => hiddenTexts(memory, "results")]
  for (const { at, replace, isAlone } of mirrorChanges(segments, start, (at) => changeAt(at)?.replace, hiddenResults))
    if (!isAlone) changes.set(at, { replace })
    else if (!hides(changeAt(at))) add(at, { replace })

  const settled = last < 0 ? [] : unplaced
  return {
    changes,
    anchors: [...added].sort(([a], [b]) => a - b).map(([, made]) => made),
    done: [...found, ...settled.filter((pending) => !hides(pending)).map(({ key }) => key)],
    missed: settled.filter(hides).map(({ key }) => key),
    lost: settled.filter((pending) => hides(pending) && pending.kind !== "prompt").length,
  }
}
