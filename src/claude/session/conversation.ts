import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import * as Runtime from "effect/Runtime"
import type { Engine } from "../../app.js"
import type { SessionInfo } from "../../domain/event/events.js"
import { Notifier } from "../../engine/Notifier.js"
import { SessionModel } from "../../handlers/prompt/SessionModel.js"
import type { Pending } from "../../requests/logEntry.js"
import { hides } from "../../requests/memory.js"
import { sessionFiles } from "../../requests/sessionFiles.js"
import type { SessionStore } from "../../requests/sessionStore.js"
import { makeTransformer } from "../../requests/transform.js"
import type { PayloadInfo } from "../../session/claudeEvents.js"
import { makeEnvFiles } from "../../session/envFiles.js"
import type { Session } from "../../session/Sessions.js"
import { makeTranscript } from "../../session/transcript.js"
import { Machine } from "../../shared/Machine.js"
import { makeWaitGroup } from "../../shared/waitGroup.js"
import { FIRST_RUN, type RunInput, stepRun } from "./agentRun.js"
import { agentFields, agentIdOf } from "./subagents.js"

/** What this zot can do. */
export interface HostInfo {
  readonly transforms: boolean
  readonly prepends: boolean
  /** Whether its sub-agents load this extension too. */
  readonly reachesSubagents: Effect.Effect<boolean, never, Engine>
}

/** What the parts of mode `claude` share for one session. */
export const openConversation = (session: Session, host: HostInfo, store: SessionStore) =>
  Effect.gen(function* () {
    const [{ stateDir, env }, notifier, models] = yield* Effect.all([Machine, Notifier, SessionModel])
    const runFork = Runtime.runFork(yield* Effect.runtime<Engine>())
    // Hooks expect an id in the payload, and an older zot gives none.
    const id = session.id ?? randomUUID()
    const path = sessionFiles(stateDir, id).transcript
    const log = store.open(session.id)
    const agentId = agentIdOf(env)
    const model = () => models.current().model ?? ""
    const common = () => ({ session_id: id, transcript_path: path, model: model(), ...agentFields(agentId) })
    let run = FIRST_RUN
    let order = 0

    /** Takes a place in the order of events now. `fill` records the change, once its hooks have ended. */
    const reserve = () => {
      order = Math.max(order + 1, Date.now() * 1000)
      const place = { key: randomUUID().slice(0, 13), order, since: log.memory.summary().head }
      const fill = (change: Omit<Pending, keyof typeof place>) => {
        if (host.transforms || hides(change)) log.record({ is: "pending", pending: { ...place, ...change } })
      }
      return { key: place.key, fill }
    }

    const tellRun = (input: RunInput) => {
      run = stepRun(run, input)
    }

    /** Tells the user once what this zot cannot do. */
    const warnUnsupported = (what: string) =>
      notifier.warnOnce(`This zot cannot change model requests, so ${what}. A newer zot can.`)

    return {
      session,
      sessionId: session.id,
      /** Set in a sub-agent's process. */
      agentId,
      host,
      log,
      transformer: makeTransformer(log),
      envFiles: yield* makeEnvFiles(session),
      transcript: makeTranscript({
        path,
        sessionId: id,
        cwd: session.cwd,
        model,
        onFault: (why) => void runFork(notifier.warnOnce(`The transcript for hooks cannot be written: ${why}`)),
      }),
      common,
      payloadInfo: (sessionInfo: SessionInfo, more: Partial<PayloadInfo> = {}): PayloadInfo => ({
        ...sessionInfo,
        common: common(),
        agentId,
        ...more,
      }),

      /** Held by every hook that the next model request waits for. */
      beforeRequest: makeWaitGroup(),
      /** Held by the hooks that the next tool call waits for. */
      beforeTool: makeWaitGroup(),
      run: () => run,
      tellRun,
      /** Ends a run at its next turn. zot's terminal drops the reason of a blocked turn, so it is a note too. */
      halt: (number: number, reason: string | undefined) =>
        Effect.suspend(() => {
          if (reason === undefined) return Effect.void
          tellRun({ on: "halt", run: number, reason })
          return notifier.notify("warn", `A hook ends the run: ${reason}`)
        }),

      reserve,
      /** Gives the model text that belongs to no message in particular. */
      addToNextRequest: (after: string | undefined) =>
        Effect.suspend(() => {
          if (after === undefined) return Effect.void
          if (!host.transforms) return warnUnsupported("context from hooks does not reach the model")
          return Effect.sync(() => reserve().fill({ kind: "last", after }))
        }),
      warnUnsupported,
    }
  })

export type Conversation = Effect.Effect.Success<ReturnType<typeof openConversation>>
