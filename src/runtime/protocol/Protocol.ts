import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Queue from "effect/Queue"
import { parseExactJson, stringifyJson } from "../../shared/exactJson.js"
import { isObject, type JsonObject, parseJson, stringOf } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { Recovery } from "../restart/Recovery.js"
import { makeLineSplitter } from "./lines.js"
import { answerUnchecked, requestInPieces, requestOf } from "./requests.js"
import { makeTerminalSize, type TerminalSize } from "./terminal.js"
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
/** Long enough for a restarted process to read what was waiting for it. */
const BACKLOG_MS = 200

export const incomingOf = (text: string | undefined, bytes: number, arrivedAt: number): Incoming => {
  if (text === undefined) return { kind: "oversized", bytes }
  const frame = parseJson(text)
  if (!isObject(frame) || typeof frame.type !== "string") return { kind: "junk", bytes }
  // Only a call's arguments hold numbers that go on to a hook, and other frames can be far longer.
  const hasArguments = frame.tool_args !== undefined
  return { kind: "frame", frame: (hasArguments ? parseExactJson(text, frame) : frame) as Frame, bytes, arrivedAt }
}

const make = Effect.gen(function* () {
  const inbox = yield* Queue.unbounded<Incoming>()
  const { launch, traffic } = yield* Recovery
  const unfinished = unfinishedIn(traffic?.past ?? [])
  const record = traffic && makeTrafficRecord(traffic, unfinished)
  let connected = false

  const write = (line: string, answers?: string) => {
    const mayBeCut = line.length > WHOLE_WRITE_LENGTH || process.stdout.writableLength > 0
    const written = mayBeCut ? record?.writing() : undefined
    process.stdout.write(line, () => {
      written?.()
      if (answers !== undefined) record?.answered(answers)
    })
  }
  const send = (frame: Frame) => write(`${stringifyJson(frame)}\n`, stringOf(frame.id))

  /** What is waiting at a restart may have come when the last process died, and zot's 5 s count from then. */
  let backdateUntil = 0
  const arrivalTime = () => {
    const now = Date.now()
    return now < backdateUntil ? Math.floor(performance.timeOrigin) : now
  }

  let isHalfRead = unfinished.halfRead.length > 0
  const onLine = (text: string | undefined, bytes: number) => {
    const incoming = incomingOf(text, bytes, arrivalTime())
    const request = incoming.kind === "frame" ? requestOf(incoming.frame) : undefined
    const inPieces = isHalfRead && incoming.kind === "junk" ? requestInPieces(text ?? "") : undefined
    isHalfRead = false
    const open = request ?? inPieces
    if (open?.id !== undefined) record?.opened(open)
    if (inPieces) send(answerUnchecked(inPieces))
    else inbox.unsafeOffer(incoming)
  }

  // Not before it is used, so that a Layer that replaces this one finds the standard streams untouched.
  const connect = () => {
    if (connected) return
    connected = true
    const end = () => void inbox.unsafeOffer({ kind: "end" })
    const lines = makeLineSplitter(LIMITS.frameBytes, onLine)
    const onData = (chunk: Buffer) => {
      record?.read(chunk)
      lines.write(chunk)
      record?.settle()
    }
    // The input is never paused: zot disconnects an extension that falls behind.
    process.stdin.on("data", onData).on("end", lines.end).on("end", end).on("error", end)
    process.stdout.on("error", end)
    if (launch?.ending === undefined) return

    backdateUntil = Date.now() + BACKLOG_MS
    // zot ignores a broken line, but not one that runs into the next.
    if (unfinished.halfWritten) process.stdout.write("\n", record?.writing())
    for (const request of unfinished.requests) send(answerUnchecked(request))
    if (unfinished.helloAck) inbox.unsafeOffer(incomingOf(JSON.stringify(unfinished.helloAck), 0, Date.now()))
    lines.write(unfinished.halfRead)
  }

  const flush = Effect.async<void>((resume) => void process.stdout.write("", () => resume(Effect.void)))
  yield* Effect.addFinalizer(() =>
    connected ? Effect.ignore(Effect.timeout(Effect.interruptible(flush), FLUSH_MS)) : Effect.void,
  )

  const take = Queue.take(inbox)
  return {
    receive: Effect.suspend(() => {
      connect()
      return take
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
