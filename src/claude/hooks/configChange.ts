import * as Effect from "effect/Effect"
import { describeChanges } from "../../config/changes.js"
import { PolicyLoader } from "../../config/PolicyLoader.js"
import type { Policy } from "../../config/policy.js"
import type { Settings } from "../../domain/hook/settings.js"
import type { Source } from "../../domain/hook/source.js"
import { Notifier } from "../../engine/Notifier.js"
import { configChange } from "../../session/claudeEvents.js"
import type { Conversation } from "../session/conversation.js"
import type { Raise } from "../session/raise.js"

const fileAt = ({ files }: Policy, path: string) => files.find(({ source }) => source.path === path)

/**
 * ConfigChange, for each of Claude's files that a reload finds changed. The hooks from before the change run, and a
 * file whose change they block stays as it was. `refused` holds the contents that need not be asked about again.
 */
export const reviewChanges = (
  conversation: Conversation,
  raise: Raise,
  refused: Map<string, string>,
  [last, next]: readonly [Policy, Policy],
) =>
  Effect.gen(function* () {
    const [notifier, loader] = yield* Effect.all([Notifier, PolicyLoader])
    const { id: sessionId, cwd } = conversation.session

    const isBlocked = (source: Source) =>
      Effect.gen(function* () {
        const content = JSON.stringify(fileAt(next, source.path) ?? null)
        if (refused.get(source.path) === content) return true
        const event = configChange(conversation.payloadInfo({ sessionId, cwd }), source)
        const { blocked } = yield* raise({ policy: Effect.succeed(last) }, [event])
        if (blocked === undefined) return false
        refused.set(source.path, content)
        yield* notifier.notify("warn", `A hook blocked the change to ${source.path}, so its old hooks stay: ${blocked}`)
        return true
      })

    const changed = describeChanges(last, next).files.filter(({ family }) => family === "claude")
    const blocked = yield* Effect.filter(changed, isBlocked, { concurrency: "unbounded" })
    if (blocked.length === 0) return next
    const kept = new Map<string, Settings | undefined>(blocked.map(({ path }) => [path, fileAt(last, path)]))
    loader.remember(last)
    return yield* loader.loadKeeping(kept)
  })
