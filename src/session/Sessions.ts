import * as Effect from "effect/Effect"
import * as ExecutionStrategy from "effect/ExecutionStrategy"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import { type Ask, makeApprovals } from "../calls/approvals.js"
import type { CallSession } from "../calls/callState.js"
import { makeEnvPrefix } from "../calls/envPrefix.js"
import { makeHeldCalls } from "../calls/heldCalls.js"
import { makeRecentCalls } from "../calls/recentCalls.js"
import { Host, type Notifier } from "../engine/Notifier.js"
import type { Platform } from "../runtime/platform.js"
import type { SessionEnvironment } from "../runtime/SessionEnvironment.js"
import { type Project, StartDirectory } from "../shared/Machine.js"
import { makeWaitGroup, type WaitGroup } from "../shared/waitGroup.js"
import { firstState, type State, stepOf } from "./state.js"
import { openVariables } from "./variables.js"

/** One zot session. Work keeps the session that it was asked for in, so a switch cannot mix two of them up. */
export interface Session extends CallSession {
  /** After a reload of the extension, only a later frame may tell it. */
  id: string | undefined
  cwd: string
  state: State
  /** Held while SessionStart hooks run. */
  readonly starting: WaitGroup
  /** Holds what ends with the session. */
  readonly scope: Scope.Scope
  readonly close: Effect.Effect<void>
}

export class Sessions extends Effect.Service<Sessions>()("zot-cluade-hooks/Sessions", {
  scoped: Effect.gen(function* () {
    const [parent, start, host] = yield* Effect.all([Effect.scope, StartDirectory, Host])
    const context = yield* Effect.context<Notifier | Platform | Project | SessionEnvironment>()
    const askListeners: Array<(ask: Ask) => Effect.Effect<void>> = []

    const open = (id: string | undefined, cwd: string, isFirst = false) =>
      Effect.gen(function* () {
        const scope = yield* Scope.fork(parent, ExecutionStrategy.sequential)
        const { variables, ...written } = yield* Scope.extend(openVariables(isFirst), scope)
        const heldCalls = makeHeldCalls()
        yield* Scope.addFinalizer(scope, Effect.sync(heldCalls.dropAll))
        const session: Session = {
          id,
          cwd,
          state: firstState(host.transforms === true),
          variables,
          envPrefix: yield* makeEnvPrefix(written, () => session.id === undefined),
          starting: makeWaitGroup(),
          approvals: makeApprovals((ask) => Effect.forEach(askListeners, (hear) => hear(ask), { discard: true })),
          heldCalls,
          recentCalls: makeRecentCalls(),
          load: { calls: 0, crowdedAt: Number.NEGATIVE_INFINITY },
          scope,
          close: Scope.close(scope, Exit.void),
        }
        return session
      }).pipe(Effect.provide(context))

    // A session with no id stands in before the first start and after an end.
    let current = yield* open(undefined, start, true)

    return {
      current: () => current,
      /** Hears of every ask, in any session. */
      onAsk: (listener: (typeof askListeners)[number]) => void askListeners.push(listener),
      /** Makes a new session the current one. Closing the old one is left to the caller. */
      replace: (id: string | undefined, cwd: string) =>
        Effect.tap(open(id, cwd), (session) => {
          current = session
        }),
      /** Sends a prompt of our own, which does not count as the user's when it comes back. */
      submit: (text: string) =>
        Effect.suspend(() => {
          current.state = stepOf(current.state, { event: "submitted", text, origin: "own" }).state
          return host.submit(text)
        }),
    }
  }),
}) {}
