import * as Effect from "effect/Effect"
import type { Hook } from "../../domain/hook/hook.js"
import { stableJson } from "../../shared/json.js"
import { sha256 } from "../../shared/text.js"
import { changeApprovals, digestOf, envsOf, scriptsWith } from "./approvals.js"

/** Version 0.1.0 hashed the hook with the options and the mode applied. These are all that it may have stored. */
const olderDigestsOf = (hook: Hook) =>
  Effect.forEach(envsOf(hook), (env) =>
    Effect.map(scriptsWith(hook, env), (scripts) => {
      const { event, matcher, condition, handler, timeoutSeconds, source, written } = hook
      return (written.onFailure ? [written.onFailure] : ["continue", "block"]).map((onFailure) => {
        const definition = { event, matcher, condition, handler, timeoutSeconds, async: written.async, onFailure, env }
        return sha256(stableJson({ definition, root: source.owner?.root, scripts: [...scripts] }))
      })
    }),
  ).pipe(Effect.map((digests) => digests.flat()))

/** An older digest counts once: one made in mode `zot` would otherwise cover any `env` that the project adds later. */
const spent = (digest: string) => `upgraded:${digest}`

/** Each hook with its digest and whether that is approved. Approvals of version 0.1.0 are upgraded on the way. */
export const approvalsOf = (hooks: ReadonlyArray<Hook>, stored: ReadonlySet<unknown>) =>
  Effect.gen(function* () {
    const upgrades: Array<string> = []
    const approvals = yield* Effect.forEach(hooks, (hook) =>
      Effect.gen(function* () {
        const digest = yield* digestOf(hook)
        const older = stored.size === 0 || stored.has(digest) ? [] : yield* olderDigestsOf(hook)
        const valid = older.filter((it) => stored.has(it) && !stored.has(spent(it)))
        if (valid.length > 0) upgrades.push(digest, ...valid.map(spent))
        return { hook, digest, approved: stored.has(digest) || valid.length > 0 }
      }),
    )
    // Another process may have revoked them meanwhile.
    const upgrade = (now: ReadonlyArray<unknown>) =>
      [...stored].every((it) => now.includes(it)) ? [...now, ...upgrades] : now
    if (upgrades.length > 0) yield* Effect.ignore(changeApprovals(upgrade))
    return approvals
  })
