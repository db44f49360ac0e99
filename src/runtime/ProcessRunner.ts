import { closeSync } from "node:fs"
import { setImmediate, setTimeout as sleep } from "node:timers/promises"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { fileAndLine, type Hook } from "../domain/hook/hook.js"
import type { CouldNotStart } from "../domain/result/failure.js"
import type { ProcessResult } from "../domain/result/hookOutput.js"
import { Hide } from "../domain/secrets/Hide.js"
import { Machine } from "../shared/Machine.js"
import { clipBytes } from "../shared/text.js"
import { Disk } from "./Disk.js"
import { type Child, startFailure, watch } from "./process/child.js"
import type { ProcessRequest } from "./process/request.js"
import { makeSpawner, signalGroup } from "./process/spawn.js"
import { makeStdoutChoice, openStdoutFile } from "./process/stdoutFile.js"
import { keptSet, temporaryPaths } from "./restart/Recovery.js"

export type { ProcessRequest }

const GRACE_MS = 500
const GRACE_AT_EXIT_MS = 100
/** Making megabytes harmless for the log would take time that the answers need. */
const LOGGED_STDERR_BYTES = 16 * 1024

/** The process groups of the hooks that are running. Should this process be killed, the next one ends them. */
export const runningHooks = keptSet("hook")

const logStderr = (hook: Hook, stderr: Buffer | undefined) =>
  Effect.flatMap(Hide, (hide) => {
    if (!stderr?.length) return Effect.void
    // More is hidden than is logged, so that the cut leaves no half of a secret.
    const text = clipBytes(hide(stderr.toString("utf8", 0, 4 * LOGGED_STDERR_BYTES)), LOGGED_STDERR_BYTES)
    return Effect.logInfo(`stderr of ${fileAndLine(hook)}: ${text.trimEnd()}`)
  })

// This wraps node:child_process and not the platform's Command, whose finalizer waits without limit for a child that
// ignores SIGTERM, and which waits for any background child that holds stdout. Both would overrun zot's deadline.
const make = Effect.gen(function* () {
  const { temporary } = yield* Machine
  const spawn = makeSpawner(temporary, yield* temporaryPaths)
  const stdout = makeStdoutChoice(yield* Disk)
  const groups = yield* runningHooks
  const [live, dying] = [new Set<Child>(), new Set<number>()]
  // One spawn in each turn of the event loop. It blocks for milliseconds, so a burst of calls would otherwise keep us
  // from reading zot's frames, from collecting results and from noticing deadlines.
  let lastTurn: Promise<unknown> = Promise.resolve()
  const turn = Effect.promise(() => {
    lastTurn = lastTurn.then(() => setImmediate())
    return lastTurn
  })

  const forget = (leader: number) => {
    if (dying.delete(leader)) signalGroup(leader, "SIGKILL")
    groups.delete(String(leader))
  }
  /** Waiting for the group to end would hold an answer past zot's deadline. */
  const endGroup = (leader: number) => {
    if (signalGroup(leader, "SIGTERM")) dying.add(leader)
    setTimeout(forget, GRACE_MS, leader).unref()
  }
  // Nobody reads the answers of a dead process's hooks, and nobody would time them out.
  for (const leader of groups.previous) endGroup(Number(leader))

  const stop = (child: Child) => {
    const { stderr, leader, isRunning } = child.release()
    if (!live.delete(child) || leader === undefined) return stderr
    // The background children of a hook that has exited may go on.
    if (isRunning) endGroup(leader)
    else forget(leader)
    return stderr
  }
  // Callers do not wait for an interrupted run, so at exit some may not have cleaned up yet.
  yield* Effect.addFinalizer(() =>
    Effect.promise(async () => {
      live.forEach(stop)
      if ([...dying].some((leader) => signalGroup(leader, 0))) await sleep(GRACE_AT_EXIT_MS)
      dying.forEach(forget)
    }),
  )

  const run = (request: ProcessRequest) =>
    Effect.suspend(() => {
      const endsAt = performance.now() + request.timeoutMs
      let child: Child | undefined
      const running = Effect.async<ProcessResult, CouldNotStart>((resume) => {
        let stdoutFile: number | undefined
        try {
          if (stdout.needsFile(request)) stdoutFile = openStdoutFile(temporary)
          const spawned = spawn(request, stdoutFile)
          if (spawned.child.pid !== undefined) groups.add(String(spawned.child.pid))
          child = watch(request, spawned, stdoutFile, endsAt, resume)
          live.add(child)
        } catch (error) {
          if (stdoutFile !== undefined) closeSync(stdoutFile)
          resume(startFailure(error, request))
        }
      })
      return Effect.zipRight(turn, running).pipe(
        Effect.tap((result) => stdout.learn(request.hook, result)),
        Effect.ensuring(Effect.suspend(() => logStderr(request.hook, child && stop(child)))),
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
