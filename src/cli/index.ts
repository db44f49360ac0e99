import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type * as Layer from "effect/Layer"
import type { Services } from "../services.js"
import { main } from "./main.js"

/**
 * Runs the command line on this process's arguments, and exits. `layer` is the one that `runExtension` takes,
 * and `name` is what help and errors call the program.
 */
export const runCli = <A, E>(layer: Layer.Layer<A, E, Services>, options: { readonly name?: string } = {}): void => {
  // A reader such as `head` may close the pipe early.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {})
  const fiber = Effect.runFork(main(process.argv.slice(2), process, layer, options.name))
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => Effect.runFork(Fiber.interrupt(fiber)))
  fiber.addObserver((exit) => process.exit(exit._tag === "Success" ? exit.value : 130))
}
