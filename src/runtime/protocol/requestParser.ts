import { isObject, type JsonObject, parseJson } from "../../shared/json.js"

const LIST_START = '"segments":['
const MESSAGE_START = ',{"id":"m'
/** The fields in front of the segments are short. */
const HEAD_BYTES = 4096
/** A shorter frame costs too little to be worth keeping. */
const MIN_BYTES = 32 * 1024

interface Known {
  /** The list's text, up to and with the comma after the last of `segments`. */
  readonly bytes: Buffer
  readonly segments: ReadonlyArray<unknown>
}

const NOTHING: Known = { bytes: Buffer.alloc(0), segments: [] }

/**
 * Parses `request_transform` frames. Each repeats the whole history, so the bytes that the last one had too are only
 * compared, and their segments are used again. Gives `undefined` for any other line, which is then parsed as usual.
 */
export const makeRequestParser = () => {
  let known = NOTHING

  return (line: Buffer): JsonObject | undefined => {
    const listAt = line.length < MIN_BYTES ? -1 : line.subarray(0, HEAD_BYTES).indexOf(LIST_START)
    if (listAt < 0) return undefined
    const head = line.toString("utf8", 0, listAt + LIST_START.length)
    if (!head.includes('"type":"request_transform"')) return undefined
    const list = line.subarray(listAt + LIST_START.length)

    /** The frame without the start of its list. Unless `from` is between two segments, that is not JSON. */
    const parseFrom = (from: number) => {
      const frame = parseJson(head + list.toString("utf8", from))
      return isObject(frame) && Array.isArray(frame.segments) ? { frame, rest: frame.segments } : undefined
    }

    const shared = known.bytes.equals(list.subarray(0, known.bytes.length)) ? known : NOTHING
    const parsed = parseFrom(shared.bytes.length)
    if (parsed === undefined) return undefined
    const segments = shared.segments.concat(parsed.rest)

    // The tools come after the messages, so the next request will differ from there on.
    const cut = list.lastIndexOf(MESSAGE_START) + 1
    const after = cut > shared.bytes.length ? parseFrom(cut) : undefined
    known = after ? { bytes: list.subarray(0, cut), segments: segments.slice(0, -after.rest.length) } : shared
    return { ...parsed.frame, segments }
  }
}
