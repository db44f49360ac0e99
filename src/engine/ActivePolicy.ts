import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as FiberId from "effect/FiberId"
import { PolicyLoader } from "../config/PolicyLoader.js"
import { EMPTY_POLICY, type Policy, type PolicyJson, policyFromJson, policyToJson } from "../config/policy.js"
import { at, error } from "../domain/hook/diagnostic.js"
import { kept } from "../runtime/restart/Recovery.js"
import { Project } from "../shared/Project.js"
import { Tasks } from "./Tasks.js"

const LOAD_TIMEOUT_MS = 10_000
const NOT_LOADED = "Nothing ran: the hooks could not be loaded. Ask the user for /hooks reload, then repeat the call."

/** A load is `queued` until the one before it ends, and further reloads meanwhile share it. */
type State =
  | { readonly is: "ready"; readonly last: Policy | undefined }
  | {
      readonly is: "queued" | "loading"
      readonly last: Policy | undefined
      readonly next: Deferred.Deferred<Policy>
    }

/** Gives the policy that comes into force: the new one, or the last again. */
type Review = (last: Policy, next: Policy) => Effect.Effect<Policy>

const policyOf = (state: State) =>
  state.is === "ready" ? Effect.succeed(state.last ?? EMPTY_POLICY) : Deferred.await(state.next)

/** The hooks in force. They change only when `reload` is asked for, never by themselves. */
export class ActivePolicy extends Effect.Service<ActivePolicy>()("zot-cluade-hooks/ActivePolicy", {
  effect: Effect.gen(function* () {
    const [loader, tasks, project] = yield* Effect.all([PolicyLoader, Tasks, Project])
    const saved = yield* kept<PolicyJson>("policy")
    let state: State = { is: "ready", last: undefined }
    let review: Review = (_, next) => Effect.succeed(next)

    const failed = (): Policy => {
      const cause = `Loading the hooks failed, so ${state.last ? "the earlier ones stay in use" : "every call is blocked"}.`
      const fault = at(project, 1, error("load-failed", cause, "See the extension's log, then `/hooks reload`."))
      return { ...(state.last ?? { ...EMPTY_POLICY, blocksEveryCall: NOT_LOADED }), diagnostics: [fault] }
    }

    const load = loader.load.pipe(
      Effect.timeout(LOAD_TIMEOUT_MS),
      Effect.catchAllCause((cause) => Effect.map(Effect.logError("Loading the hooks failed:", cause), failed)),
    )

    /** Returns at once. From then on, `policy()` waits for the new reading. */
    const reload = Effect.suspend(() => {
      if (state.is === "queued") return Effect.void
      const [previous, next] = [policyOf(state), Deferred.unsafeMake<Policy>(FiberId.none)]
      state = { is: "queued", last: state.last, next }
      return tasks.spawn(
        Effect.gen(function* () {
          yield* previous
          state = { is: "loading", last: state.last, next }
          const loaded = yield* load
          const last = state.last ? yield* review(state.last, loaded) : loaded
          // A first load that failed is not worth going back to.
          if (last.hooks !== EMPTY_POLICY.hooks)
            yield* tasks.catchDefects(Effect.sync(() => saved.keep(policyToJson(last))))
          state = state.next === next ? { is: "ready", last } : { ...state, last }
          yield* Deferred.succeed(next, last)
        }),
      )
    })

    /** After a restart the files are not read: an edit and a kill must not add up to a way round a guard. */
    const start = Effect.suspend(() => {
      if (saved.previous === undefined) return reload
      const last = policyFromJson(saved.previous)
      loader.remember(last)
      state = { is: "ready", last }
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
      /** The hooks as of now, which a later reload does not change. */
      current: () => policyOf(state),
      /** The same without waiting, or `undefined` while a load is in progress. */
      settled: () => (state.is === "ready" ? state.last : undefined),
      /** False only when it is known that there is no such hook. */
      mayHave: (...which: Parameters<Policy["hooks"]["has"]>) =>
        state.is !== "ready" || state.last?.hooks.has(...which) !== false,
      lastLoaded: () => state.last,
      fresh: Effect.flatMap(reload, () => policyOf(state)),
    }
  }),
}) {}
