import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as Scope from "effect/Scope"
import type { EventName } from "../domain/event/eventName.js"
import { fileAndLine, type Hook } from "../domain/hook/hook.js"
import type { HookVariables } from "../engine/eventRequest.js"
import { Notifier } from "../engine/Notifier.js"
import { readText } from "../runtime/files.js"
import { kept, privateDirectory } from "../runtime/restart/Recovery.js"
import { SessionEnvironment } from "../runtime/SessionEnvironment.js"
import { LIMITS } from "../shared/limits.js"
import { Machine, Project } from "../shared/Machine.js"

const EVENTS_WITH_FILE: ReadonlyArray<EventName> = ["SessionStart", "CwdChanged"]
const MAX_LOGGED_LINES = 20

/**
 * One session's variables, with `ZOT_ENV_FILE` and a `CLAUDE_ENV_FILE` for each hook that may have one. No SessionStart
 * follows a restart, so a session that `goesOn` takes over what the hooks had written.
 */
export const openVariables = Effect.fnUntraced(function* (goesOn: boolean) {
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
