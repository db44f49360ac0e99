import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { LIMITS, SHUTDOWN } from "../shared/limits.js"
import { count } from "../shared/text.js"
import { makeWaitGroup } from "../shared/waitGroup.js"
import { type Entry, makeBacklog } from "./backlog.js"

export interface Job extends Entry {
  /** Still runs at shutdown, after the rest of the backlog is given up. */
  readonly final: boolean
  readonly work: Effect.Effect<unknown>
}

const DROP_REPORT_MS = 1000

/** Runs jobs one after another, in the order of their arrival, off the reading loop. */
export class EventQueue extends Effect.Service<EventQueue>()("zot-cluade-hooks/EventQueue", {
  scoped: Effect.gen(function* () {
    const [tasks, notifier] = yield* Effect.all([Tasks, Notifier])
    const backlog = makeBacklog<Job>(LIMITS.queuedEvents, LIMITS.queuedBytes)
    const busy = makeWaitGroup()
    let current: { readonly job: Job; readonly fiber: Fiber.Fiber<unknown> } | undefined
    let working = false
    let dropped = 0

    const warn = (text: string) => Effect.zipRight(Effect.logWarning(text), notifier.notify("warn", text))

    const reportDrops = Effect.suspend(() => {
      const text = `Hooks cannot keep up: ${count(dropped, "queued event")} dropped, oldest first.`
      const any = dropped > 0
      dropped = 0
      return any ? warn(text) : Effect.void
    })

    const work = Effect.gen(function* () {
      for (let job = backlog.shift(); job !== undefined; job = backlog.shift()) {
        current = { job, fiber: yield* Effect.fork(tasks.catchDefects(job.work)) }
        yield* Fiber.await(current.fiber)
      }
      current = undefined
      working = false
    })

    // At shutdown, the backlog has a while. Then only the final jobs are left to run.
    const drain = Effect.gen(function* () {
      if (yield* busy.waitUntil((yield* tasks.closing) + SHUTDOWN.backlogMs)) return
      const abandoned = backlog.drop((job) => !job.final)
      if (abandoned > 0) yield* warn(`zot is closing: the hooks of ${count(abandoned, "queued event")} did not run.`)
      if (current?.job.final === false) yield* Fiber.interruptFork(current.fiber)
    })
    yield* tasks.forkBackground(drain)
    yield* Effect.addFinalizer(() => reportDrops)

    return {
      push: (job: Job) =>
        Effect.gen(function* () {
          const before = dropped
          dropped += backlog.push(job)
          if (before === 0 && dropped > 0) yield* tasks.forkBackground(Effect.delay(reportDrops, DROP_REPORT_MS))
          if (working) return
          working = true
          yield* tasks.spawn(work, busy, tasks.final)
        }),
    }
  }),
}) {}
