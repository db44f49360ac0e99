import { spawnSync } from "node:child_process"
import { setFlagsFromString } from "node:v8"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Mailbox from "effect/Mailbox"
import { isObject, type JsonObject, parseExactJson, parseJson, stringifyJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { Recovery } from "../restart/Recovery.js"
import { makeLineSplitter } from "./lines.js"
import { answerUnchecked, makeTrafficRecord, requestInPieces, unfinishedIn } from "./traffic.js"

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

export interface TerminalSize {
  readonly width: number
  readonly height: number
}

const FLUSH_MS = 150
const SIZE_FRESH_MS = 1000
/** What one read of a pipe gives at most. */
const CHUNK_BYTES = 64 * 1024
const LONG_FRAME_BYTES = 4 * 1024 * 1024
const LOST_REQUEST = {
  type: "notify",
  level: "error",
  message:
    "The restart lost part of a model request.\nPress Esc and send your prompt again, or in\nfive minutes it goes out with nothing hidden.",
}

export const incomingOf = (text: string | undefined, bytes: number, arrivedAt: number): Incoming => {
  if (text === undefined) return { kind: "oversized", bytes }
  const frame = parseJson(text)
  if (!isObject(frame) || typeof frame.type !== "string") return { kind: "junk", bytes }
  // Only a call's arguments hold numbers that go on to a hook, and other frames can be far longer.
  const hasArguments = frame.tool_args !== undefined
  return { kind: "frame", frame: (hasArguments ? parseExactJson(text, frame) : frame) as Frame, bytes, arrivedAt }
}

// zot does not tell us the size of its terminal, but we share that terminal. tty.WriteStream would leak a descriptor
// at each asking, and a kept one never learns of a resize: only the foreground group gets SIGWINCH.
const makeTerminalSize = () => {
  let last: { readonly size: TerminalSize | undefined; readonly at: number } | undefined
  return (): TerminalSize | undefined => {
    if (last !== undefined && performance.now() - last.at < SIZE_FRESH_MS) return last.size
    const { stdout } = spawnSync("/bin/sh", ["-c", "exec stty size </dev/tty"], { timeout: 200 })
    const [height = 0, width = 0] = String(stdout).split(" ").map(Number)
    last = { size: width > 0 ? { width, height } : undefined, at: performance.now() }
    return last.size
  }
}

const make = Effect.gen(function* () {
  const received = yield* Mailbox.make<Incoming>()
  const { launch, traffic } = yield* Recovery
  const unfinished = unfinishedIn(traffic?.past ?? [])
  const record = traffic && makeTrafficRecord(traffic, unfinished, () => lines.rest())
  let connected = false

  const send = (frame: Frame) =>
    process.stdout.write(`${stringifyJson(frame)}\n`, () => typeof frame.id === "string" && record?.answered(frame.id))

  // What is in the pipe when we first read it may have waited while we loaded, and zot's 5 s count from its sending.
  let isBacklog = (traffic?.past.length ?? 0) > 0
  let isHalfRead = unfinished.halfRead.length > 0

  const lines = makeLineSplitter(LIMITS.frameBytes, (text, bytes) => {
    // bin/start.ts keeps the heap small, and then parsing a long session's request is mostly collecting garbage.
    if (text && bytes > LONG_FRAME_BYTES) setFlagsFromString("--semi-space-growth-factor=2 --heap-growing-percent=0")
    const incoming = incomingOf(text, bytes, isBacklog ? Math.floor(performance.timeOrigin) : Date.now())
    // A kill can lose the chunk that was just read, and a call must not be judged without its middle.
    const mayLackPart = isHalfRead && (incoming.kind === "junk" || bytes > CHUNK_BYTES)
    const cut = mayLackPart ? requestInPieces(text ?? "") : undefined
    const isRefused = cut !== undefined && cut.type !== "request_transform"
    isHalfRead = false
    record?.noted(incoming.kind === "frame" ? incoming.frame : { ...(isRefused && cut) }, text ?? "")
    if (isRefused) send(answerUnchecked(cut))
    else received.unsafeOffer(incoming)
    // Any answer would send the request as it is.
    if (launch?.ending && incoming.kind === "junk" && /"segments":|\}\]\}$/.test(text ?? "")) send(LOST_REQUEST)
  })

  // Not before it is used, so that a Layer that replaces this one finds the standard streams untouched.
  const connect = Effect.sync(() => {
    if (connected) return
    connected = true
    const end = () => received.unsafeOffer({ kind: "end" })
    const onData = (chunk: Buffer) => {
      if (!lines.isPastLimit()) record?.read(chunk)
      lines.write(chunk)
    }
    // The input is never paused: zot disconnects an extension that falls behind.
    process.stdin.on("data", onData).on("end", lines.end).on("end", end).on("error", end)
    process.stdout.on("error", end)
    // The event loop has read the pipe once by the second of these.
    setImmediate(setImmediate, () => {
      isBacklog = false
    })

    // The last process may have left half a line, which spoils the next. So the next is one that does nothing.
    if (launch?.ending !== undefined && unfinished.toRepeat.has("hello_ack"))
      send({ type: "panel_close", panel_id: "none" })
    for (const request of unfinished.requests) send(answerUnchecked(request))
    for (const text of unfinished.toRepeat.values()) received.unsafeOffer(incomingOf(text, text.length, Date.now()))
    lines.write(unfinished.halfRead)
  })

  const flush = Effect.async<void>((resume) => void process.stdout.write("", () => resume(Effect.void)))
  yield* Effect.addFinalizer(() =>
    connected ? Effect.ignore(Effect.timeout(Effect.interruptible(flush), FLUSH_MS)) : Effect.void,
  )

  return {
    receive: Effect.zipRight(connect, Effect.orDie(received.take)),
    send: (frame: Frame) => Effect.map(connect, () => void send(frame)),
    terminal: makeTerminalSize(),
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
