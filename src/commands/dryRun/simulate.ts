import * as Path from "node:path"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Options } from "../../config/Options.js"
import type { EventName } from "../../domain/event/eventName.js"
import { EVENTS, eventOf } from "../../domain/event/events.js"
import type { EventOutcome, HookRun } from "../../domain/result/outcome.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import { Dispatcher, dispatchAll } from "../../engine/Dispatcher.js"
import type { EventRequest } from "../../engine/run/request.js"
import { Tasks } from "../../engine/Tasks.js"
import { claudeEvents } from "../../session/claudeEvents.js"
import { makeEnvFiles } from "../../session/envFiles.js"
import { Sessions } from "../../session/Sessions.js"
import { makeTranscript } from "../../session/transcript.js"
import type { JsonObject } from "../../shared/json.js"
import { StartDirectory } from "../../shared/Project.js"
import { SAMPLE_SESSION, sampleCall, sampleEvents, sampleZotEvent } from "./samples.js"

export interface Scenario extends Pick<EventRequest, "policy"> {
  readonly event: EventName
  readonly call: ToolCall | undefined
  readonly fields: JsonObject
  /** False goes on in the session of the event before. */
  readonly newSession?: boolean
}

export interface Simulation extends Omit<EventOutcome, "runs"> {
  readonly result: "allow" | "block" | "ask"
  readonly reason: string | undefined
  readonly rules: NonNullable<EventOutcome["rules"]>
  /** Async hooks too, whose verdict is `async` or `failure`. */
  readonly runs: ReadonlyArray<HookRun & { readonly verdict: string }>
}

const ASYNC_WAIT_MS = 10_000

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

const raise = (
  { event: name, call, fields, policy, newSession = true }: Scenario,
  onAsyncRun: EventRequest["onAsyncRun"],
) =>
  Effect.gen(function* () {
    const [cwd, { mode }, sessions] = yield* Effect.all([StartDirectory, Options, Sessions])
    const session =
      newSession || sessions.current().id === undefined
        ? yield* sessions.replace(SAMPLE_SESSION, cwd)
        : sessions.current()
    const transcript_path = mode === "claude" ? yield* sampleTranscript(cwd) : ""
    const common = { session_id: SAMPLE_SESSION, transcript_path, model: "gpt-4o" }
    const arrivedAt = yield* Clock.currentTimeMillis

    const [dispatcher, request] = [yield* Dispatcher, { policy, onAsyncRun, session, dryRun: true }]
    if (name === "PreToolUse" && call !== undefined)
      return yield* dispatcher.toolCall({ ...request, call, arrivedAt, modeFields: { claude: common } })
    if (name === "BeforeAgentStart") {
      const event = { name, cwd, sessionId: session.id, fields: { ...EVENTS[name].sample, ...fields } }
      return yield* dispatcher.dispatch({ ...request, event, arrivedAt })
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
      ...sampleEvents(name, { ...sessionInfo, common }),
    ]
      .filter((event) => event.name === name)
      .map((event) => {
        const subject = fields.source ?? fields.trigger ?? fields.notification_type
        const subjects = event.mode === "claude" && typeof subject === "string" ? [subject] : event.subjects
        return { ...event, subjects, fields: { ...event.fields, ...fields } }
      })
    return yield* dispatchAll(events, { ...request, session: (yield* makeEnvFiles(session)).session() })
  })

/** Raises one made-up event through the engine that zot's events go through, and waits for its async hooks. */
export const simulate = (scenario: Scenario) =>
  Effect.gen(function* () {
    const late: Array<Simulation["runs"][number]> = []
    const outcome: EventOutcome = yield* raise(scenario, (run) =>
      Effect.sync(() => void late.push({ ...run, verdict: run.output.failure ? "failure" : "async" })),
    )
    yield* (yield* Tasks).running.waitUntil((yield* Clock.currentTimeMillis) + ASYNC_WAIT_MS)
    const reason = outcome.ask ?? outcome.blocked ?? outcome.continueWith
    const simulation: Simulation = {
      ...outcome,
      result: outcome.ask !== undefined ? "ask" : reason === undefined ? "allow" : "block",
      reason,
      rules: outcome.rules ?? [],
      runs: [...outcome.runs, ...late],
      skipped: outcome.skipped.filter(({ hook }) => !late.some((run) => run.hook.id === hook.id)),
    }
    return simulation
  }).pipe(Effect.scoped)
