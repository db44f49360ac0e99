// A record of the traffic with zot, from which a restarted process learns what its predecessor left half done.
import { objectOr, parseJson } from "../../shared/json.js"
import type { Entry, Journal } from "../restart/journal.js"
import { makeLineSplitter } from "./lines.js"
import { type OpenRequest, requestInPieces, requestOf } from "./openRequests.js"

const [INPUT, ANSWERED, WRITING, WRITTEN] = ["input", "answered", "writing", "written"]
/** Of a longer line only the start and the end are recorded, which is enough to answer it. */
const MAX_LINE_BYTES = 64 * 1024
/** Stands for what was left out. No JSON holds this byte, so the rest cannot pass for a whole frame. */
const GAP = Buffer.from([0])
const EMPTY = Buffer.alloc(0)
const NEWLINE = 0x0a

export interface Unfinished {
  /** Read and not answered. */
  readonly requests: ReadonlyArray<OpenRequest>
  /** The start of a line whose end is still in the pipe. */
  readonly halfRead: Buffer
  /** Whether the last line to zot may lack its end. */
  readonly halfWritten: boolean
  /** `hello_ack` and `shutdown`. zot sends each once, and whoever read it may not have got to act on it. */
  readonly toRepeat: ReadonlyArray<string>
}

const lastLineAfter = (line: Buffer, chunk: Buffer) => {
  const start = chunk.lastIndexOf(NEWLINE) + 1
  if (start === chunk.length) return EMPTY
  return start > 0 ? chunk.subarray(start) : Buffer.concat([line, chunk])
}

export const unfinishedIn = (entries: ReadonlyArray<Entry>): Unfinished => {
  const open = new Map<string, OpenRequest>()
  let halfRead: Buffer = EMPTY
  let halfWritten = false
  const toRepeat: Array<string> = []
  const lines = makeLineSplitter(Number.POSITIVE_INFINITY, (text = "") => {
    const frame = objectOr(parseJson(text))
    const request = requestOf(frame) ?? requestInPieces(text)
    if (request?.id !== undefined) open.set(request.id, request)
    if (frame.type === "hello_ack" || frame.type === "shutdown") toRepeat.push(text)
  })
  for (const [key, body] of entries)
    if (key === INPUT) {
      lines.write(body)
      halfRead = lastLineAfter(halfRead, body)
    } else if (key === ANSWERED) open.delete(body.toString())
    else halfWritten = key === WRITING
  return { requests: [...open.values()], halfRead, halfWritten, toRepeat }
}

/** Carries on the record in `journal`, whose past left `unfinished`. */
export const makeTrafficRecord = (journal: Journal, unfinished: Unfinished) => {
  const open = new Map(unfinished.requests.map((request) => [request.id, request]))
  let line = unfinished.halfRead
  let writing = 0

  const shorten = () => {
    const requests = Buffer.from(Array.from(open.values(), (request) => `${JSON.stringify(request)}\n`).join(""))
    journal.replace([
      [INPUT, Buffer.concat([requests, line])],
      [writing > 0 ? WRITING : WRITTEN, EMPTY],
    ])
  }

  return {
    /** Call before anything else is done with a chunk: until then, a kill loses it. */
    read: (chunk: Buffer) => {
      const isMiddle = line.length > MAX_LINE_BYTES && !chunk.includes(NEWLINE)
      if (isMiddle && line.at(-1) === GAP[0]) return
      const recorded = isMiddle ? GAP : chunk
      journal.append([INPUT, recorded])
      line = lastLineAfter(line, recorded)
    },
    opened: (request: OpenRequest) => void open.set(request.id, request),
    /** Call once every request in the chunk is `opened`. */
    settle: () => {
      if (journal.isLong()) shorten()
    },
    answered: (id: string) => {
      if (open.delete(id)) journal.append([ANSWERED, Buffer.from(id)])
    },
    /** For a line that a kill could cut. Call the result once it is out. */
    writing: () => {
      if (writing++ === 0) journal.append([WRITING, EMPTY])
      return () => {
        if (--writing === 0) journal.append([WRITTEN, EMPTY])
      }
    },
  }
}
