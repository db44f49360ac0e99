import * as Effect from "effect/Effect"
import * as ExecutionStrategy from "effect/ExecutionStrategy"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import type { Ask } from "../calls/approvals.js"
import { type Approvals, makeApprovals } from "../calls/approvals.js"
import type { HeldCalls } from "../calls/heldCalls.js"
import { makeHeldCalls } from "../calls/heldCalls.js"
import type { RecentCalls } from "../calls/recentCalls.js"
import { makeRecentCalls } from "../calls/recentCalls.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { Notifier } from "../engine/Notifier.js"
import { SessionEnvironment, type SessionVariables } from "../runtime/SessionEnvironment.js"
import type { JsonObject } from "../shared/json.js"
import { Project, StartDirectory } from "../shared/Project.js"
import { makeWaitGroup, type WaitGroup } from "../shared/waitGroup.js"

/** One zot session. Work keeps the session that it was asked for in, so a switch cannot mix two of them up. */
export interface Session {
  id: string | undefined
  readonly cwd: string
  readonly variables: SessionVariables
  /** Held while SessionStart hooks run. */
  readonly starting: WaitGroup
  readonly approvals: Approvals
  /** The arguments of this step's calls, since zot's permission events leave them out. */
  readonly calls: Map<string, JsonObject>
  readonly heldCalls: HeldCalls
  readonly recentCalls: RecentCalls
  /** Call for each prompt that the user typed. */
  readonly onUserPrompt: Effect.Effect<void>
  /** Holds what ends with the session. */
  readonly scope: Scope.Scope
  readonly close: Effect.Effect<void>
}

const MAX_CALLS = 256

/** Sets a key in a map that forgets its oldest. */
export const remember = <A>(map: Map<string, A>, key: string, value: A): A => {
  map.set(key, value)
  const [oldest = ""] = map.keys()
  if (map.size > MAX_CALLS) map.delete(oldest)
  return value
}

export const rememberCall = (session: Session, { id, args }: ToolCall): void => {
  if (id !== undefined) remember(session.calls, id, args)
}

export class Sessions extends Effect.Service<Sessions>()("zot-cluade-hooks/Sessions", {
  scoped: Effect.gen(function* () {
    const [parent, project, start, environment] = yield* Effect.all([
      Effect.scope,
      Project,
      StartDirectory,
      SessionEnvironment,
    ])

    const notifier = yield* Notifier
    const askListeners: Array<(ask: Ask) => Effect.Effect<void>> = []

    const open = (id: string | undefined, cwd: string) =>
      Effect.gen(function* () {
        const scope = yield* Scope.fork(parent, ExecutionStrategy.sequential)
        const heldCalls = makeHeldCalls()
        yield* Scope.addFinalizer(scope, Effect.sync(heldCalls.dropAll))
        const session: Session = {
          id,
          cwd,
          variables: yield* Scope.extend(environment.open(project), scope),
          starting: makeWaitGroup(),
          approvals: makeApprovals((ask) =>
            Effect.forEach(askListeners, (listener) => listener(ask), { discard: true }),
          ),
          calls: new Map(),
          onUserPrompt: Effect.sync(() => {
            notifier.newPrompt()
            heldCalls.dropAll()
          }),
          heldCalls,
          recentCalls: makeRecentCalls(),
          scope,
          close: Scope.close(scope, Exit.void),
        }
        return session
      })

    // A session with no id stands in before the first start and after an end.
    let current = yield* open(undefined, start)

    return {
      current: () => current,
      /** Hears of every ask, in any session. */
      onAsk: (listener: (typeof askListeners)[number]) => void askListeners.push(listener),
      /** Makes a new session the current one. Closing the old one is left to the caller. */
      replace: (id: string | undefined, cwd: string) =>
        Effect.tap(open(id, cwd), (session) => {
          current = session
        }),
    }
  }),
}) {}
