import * as Os from "node:os"
import * as Context from "effect/Context"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as FiberId from "effect/FiberId"
import * as Layer from "effect/Layer"
import type { CouldNotStart } from "../domain/failure.js"
import { type Hook, placeOf } from "../domain/hook.js"
import { Machine } from "../domain/Machine.js"
import type { ProcessResult } from "../domain/reply.js"
import { messageOf } from "../domain/text.js"
import type { Variables } from "../domain/variables.js"
import { type Child, launch } from "./child.js"
import { makePacer } from "./pacing.js"
import { makeReaper } from "./reaper.js"
import { makeNamedStreams, nodePipes } from "./stdio.js"

export interface ProcessRequest {
  readonly hook: Hook
  /** The program, then its arguments. */
  readonly argv: readonly [string, ...Array<string>]
  readonly cwd: string
  readonly env: Variables
  /** One line of JSON. It is private: do not log it. */
  readonly stdin: string
  /** The caller interrupts the run after this long. */
  readonly timeoutMs: number
}

// This wraps node:child_process and not the platform's Command, whose finalizer waits without limit for a child that
// ignores SIGTERM, and which waits for any background child that holds stdout. Both would overrun zot's deadline.
const make = Effect.gen(function* () {
  const { env } = yield* Machine
  const named = yield* Effect.acquireRelease(
    Effect.sync(() => makeNamedStreams(env.TMPDIR || Os.tmpdir())),
    (pool) => Effect.sync(pool.close),
  )
  const reap = yield* makeReaper
  const turn = makePacer()
  const live = new Set<Child>()

  const stop = (child: Child) => {
    const { stderr, running } = child.release()
    if (live.delete(child) && running !== undefined) reap(running)
    return stderr
  }
  // Callers do not wait for an interrupted run, so at exit some may not have cleaned up yet.
  yield* Effect.addFinalizer(() => Effect.sync(() => live.forEach(stop)))

  const start = (request: ProcessRequest, endsAt: number) => {
    const linux = process.platform === "linux"
    const streams = Either.try(() => (linux ? named.open(request.stdin) : nodePipes(request.stdin)))
    const result = Deferred.unsafeMake<ProcessResult, CouldNotStart>(FiberId.none)
    // A full or read-only temporary directory must not turn the guards off.
    const usable = Either.getOrElse(streams, () => nodePipes(request.stdin))
    const child = launch(request, usable, endsAt, (outcome) => Deferred.unsafeDone(result, outcome))
    live.add(child)
    const caveat = Either.isLeft(streams)
      ? `/dev/stdin, /dev/stdout and /dev/stderr cannot be opened by name: ${messageOf(streams.left)}`
      : undefined
    return { child, result, caveat }
  }

  const run = (request: ProcessRequest) =>
    Effect.suspend(() => {
      const endsAt = performance.now() + request.timeoutMs
      return Effect.zipRight(
        turn,
        Effect.acquireUseRelease(
          Effect.sync(() => start(request, endsAt)),
          ({ result, caveat }) => (caveat ? Effect.map(result, (done) => ({ ...done, caveat })) : result),
          ({ child }) => {
            const stderr = stop(child)
            return stderr === ""
              ? Effect.void
              : Effect.logInfo(`stderr of ${placeOf(request.hook)}: ${stderr.trimEnd()}`)
          },
        ),
      )
    })

  return { run }
})

/** Runs a hook's process. */
export class ProcessRunner extends Context.Tag("zot-cluade-hooks/ProcessRunner")<
  ProcessRunner,
  {
    /** Succeeds with any exit status. Interruption ends the whole process group, and does not wait for it. */
    readonly run: (request: ProcessRequest) => Effect.Effect<ProcessResult, CouldNotStart>
  }
>() {
  static readonly layer: Layer.Layer<ProcessRunner> = Layer.scoped(this, make)
}
