import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { engineLayer } from "../app.js"
import { Options } from "../config/Options.js"
import { Host } from "../engine/Host.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import type { Services } from "../services.js"
import { NAME } from "../shared/product.js"
import { handshake } from "./handshake.js"
import { fitNote } from "./layout.js"
import { route } from "./router.js"

/** The extension, from `hello` until zot leaves. `warning` is shown to the user at the start. */
export const serve = (name: string = NAME, warning?: string): Effect.Effect<void, never, Services> =>
  Effect.gen(function* () {
    const { send, terminal } = yield* Protocol
    const helloAck = yield* handshake(name)
    if (helloAck === undefined) return
    const host = Layer.succeed(Host, {
      notify: (level, message, startup) =>
        send({ type: "notify", level, message: fitNote(message, name, terminal?.()), ...(startup && { startup }) }),
      submit: (text) => send({ type: "submit", text }),
    })
    const asked = yield* Effect.provide(route(helloAck, warning), Layer.provide(engineLayer(helloAck.project), host))
    // Last, so that all is cleaned up by the time zot hears it.
    if (asked) yield* send({ type: "shutdown_ack" })
  }).pipe(Effect.provide(Layer.provideMerge(Options.layer, NodeFileSystem.layer)))
