import * as Effect from "effect/Effect"
import { isGuard } from "../../domain/hook/hook.js"
import { handlerTypeOf, hookInfo } from "../../handlers/HookHandlers.js"
import { statOf } from "../../runtime/files.js"
import type { Snapshot } from "../snapshot.js"

const MAX_GUARDS = 100

/** Gives an effect that tells whether a script of these guards has changed, come or gone since now. */
export const watchScripts = ({ hooks }: Snapshot) =>
  Effect.gen(function* () {
    const paths = new Set<string>()
    for (const hook of hooks.all.filter(isGuard).slice(0, MAX_GUARDS)) {
      const [type, info] = yield* Effect.all([handlerTypeOf(hook), hookInfo(hook)])
      const files = Effect.suspend(() => type.files?.(hook.handler, info) ?? Effect.succeed([]))
      for (const path of yield* Effect.catchAllDefect(files, () => Effect.succeed([]))) paths.add(path)
    }
    const stamp = Effect.map(Effect.forEach(paths, statOf, { concurrency: 8 }), (infos) =>
      infos.map((info) => `${info?.size} ${info?.mode} ${JSON.stringify(info?.mtime)}`).join(),
    )
    const before = yield* stamp
    return Effect.map(stamp, (now) => now !== before)
  })
