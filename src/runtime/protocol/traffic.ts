// A record of the traffic with zot, from which a restarted process learns what its predecessor left half done.
import { type JsonObject, objectOr, parseJson, stringOf } from "../../shared/json.js"
import type { Entry, Journal } from "../restart/journal.js"
import { makeLineSplitter } from "./lines.js"

const SHORTEN_MS = 50
const [INPUT, ANSWERED] = ["input", "answered"]
const REPEAT =
  "The hooks' process was restarted before it had checked this call, so nothing ran. Repeat the identical call."

/** For each frame that zot waits on, the answer when the process that read it has died. */
const ANSWERS = {
  event_intercept: (event: string | undefined) => ({
    type: "event_intercept_response",
    ...(event === "tool_call" && { block: true, reason: REPEAT }),
  }),
  // Only the launcher's last run gives this. zot has no answer that stops a request, so any other repeats the frame.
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

const repeatKeyOf = ({ type, id }: JsonObject) =>
  type === "hello_ack" || type === "shutdown" ? type : type === "request_transform" ? stringOf(id) : undefined

/**
 * What a dead process left. `requests` were read and not answered, apart from transforms. `halfRead` is the start of a
 * line whose end is still in the pipe. `toRepeat` has whole lines, by their id or type: each open transform, and
 * `hello_ack` and `shutdown`, which zot sends only once.
 */
export const unfinishedIn = (entries: ReadonlyArray<Entry>) => {
  const open = new Map<string, OpenRequest>()
  const toRepeat = new Map<string, string>()
  const lines = makeLineSplitter(Number.POSITIVE_INFINITY, (text = "") => {
    const frame = objectOr(parseJson(text))
    const [key, request] = [repeatKeyOf(frame), requestOf(frame) ?? requestInPieces(text)]
    if (key !== undefined) toRepeat.set(key, text)
    else if (request?.id !== undefined && request.type !== "request_transform") open.set(request.id, request)
  })
  for (const [key, body] of entries)
    if (key === INPUT) lines.write(body)
    else for (const lines of [open, toRepeat]) lines.delete(body.toString())
  return { requests: [...open.values()], halfRead: lines.rest(), toRepeat }
}

type Unfinished = ReturnType<typeof unfinishedIn>

/**
 * Carries on the record in `journal`, whose past left `unfinished`. `halfRead` gives the line that is being read.
 * Frames hold secrets, so the record is emptied soon after each, unless a request is open.
 */
export const makeTrafficRecord = (journal: Journal, unfinished: Unfinished, halfRead = () => unfinished.halfRead) => {
  const needed = new Map(unfinished.toRepeat)
  for (const request of unfinished.requests) needed.set(request.id ?? "", JSON.stringify(request))
  const hasOpenRequest = () => needed.size > Number(needed.has("hello_ack")) + Number(needed.has("shutdown"))
  let isDue = false

  const shorten = () => {
    isDue = false
    if (hasOpenRequest() && !journal.isLong()) return
    const lines = Array.from(needed.values(), (line) => Buffer.from(`${line}\n`))
    journal.replace([[INPUT, Buffer.concat([...lines, halfRead()])]])
  }
  const shortenSoon = () => {
    if (!isDue) setTimeout(shorten, SHORTEN_MS).unref()
    isDue = true
  }

  return {
    /** Call before anything else is done with a chunk: until then, a kill loses it. */
    read: (chunk: Buffer) => journal.append([INPUT, chunk]),
    /** Call for each line, with as much of its frame as could be read. */
    noted: (frame: JsonObject, line: string) => {
      const [key, request] = [repeatKeyOf(frame), requestOf(frame)]
      if (key !== undefined) needed.set(key, line)
      else if (request?.id !== undefined) needed.set(request.id, JSON.stringify(request))
      else shortenSoon()
    },
    answered: (id: string) => {
      if (!needed.delete(id)) return
      journal.append([ANSWERED, Buffer.from(id)])
      shortenSoon()
    },
  }
}
