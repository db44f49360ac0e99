import * as Effect from "effect/Effect"
import { withNestedRules } from "../calls/nested.js"
import type { Policy } from "../config/policy.js"
import { forStorage, keyOf, makeHider, type Secret, secretOf } from "../domain/secrets/search.js"
import { secretsOf } from "../domain/secrets/values.js"
import { ActivePolicy } from "../engine/ActivePolicy.js"
import { Notifier } from "../engine/Notifier.js"
import { Machine, type Variables } from "../shared/Machine.js"
import { makeFileSearch, type ProtectedFile } from "./protectedFiles.js"

export const secretVariables = (env: Variables): ReadonlyArray<Secret> =>
  Object.entries(env).flatMap(([name, text = ""]) =>
    secretsOf([name, text], true).map((it) => secretOf(it, "the environment")),
  )

/** The protected files as they are now, apart from any session. */
export const findProtected = Effect.fnUntraced(function* (policy: Policy) {
  const files: Array<ProtectedFile> = []
  const leftOut = yield* (yield* makeFileSearch)(policy, (file) => files.push(file))
  return { files, leftOut }
})

/** A text as the model would get it. Variables stay out, so that a test gives the same on a laptop and in CI. */
export const hideIn = (policy: Policy, text: string) =>
  Effect.map(findProtected(policy), ({ files }) => makeHider(files.flatMap(({ secrets }) => secrets))(text))

/** The secrets of the current session: those that protected files have held during it, and those that it has hidden. */
export class Secrets extends Effect.Service<Secrets>()("zot-cluade-hooks/Secrets", {
  effect: Effect.gen(function* () {
    const [active, notifier, { env }, search] = yield* Effect.all([ActivePolicy, Notifier, Machine, makeFileSearch])
    const oneAtATime = Effect.unsafeMakeSemaphore(1).withPermits(1)
    const seen = new Map<string, Secret>()
    /** What the session has hidden, and the way to add to that. */
    let session = { hidden: new Map() as ReadonlyMap<string, Secret>, keep: (_: Secret) => {} }
    let current: ReturnType<typeof makeHider> | undefined
    let hiddenThen = 0

    const see = (secrets: ReadonlyArray<Secret>) => {
      for (const secret of secrets) {
        if (seen.has(keyOf(secret))) continue
        seen.set(keyOf(secret), secret)
        current = undefined
      }
    }
    const onFound = (secret: Secret) => {
      if (session.hidden.has(keyOf(secret))) return
      hiddenThen++
      session.keep(forStorage(secret))
    }
    /** The same function for as long as it would give the same results. A value keeps the marker that it first got. */
    const hider = () => {
      if (hiddenThen !== session.hidden.size) current = undefined
      hiddenThen = session.hidden.size
      if (seen.size + hiddenThen > 0)
        current ??= makeHider([...new Map([...seen, ...session.hidden]).values()], onFound)
      return current
    }

    /** Takes in the files as they are now. */
    const refresh = Effect.gen(function* () {
      const policy = withNestedRules(yield* active.current())
      if (!policy.rules.hasProtected) return
      const leftOut = yield* oneAtATime(search(policy, ({ secrets }) => see(secrets)))
      // Last, since a file is the better name for a value that is in both.
      see(secretVariables(env))
      if (leftOut) yield* notifier.warnOnce(leftOut)
    })

    return {
      hider,
      hide: (text: string) => hider()?.(text) ?? text,
      /** One of this session's markers that a string in the value holds. */
      markerIn: (value: unknown): string | undefined => {
        const text = session.hidden.size > 0 ? JSON.stringify(value) : ""
        return [...session.hidden.values()].find(({ marker }) => text.includes(marker))?.marker
      },
      refresh,
      /** The same for a short while, in which the nearest files are read. For those whom a call may be waiting for. */
      catchUp: Effect.ignore(Effect.timeout(refresh, 100)),
      startSession: (next: typeof session): void => {
        session = next
        current = undefined
        seen.clear()
      },
    }
  }),
}) {}
