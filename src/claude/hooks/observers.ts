import * as Effect from "effect/Effect"
import { Notifier } from "../../engine/Notifier.js"
import { describeRun } from "../../engine/report.js"
import { claudeEvents } from "../../session/claudeEvents.js"
import type { ReceivedEvent } from "../../session/driver.js"
import { objectOr } from "../../shared/json.js"
import type { Conversation } from "../session/conversation.js"
import type { Raise } from "../session/raise.js"

/** Runs the hooks of an event on which they have no effect. */
export const runObservers = (conversation: Conversation, raise: Raise, received: ReceivedEvent) =>
  Effect.gen(function* () {
    const { zotEvent, sessionInfo } = received
    // A sub-agent that has this extension runs them itself, where they can reach its model.
    if (zotEvent.event.startsWith("subagent_") && (yield* conversation.host.reachesSubagents)) return
    const { runs } = yield* raise(received, claudeEvents(zotEvent, conversation.payloadInfo(sessionInfo)))
    const notifier = yield* Notifier
    for (const run of runs)
      if (objectOr(run.output.specific.decision).behavior !== undefined)
        yield* notifier.warnOnce(
          `${describeRun(run)} answered zot's own permission prompt, which only you can do. To block a call, use PreToolUse.`,
        )
  })
