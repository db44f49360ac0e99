import { randomUUID } from "node:crypto"
import * as Os from "node:os"
import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import type { HookEvent } from "../domain/event/hookEvent.js"
import { parseEnvFile } from "../domain/hook/envFile.js"
import type { Hook } from "../domain/hook/hook.js"
import { pathVariables } from "../domain/hook/variables.js"
import { LIMITS } from "../shared/limits.js"
import type { Variables } from "../shared/Machine.js"
import { Machine } from "../shared/Machine.js"
import { kept, removeIfKilled } from "./restart/Recovery.js"

/** The variables of one session. */
export interface SessionVariables {
  /** The whole environment of one run of a hook. */
  readonly forHook: (hook: Hook, event: HookEvent) => Effect.Effect<Variables>
  /** Reads `ZOT_ENV_FILE` after a SessionStart hook. Gives a sentence, free of values, for each thing ignored. */
  readonly absorb: Effect.Effect<ReadonlyArray<string>>
}

const make = Effect.gen(function* () {
  const [fs, { env }] = yield* Effect.all([FileSystem, Machine])
  // SessionStart does not run again after a restart, and a guard may depend on what it set.
  const keptVariables = kept<Variables>("variables")
  let newest = 0

  const createIn = (parent: string) =>
    Effect.gen(function* () {
      const directory = Path.resolve(parent, `zot-hooks-env-${randomUUID()}`)
      yield* removeIfKilled(directory)
      yield* Effect.acquireRelease(fs.makeDirectory(directory, { mode: 0o700 }), () =>
        Effect.ignore(fs.remove(directory, { recursive: true })),
      )
      const path = Path.join(directory, "env")
      yield* fs.writeFileString(path, "", { mode: 0o600 })
      return path
    })

  const createFile = (scope: Scope.Scope) =>
    createIn(env.TMPDIR || Os.tmpdir()).pipe(
      // The process runner warns of an unusable TMPDIR.
      Effect.orElse(() => createIn("/tmp")),
      Scope.extend(scope),
      Effect.orElseSucceed(() => undefined),
    )

  const open = (project: string) =>
    Effect.gen(function* () {
      const file = yield* Effect.cached(createFile(yield* Effect.scope))
      const [saved, ordinal] = [yield* keptVariables, ++newest]
      const carriedOver = ordinal === 1 ? saved.previous : undefined
      let values: ReadonlyMap<string, string> = new Map()
      let fromFile: Variables = carriedOver ?? {}
      saved.keep(carriedOver)

      const variables = (hook: Hook, { sessionId, childSession }: HookEvent, envFile?: string): Variables => ({
        ...env,
        ...hook.env,
        ...fromFile,
        ...pathVariables(hook, project),
        ...(sessionId && { ZOT_SESSION_ID: sessionId, CLAUDE_CODE_SESSION_ID: sessionId }),
        ...(childSession && { ZOT_CHILD_SESSION: childSession }),
        ...(envFile && { ZOT_ENV_FILE: envFile }),
      })

      const absorb = Effect.gen(function* () {
        const path = yield* file
        if (path === undefined) return ["ZOT_ENV_FILE could not be created in the temporary directory."]
        const { type, size } = yield* fs.stat(path)
        if (type !== "File") return ["ZOT_ENV_FILE is ignored: it is no longer a regular file."]
        if (size > LIMITS.envFileBytes) return ["ZOT_ENV_FILE is ignored: it is over the limit of 1 MiB."]
        const parsed = parseEnvFile(yield* fs.readFileString(path), values)
        values = parsed.values
        fromFile = Object.fromEntries(values)
        if (ordinal === newest) saved.keep(fromFile)
        return parsed.ignored.map(({ line, why }) => `ZOT_ENV_FILE line ${line} is ignored: ${why}.`)
      }).pipe(Effect.orElseSucceed(() => ["ZOT_ENV_FILE is ignored: it can no longer be read."]))

      const session: SessionVariables = {
        forHook: (hook, event) =>
          event.name === "SessionStart"
            ? Effect.map(file, (path) => variables(hook, event, path))
            : Effect.sync(() => variables(hook, event)),
        absorb,
      }
      return session
    })

  return { open }
})

/** Gives hooks their environment. */
export class SessionEnvironment extends Context.Tag("zot-cluade-hooks/SessionEnvironment")<
  SessionEnvironment,
  {
    /** Called for each session. Closing the scope removes its `ZOT_ENV_FILE`. */
    readonly open: (project: string) => Effect.Effect<SessionVariables, never, Scope.Scope>
  }
>() {
  static readonly layer: Layer.Layer<SessionEnvironment> = Layer.effect(this, make).pipe(
    Layer.provide(NodeFileSystem.layer),
  )
}
