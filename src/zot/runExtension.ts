import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import { engineLayer } from "../app.js"
import { Options, readOptions } from "../config/Options.js"
import { Host } from "../engine/Notifier.js"
import { following, SessionModel } from "../handlers/prompt/SessionModel.js"
import { logLine, logTo, traceOf } from "../runtime/logger.js"
import { onPlatform } from "../runtime/platform.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import { openRecovery } from "../runtime/restart/journal.js"
import { launchOf, outlastSignals, restoreEnvironment } from "../runtime/restart/launch.js"
import { Recovery, removeLeftovers } from "../runtime/restart/Recovery.js"
import { type Services, standardServices } from "../services.js"
import { NAME } from "../shared/product.js"
import { errorMessage, excerpt } from "../shared/text.js"
import { handshake, keptHandshake } from "./handshake.js"
import { makeHost } from "./host.js"
import { answerWhatIsOpen, route } from "./router.js"

/** After a restart the options file is not read again: an edit and a kill must not add up to a way round a guard. */
const optionsInForce = Effect.flatMap(keptHandshake, ({ previous }) =>
  previous ? Effect.succeed(previous.options) : readOptions,
)

/** The extension, from `hello` until zot leaves. `warning` is shown to the user at the start. */
const serve = (name: string = NAME, warning?: string): Effect.Effect<void, never, Services> =>
  Effect.gen(function* () {
    const { send } = yield* Protocol
    const helloAck = yield* handshake(name)
    if (helloAck === undefined) return
    const asked = yield* Effect.provide(route(helloAck, warning), engineLayer(helloAck.project)).pipe(
      Effect.provideServiceEffect(Host, makeHost(name, helloAck)),
      Effect.provideService(SessionModel, following(helloAck)),
    )
    // Last, so that all is cleaned up by the time zot hears it.
    if (asked) yield* send({ type: "shutdown_ack" })
  }).pipe(Effect.provideServiceEffect(Options, optionsInForce), onPlatform)

export interface ExtensionOptions {
  /** The `name` in your `extension.json`. */
  readonly name?: string
}

/** Runs on `layer`. One that cannot be built must not leave zot unguarded, so the standard services then take over. */
export const serveOn = <A, E>(layer: Layer.Layer<A, E, Services>, name: string): Effect.Effect<void, never, Services> =>
  Effect.suspend(() => {
    let built = false
    const program = Effect.suspend(() => {
      built = true
      return serve(name)
    })
    return Effect.catchAllCause(Effect.provide(program, layer), (cause) => {
      const logged = Effect.logError("The extension failed:", cause)
      const why = excerpt(errorMessage(Cause.squash(cause)), 200)
      const warning = `${name} could not start its own services, so only the standard hooks run: ${why}`
      return built || Cause.isInterruptedOnly(cause) ? logged : Effect.zipRight(logged, serve(name, warning))
    })
  })

/**
 * Runs the extension on this process's standard streams, and exits when zot leaves.
 * `layer` is given the standard services, and those that it provides replace them.
 */
export const runExtension = <A, E>(layer: Layer.Layer<A, E, Services>, options: ExtensionOptions = {}): void => {
  const log = (line: string) => void process.stderr.write(line)
  process.stderr.on("error", () => {})
  // Ending here would lose the work in progress, and without the launcher every guard for the rest of zot's run.
  process.on("uncaughtException", (error) => log(logLine("ERROR", `Uncaught: ${traceOf(error)}`)))
  outlastSignals()

  const launch = launchOf(process.argv)
  if (launch) restoreEnvironment(launch)
  let isFaultLogged = false
  const recovery = openRecovery(launch, (error) => {
    if (!isFaultLogged) log(logLine("WARN", `The state for a restart cannot be saved: ${errorMessage(error)}`))
    isFaultLogged = true
  })

  const program = removeLeftovers.pipe(
    Effect.zipRight(launch?.task === "clean-up" ? answerWhatIsOpen : serveOn(layer, options.name ?? NAME)),
    Effect.provide(standardServices),
    Effect.provideService(Recovery, recovery),
    logTo(log),
  )
  Effect.runFork(program).addObserver((exit) => process.exit(exit._tag === "Success" ? 0 : 1))
}
