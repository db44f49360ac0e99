import { fingerprintOf, indexIn, isText, replaceIn, startsText } from "./fingerprint.js"
import { type Anchor, changesText, joined, type Memory, type Pending } from "./memory.js"
import { messageIndex, type Segment } from "./segments.js"

/** Segments carry no role and no tool id, so a message is known by its text, newest first. */
const targetOf = ({ kind, target }: Pending, free: ReadonlyArray<Segment>): Segment | undefined => {
  if (target === undefined) return undefined
  const holds = kind === "cut" ? startsText : isText
  const sameKind = free.filter(({ result }) => (result === undefined) === (kind === "prompt"))
  return (
    sameKind.findLast(({ text }) => holds(target, text)) ??
    (kind === "prompt" ? sameKind.findLast(({ text }) => indexIn(target, text) >= 0) : undefined)
  )
}

/** A compaction only moves messages towards the front. */
const realigned = ({ id, print }: Anchor, free: ReadonlyArray<Segment>): Segment | undefined => {
  const same = free.filter(({ result, text }) => (result !== undefined) === id.includes(".r.") && isText(print, text))
  return same.findLast(({ message }) => message <= messageIndex(id)) ?? same[0]
}

export interface Placement {
  /** The anchors that this request holds, by the id of their segment. */
  readonly placed: ReadonlyMap<string, Anchor>
  /** What to remember after a `chat` request. */
  readonly memory: Memory
  /** How many replacements of a tool's result found no such result. */
  readonly lost: number
}

/** Ties every change to a segment of this request. */
export const place = (memory: Memory, segments: ReadonlyArray<Segment>): Placement => {
  const byId = new Map(segments.map((segment) => [segment.id, segment]))
  const free = new Set(segments)
  const placed = new Map<string, Anchor>()

  const add = (segment: Segment, { before, after, replace }: Omit<Pending, "kind">) => {
    const old = placed.get(segment.id)
    placed.set(segment.id, {
      id: segment.id,
      print: old?.print ?? fingerprintOf(segment.text),
      before: joined(old?.before, before),
      after: joined(old?.after, after),
      replace: replace ?? old?.replace,
    })
  }
  const keep = (anchor: Anchor, segment: Segment | undefined) => {
    if (segment === undefined || !free.delete(segment)) return false
    placed.set(segment.id, segment.id === anchor.id ? anchor : { ...anchor, id: segment.id })
    return true
  }

  const moved = memory.anchors.filter((anchor) => {
    const segment = byId.get(anchor.id)
    return !keep(anchor, segment && isText(anchor.print, segment.text) ? segment : undefined)
  })

  const unplaced: Array<Pending> = []
  for (const pending of memory.pending.some(changesText) ? memory.pending.toReversed() : []) {
    const segment = targetOf(pending, [...free])
    if (segment !== undefined) free.delete(segment)
    if (!changesText(pending)) continue
    const { kind, target, replace } = pending
    if (segment === undefined) unplaced.unshift(pending)
    else if (kind === "prompt" && target && replace !== undefined)
      add(segment, { replace: replaceIn(target, segment.text, replace) })
    else add(segment, pending)
  }

  const absent = moved.toReversed().filter((anchor) => !keep(anchor, realigned(anchor, [...free])))

  const last = segments.at(-1)
  for (const { before, after } of unplaced) if (last && (before ?? after)) add(last, { before, after })

  // A queued prompt may not have joined the history yet.
  const stillToCome = ({ kind, target }: Pending) =>
    kind === "prompt" && memory.blocked.some(({ hash }) => hash === target?.hash)

  // Only a compaction proves that a message is gone. Any other request may be a side question with its own history.
  const anchors = [...(memory.compacted ? [] : absent.toReversed()), ...placed.values()]
  return {
    placed,
    memory: {
      ...memory,
      served: true,
      compacted: false,
      pending: last ? unplaced.filter(stillToCome) : unplaced,
      anchors: anchors.sort((a, b) => messageIndex(a.id) - messageIndex(b.id)),
    },
    lost: unplaced.filter(({ kind, replace }) => kind !== "prompt" && replace !== undefined).length,
  }
}
