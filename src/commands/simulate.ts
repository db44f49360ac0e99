import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { claudeEvents } from "../claude/events.js"
import { blockReason, stopReason, textForModel } from "../claude/feedback.js"
import { makeTranscript } from "../claude/transcript.js"
import { Options } from "../config/Options.js"
import type { EventName } from "../domain/event/eventName.js"
import { EVENTS, eventOf } from "../domain/event/events.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { HookSet } from "../domain/hook/hookSet.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { guard } from "../engine/guard.js"
import { type AsyncRunListener, runEventHooks } from "../engine/observe.js"
import type { ReportedRun } from "../engine/run/report.js"
import { Sessions } from "../engine/session/Sessions.js"
import { replaceSystemPrompt } from "../engine/systemPrompt.js"
import type { JsonObject } from "../shared/json.js"
import { Project } from "../shared/Project.js"
import { SAMPLE_SESSION, sampleCall, sampleZotEvent } from "./samples.js"

export interface Simulation {
  readonly events: ReadonlyArray<Pick<HookEvent, "name" | "mode" | "call" | "subjects">>
  readonly runs: ReadonlyArray<ReportedRun>
  /** The reason, when the event was blocked. */
  readonly blocked?: string
  readonly modifiedArgs?: JsonObject
  readonly systemPrompt?: string
  /** What the model would be told, in mode `claude`. */
  readonly context?: string
}

export interface Scenario {
  readonly event: EventName
  readonly call: ToolCall | undefined
  readonly fields: JsonObject
  readonly hooks: HookSet
  readonly onAsyncRun: AsyncRunListener
}

const LAST_MESSAGE = "The work is done."

/** A short conversation in a temporary file, for the hooks that read the transcript. */
const sampleTranscript = (cwd: string) =>
  Effect.gen(function* () {
    const path = Path.join(
      yield* (yield* FileSystem).makeTempDirectoryScoped({ prefix: "zot-hooks-run-" }),
      "run.jsonl",
    )
    const transcript = makeTranscript({
      path,
      sessionId: SAMPLE_SESSION,
      cwd,
      model: () => "gpt-4o",
      onFault: () => {},
    })
    transcript.prompt("Explain this project.", false)
    transcript.message(LAST_MESSAGE)
    transcript.endMessage("end_turn")
    return path
  }).pipe(Effect.orElseSucceed(() => ""))

const claudeRuns = (runs: ReadonlyArray<ReportedRun>) => runs.filter(({ hook }) => hook.mode === "claude")

/** Raises one made-up event through the engine that zot's events go through. */
export const simulate = ({ event: name, call, fields, hooks, onAsyncRun }: Scenario) =>
  Effect.gen(function* () {
    const [cwd, { mode }] = yield* Effect.all([Project, Options])
    const session = yield* (yield* Sessions).replace(SAMPLE_SESSION, cwd)
    const transcript_path = mode === "claude" ? yield* sampleTranscript(cwd) : ""
    const common = { session_id: SAMPLE_SESSION, transcript_path, model: "gpt-4o" }
    const arrivedAt = yield* Clock.currentTimeMillis

    if (name === "PreToolUse" && call !== undefined) {
      const { verdict, modifiedArgs, runs } = yield* guard({
        call,
        session,
        hooks,
        arrivedAt,
        onAsyncRun,
        modeFields: { claude: common },
      })
      const outcome = verdict.kind === "pass" ? { modifiedArgs } : { blocked: verdict.reason }
      return {
        events: [{ name, call }],
        runs,
        ...outcome,
        context: yield* textForModel(claudeRuns(runs)),
      } as Simulation
    }
    if (name === "BeforeAgentStart") {
      const all = { ...EVENTS[name].sample, ...fields }
      const { replaced, runs } = yield* replaceSystemPrompt({
        prompt: String(all.system_prompt),
        fields: all,
        cwd,
        session,
        hooks,
        arrivedAt,
      })
      return { events: [{ name }], runs, systemPrompt: replaced } as Simulation
    }

    const sessionInfo = { sessionId: SAMPLE_SESSION, cwd, args: call?.args }
    const isNotification = name === "Notification"
    const zotEvent = yield* sampleZotEvent(name, call, fields, isNotification && call ? { event: "tool_call" } : {})
    const waiting = { event: "tool_confirmation_requested" }
    const theirs = isNotification
      ? yield* sampleZotEvent(name, call ?? sampleCall("bash", undefined, cwd), {}, waiting)
      : zotEvent
    const events = [
      eventOf(zotEvent, sessionInfo),
      ...claudeEvents(theirs, { ...sessionInfo, common, lastMessage: LAST_MESSAGE }),
    ]
      .filter((event) => event.name === name)
      .map((event) => {
        const subject = fields.source ?? fields.trigger ?? fields.notification_type
        const subjects = event.mode === "claude" && typeof subject === "string" ? [subject] : event.subjects
        return { ...event, subjects, fields: { ...event.fields, ...fields } }
      })
    const runs = (yield* Effect.forEach(events, (event) => runEventHooks(event, session, hooks, onAsyncRun))).flat()
    const heard = claudeRuns(runs).filter(({ event }) => event.canBlock)
    const blocked =
      heard.map(blockReason).find(Boolean) ?? (name === "UserPromptSubmit" ? stopReason(heard) : undefined)
    const speaking = name === "SessionStart" ? claudeRuns(runs) : blocked && name === "UserPromptSubmit" ? [] : heard
    return { events, runs, blocked, context: yield* textForModel(speaking) } as Simulation
  })
