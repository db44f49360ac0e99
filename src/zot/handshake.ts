import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { Options, type OptionValues } from "../config/Options.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import { zotDirectory } from "../runtime/restart/launch.js"
import { kept } from "../runtime/restart/Recovery.js"
import { listOr, stringOf } from "../shared/json.js"
import { helloFrame, readyFrames, SAID, type Said } from "./greeting.js"

/** What zot told us about itself. */
export interface HelloAck {
  readonly project: string
  /** Where the relative paths in its frames start, as with `zot --cwd .`. */
  readonly base: string
  readonly extensionDir: string
  readonly provider: string
  readonly model: string
  readonly capabilities: ReadonlyArray<unknown>
}

/** The options are kept with the handshake, so that a restart does not read them again. */
export const keptHandshake = kept<{ readonly options: OptionValues; readonly helloAck?: HelloAck }>("handshake")

/** Gives `undefined` when zot leaves before it has answered. No file of hooks is read here: zot waits only 250 ms. */
export const handshake = Effect.fnUntraced(function* (name: string) {
  const [{ send, receive }, options, { previous, keep }] = yield* Effect.all([Protocol, Options, keptHandshake])
  if (previous?.helloAck) return previous.helloAck
  const said = yield* kept<Said>(SAID)
  if (said.previous === undefined) {
    yield* send(helloFrame(name))
    said.keep("hello")
  }
  keep({ options })

  for (;;) {
    const incoming = yield* receive
    if (incoming.kind === "end") return undefined
    const frame = incoming.kind === "frame" ? incoming.frame : undefined
    if (frame?.type === "shutdown") return yield* Effect.as(send({ type: "shutdown_ack" }), undefined)
    if (frame?.type !== "hello_ack") {
      yield* Effect.logWarning("Ignored a line that came before hello_ack.")
      continue
    }
    if (said.previous !== "ready") yield* Effect.forEach(readyFrames(), send)
    said.keep("ready")
    const cwd = stringOf(frame.cwd) ?? ""
    // We run in the extension's own directory, which is never the one that is meant.
    const base = Path.isAbsolute(cwd) ? cwd : (zotDirectory() ?? process.cwd())
    const helloAck: HelloAck = {
      project: Path.resolve(base, cwd),
      base,
      extensionDir: Path.resolve(base, stringOf(frame.extension_dir) || process.cwd()),
      provider: stringOf(frame.provider) ?? "",
      model: stringOf(frame.model) ?? "",
      capabilities: listOr(frame.capabilities),
    }
    keep({ options, helloAck })
    return helloAck
  }
})
