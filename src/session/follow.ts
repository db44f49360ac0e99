import * as Effect from "effect/Effect"
import { describeChanges } from "../config/changes.js"
import { PolicyLoader } from "../config/PolicyLoader.js"
import type { Policy } from "../config/policy.js"
import { AgentWork } from "../config/trust/records.js"
import type { ZotEvent } from "../domain/event/zotEvent.js"
import type { Source } from "../domain/hook/source.js"
import type { Work } from "../engine/eventRequest.js"
import { describeRun } from "../engine/report.js"
import { type ModelChoice, SessionModel } from "../handlers/prompt/SessionModel.js"
import type { OpenLog } from "../requests/requests.js"
import { objectOr } from "../shared/json.js"
import { DEADLINE_MS } from "../shared/limits.js"
import { compactionSucceeded } from "./claudeMode.js"
import { type Conversation, openConversation } from "./conversation.js"
import { callOf, type Fact, type Known } from "./facts.js"
import { makePrompting } from "./prompting.js"
import type { Session } from "./Sessions.js"
import { makeStarting } from "./starting.js"
import type { Step } from "./state.js"
import { makeStopping, NOT_CONTINUED } from "./stopping.js"
import { makeToolUse } from "./toolUse.js"

const fileAt = ({ files }: Policy, path: string) => files.find(({ source }) => source.path === path)

