import * as Effect from "effect/Effect"
import type { HookRun } from "../domain/result/outcome.js"
import { rewakeText } from "../engine/events/deciders.js"
import { asReminder, renderText } from "../engine/modelText.js"
import { Host } from "../engine/Notifier.js"
import { Machine, type Variables } from "../shared/Machine.js"
import type { Conversation } from "./conversation.js"

const DEFAULT_CAP = 8
/** An older zot may deliver the last message after the end of its turn. */
const STRAGGLER_MS = 40

export const NOT_CONTINUED =
  "A hook asked to continue, but zot did not take the prompt. Sub-agents, and print, JSON and RPC modes, cannot be continued."

/** What makes the model go on when it has stopped: the feedback of Stop's hooks, and `asyncRewake` hooks. */
export const makeStopping = Effect.fnUntraced(function* ({
  session,
  transcript,
  raise,
  tell,
  tasks,
  notifier,
  active,
}: Conversation) {
  const [host, { env }] = yield* Effect.all([Host, Machine])
  const alarms: Array<{ readonly text: string; readonly env: Variables }> = []
  const takeAlarms = () => alarms.splice(0).map(({ text }) => text)

  /** Has the model go on with this text, unless hooks have done that too often in a row. */
  const continueWith = (text: string, hookEnv: Variables = {}) =>
    Effect.gen(function* () {
      const stated = hookEnv.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP ?? ""
      const cap = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CAP
      if (session.state.continuations >= cap)
        return yield* notifier.notify(
          "warn",
          `Hooks continued ${cap} times in a row, so this block is overridden: ${text}`,
        )
      if (session.state.phase.is === "ended") return yield* notifier.warnOnce(NOT_CONTINUED)
      yield* tell({ event: "submitted", text, origin: "continuation" })
      yield* host.submit(text)
    })

  /** While the agent works, an alarm goes with its next request, or else when it stops. */
  const wakeIfIdle = Effect.suspend(() => {
    const [[first], { is }] = [alarms, session.state.phase]
    return first && (is === "idle" || is === "stopped")
      ? continueWith(takeAlarms().join("\n\n"), first.env)
      : Effect.void
  })

  const onRunEnded = Effect.suspend(() => {
    const [{ activity }, loading] = [session.state, active.current()]
    const work = Effect.gen(function* () {
      if (session.id === undefined && active.mayHave("any", "claude")) yield* Effect.sleep(STRAGGLER_MS)
      transcript.endMessage()
      const { runs, halt, continueWith: feedback } = yield* raise({ event: "run_ended" }, {}, loading)
      const hasMovedOn = session.state.activity !== activity
      if (!hasMovedOn) yield* tell({ event: "stop_hooks_done" })
      if (halt !== undefined) return yield* notifier.notify("info", halt)
      if (feedback !== undefined)
        yield* hasMovedOn
          ? notifier.notify("info", `The conversation has moved on, so this Stop feedback is dropped: ${feedback}`)
          : continueWith(`Stop hook feedback:\n${feedback}`, runs[0]?.hook.env)
      yield* wakeIfIdle
    })
    return tasks.spawn(work)
  })

  const onAsyncRun = Effect.fnUntraced(function* (run: HookRun) {
    const text = yield* renderText(rewakeText(run), asReminder)
    if (text !== undefined && alarms.push({ text, env: run.hook.env })) yield* wakeIfIdle
  })

  return { onRunEnded, onAsyncRun, takeAlarms }
})
