import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Runtime from "effect/Runtime"
import type { Engine } from "../app.js"
import type { SessionInfo } from "../domain/event/events.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { Notifier } from "../engine/Notifier.js"
import type { Session } from "../engine/session/Sessions.js"
import { remember } from "../engine/session/Sessions.js"
import { Machine } from "../shared/Machine.js"
import { makeWaitGroup } from "../shared/waitGroup.js"
import type { RunInput } from "./agentRun.js"
import { FIRST_RUN, stepRun } from "./agentRun.js"
import type { PayloadInfo } from "./events.js"
import { changesText, EMPTY_MEMORY, type Memory, type Pending } from "./request/memory.js"
import type { MemoryStore } from "./request/memoryStore.js"
import { sessionFiles } from "./sessionFiles.js"
import type { Original } from "./toolResponse.js"
import { makeTranscript } from "./transcript.js"

/** What this zot can do, and the model that it started with. */
export interface HostInfo {
  readonly transforms: boolean
  readonly prepends: boolean
  readonly model: string
}

/** A call between its proposal and its result. */
export interface OpenCall {
  readonly context?: string
  readonly original?: Original
  readonly startedAt?: number
}

const MAX_PENDING = 1000

/** The state of mode `claude` for one session. */
export const openConversation = (session: Session, host: HostInfo, store: MemoryStore) =>
  Effect.gen(function* () {
    const [{ stateDir }, notifier] = yield* Effect.all([Machine, Notifier])
    const runFork = Runtime.runFork(yield* Effect.runtime<Engine>())
    // Hooks expect an id in the payload, and an older zot gives none.
    const id = session.id ?? randomUUID()
    const files = sessionFiles(stateDir, id)

    const stored = store.load(files.memory)
    if (Either.isLeft(stored))
      yield* notifier.warnOnce(
        `${files.memory} is damaged or unreadable: earlier hook context is lost, and blocked prompts may reach the model.`,
      )
    let memory = Either.getOrUndefined(stored) ?? EMPTY_MEMORY
    /** In the order of their events. `undefined` while that event's hooks still run. */
    const slots: Array<{ pending: Pending | undefined }> = []
    let { model } = host
    let run = FIRST_RUN
    const calls = new Map<string, OpenCall>()
    let saved: string | undefined

    const current = (): Memory => {
      const ready = slots.flatMap(({ pending }) => pending ?? [])
      return { ...memory, pending: [...memory.pending, ...ready] }
    }

    const save = Effect.suspend(() => {
      const whole = current()
      const text = JSON.stringify(whole.pending.some(changesText) ? whole : { ...whole, pending: [] })
      if (session.id === undefined || text === saved) return Effect.void
      saved = text
      return store.save(files.memory, text)
    })

    /** Takes a place in the order now. The function that it gives fills it. */
    const reserve = () => {
      const slot: (typeof slots)[number] = { pending: undefined }
      if (host.transforms && slots.push(slot) > MAX_PENDING) slots.shift()
      return (pending: Pending) =>
        Effect.suspend(() => {
          slot.pending = pending
          return changesText(pending) ? save : Effect.void
        })
    }

    const conversation = {
      session,
      sessionId: session.id,
      host,
      seenBefore: Either.isLeft(stored) || stored.right !== undefined,
      transcript: makeTranscript({
        path: files.transcript,
        sessionId: id,
        cwd: session.cwd,
        model: () => model,
        onFault: (why) => void runFork(notifier.warnOnce(`The transcript for hooks cannot be written: ${why}`)),
      }),
      common: () => ({ session_id: id, transcript_path: files.transcript, model }),
      payloadInfo: (sessionInfo: SessionInfo, more: Partial<PayloadInfo> = {}): PayloadInfo => ({
        ...sessionInfo,
        common: conversation.common(),
        ...more,
      }),

      /** Held by every hook that the next model request waits for. */
      beforeRequest: makeWaitGroup(),
      /** Held by the hooks that the next tool call waits for. */
      beforeTool: makeWaitGroup(),
      useModel: (name: string) => {
        model = name
      },
      run: () => run,
      tellRun: (input: RunInput) => {
        run = stepRun(run, input)
      },
      /** An older zot may send a call's interception before its event, so whichever comes first opens it. */
      noteCall: (call: ToolCall, more: OpenCall = {}) => {
        if (!calls.has(call.id ?? "")) conversation.transcript.call(call)
        remember(calls, call.id ?? "", { ...calls.get(call.id ?? ""), ...more })
      },
      /** Closes these calls, or all that are open. */
      takeCalls: (ids: ReadonlyArray<string> = [...calls.keys()]): ReadonlyArray<OpenCall> => {
        const taken = ids.flatMap((id) => calls.get(id) ?? [])
        for (const id of ids) calls.delete(id)
        return taken
      },

      memory: current,
      reserve,
      save,
      update: (change: Partial<Omit<Memory, "pending">>) =>
        Effect.suspend(() => {
          memory = { ...memory, ...change }
          return save
        }),
      /** Takes the memory that a request left. All filled slots went into it. */
      settle: (next: Memory) => {
        memory = next
        slots.splice(0, slots.length, ...slots.filter(({ pending }) => pending === undefined))
      },
      /** Tells the user once what this zot cannot do. */
      warnUnsupported: (what: string) =>
        notifier.warnOnce(`This zot cannot change model requests, so ${what}. A newer zot can.`),
    }
    return conversation
  })

export type Conversation = Effect.Effect.Success<ReturnType<typeof openConversation>>
