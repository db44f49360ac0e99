import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import { PolicyLoader } from "../config/PolicyLoader.js"
import { EMPTY_POLICY, type Policy, type PolicyJson, policyFromJson, policyToJson } from "../config/policy.js"
import { at, error } from "../domain/hook/diagnostic.js"
import { kept } from "../runtime/restart/Recovery.js"
import { Project } from "../shared/Machine.js"
import { Tasks } from "./Tasks.js"

const LOAD_TIMEOUT_MS = 10_000
const NOT_LOADED = "Nothing ran: the hooks could not be loaded. Ask the user for /hooks reload, then repeat the call."

/** Gives the policy that comes into force: the new one, or the last again. */
type Review = (last: Policy, next: Policy) => Effect.Effect<Policy>

/** The hooks in force. They change only when `reload` is asked for, never by themselves. */
export class ActivePolicy extends Effect.Service<ActivePolicy>()("zot-cluade-hooks/ActivePolicy", {
  effect: Effect.gen(function* () {
    const [loader, tasks, project] = yield* Effect.all([PolicyLoader, Tasks, Project])
    const saved = yield* kept<PolicyJson>("policy")
    let last: Policy | undefined
    /** The latest load that has not ended. It is queued until the one before it ends, and reloads meanwhile share it. */
    let pending: { readonly result: Deferred.Deferred<Policy>; isQueued: boolean } | undefined
    let review: Review = (_, next) => Effect.succeed(next)

    /** The hooks as of now, which a later reload does not change. */
    const current = () => (pending ? Deferred.await(pending.result) : Effect.succeed(last ?? EMPTY_POLICY))

    const failed = (): Policy => {
      const cause = `Loading the hooks failed, so ${last ? "the earlier ones stay in use" : "every call is blocked"}.`
      const fault = at(project, 1, error("load-failed", cause, "See the extension's log, then `/hooks reload`."))
      return { ...(last ?? { ...EMPTY_POLICY, blocksEveryCall: NOT_LOADED }), diagnostics: [fault] }
    }

    const load = loader.load.pipe(
      Effect.timeout(LOAD_TIMEOUT_MS),
      Effect.catchAllCause((cause) => Effect.map(Effect.logError("Loading the hooks failed:", cause), failed)),
    )

    /** Returns at once. From then on, `current()` waits for the new reading. */
    const reload = Effect.suspend(() => {
      if (pending?.isQueued) return Effect.void
      const [previous, own] = [current(), { result: Deferred.unsafeMake<Policy>(FiberId.none), isQueued: true }]
      pending = own
      return tasks.spawn(
        Effect.gen(function* () {
          yield* previous
          own.isQueued = false
          const loaded = yield* load
          const next = last ? yield* review(last, loaded) : loaded
          // A first load that failed is not worth going back to.
          if (next.hooks !== EMPTY_POLICY.hooks)
            yield* tasks.catchDefects(Effect.sync(() => saved.keep(policyToJson(next))))
          last = next
          if (pending === own) pending = undefined
          yield* Deferred.succeed(own.result, next)
        }),
      )
    })

    /** After a restart the files are not read: an edit and a kill must not add up to a way round a guard. */
    const start = Effect.suspend(() => {
      if (saved.previous === undefined) return reload
      const restored = policyFromJson(saved.previous)
      loader.remember(restored)
      last = restored
      return Effect.void
    }).pipe(
      // An update of the extension may have changed the form of what was kept.
      Effect.catchAllDefect(() =>
        Effect.zipRight(Effect.logWarning("The kept hooks are unusable: reading the files."), reload),
      ),
    )

    return {
      start,
      reload,
      /** Gives the session the last word on each new reading. */
      reviewWith: (step: Review): void => {
        review = step
      },
      current,
      /** The same without waiting, or `undefined` while a load is in progress. */
      settled: () => (pending ? undefined : last),
      /** False only when it is known that there is no such hook. */
      mayHave: (...which: Parameters<Policy["hooks"]["has"]>) =>
        pending !== undefined || last?.hooks.has(...which) !== false,
      lastLoaded: () => last,
      fresh: Effect.flatMap(reload, current),
    }
  }),
}) {}
