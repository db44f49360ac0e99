import { FileSystem } from "@effect/platform/FileSystem"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { Hook } from "../domain/hook/hook.js"
import { parseEnvFile, pathVariables } from "../domain/hook/variables.js"
import { LIMITS } from "../shared/limits.js"
import { Machine, type Variables } from "../shared/Machine.js"
import { Disk } from "./Disk.js"
import { onPlatform } from "./platform.js"
import { kept, privateDirectory } from "./restart/Recovery.js"

/** The variables of one session. */
export interface SessionVariables {
  /** The whole environment of one run of a hook. */
  readonly forHook: (hook: Hook, event: HookEvent) => Effect.Effect<Variables>
  /** Reads `ZOT_ENV_FILE` after a SessionStart hook. Gives a sentence, free of values, for each thing ignored. */
  readonly absorb: Effect.Effect<ReadonlyArray<string>>
}

/**
 * Each rank of hooks has a file of its own, and gets the values of the ranks above it but never of those below:
 * a project's hook could otherwise set `PATH` for a managed guard, and so turn it off.
 */
const RANKS = ["managed", "added-managed", "user"] as const
type Rank = (typeof RANKS)[number]

const rankOf = ({ source }: Hook): Rank => (source.scope === "project" ? "user" : source.scope)

type ValuesByRank = Partial<Record<Rank, Record<string, string>>>

const make = Effect.gen(function* () {
  const [fs, disk, { env, temporary }] = yield* Effect.all([FileSystem, Disk, Machine])
  let newest = 0

  const createFile = (scope: Scope.Scope) =>
    privateDirectory(temporary).pipe(
      Effect.orElse(() => privateDirectory("/tmp")),
      Effect.map((directory) => `${directory}/env`),
      Effect.tap((path) => fs.writeFileString(path, "", { mode: 0o600 })),
      Effect.provideService(FileSystem, fs),
      Scope.extend(scope),
      Effect.orElseSucceed(() => undefined),
    )

  const open = () =>
    Effect.gen(function* () {
      // SessionStart does not run again after a restart, and a guard may depend on what it set.
      const [scope, saved, ordinal] = [yield* Effect.scope, yield* kept<ValuesByRank>("variables"), ++newest]
      const accepted: ValuesByRank = { ...(ordinal === 1 && saved.previous) }
      const files = new Map<Rank, Effect.Effect<string | undefined>>()
      saved.keep(accepted)

      const fileFor = (rank: Rank) =>
        Effect.flatMap(Effect.cached(createFile(scope)), (fresh) => {
          const file = files.get(rank) ?? fresh
          files.set(rank, file)
          return file
        })

      const variables = (hook: Hook, { sessionId, childSession }: HookEvent, envFile?: string): Variables => ({
        ...env,
        ...hook.env,
        ...Object.assign({}, ...RANKS.slice(0, RANKS.indexOf(rankOf(hook)) + 1).map((rank) => accepted[rank])),
        ...pathVariables(hook, hook.project),
        ...(sessionId && { ZOT_SESSION_ID: sessionId, CLAUDE_CODE_SESSION_ID: sessionId }),
        ...(childSession && { ZOT_CHILD_SESSION: childSession }),
        ...(envFile && { ZOT_ENV_FILE: envFile }),
      })

      const absorbFile = (rank: Rank) =>
        Effect.map(fileFor(rank), (path) => {
          if (path === undefined) return ["ZOT_ENV_FILE could not be created in the temporary directory."]
          const [text, { kind = "file", size = 0 } = {}] = [disk.text(path, LIMITS.envFileBytes), disk.info(path)]
          if (kind !== "file") return ["ZOT_ENV_FILE is ignored: it is no longer a regular file."]
          if (size > LIMITS.envFileBytes) return ["ZOT_ENV_FILE is ignored: it is over the limit of 1 MiB."]
          if (text === undefined) return ["ZOT_ENV_FILE is ignored: it can no longer be read."]
          const parsed = parseEnvFile(text, accepted[rank])
          accepted[rank] = Object.fromEntries(parsed.values)
          if (ordinal === newest) saved.keep(accepted)
          return parsed.ignored.map(({ line, why }) => `ZOT_ENV_FILE line ${line} is ignored: ${why}.`)
        })

      return {
        forHook: (hook: Hook, event: HookEvent) =>
          event.name === "SessionStart"
            ? Effect.map(fileFor(rankOf(hook)), (path) => variables(hook, event, path))
            : Effect.sync(() => variables(hook, event)),
        absorb: Effect.suspend(() => Effect.map(Effect.forEach([...files.keys()], absorbFile), (all) => all.flat())),
      }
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
  static readonly layer: Layer.Layer<SessionEnvironment> = Layer.effect(this, onPlatform(make))
}
