import * as Schema from "../../shared/schema.js"

const Print = Schema.Struct({ length: Schema.Int, hash: Schema.String, roll: Schema.Int })

const changes = {
  before: Schema.optional(Schema.String),
  after: Schema.optional(Schema.String),
  /** Stands in for the segment's text, or for the target within it. */
  replace: Schema.optional(Schema.String),
}

/** A change that waits for the next request to show which segment it belongs to. */
const Pending = Schema.Struct({
  /** `cut` is a tool result of which zot told us only the start. `last` belongs to no message in particular. */
  kind: Schema.Literal("prompt", "tool", "cut", "last"),
  target: Schema.optional(Print),
  ...changes,
})

/** A change that is tied to one segment, and made again in every request that holds it. */
const Anchor = Schema.Struct({ id: Schema.String, print: Print, ...changes })

/** What a session's model requests need from us. Stored, so that it survives a resume and a reload. */
export const Memory = Schema.Struct({
  version: Schema.Literal(1),
  /** Whether a request has gone out. After that, `front` must not change, or the provider's cache misses. */
  served: Schema.Boolean,
  compacted: Schema.Boolean,
  /** SessionStart context that goes in front of the whole conversation. */
  front: Schema.Array(Schema.String),
  pending: Schema.Array(Pending),
  anchors: Schema.Array(Anchor),
  blocked: Schema.Array(Print),
})

export type Pending = typeof Pending.Type
export type Anchor = typeof Anchor.Type
export type Memory = typeof Memory.Type

export const EMPTY_MEMORY: Memory = {
  version: 1,
  served: false,
  compacted: false,
  front: [],
  pending: [],
  anchors: [],
  blocked: [],
}

/** A pending entry without a change only keeps its message from being mistaken for another with the same text. */
export const changesText = ({ before, after, replace }: Pending): boolean => (before ?? after ?? replace) !== undefined

export const PLACEHOLDER = "[A hook blocked this message, and its text was removed.]"

export const joined = (...parts: ReadonlyArray<string | undefined>): string | undefined =>
  parts.filter(Boolean).join("\n\n") || undefined
