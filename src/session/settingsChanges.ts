import * as Effect from "effect/Effect"
import { describeChanges } from "../config/changes.js"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import type { Source } from "../domain/hook/source.js"
import { Notifier } from "../engine/Notifier.js"
import type { Conversation } from "./conversation.js"

const fileAt = ({ files }: Policy, path: string) => files.find(({ source }) => source.path === path)

/** ConfigChange, for each of Claude's files that a reload finds changed. The hooks from before the change run. */
export const makeSettingsChanges = ({ raise }: Conversation) =>
  Effect.zipWith(Notifier, PolicyLoader, (notifier, loader) => {
    /** A prompt reloads twice, when it is sent and at step 1, so a refusal stands until that turn ends. */
    const refused = new Map<string, string>()

    const isBlocked = (source: Source, last: Policy, next: Policy) =>
      Effect.gen(function* () {
        const content = JSON.stringify(fileAt(next, source.path) ?? null)
        if (refused.get(source.path) === content) return true
        const { blocked } = yield* raise({ event: "settings_changed", source }, {}, Effect.succeed(last))
        if (blocked === undefined) return false
        refused.set(source.path, content)
        yield* notifier.notify("warn", `A hook blocked the change to ${source.path}, so its old hooks stay: ${blocked}`)
        return true
      })

    return {
      forgetRefusals: () => refused.clear(),
      /** Gives the policy that comes into force, in which a file whose change is blocked stays as it was. */
      review: (last: Policy, next: Policy) =>
        Effect.gen(function* () {
          const changed = describeChanges(last, next).files.filter(({ family }) => family === "claude")
          const blocked = yield* Effect.filter(changed, (file) => isBlocked(file, last, next), {
            concurrency: "unbounded",
          })
          if (blocked.length === 0) return next
          loader.remember(last)
          return yield* loader.loadKeeping(new Map(blocked.map(({ path }) => [path, fileAt(last, path)])))
        }),
    }
  })
