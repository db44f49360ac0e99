import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Queue from "effect/Queue"
import { isObject, type JsonObject, parseJson } from "../../shared/json.js"
import { LIMITS } from "../../shared/limits.js"
import { makeLineSplitter } from "./lines.js"
import { makeTerminalSize, type TerminalSize } from "./terminal.js"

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
  /** The input ended, the output closed, or a signal came. */
  | { readonly kind: "end" }

const FLUSH_MS = 150
const SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const

export const incomingOf = (text: string | undefined, bytes: number, arrivedAt: number): Incoming => {
  const frame = text === undefined ? undefined : parseJson(text)
  if (isObject(frame) && typeof frame.type === "string")
    return { kind: "frame", frame: frame as Frame, bytes, arrivedAt }
  return { kind: text === undefined ? "oversized" : "junk", bytes }
}

const make = Effect.gen(function* () {
  const inbox = yield* Queue.unbounded<Incoming>()
  let connected = false

  // Not before the first frame, so that a Layer that replaces this one finds the standard streams untouched.
  const connect = () => {
    connected = true
    const end = () => void inbox.unsafeOffer({ kind: "end" })
    const lines = makeLineSplitter(LIMITS.frameBytes, (text, bytes) =>
      inbox.unsafeOffer(incomingOf(text, bytes, Date.now())),
    )
    // The input is never paused: zot disconnects an extension that falls behind.
    process.stdin.on("data", lines.write).on("end", lines.end).on("end", end).on("error", end)
    process.stdout.on("error", end)
    for (const signal of SIGNALS) process.on(signal, end)
  }

  const flush = Effect.async<void>((resume) => void process.stdout.write("", () => resume(Effect.void)))
  yield* Effect.addFinalizer(() =>
    connected ? Effect.ignore(Effect.timeout(Effect.interruptible(flush), FLUSH_MS)) : Effect.void,
  )

  return {
    receive: Queue.take(inbox),
    terminal: makeTerminalSize(),
    send: (frame: Frame) =>
      Effect.sync(() => {
        if (!connected) connect()
        process.stdout.write(`${JSON.stringify(frame)}\n`)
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