/** ConfigChange, for each of Claude's files that a reload finds changed. The hooks from before the change run. */
const makeSettingsChanges = ({ raise, notifier }: Conversation) =>
  Effect.map(PolicyLoader, (loader) => {
    /** A prompt reloads twice, when it is sent and at step 1, so a refusal stands until that turn ends. */
    const refused = new Map<string, string>()

    const isBlocked = Effect.fnUntraced(function* (source: Source, last: Policy, next: Policy) {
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
      review: Effect.fnUntraced(function* (last: Policy, next: Policy) {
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

export interface ModelRequest extends ModelChoice {
  readonly purpose: string
  readonly segments: ReadonlyArray<unknown>
  /** When our answer is due, on the clock. */
  readonly dueAt: number
}

const ANSWERED_ZOT = "answered zot's own permission prompt, which only you can do. To block a call, use PreToolUse."
const WENT_WITHOUT = "Some hooks were still running when the model request had to go, so it went without their answers."

/** Follows one session: hands each event and request to the part that acts on it. `from` is the directory before. */
export const follow = Effect.fnUntraced(function* (session: Session, openLog: OpenLog, from: string | undefined) {
  const [models, work] = yield* Effect.all([SessionModel, AgentWork])
  const conversation = yield* openConversation(session, openLog, {
    side_question: (): Work => prompting.onSideQuestion,
    no_request: (): Work => requests.onMissing,
    run_ended: (): Work => stopping.onRunEnded,
    run_failed: ({ phase }): Work =>
      Effect.zipRight(
        work.runEnded,
        observe({ event: "run_failed", error: "error" in phase ? phase.error : undefined }),
      ),
    idle: (): Work => observe({ event: "idle" }),
    not_continued: (): Work => notifier.warnOnce(NOT_CONTINUED),
    async_run: (run): Work => stopping.onAsyncRun(run),
  })
  const { requests, transcript, beforeRequest, tell, tasks, notifier, active } = conversation
  const [starting, prompting] = [makeStarting(conversation), makePrompting(conversation)]
  const tools = yield* makeToolUse(conversation)
  const stopping = yield* makeStopping(conversation)
  const settings = yield* makeSettingsChanges(conversation)

  /** Runs the hooks of a fact on which they have no effect. */
  const observe = (fact: Fact, more?: Partial<Known>): Work => {
    if (!active.mayHave("any", "claude")) return Effect.void
    const work = Effect.tap(conversation.raise(fact, more), ({ runs }) =>
      Effect.forEach(
        runs.filter(({ output }) => objectOr(output.specific.decision).behavior !== undefined),
        (run) => notifier.warnOnce(`${describeRun(run)} ${ANSWERED_ZOT}`),
      ),
    )
    return fact.event === "session_end" ? tasks.spawn(work, tasks.final) : tasks.spawn(work)
  }

  /** Acts on an event that the state has taken in. `sent` is that event with what the wrappers added. */
  const onEvent = Effect.fnUntraced(function* (event: ZotEvent, sent: ZotEvent, { origin, isSide = false }: Step) {
    switch (event.event) {
      case "session_start":
        return yield* starting.onSessionStart(from)
      case "user_prompt_submit":
        return yield* prompting.onPrompt(event, origin)
      case "assistant_message":
        if (isSide) return
        requests.onMessage(event.text ?? "")
        return transcript.message(event.text ?? "")
      case "tool_call":
        return tools.open(callOf(event), isSide)
      case "tool_confirmation_requested":
        return yield* observe(event, { args: tools.argsOf(event.tool_id) })
      case "tool_result":
        return yield* tools.onResult(event, sent as typeof event, isSide)
      case "turn_end":
        if (event.stop === "length" && !isSide) transcript.endMessage("max_tokens")
        return settings.forgetRefusals()
      case "pre_compact":
        requests.beforeCompaction()
        return yield* observe(event)
      case "post_compact":
        if (compactionSucceeded(event)) yield* Effect.zipRight(requests.afterCompaction, starting.again("compact"))
        return yield* observe(event)
      case "session_end":
      case "subagent_start":
      case "subagent_stop":
        return yield* observe(event)
    }
  })

  /** Gives the reason to block the turn. The model is asked again only when a held call has its verdict. */
  const turnStart = Effect.fnUntraced(function* (step: number, arrivedAt: number) {
    const { prompts } = session.state
    session.heldCalls.nextStep()
    yield* tell({ event: "turn_asked" })
    yield* Effect.zipRight(session.envPrefix.onTurn(step), tools.endStep(step > 1))
    yield* session.heldCalls.waitUntil(arrivedAt + DEADLINE_MS)
    const finished = yield* beforeRequest.waitUntil(arrivedAt + DEADLINE_MS)
    // The user pressed Esc and sent another prompt, so zot no longer waits for this answer.
    if (step === 1 && session.state.prompts !== prompts) return undefined
    if (!finished && !requests.transforms) yield* requests.warnUnsupported("the model does not wait for slow hooks")
    yield* starting.warnIfUndelivered
    transcript.keepPrompt()
    return (yield* tell({ event: "turn_answered", step })).state.halt?.reason
  })

  const transform = Effect.fnUntraced(function* ({ purpose, segments, dueAt, ...model }: ModelRequest) {
    const isChat = purpose === "chat"
    if (isChat) {
      models.use(model)
      yield* Effect.zipRight(tell({ event: "request" }), tools.endStep(true))
    }
    yield* session.heldCalls.waitUntil(dueAt)
    const finished = yield* beforeRequest.waitUntil(dueAt)
    if (isChat && requests.log.showsClear(segments)) yield* starting.again("clear")
    if (!finished || !(yield* beforeRequest.waitUntil(dueAt))) yield* notifier.warnOnce(WENT_WITHOUT)
    if (isChat) yield* Effect.forEach(stopping.takeAlarms(), requests.addToNext)
    return yield* requests.transform(purpose, segments, dueAt)
  })

  const systemPrompt = (prompt: string, arrivedAt: number, model: ModelChoice) =>
    Effect.suspend(() => {
      models.use(model)
      requests.onAgentStart()
      return starting.systemPrompt(prompt, arrivedAt)
    })

  return { ...conversation, id: session.id, tools, settings, starting, onEvent, turnStart, systemPrompt, transform }
})

export type Followed = Effect.Effect.Success<ReturnType<typeof follow>>
