import * as Effect from "effect/Effect"
import type { ToolCall } from "../../domain/tool/tools.js"
import { ActivePolicy } from "../../engine/ActivePolicy.js"
import { Tasks } from "../../engine/Tasks.js"
import { postToolBatch } from "../../session/claudeEvents.js"
import type { Conversation } from "../session/conversation.js"
import type { Raise } from "../session/raise.js"

/** PostToolBatch: once for a step's calls, before the request that follows them. */
export const makeBatch = (conversation: Conversation, raise: Raise) =>
  Effect.map(Effect.all([Tasks, ActivePolicy]), ([tasks, active]) => {
    let calls = new Map<ToolCall, string>()

    return {
      /** Gives a function that takes the result which a PostToolUse hook has put in place of this one. */
      add: (call: ToolCall, result: string) => {
        const batch = calls
        const set = (text: string) =>
          void (active.settled()?.hooks.has("PostToolBatch") !== false && batch.set(call, text))
        set(result)
        return set
      },
      /** No request follows a step that the user interrupted. */
      end: (isFollowed: boolean) =>
        Effect.suspend(() => {
          const batch = calls
          if (batch.size === 0) return Effect.void
          calls = new Map()
          const [{ session }, run, policy] = [conversation, conversation.run().number, active.current()]
          const work = Effect.gen(function* () {
            yield* conversation.beforeTool.wait
            const event = postToolBatch(conversation.payloadInfo({ sessionId: session.id, cwd: session.cwd }), [
              ...batch,
            ])
            const { context, halt } = yield* raise({ policy }, [event])
            yield* conversation.addToNextRequest(context)
            yield* conversation.halt(run, halt)
          })
          return isFollowed ? tasks.spawn(work, conversation.beforeRequest) : Effect.void
        }),
    }
  })
