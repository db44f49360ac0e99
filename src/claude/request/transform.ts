import { type Placement, place } from "./anchors.js"
import { type Fingerprint, replaceIn } from "./fingerprint.js"
import { type Anchor, joined, type Memory, PLACEHOLDER } from "./memory.js"
import type { Segment } from "./segments.js"

/** A shorter text turns up in other messages by chance, so in a chat it is replaced only in its own. */
const DISTINCTIVE_LENGTH = 16

type Hidden = readonly [Fingerprint, string]

const hide = (text: string, hidden: ReadonlyArray<Hidden>) =>
  hidden.reduce((rest, [print, replacement]) => replaceIn(print, rest, replacement), text)

const isDistinctive = ([print]: Hidden) => print.length >= DISTINCTIVE_LENGTH

const replacedResults = (anchors: Iterable<Anchor>) =>
  [...anchors].filter(({ id, replace }) => replace !== undefined && id.includes(".r."))

const changed = (segments: ReadonlyArray<Segment>, textOf: (segment: Segment) => string) =>
  Object.fromEntries(
    segments.flatMap((segment) => {
      const text = textOf(segment)
      return text === segment.text ? [] : [[segment.id, text]]
    }),
  )

const applyAnchors = (
  placed: Placement["placed"],
  segments: ReadonlyArray<Segment>,
  blocked: ReadonlyArray<Hidden>,
) => {
  const emptied = new Set<string>()
  const mirrored = new Map<number, Array<Hidden>>()
  return changed(segments, ({ id, text, message, result }) => {
    const anchor = placed.get(id)
    if (result !== undefined && anchor?.replace !== undefined) {
      emptied.add(result)
      // With OpenAI providers the next message can hold the result a second time.
      mirrored.set(message + 1, [...(mirrored.get(message + 1) ?? []), [anchor.print, anchor.replace]])
    }
    const hidden = result === undefined ? [...blocked, ...(mirrored.get(message) ?? []).filter(isDistinctive)] : []
    const own = anchor?.replace ?? (result !== undefined && emptied.has(result) ? "" : hide(text, hidden))
    return anchor === undefined ? own : (joined(anchor.before, own, anchor.after) ?? "")
  })
}

export interface Transformed extends Omit<Placement, "placed"> {
  readonly replacements: Readonly<Record<string, string>>
}

/** The changes to one model request. Only a `chat` request changes the memory. */
export const transformRequest = (memory: Memory, purpose: string, segments: ReadonlyArray<Segment>): Transformed => {
  const blocked = memory.blocked.map((print): Hidden => [print, PLACEHOLDER])
  if (purpose === "chat") {
    const { placed, ...rest } = place(memory, segments)
    return { ...rest, replacements: applyAnchors(placed, segments, blocked.filter(isDistinctive)) }
  }
  // A compaction may flatten the history into one segment, so what the model must not see is found by substring.
  const hidden = [
    ...blocked,
    ...replacedResults(memory.anchors).map(({ print, replace = "" }): Hidden => [print, replace]),
    ...memory.pending.flatMap(
      ({ target, replace }): Array<Hidden> => (target && replace != null ? [[target, replace]] : []),
    ),
  ]
  const anchored = applyAnchors(place({ ...memory, pending: [] }, segments).placed, segments, [])
  return { memory, lost: 0, replacements: changed(segments, ({ id, text }) => hide(anchored[id] ?? text, hidden)) }
}
