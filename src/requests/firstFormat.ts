import * as Schema from "../shared/schema.js"
import { CHANGE, type Entry, type Pending, PendingKind, Print } from "./logEntry.js"
import { PLACEHOLDER } from "./memory.js"

/** A session's file as the first release wrote it. It is only ever read. */
const decode = (text: string) =>
  Schema.decodeUnknownSync(
    Schema.Struct({
      version: Schema.Literal(1),
      served: Schema.Boolean,
      compacted: Schema.Boolean,
      front: Schema.Array(Schema.String),
      pending: Schema.Array(Schema.Struct({ kind: PendingKind, target: Schema.optional(Print), ...CHANGE })),
      anchors: Schema.Array(Schema.Struct({ id: Schema.String, print: Print, ...CHANGE })),
      blocked: Schema.Array(Print),
    }),
  )(JSON.parse(text))

/** The entries that such a file stands for. Throws. */
export const releasedEntries = (text: string): ReadonlyArray<Entry> => {
  const { served, compacted, front, pending, anchors, blocked } = decode(text)
  const placed = new Set([...anchors.map(({ print }) => print.hash), ...pending.map(({ target }) => target?.hash)])
  const unplaced = blocked.filter(({ hash }) => !placed.has(hash))
  const pendings = [
    ...unplaced.map((target) => ({ kind: "prompt", target, replace: PLACEHOLDER }) as const),
    ...pending,
  ].map((each, order): Pending => ({ ...each, key: `released ${order} ${each.target?.hash}`, order }))
  return [
    { is: "front", texts: front },
    ...pendings.map((pending): Entry => ({ is: "pending", pending })),
    {
      is: served ? "sent" : "noted",
      anchors: anchors.map((anchor) => ({
        ...anchor,
        chain: `released ${anchor.id} ${anchor.print.hash}`,
        place: anchor.id.includes(".r.") ? "result" : "message",
      })),
      missed: pendings.slice(0, unplaced.length).map(({ key }) => key),
    },
    ...(compacted ? [{ is: "compacted" } as const] : []),
  ]
}
