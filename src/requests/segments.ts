import { sha256 } from "../shared/text.js"
import { type Fingerprint, isText } from "./fingerprint.js"

/** With OpenAI providers, zot repeats a step's results in a message that starts like this. */
export const MIRROR_START = "Tool output included the following image content:"

export type Place = "message" | "result" | "mirror"

/** A piece of message text that a transform may replace. zot gives it no role and no tool id. */
export interface Segment {
  readonly id: string
  readonly text: string
  readonly message: number
  readonly place: Place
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

/** The first release took its fingerprints with the space around a text. */
export const hasPrint = (segment: Segment, print: Fingerprint): boolean =>
  segment.hash === print.hash || (/^\s|\s$/.test(segment.text) && isText(print, segment.text))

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

interface RawSegment {
  readonly id?: unknown
  readonly kind?: unknown
  readonly text?: unknown
  readonly skipped?: unknown
}

/**
 * The texts of a request's messages; the system prompt, tools, JSON and skipped segments are never changed.
 * Those that `known` starts with are only compared, which keeps a long session cheap. `shared` counts them.
 */
export const messageSegments = (raw: ReadonlyArray<unknown>, known: ReadonlyArray<Segment> = []) => {
  const segments: Array<Segment> = []
  let shared = 0
  for (const each of raw as ReadonlyArray<RawSegment | null>) {
    if (each?.kind !== "text" || each.skipped) continue
    const { id, text = "" } = each
    const old = shared === segments.length ? known[shared] : undefined
    if (old !== undefined && old.id === id && old.text === text) shared = segments.push(old)
    else if (typeof id === "string" && /^m\d/.test(id) && typeof text === "string")
      segments.push(nextSegment(segments.at(-1), id, text))
  }
  return { segments, shared }
}
