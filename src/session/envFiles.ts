import * as Fs from "node:fs"
import * as Os from "node:os"
import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Scope from "effect/Scope"
import type { EventName } from "../domain/event/eventName.js"
import { fileAndLine, type HookEntry } from "../domain/hook/hook.js"
import type { HookRun } from "../domain/result/outcome.js"
import { Notifier } from "../engine/Notifier.js"
import { readSmallFile } from "../runtime/privateFile.js"
import { kept, removeIfKilled } from "../runtime/restart/Recovery.js"
import { LIMITS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { errorMessage } from "../shared/text.js"
import type { Session } from "./Sessions.js"

const EVENTS_WITH_FILE: ReadonlyArray<EventName> = ["SessionStart", "CwdChanged"]

const keyOf = (hook: HookEntry) => JSON.stringify([hook.event, fileAndLine(hook), hook.handler])

interface KeptTexts {
  readonly sessionId?: string | undefined
  readonly texts: ReadonlyArray<[string, string]>
}

/** Gives each hook that may have one its own `CLAUDE_ENV_FILE`, and keeps what the hooks wrote. */
export const makeEnvFiles = (session: Session) =>
  Effect.gen(function* () {
    const [{ env }, notifier, { previous, keep }] = yield* Effect.all([Machine, Notifier, kept<KeptTexts>("claudeEnv")])
    /** In the order of the hooks. No SessionStart follows a restart, so they are taken over from before it. */
    const texts = new Map(previous?.sessionId === session.id ? previous?.texts : [])
    const paths = new Map<string, string>()
    let made = 0

    /** Private, and gone with the session. */
    const directory = yield* Effect.acquireRelease(
      Effect.try(() => Fs.mkdtempSync(Path.join(env.TMPDIR || Os.tmpdir(), "zot-hooks-"))),
      (path) => Effect.ignore(Effect.try(() => Fs.rmSync(path, { recursive: true, force: true }))),
    ).pipe(
      Effect.tap(removeIfKilled),
      Scope.extend(session.scope),
      Effect.orElse(() =>
        Effect.as(notifier.warnOnce("CLAUDE_ENV_FILE could not be created in the temporary directory."), undefined),
      ),
      Effect.cached,
    )

    const forHook: Session["variables"]["forHook"] = (hook, event) =>
      Effect.gen(function* () {
        const variables = yield* session.variables.forHook(hook, event)
        const parent = hook.mode === "claude" && EVENTS_WITH_FILE.includes(event.name) ? yield* directory : undefined
        if (parent === undefined) return variables
        const CLAUDE_ENV_FILE = Path.join(parent, `hook-${++made}.sh`)
        paths.set(keyOf(hook), CLAUDE_ENV_FILE)
        return { ...variables, CLAUDE_ENV_FILE }
      })

    /** Whatever is written to the file after this is ignored. */
    const freeze = ({ hook }: HookRun) =>
      Effect.suspend(() => {
        const path = paths.get(keyOf(hook))
        if (path === undefined) return Effect.void
        paths.delete(keyOf(hook))
        const read = Either.try(() => readSmallFile(path, LIMITS.envFileBytes))
        Either.try(() => Fs.rmSync(path, { force: true }))
        if (Either.isLeft(read))
          return notifier.warnOnce(`CLAUDE_ENV_FILE of ${fileAndLine(hook)} is ignored: ${errorMessage(read.left)}.`)
        if (read.right?.trim()) keep({ sessionId: session.id, texts: [...texts.set(keyOf(hook), read.right)] })
        return Effect.void
      })

    return {
      /** The session to run hooks in. */
      session: (): Session => ({ ...session, variables: { ...session.variables, forHook } }),
      freeze,
      directory,
      /** Shell code, or nothing. */
      text: () => [...texts.values()].join("\n"),
    }
  })

export type EnvFiles = Effect.Effect.Success<ReturnType<typeof makeEnvFiles>>
