import * as Effect from "effect/Effect"
import { ActivePolicy } from "../../engine/ActivePolicy.js"
import { fitsSystemPrompt } from "../../engine/events/beforeAgentStart.js"
import { Tasks } from "../../engine/Tasks.js"
import { holdsContext } from "../../requests/anchors.js"
import { joined } from "../../requests/memory.js"
import { claudeEvents, cwdChanged, type StartSource } from "../../session/claudeEvents.js"
import type { ReceivedEvent } from "../../session/driver.js"
import { DEADLINE_MS } from "../../shared/limits.js"
import type { Conversation } from "../session/conversation.js"
import type { Raise } from "../session/raise.js"

const NO_START_CONTEXT = "SessionStart context does not reach the model"

/** SessionStart, or SubagentStart in its place, and CwdChanged. */
export const makeStarting = (conversation: Conversation, raise: Raise) =>
  Effect.map(Effect.all([Tasks, ActivePolicy]), ([tasks, active]) => {
    const { session, host, log, transformer } = conversation
    const payloadInfo = (source?: StartSource) =>
      conversation.payloadInfo({ sessionId: session.id, cwd: session.cwd }, { source })
    let frontDelivered = host.transforms

    const deliver = (text: string, source: StartSource) => {
      const { served, ...old } = log.memory.summary()
      const { front, opening } = source === "clear" ? { front: [], opening: [] } : old
      // A reload repeats session_start.
      if ([...front, ...opening].some((earlier) => holdsContext(earlier, text))) return Effect.void
      // An older zot has no system prompt to carry it either, and its turn may have begun before it told us of the session.
      if (!host.transforms && !session.id) return conversation.warnUnsupported(NO_START_CONTEXT)
      const goesInFront = !host.transforms || (host.prepends && (!served || source === "clear"))
      log.record({ is: "front", texts: goesInFront ? [...front, text] : front })
      log.record({ is: "opening", texts: goesInFront ? opening : [...opening, text] })
      return Effect.sync(transformer.reset)
    }

    const start = (received: Pick<ReceivedEvent, "policy">, source: StartSource, directory?: string) => {
      const events = claudeEvents({ event: "session_start", cwd: directory }, payloadInfo(source))
      return Effect.flatMap(raise(received, events), ({ context }) =>
        context ? deliver(context, source) : Effect.void,
      )
    }
    const holding = <R>(work: Effect.Effect<unknown, never, R>) =>
      tasks.spawn(work, conversation.beforeRequest, session.starting)

    return {
      onSessionStart: (received: ReceivedEvent, previousCwd: string | undefined) =>
        Effect.gen(function* () {
          // So that the session counts as seen, should it be resumed.
          if (!log.seenBefore) log.record({ is: "noted" })
          const started = start(received, log.seenBefore ? "resume" : "startup", received.zotEvent.cwd)
          const hasMoved = previousCwd !== undefined && previousCwd !== session.cwd
          const moved = hasMoved ? raise(received, [cwdChanged(payloadInfo(), previousCwd)]) : Effect.void
          yield* holding(Effect.zipRight(started, moved))
        }),
      /** A sub-agent starts only once. */
      again: (source: "compact" | "clear") =>
        conversation.agentId ? Effect.void : holding(start({ policy: active.current() }, source, session.cwd)),
      /** Without transforms, the system prompt is the nearest way in for the context. */
      systemPrompt: (prompt: string, arrivedAt: number) =>
        Effect.gen(function* () {
          if (host.transforms) return prompt
          yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS)
          const extended = joined(prompt, ...log.memory.summary().front) ?? ""
          frontDelivered = extended !== prompt && fitsSystemPrompt(extended)
          if (frontDelivered)
            yield* conversation.warnUnsupported("SessionStart context goes into the system prompt instead")
          return frontDelivered ? extended : prompt
        }),
      warnIfUndelivered: Effect.gen(function* () {
        if (!frontDelivered && log.memory.summary().front.length > 0)
          yield* conversation.warnUnsupported(NO_START_CONTEXT)
        if (!host.transforms && log.seenBefore && log.memory.hidesSomething())
          yield* conversation.warnUnsupported("what hooks kept from the model in this session now reaches it")
      }),
    }
  })
