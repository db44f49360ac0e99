import { writeSync } from "node:fs"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { parseExactJson, stringifyJson } from "../../shared/exactJson.js"
import { isObject, type JsonObject, parseJson, stringOf } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { Recovery } from "../restart/Recovery.js"
import { makeInbox } from "./inbox.js"
import { makeLineSplitter } from "./lines.js"
import { answerUnchecked, requestInPieces, requestOf } from "./openRequests.js"
import { makeRequestParser } from "./requestParser.js"
import { makeTerminalSize, type TerminalSize } from "./terminalSize.js"
import { makeTrafficRecord, unfinishedIn } from "./traffic.js"

/** One JSON object of zot's extension protocol. */
export type Frame = JsonObject & { readonly type: string }

export type Incoming =
  | {
      readonly kind: "frame"
      readonly frame: Frame
      readonly bytes: number
      /** On Effect's clock. Deadlines count from here. */
      readonly arrivedAt: number
    }
  | { readonly kind: "junk" | "oversized"; readonly bytes: number }
  /** The input ended, or the output closed. */
  | { readonly kind: "end" }

const FLUSH_MS = 150
/** A pipe takes 512 bytes in one piece on every system, and a character is at most three. */
const WHOLE_WRITE_LENGTH = 170

export const incomingOf = (text: string | undefined, bytes: number, arrivedAt: number): Incoming => {
  if (text === undefined) return { kind: "oversized", bytes }
  const frame = parseJson(text)
  if (!isObject(frame) || typeof frame.type !== "string") return { kind: "junk", bytes }
  // Only a call's arguments hold numbers that go on to a hook, and other frames can be far longer.
  const hasArguments = frame.tool_args !== undefined
  return { kind: "frame", frame: (hasArguments ? parseExactJson(text, frame) : frame) as Frame, bytes, arrivedAt }
}

/** Writes a short line whole, or not at all. This costs less than the stream, and a kill cannot cut it. */
const writeAtOnce = (line: string): boolean => {
  if (line.length > WHOLE_WRITE_LENGTH || process.stdout.writableLength > 0) return false
  try {
    return writeSync(process.stdout.fd, line) > 0
  } catch {
    // The pipe is full or closed, which the stream knows how to handle.
    return false
  }
}

const make = Effect.gen(function* () {
  const inbox = makeInbox<Incoming>()
  const { traffic } = yield* Recovery
  const unfinished = unfinishedIn(traffic?.past ?? [])
  const record = traffic && makeTrafficRecord(traffic, unfinished)
  let connected = false

  const write = (line: string, answers?: string) => {
    const onWritten = () => answers !== undefined && record?.answered(answers)
    if (writeAtOnce(line)) return void onWritten()
    const written = record?.writing()
    process.stdout.write(line, () => {
      written?.()
      onWritten()
    })
  }
  const send = (frame: Frame) => write(`${stringifyJson(frame)}\n`, stringOf(frame.id))

  // What is in the pipe when we first read it may have waited while we loaded, and zot's 5 s count from its sending.
  let isBacklog = (traffic?.past.length ?? 0) > 0
  const arrivalTime = () => (isBacklog ? Math.floor(performance.timeOrigin) : Date.now())

  let isHalfRead = unfinished.halfRead.length > 0
  const accept = (incoming: Incoming, text?: string) => {
    const request = incoming.kind === "frame" ? requestOf(incoming.frame) : undefined
    const inPieces = isHalfRead && incoming.kind === "junk" ? requestInPieces(text ?? "") : undefined
    isHalfRead = false
    const open = request ?? inPieces
    if (open?.id !== undefined) record?.opened(open)
    if (inPieces) send(answerUnchecked(inPieces))
    else inbox.offer(incoming)
  }

  const onLine = (text: string | undefined, bytes: number) => accept(incomingOf(text, bytes, arrivalTime()), text)

  const parseRequest = makeRequestParser()
  const takesRequest = (line: Buffer) => {
    const frame = parseRequest(line)
    if (frame?.type !== "request_transform") return false
    accept({ kind: "frame", frame: frame as Frame, bytes: line.length, arrivedAt: arrivalTime() })
    return true
  }

  // Not before it is used, so that a Layer that replaces this one finds the standard streams untouched.
  const connect = () => {
    if (connected) return
    connected = true
    const end = () => inbox.offer({ kind: "end" })
    const lines = makeLineSplitter(LIMITS.frameBytes, onLine, takesRequest)
    const onData = (chunk: Buffer) => {
      record?.read(chunk)
      lines.write(chunk)
      record?.settle()
    }
    // The input is never paused: zot disconnects an extension that falls behind.
    process.stdin.on("data", onData).on("end", lines.end).on("end", end).on("error", end)
    process.stdout.on("error", end)
    // The event loop has read the pipe once by the second of these.
    setImmediate(() =>
      setImmediate(() => {
        isBacklog = false
      }),
    )

    // zot ignores a broken line, but not one that runs into the next.
    if (unfinished.halfWritten) process.stdout.write("\n", record?.writing())
    for (const request of unfinished.requests) send(answerUnchecked(request))
    for (const text of unfinished.toRepeat) inbox.offer(incomingOf(text, text.length, Date.now()))
    lines.write(unfinished.halfRead)
  }

  const flush = Effect.async<void>((resume) => void process.stdout.write("", () => resume(Effect.void)))
  yield* Effect.addFinalizer(() =>
    connected ? Effect.ignore(Effect.timeout(Effect.interruptible(flush), FLUSH_MS)) : Effect.void,
  )

  return {
    receive: Effect.suspend(() => {
      connect()
      return inbox.take
    }),
    terminal: makeTerminalSize(),
    send: (frame: Frame) =>
      Effect.sync(() => {
        connect()
        send(frame)
      }),
  }
})

/** The connection to zot. Its Layer is the only code that writes to stdout. */
export class Protocol extends Context.Tag("zot-cluade-hooks/Protocol")<
  Protocol,
  {
    /** Waits for the next thing from zot. */
    readonly receive: Effect.Effect<Incoming>
    readonly send: (frame: Frame) => Effect.Effect<void>
    /** The size of zot's terminal. Without it, notes are not wrapped. */
    readonly terminal?: () => TerminalSize | undefined
  }
>() {
  static readonly layer: Layer.Layer<Protocol> = Layer.scoped(this, make)
}
