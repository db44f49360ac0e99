import * as Effect from "effect/Effect"
import type { Policy } from "../config/policy.js"
import type { Work } from "../engine/eventRequest.js"
import { fitsSystemPrompt } from "../engine/events/deciders.js"
import { holdsContext } from "../requests/anchors.js"
import { joined } from "../requests/memory.js"
import { DEADLINE_MS } from "../shared/limits.js"
import type { Conversation } from "./conversation.js"
import type { StartSource } from "./facts.js"

const NO_START_CONTEXT = "SessionStart context does not reach the model"

/** What follows from a session's start: the context of SessionStart's hooks, or of SubagentStart's in their place. */
export const makeStarting = ({ session, requests, agentId, beforeRequest, raise, tasks, active }: Conversation) => {
  const { log, transforms, prepends, warnUnsupported } = requests
  let frontDelivered = transforms

  const deliver = (text: string, source: StartSource) => {
    const { served, ...old } = log.memory.summary()
    const { front, opening } = source === "clear" ? { front: [], opening: [] } : old
    // A reload repeats session_start.
    if ([...front, ...opening].some((earlier) => holdsContext(earlier, text))) return Effect.void
    // An older zot has no system prompt to carry it either, and its turn may have begun before it told us of the session.
    if (!transforms && !session.id) return warnUnsupported(NO_START_CONTEXT)
    const goesInFront = !transforms || (prepends && (!served || source === "clear"))
    log.record({ is: "front", texts: goesInFront ? [...front, text] : front })
    log.record({ is: "opening", texts: goesInFront ? opening : [...opening, text] })
    return Effect.sync(log.reset)
  }

  const start = (source: StartSource, loading?: Effect.Effect<Policy>) =>
    Effect.flatMap(raise({ event: "session_start" }, { source }, loading), ({ context }) =>
      context ? deliver(context, source) : Effect.void,
    )

  const holding = (work: Work<unknown>) => tasks.spawn(work, beforeRequest, session.starting)

  return {
    /** `from` is the directory of the session before. */
    onSessionStart: (from: string | undefined, loading = active.current()) =>
      holding(
        Effect.gen(function* () {
          // So that the session counts as seen, should it be resumed.
          if (!log.seenBefore && (yield* loading).hooks.has("any", "claude")) log.record({ is: "noted" })
          yield* start(log.seenBefore ? "resume" : "startup", loading)
          if (from !== undefined && from !== session.cwd)
            yield* raise({ event: "directory_changed", from }, {}, loading)
        }),
      ),
    /** For the hooks that were approved after the start. */
    late: (policy: Policy) => holding(start(log.seenBefore ? "resume" : "startup", Effect.succeed(policy))),
    /** A sub-agent starts only once. */
    again: (source: "compact" | "clear") => (agentId ? Effect.void : holding(start(source))),
    /** Without transforms, the system prompt is the nearest way in for the context. */
    systemPrompt: Effect.fnUntraced(function* (prompt: string, arrivedAt: number) {
      if (transforms || !active.mayHave("any", "claude")) return prompt
      yield* session.starting.waitUntil(arrivedAt + DEADLINE_MS)
      const extended = joined(prompt, ...log.memory.summary().front) ?? ""
      frontDelivered = extended !== prompt && fitsSystemPrompt(extended)
      if (frontDelivered) yield* warnUnsupported("SessionStart context goes into the system prompt instead")
      return frontDelivered ? extended : prompt
    }),
    warnIfUndelivered: Effect.gen(function* () {
      if (!frontDelivered && log.memory.summary().front.length > 0) yield* warnUnsupported(NO_START_CONTEXT)
      if (!transforms && log.seenBefore && log.memory.hidesSomething())
        yield* warnUnsupported("what hooks kept from the model in this session now reaches it")
    }),
  }
}
