import * as Os from "node:os"
import * as Context from "effect/Context"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import * as Layer from "effect/Layer"
import type { Hook } from "../domain/hook/hook.js"
import type { CouldNotStart } from "../domain/result/failure.js"
import type { ProcessResult } from "../domain/result/hookOutput.js"
import type { Variables } from "../shared/Machine.js"
import { Machine } from "../shared/Machine.js"
import { makePacer } from "./pacing.js"
import { type Child, startFailure, watch } from "./process/child.js"
import { makeReaper } from "./process/reaper.js"
import { makeSpareShell } from "./process/spareShell.js"
import { spawnHook } from "./process/spawning.js"
import { makeStderrLog } from "./process/stderrLog.js"
import { makeFifoPool } from "./process/stdio.js"
import { makeStdoutChoice, openStdoutFile } from "./process/stdoutFile.js"
import { temporaryPaths } from "./restart/Recovery.js"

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

const BACK_TO_BACK_MS = 8

// This wraps node:child_process and not the platform's Command, whose finalizer waits without limit for a child that
// ignores SIGTERM, and which waits for any background child that holds stdout. Both would overrun zot's deadline.
const make = Effect.gen(function* () {
  const { env } = yield* Machine
  const temporary = env.TMPDIR || Os.tmpdir()
  const fifos = makeFifoPool(temporary, yield* temporaryPaths)
  const spare = makeSpareShell(fifos)
  const stdout = makeStdoutChoice()
  const reaper = yield* makeReaper
  const logStderr = yield* makeStderrLog
  const turn = makePacer()
  const live = new Set<Child>()
  let lastEnd = Number.NEGATIVE_INFINITY
  let afterAnswer: NodeJS.Timeout | undefined

  const stop = (child: Child) => {
    const { stderr, leader, isRunning } = child.release()
    if (!live.delete(child) || leader === undefined) return stderr
    if (isRunning) reaper.end(leader)
    else reaper.leave(leader)
    return stderr
  }
  // Callers do not wait for an interrupted run, so at exit some may not have cleaned up yet.
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      live.forEach(stop)
      spare.close()
      fifos.close()
    }),
  )

  const prepareSpare = (request: ProcessRequest) => stdout.needsFile(request) || spare.prepare(request)

  const start = (request: ProcessRequest, endsAt: number) => {
    const result = Deferred.unsafeMake<ProcessResult, CouldNotStart>(FiberId.none)
    const file = stdout.needsFile(request) ? openStdoutFile(temporary) : undefined
    const spawned = (file === undefined ? spare.use(request) : undefined) ?? spawnHook(request, fifos, temporary, file)
    if (spawned.child.pid !== undefined) reaper.track(spawned.child.pid)
    const child = watch(request, spawned, endsAt, (outcome) => {
      if (outcome._tag === "Right") stdout.learn(request, outcome.right)
      Deferred.unsafeDone(result, outcome)
    })
    live.add(child)
    // When hooks follow one another closely, the only time to fork is while this one runs. A burst gains nothing.
    if (live.size === 1 && performance.now() - lastEnd < BACK_TO_BACK_MS) prepareSpare(request)
    return { child, result }
  }

  const run = (request: ProcessRequest) =>
    Effect.suspend(() => {
      const endsAt = performance.now() + request.timeoutMs
      return Effect.zipRight(
        turn,
        Effect.acquireUseRelease(
          Effect.try({ try: () => start(request, endsAt), catch: (error) => startFailure(error, request) }),
          ({ result }) => Deferred.await(result),
          ({ child }) => {
            const stderr = stop(child)
            lastEnd = performance.now()
            clearTimeout(afterAnswer)
            afterAnswer = setTimeout(() => live.size === 0 && prepareSpare(request), 1)
            return logStderr(request.hook, stderr)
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
