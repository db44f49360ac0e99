import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type { Work } from "../engine/eventRequest.js"
import { Notifier } from "../engine/Notifier.js"
import { Tasks } from "../engine/Tasks.js"
import { LIMITS, SHUTDOWN } from "../shared/limits.js"
import { count } from "../shared/text.js"
import { makeWaitGroup } from "../shared/waitGroup.js"

interface Entry {
  readonly bytes: number
  /** Never dropped to make room. */
  readonly essential: boolean
}

/** A bounded first-in, first-out list that makes room by dropping its oldest entries. */
export const makeBacklog = <A extends Entry>(maxEntries: number, maxBytes: number) => {
  const entries = new Set<A>()
  let bytes = 0

  const remove = (entry: A) => {
    entries.delete(entry)
    bytes -= entry.bytes
  }

  /** Drops the oldest entries that `may` allows, while `needed` holds. Gives how many. */
  const drop = (may: (entry: A) => boolean, needed: () => boolean = () => true): number => {
    const before = entries.size
    for (const entry of entries) {
      if (!needed()) break
      if (may(entry)) remove(entry)
    }
    return before - entries.size
  }

  return {
    drop,
    /** Gives how many entries were dropped to make room. */
    push: (entry: A): number => {
      entries.add(entry)
      bytes += entry.bytes
      return drop(
        ({ essential }) => !essential,
        () => entries.size > maxEntries || bytes > maxBytes,
      )
    },
    shift: (): A | undefined => {
      const [first] = entries
      if (first !== undefined) remove(first)
      return first
    },
  }
}

interface Job extends Entry {
  /** Still runs at shutdown, after the rest of the backlog is given up. */
  readonly final?: true
  readonly work: Work<unknown>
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
      if (current && !current.job.final) yield* Fiber.interruptFork(current.fiber)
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
