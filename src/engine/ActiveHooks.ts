import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import { HookLoader, type Snapshot } from "../config/HookLoader.js"
import { at, error } from "../domain/hook/diagnostic.js"
import { makeHookSet } from "../domain/hook/hookSet.js"
import { Project } from "../shared/Project.js"
import { Tasks } from "./Tasks.js"

const LOAD_TIMEOUT_MS = 10_000

const NOTHING: Snapshot = { hooks: makeHookSet([]), unapproved: [], locations: [], files: [], diagnostics: [] }

/** The hooks in force. They change only when `reload` is asked for, never by themselves. */
export class ActiveHooks extends Effect.Service<ActiveHooks>()("zot-cluade-hooks/ActiveHooks", {
  effect: Effect.gen(function* () {
    const [loader, tasks, project] = yield* Effect.all([HookLoader, Tasks, Project])
    let loaded: Snapshot | undefined
    let latest: Effect.Effect<Snapshot> = Effect.succeed(NOTHING)
    let unfinished = 0
    let unstarted = false

    const failed = (): Snapshot => {
      const cause = `Loading the hooks failed, so ${loaded ? "the earlier ones stay in use" : "none are in use"}.`
      const fault = at(project, 1, error("load-failed", cause, "See the extension's log, then `/hooks reload`."))
      return { ...(loaded ?? NOTHING), diagnostics: [fault] }
    }

    const load = loader.load.pipe(
      Effect.timeout(LOAD_TIMEOUT_MS),
      Effect.catchAllCause((cause) => Effect.map(Effect.logError("Loading the hooks failed:", cause), failed)),
    )

    /** Returns at once. From then on, `snapshot()` waits for the new reading. */
    const reload = Effect.suspend(() => {
      if (unstarted) return Effect.void
      const [previous, next] = [latest, Deferred.unsafeMake<Snapshot>(FiberId.none)]
      latest = Deferred.await(next)
      unstarted = true
      unfinished++
      return tasks.spawn(
        Effect.gen(function* () {
          yield* previous
          unstarted = false
          loaded = yield* load
          unfinished--
          yield* Deferred.succeed(next, loaded)
        }),
      )
    })

    return {
      reload,
      /** The hooks as of now, which a later reload does not change. */
      snapshot: () => latest,
      /** The same without waiting, or `undefined` while a load is in progress. */
      settled: () => (unfinished === 0 ? loaded : undefined),
      lastLoaded: () => loaded,
      fresh: Effect.flatMap(reload, () => latest),
    }
  }),
}) {}
