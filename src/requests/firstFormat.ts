import * as Schema from "../shared/schema.js"
import { Fingerprint, fingerprintOf, isDistinctive, isText } from "./fingerprint.js"
import { type Anchor, CHANGE, type Entry, type Pending, PendingKind } from "./logEntry.js"
import { hides, type Memory, movedTo, PLACEHOLDER } from "./memory.js"
import type { Segment } from "./segments.js"

// 0.1.0 kept a session in one JSON file, which is only ever read. It knew a segment by its position and not by the
// history before it, and took fingerprints with the space around a text. Only a request can make up for that.

export const FIRST_EXTENSION = ".json"
/** Starts the keys and chains that are made up here. Logs of 0.2.0 refer to them. */
const MADE_UP = "released"

const Stored = Schema.suspend(() =>
  Schema.Struct({
    served: Schema.Boolean,
    compacted: Schema.Boolean,
    front: Schema.Array(Schema.String),
    pending: Schema.Array(Schema.Struct({ kind: PendingKind, target: Schema.optional(Fingerprint), ...CHANGE })),
    anchors: Schema.Array(Schema.Struct({ id: Schema.String, print: Fingerprint, ...CHANGE })),
    blocked: Schema.Array(Fingerprint),
  }),
)

/** The entries that such a file stands for. Throws. */
export const readFirstFormat = (text: string): ReadonlyArray<Entry> => {
  const { served, compacted, front, pending, anchors, blocked } = Schema.decodeUnknownSync(Stored)(JSON.parse(text))
  const placed = new Set([...anchors.map(({ print }) => print.hash), ...pending.map(({ target }) => target?.hash)])
  const unplaced = blocked.filter(({ hash }) => !placed.has(hash))
  const pendings = [
    ...unplaced.map((target) => ({ kind: "prompt", target, replace: PLACEHOLDER }) as const),
    ...pending,
  ].map((each, order): Pending => ({ ...each, key: `${MADE_UP} ${order} ${each.target?.hash}`, order }))
  const anchorOf = ({ id, ...anchor }: (typeof anchors)[number]): Anchor => ({
    ...anchor,
    chain: `${MADE_UP} ${id} ${anchor.print.hash}`,
    place: id.includes(".r.") ? "result" : "message",
  })
  const missed = pendings.slice(0, unplaced.length).map(({ key }) => key)
  return [
    { is: "front", texts: front },
    ...pendings.map((pending): Entry => ({ is: "pending", pending })),
    { is: served ? "sent" : "noted", anchors: anchors.map(anchorOf), missed },
    ...(compacted ? [{ is: "compacted" } as const] : []),
  ]
}

/** The entries that tie such records to a request. In another's, only the anchors show that the history is the same. */
export const tieFirstFormat = (memory: Memory, segments: ReadonlyArray<Segment>, isOwn: boolean): Array<Entry> => {
  const withSpace = segments.filter(({ text }) => text !== text.trim())
  const spaced = (print: Fingerprint) => withSpace.find(({ text }) => isText(print, text))
  const byId = new Map(segments.map((segment) => [segment.id, segment]))
  const pendings = memory.waiting().flatMap((pending): Array<Entry> => {
    const segment = pending.target && spaced(pending.target)
    return segment ? [{ is: "pending", pending: { ...pending, target: fingerprintOf(segment.text) } }] : []
  })
  let isSameHistory = true
  const anchors = memory.anchors().flatMap((old) => {
    const text = spaced(old.print)?.text
    const anchor = text === undefined ? old : { ...old, print: fingerprintOf(text) }
    const there = byId.get(old.chain.split(" ")[1] ?? "")
    const segment = there?.hash === anchor.print.hash ? there : undefined
    isSameHistory &&= segment !== undefined
    const applies = isOwn || isSameHistory || (hides(anchor) && isDistinctive(anchor.print))
    return segment && applies ? [movedTo(anchor, segment)] : anchor === old ? [] : [anchor]
  })
  return anchors.length > 0 ? [...pendings, { is: "noted", anchors }] : pendings
}
