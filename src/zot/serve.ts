import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Engine } from "../app.js"
import { engineLayer } from "../app.js"
import { claudeMode, zotMode } from "../claude/mode.js"
import { Options } from "../config/Options.js"
import type { Mode } from "../domain/hook/hook.js"
import { Host } from "../engine/Notifier.js"
import type { Modes } from "../engine/session/Modes.js"
import { platformLayer } from "../runtime/platform.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import type { Services } from "../services.js"
import { NAME } from "../shared/product.js"
import type { HelloAck } from "./handshake.js"
import { handshake, keptHandshake } from "./handshake.js"
import { fitNote } from "./layout.js"
import { route } from "./router.js"

const MODE_LAYERS: Readonly<Record<Mode, (helloAck: HelloAck) => Layer.Layer<Modes, never, Engine>>> = {
  zot: () => zotMode,
  claude: claudeMode,
}

/** After a restart the options file is not read again: an edit and a kill must not add up to a way round a guard. */
const optionsLayer = Layer.unwrapEffect(
  Effect.map(keptHandshake, ({ previous }) => (previous ? Layer.succeed(Options, previous.options) : Options.layer)),
)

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
    const engine = Layer.provide(engineLayer(helloAck.project), host)
    const modes = MODE_LAYERS[(yield* Options).mode](helloAck)
    const asked = yield* Effect.provide(route(helloAck, warning), Layer.provideMerge(modes, engine))
    // Last, so that all is cleaned up by the time zot hears it.
    if (asked) yield* send({ type: "shutdown_ack" })
  }).pipe(Effect.provide(Layer.provideMerge(optionsLayer, platformLayer)))
