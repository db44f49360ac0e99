import { setImmediate, setTimeout as sleep } from "node:timers/promises"
import * as Context from "effect/Context"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import * as Layer from "effect/Layer"
import { fileAndLine, type Hook } from "../domain/hook/hook.js"
import type { CouldNotStart } from "../domain/result/failure.js"
import type { ProcessResult } from "../domain/result/hookOutput.js"
import { Machine } from "../shared/Machine.js"
import { clipBytes } from "../shared/text.js"
import { Disk } from "./Disk.js"
import { type Child, startFailure, watch } from "./process/child.js"
import { type Command, makeSpawner, signalGroup } from "./process/spawn.js"
import { makeStdoutChoice, withStdoutFile } from "./process/stdoutFile.js"
import { keptSet, temporaryPaths } from "./restart/Recovery.js"

export interface ProcessRequest extends Command {
  readonly hook: Hook
  /** The caller interrupts the run after this long. */
  readonly timeoutMs: number
}

const GRACE_MS = 500
const GRACE_AT_EXIT_MS = 100
/** Making megabytes harmless for the log would take time that the answers need. */
const LOGGED_STDERR_BYTES = 16 * 1024

/** The process groups of the hooks that are running. */
export const runningHooks = keptSet("hook")

/** Ends process groups in the background: waiting for one would hold an answer past zot's deadline. */
const makeReaper = Effect.gen(function* () {
  const running = yield* runningHooks
  const dying = new Map<number, NodeJS.Timeout>()

  const leave = (leader: number) => running.delete(String(leader))

  const kill = (leader: number) => {
    clearTimeout(dying.get(leader))
    dying.delete(leader)
    signalGroup(leader, "SIGKILL")
    leave(leader)
  }

  yield* Effect.addFinalizer(() =>
    Effect.promise(async () => {
      if ([...dying.keys()].some((leader) => signalGroup(leader, 0))) await sleep(GRACE_AT_EXIT_MS)
      for (const leader of [...dying.keys()]) kill(leader)
    }),
  )

  const end = (leader: number): void => {
    if (signalGroup(leader, "SIGTERM")) dying.set(leader, setTimeout(kill, GRACE_MS, leader).unref())
    else leave(leader)
  }

  // Nobody reads the answers of a dead process's hooks, and nobody would time them out.
  for (const leader of running.previous) end(Number(leader))

  return {
    /** Should this process be killed before `end` or `leave`, the next one ends the group. */
    track: (leader: number) => running.add(String(leader)),
    end,
    /** For a hook that has exited. Its background children may go on. */
    leave,
  }
})

const logStderr = (hook: Hook, stderr: Buffer | undefined) => {
  const text = clipBytes(stderr?.toString("utf8", 0, LOGGED_STDERR_BYTES + 1) ?? "", LOGGED_STDERR_BYTES)
  return text === "" ? Effect.void : Effect.logInfo(`stderr of ${fileAndLine(hook)}: ${text.trimEnd()}`)
}

// This wraps node:child_process and not the platform's Command, whose finalizer waits without limit for a child that
// ignores SIGTERM, and which waits for any background child that holds stdout. Both would overrun zot's deadline.
const make = Effect.gen(function* () {
  const { temporary } = yield* Machine
  const spawner = makeSpawner(temporary, yield* temporaryPaths)
  const stdout = makeStdoutChoice(yield* Disk)
  const reaper = yield* makeReaper
  const live = new Set<Child>()
  // One spawn in each turn of the event loop. It blocks for milliseconds, so a burst of calls would otherwise keep us
  // from reading zot's frames, from collecting results and from noticing deadlines.
  let lastTurn: Promise<unknown> = Promise.resolve()
  const turn = Effect.promise(() => {
    lastTurn = lastTurn.then(() => setImmediate())
    return lastTurn
  })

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
      spawner.close()
    }),
  )

  const start = (request: ProcessRequest, endsAt: number, stdoutFile?: number) => {
    const result = Deferred.unsafeMake<ProcessResult, CouldNotStart>(FiberId.none)
    const spawned = spawner.start(request, stdoutFile)
    if (spawned.child.pid !== undefined) reaper.track(spawned.child.pid)
    const child = watch(request, spawned, stdoutFile, endsAt, (outcome) => {
      if (outcome._tag === "Right") stdout.learn(request.hook, outcome.right)
      Deferred.unsafeDone(result, outcome)
    })
    live.add(child)
    return { child, result }
  }

  const run = (request: ProcessRequest) =>
    Effect.suspend(() => {
      const endsAt = performance.now() + request.timeoutMs
      const begin = (stdoutFile?: number) => start(request, endsAt, stdoutFile)
      return Effect.zipRight(
        turn,
        Effect.acquireUseRelease(
          Effect.try({
            try: () => (stdout.needsFile(request.hook, request) ? withStdoutFile(temporary, begin) : begin()),
            catch: (error) => startFailure(error, request),
          }),
          ({ result }) => Deferred.await(result),
          ({ child }) => logStderr(request.hook, stop(child)),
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
