import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { Work } from "../engine/eventRequest.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { LIMITS, SHUTDOWN } from "../shared/limits.js"
import { count } from "../shared/text.js"
import { makeWaitGroup } from "../shared/waitGroup.js"

interface Job {
  readonly work: Work<unknown>
  readonly bytes: number
  /** Never dropped to make room. */
  readonly essential: boolean
  /** Still runs at shutdown, after the others are given up. */
  readonly final?: true
}

const DROP_REPORT_MS = 1000

/** Runs jobs one after another, in the order of their arrival, off the reading loop. It makes room by dropping the oldest. */
export const makeEventQueue = Effect.gen(function* () {
  const [tasks, notifier] = yield* Effect.all([Tasks, Notifier])
  const [waiting, busy] = [new Set<Job>(), makeWaitGroup()]
  let current: { readonly job: Job; readonly fiber: Fiber.Fiber<unknown> } | undefined
  let [bytes, dropped, isWorking] = [0, 0, false]

  const remove = (job: Job) => {
    waiting.delete(job)
    bytes -= job.bytes
  }
  const warn = (text: string) => Effect.zipRight(Effect.logWarning(text), notifier.notify("warn", text))
  const reportDrops = Effect.suspend(() => {
    const lost = dropped
    dropped = 0
    return lost > 0 ? warn(`Hooks cannot keep up: ${count(lost, "queued event")} dropped, oldest first.`) : Effect.void
  })

  const work = Effect.gen(function* () {
    // An iterator that is kept over a wait would hold on to the jobs that are dropped meanwhile.
    for (let [job] = waiting; job; [job] = waiting) {
      remove(job)
      current = { job, fiber: yield* Effect.fork(tasks.catchDefects(job.work)) }
      yield* Fiber.await(current.fiber)
    }
    current = undefined
    isWorking = false
  })

  // At shutdown, the queue has a while. Then only the final jobs are left to run.
  const drain = Effect.gen(function* () {
    if (yield* busy.waitUntil((yield* tasks.closing) + SHUTDOWN.backlogMs)) return
    const abandoned = [...waiting].filter((job) => !job.final).map(remove).length
    if (abandoned > 0) yield* warn(`zot is closing: the hooks of ${count(abandoned, "queued event")} did not run.`)
    if (current && !current.job.final) yield* Fiber.interruptFork(current.fiber)
  })
  yield* tasks.forkBackground(drain)
  yield* Effect.addFinalizer(() => reportDrops)

  return (job: Job) =>
    Effect.gen(function* () {
      waiting.add(job)
      bytes += job.bytes
      for (const oldest of waiting) {
        if (waiting.size <= LIMITS.queuedEvents && bytes <= LIMITS.queuedBytes) break
        if (oldest.essential) continue
        remove(oldest)
        if (dropped++ === 0) yield* tasks.forkBackground(Effect.delay(reportDrops, DROP_REPORT_MS))
      }
      if (isWorking) return
      isWorking = true
      yield* tasks.spawn(work, busy, tasks.final)
    })
})
