import { objectOr } from "../../shared/json.js"

/** A piece of message text that a transform may replace. */
export interface Segment {
  readonly id: string
  readonly text: string
  readonly message: number
  /** For a block of a tool result, the id of that result. */
  readonly result: string | undefined
}

export const messageIndex = (id: string): number => Number.parseInt(id.slice(1), 10)

/** The system prompt, tool descriptions, JSON and skipped segments are never changed, so they are left out. */
export const messageSegments = (segments: ReadonlyArray<unknown>): ReadonlyArray<Segment> =>
  segments.flatMap((raw) => {
    const { id, kind, text = "", skipped } = objectOr(raw)
    if (typeof id !== "string" || !/^m\d/.test(id) || kind !== "text" || skipped || typeof text !== "string") return []
    const nested = id.indexOf(".r.")
    return [{ id, text, message: messageIndex(id), result: nested < 0 ? undefined : id.slice(0, nested) }]
  })
