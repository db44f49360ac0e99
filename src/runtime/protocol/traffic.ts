import { type JsonObject, objectOr, parseJson, stringOf } from "../../shared/json.js"
import type { Entry, Journal } from "../restart/journal.js"
import { makeLineSplitter } from "./lines.js"

// A record of the traffic with zot, from which a restarted process learns what its predecessor left half done.

const [INPUT, ANSWERED] = ["input", "answered"]
const REPEAT =
  "The hooks' process was restarted before it had checked this call, so nothing ran. Repeat the identical call."

/** For each frame that zot waits on, the answer when the process that read it has died. */
const ANSWERS = {
  event_intercept: (event: string | undefined) => ({
    type: "event_intercept_response",
    ...(event === "tool_call" && { block: true, reason: REPEAT }),
  }),
  request_transform: () => ({ type: "request_transform_response", replacements: {} }),
  command_invoked: () => ({
    type: "command_response",
    action: "noop",
    error: "The hooks' process was restarted before this command had finished. Run it again.",
  }),
}

/** As much of a request as it takes to answer it. */
export interface OpenRequest {
  readonly type: keyof typeof ANSWERS
  /** `undefined` while the part that holds it has not been read. */
  readonly id: string | undefined
  readonly event: string | undefined
}

export const requestOf = ({ type, id, event }: JsonObject): OpenRequest | undefined =>
  typeof type === "string" && Object.hasOwn(ANSWERS, type)
    ? { type: type as OpenRequest["type"], id: stringOf(id), event: stringOf(event) }
    : undefined

const PAIR = /"\w+":(?:"[^"\\]*"|[\w.-]+)/.source
const FIRST_FIELDS = new RegExp(`^\\{(?:${PAIR},)+`)
const LAST_FIELDS = new RegExp(`(?:,${PAIR})+\\}$`)
const EDGE_LENGTH = 1024

/** The request in a line that lacks its middle or its end. Only the outer object's fields count, never an argument. */
export const requestInPieces = (line: string): OpenRequest | undefined => {
  const edges = [FIRST_FIELDS.exec(line.slice(0, EDGE_LENGTH)), LAST_FIELDS.exec(line.slice(-EDGE_LENGTH))].join()
  const field = (name: string) => new RegExp(`[{,]"${name}":"([^"]*)"`).exec(edges)?.[1]
  return requestOf({ type: field("type"), id: field("id"), event: field("event") })
}

export const answerUnchecked = ({ type, id, event }: OpenRequest) => ({ ...ANSWERS[type](event), id })

export interface Unfinished {
  /** Read and not answered. */
  readonly requests: ReadonlyArray<OpenRequest>
  /** The start of a line whose end is still in the pipe. */
  readonly halfRead: Buffer
  /** `hello_ack` and `shutdown`. zot sends each once, and whoever read it may not have got to act on it. */
  readonly toRepeat: ReadonlyArray<string>
}

const isSentOnce = ({ type }: JsonObject) => type === "hello_ack" || type === "shutdown"

export const unfinishedIn = (entries: ReadonlyArray<Entry>): Unfinished => {
  const open = new Map<string, OpenRequest>()
  const toRepeat: Array<string> = []
  const lines = makeLineSplitter(Number.POSITIVE_INFINITY, (text = "") => {
    const frame = objectOr(parseJson(text))
    const request = requestOf(frame) ?? requestInPieces(text)
    if (request?.id !== undefined) open.set(request.id, request)
    if (isSentOnce(frame)) toRepeat.push(text)
  })
  for (const [key, body] of entries)
    if (key === INPUT) lines.write(body)
    else open.delete(body.toString())
  return { requests: [...open.values()], halfRead: lines.rest(), toRepeat }
}

/**
 * Carries on the record in `journal`, whose past left `unfinished`. `halfRead` gives the line that is being read.
 * Frames hold secrets, so the record is emptied whenever no request is open.
 */
export const makeTrafficRecord = (journal: Journal, unfinished: Unfinished, halfRead = () => unfinished.halfRead) => {
  const open = new Map(unfinished.requests.map((request) => [request.id, JSON.stringify(request)]))
  const toRepeat = new Set(unfinished.toRepeat)
  let hasSpentLines = false

  const settle = () => {
    if (!hasSpentLines || (open.size > 0 && !journal.isLong())) return
    hasSpentLines = false
    const lines = [...toRepeat, ...open.values()].map((line) => Buffer.from(`${line}\n`))
    journal.replace([[INPUT, Buffer.concat([...lines, halfRead()])]])
  }

  return {
    /** Call before anything else is done with a chunk: until then, a kill loses it. */
    read: (chunk: Buffer) => journal.append([INPUT, chunk]),
    /** Call for each line, with as much of its frame as could be read. */
    noted: (frame: JsonObject, line: string) => {
      const request = requestOf(frame)
      if (request?.id !== undefined) open.set(request.id, JSON.stringify(request))
      else if (isSentOnce(frame)) toRepeat.add(line)
      else hasSpentLines = true
    },
    /** Call once every line in the chunk is `noted`. */
    settle,
    answered: (id: string) => {
      if (!open.delete(id)) return
      journal.append([ANSWERED, Buffer.from(id)])
      hasSpentLines = true
      settle()
    },
  }
}
