import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { Options, type OptionValues } from "../config/Options.js"
import { INTERCEPTIONS, SUBSCRIBED_EVENTS } from "../domain/event/events.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import { kept } from "../runtime/restart/Recovery.js"
import { listOr, stringOf } from "../shared/json.js"
import { VERSION } from "../shared/product.js"

export const TRANSFORM_TIMEOUT_MS = 300_000

/** What zot told us about itself. */
export interface HelloAck {
  readonly project: string
  readonly extensionDir: string
  readonly provider: string
  readonly model: string
  readonly capabilities: ReadonlyArray<unknown>
}

/** How far the handshake has come. The options are part of it, since `hello` declares what they need. */
export const keptHandshake = kept<{ readonly options: OptionValues; readonly helloAck?: HelloAck }>("handshake")

const hello = (name: string, claude: boolean) => ({
  type: "hello",
  name,
  version: VERSION,
  capabilities: ["commands", "panels", "events", "panel_resize", ...(claude ? ["request_transform"] : [])],
  // With zot's default, "fail", any fault of ours would abort the user's request.
  ...(claude && { request_transform: { timeout_ms: TRANSFORM_TIMEOUT_MS, on_timeout: "pass" } }),
})

/** Gives `undefined` when zot leaves before it has answered. No file of hooks is read here: zot waits only 250 ms. */
export const handshake = (name: string) =>
  Effect.gen(function* () {
    const [{ send, receive }, options, { previous, keep }] = yield* Effect.all([Protocol, Options, keptHandshake])
    if (previous?.helloAck) return previous.helloAck
    const claude = options.mode === "claude"
    if (previous === undefined) yield* send(hello(name, claude))
    // Only now: zot ignores a second hello, but waits for ever for the first.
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
      yield* send({ type: "register_command", name: "hooks", description: "See, add, check and approve hooks" })
      yield* send({
        type: "subscribe",
        events: SUBSCRIBED_EVENTS,
        intercept: [...INTERCEPTIONS, ...(claude ? ["turn_start"] : [])],
      })
      yield* send({ type: "ready" })
      const helloAck: HelloAck = {
        project: Path.resolve(stringOf(frame.cwd) ?? ""),
        extensionDir: Path.resolve(stringOf(frame.extension_dir) ?? ""),
        provider: stringOf(frame.provider) ?? "",
        model: stringOf(frame.model) ?? "",
        capabilities: listOr(frame.capabilities),
      }
      keep({ options, helloAck })
      return helloAck
    }
  })
