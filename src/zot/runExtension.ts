import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import * as RuntimeFlags from "effect/RuntimeFlags"
import { logLine, logTo, traceOf } from "../runtime/logger.js"
import type { Services } from "../services.js"
import { standardServices } from "../services.js"
import { NAME } from "../shared/product.js"
import { errorMessage, excerpt } from "../shared/text.js"
import { serve } from "./serve.js"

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
  // zot never restarts an extension, so ending here would turn every guard off for the rest of its run.
  process.on("uncaughtException", (error) => log(logLine("ERROR", `Uncaught: ${traceOf(error)}`)))
  const program = serveOn(layer, options.name ?? NAME).pipe(
    Effect.provide(standardServices),
    Effect.provide(logTo(log)),
    // Counting every fiber is a measurable part of a hook's cost.
    Effect.provide(RuntimeFlags.disableRuntimeMetrics),
  )
  Effect.runFork(program).addObserver((exit) => process.exit(exit._tag === "Success" ? 0 : 1))
}
