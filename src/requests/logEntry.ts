import { Secret } from "../domain/secrets/search.js"
import * as Schema from "../shared/schema.js"
import { Fingerprint } from "./fingerprint.js"

// The lines of a session's log. They are a stored format.

export const CHANGE = {
  before: Schema.optional(Schema.String),
  after: Schema.optional(Schema.String),
  /** Stands in for the text, which a hook kept from the model. */
  replace: Schema.optional(Schema.String),
}

/** `cut` is a tool result of which zot told us only the start. `last` belongs to no message in particular. */
export const PendingKind = Schema.Literal("prompt", "tool", "cut", "last")

const Texts = Schema.Array(Schema.String)

/** A change that waits for the next request to show which segment it belongs to. */
const Pending = Schema.suspend(() =>
  Schema.Struct({
    key: Schema.String,
    /** Hooks end in any order. This is that of their events. */
    order: Schema.Number,
    kind: PendingKind,
    target: Schema.optional(Fingerprint),
    /** The further blocks of a result that is replaced. */
    rest: Schema.optional(Schema.Array(Fingerprint)),
    /** A queued prompt may join the history later, or never. */
    queued: Schema.optional(Schema.Boolean),
    /** The head of the last request before it, if we saw one. */
    since: Schema.optional(Schema.String),
    ...CHANGE,
  }),
)

/**
 * A change that is tied to one segment, and made again in every request that holds it.
 * One without a change keeps its segment from being mistaken for another with the same text.
 */
const Anchor = Schema.suspend(() =>
  Schema.Struct({
    chain: Schema.String,
    place: Schema.Literal("message", "result", "mirror"),
    print: Fingerprint,
    /** Its chain before the history changed in front of it. */
    was: Schema.optional(Schema.String),
    ...CHANGE,
  }),
)

export const Entry = Schema.suspend(() =>
  Schema.Union(
    /** SessionStart context: `front` goes before the whole conversation, `opening` must be somewhere in it. */
    Schema.Struct({ is: Schema.Literal("front", "opening"), texts: Texts }),
    Schema.Struct({ is: Schema.Literal("pending"), pending: Pending }),
    /** A secret value that was hidden, by its fingerprints. */
    Schema.Struct({ is: Schema.Literal("secret"), ...Secret.fields }),
    /** `restarted`: zot prepared the agent again, so the history may have been cleared. */
    Schema.Struct({ is: Schema.Literal("compacted", "restarted") }),
    /** `sent` is a request that went out. `noted` is what we learnt otherwise, such as from the session of a fork. */
    Schema.Struct({
      is: Schema.Literal("sent", "noted"),
      /** The chain of the last text: all up to it is decided. */
      head: Schema.optional(Schema.String),
      anchors: Schema.optional(Schema.Array(Anchor)),
      /** The keys of the pending changes that no longer wait. */
      done: Schema.optional(Texts),
      /** Those that keep something from the model, and found no segment. */
      missed: Schema.optional(Texts),
    }),
  ),
)

export type Pending = typeof Pending.Type
export type Anchor = typeof Anchor.Type
export type Entry = typeof Entry.Type
export type Change = Pick<Anchor, keyof typeof CHANGE>
