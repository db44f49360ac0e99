import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as ExecutionStrategy from "effect/ExecutionStrategy"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import { type Ask, makeApprovals } from "../calls/approvals.js"
import type { CallSession } from "../calls/callState.js"
import { makeEnvPrefix } from "../calls/envPrefix.js"
import { makeHeldCalls } from "../calls/heldCalls.js"
import { makeRecentCalls } from "../calls/recentCalls.js"
import type { EventName } from "../domain/event/eventName.js"
import { fileAndLine, type Hook } from "../domain/hook/hook.js"
import type { HookVariables } from "../engine/eventRequest.js"
import { Host, Notifier } from "../engine/Notifier.js"
import { readText } from "../runtime/files.js"
import type { Platform } from "../runtime/platform.js"
import { kept, privateDirectory } from "../runtime/restart/Recovery.js"
import { SessionEnvironment } from "../runtime/SessionEnvironment.js"
import { LIMITS } from "../shared/limits.js"
import { Machine, Project, StartDirectory } from "../shared/Machine.js"
import { makeWaitGroup, type WaitGroup } from "../shared/waitGroup.js"
import { firstState, type State, stepOf } from "./state.js"

const EVENTS_WITH_FILE: ReadonlyArray<EventName> = ["SessionStart", "CwdChanged"]
const MAX_LOGGED_LINES = 20

/**
 * One session's variables, with `ZOT_ENV_FILE` and a `CLAUDE_ENV_FILE` for each hook that may have one. No SessionStart
 * follows a restart, so a session that `goesOn` takes over what the hooks had written.
 */
const openVariables = Effect.fnUntraced(function* (goesOn: boolean) {
  const [{ temporary }, notifier, fs, scope] = yield* Effect.all([Machine, Notifier, FileSystem, Effect.scope])
  const standard = yield* (yield* SessionEnvironment).open(yield* Project)
  const { previous, keep } = yield* kept<ReadonlyArray<[string, string]>>("claudeEnv")
  /** By the hooks' ids, in the order in which they started. */
  const texts = new Map(goesOn ? previous : [])
  const paths = new Map<string, string>()
  let made = 0
  keep([...texts])

  const directory = yield* privateDirectory(temporary).pipe(
    Effect.provideService(FileSystem, fs),
    Scope.extend(scope),
    Effect.orElse(() =>
      Effect.as(notifier.warnOnce(`Hooks get no CLAUDE_ENV_FILE: ${temporary} is unusable.`), undefined),
    ),
    Effect.cached,
  )

  const absorbZotFile = Effect.gen(function* () {
    const ignored = (yield* standard.absorb).slice(0, MAX_LOGGED_LINES).filter(notifier.isNew)
    yield* Effect.forEach(ignored, (problem) => Effect.logWarning(problem))
    if (ignored.length > 0) yield* notifier.notify("warn", ignored.join("\n"))
  })

  /** Whatever is written to the file after this is ignored. */
  const freeze = (hook: Hook, path: string) =>
    readText(path, LIMITS.envFileBytes).pipe(
      Effect.provideService(FileSystem, fs),
      Effect.map((text) => text?.trim() && keep([...texts.set(hook.id, text)])),
      Effect.catchAll(({ problem }) =>
        notifier.warnOnce(`CLAUDE_ENV_FILE of ${fileAndLine(hook)} is ignored. ${problem}`),
      ),
      Effect.ensuring(Effect.ignore(fs.remove(path))),
    )

  const variables: HookVariables = {
    forHook: Effect.fnUntraced(function* (hook, event) {
      if (hook.mode !== "claude" || !EVENTS_WITH_FILE.includes(event.name)) return yield* standard.forHook(hook, event)
      texts.set(hook.id, texts.get(hook.id) ?? "")
      const [given, parent] = [yield* standard.forHook(hook, event), yield* directory]
      if (parent === undefined) return given
      paths.set(hook.id, Path.join(parent, `hook-${++made}.sh`))
      return { ...given, CLAUDE_ENV_FILE: paths.get(hook.id) }
    }),
    afterRun: Effect.fnUntraced(function* (hook) {
      const path = paths.get(hook.id)
      if (hook.event === "SessionStart") yield* absorbZotFile
      if (path !== undefined && paths.delete(hook.id)) yield* freeze(hook, path)
    }),
  }
  return { variables, directory, text: () => [...texts.values()].filter(Boolean).join("\n") }
})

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
