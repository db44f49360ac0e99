import { FileSystem } from "@effect/platform/FileSystem"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { engineLayer } from "../../app.js"
import { decideCall } from "../../calls/stages.js"
import { Options, type OptionValues } from "../../config/Options.js"
import type { EventName } from "../../domain/event/eventName.js"
import { EVENTS } from "../../domain/event/events.js"
import type { EventOutcome, HookRun } from "../../domain/result/outcome.js"
import type { ToolCall } from "../../domain/tool/tools.js"
import { dispatch, dispatchAll } from "../../engine/dispatcher.js"
import type { EventRequest } from "../../engine/eventRequest.js"
import { Host } from "../../engine/Notifier.js"
import { RunningTasks, Tasks } from "../../engine/Tasks.js"
import { Disk } from "../../runtime/Disk.js"
import { CLAUDE_MODE } from "../../session/claudeMode.js"
import { eventsOf } from "../../session/facts.js"
import { Sessions } from "../../session/Sessions.js"
import { makeTranscript } from "../../session/transcript.js"
import { ZOT_MODE } from "../../session/zotMode.js"
import type { JsonObject } from "../../shared/json.js"
import { StartDirectory } from "../../shared/Machine.js"
import { makeWaitGroup } from "../../shared/waitGroup.js"
import { type Line, line, type Report } from "../output.js"
import { SAMPLE_SESSION, sampleCall, sampleFacts, sampleZotEvent } from "./samples.js"

/**
 * Runs a command on an engine of its own, so that a made-up event leaves a live session's approvals and variables
 * alone, and starts no turn. What a session would be told becomes the report's warnings.
 */
export const onOwnEngine = Effect.fnUntraced(function* <A, E, R>(
  start: string,
  options: OptionValues,
  command: Effect.Effect<Report<A>, E, R>,
) {
  const notes: Array<Line> = []
  const notify = (_level: string, note: string) =>
    Effect.sync(() => void notes.push(...note.split("\n").map((text) => line(text, "warning"))))
  const report = yield* Effect.provide(command, engineLayer(start)).pipe(
    Effect.provideService(Options, options),
    Effect.provideService(Host, { notify, submit: () => Effect.void }),
    Effect.provideService(RunningTasks, makeWaitGroup()),
  )
  return { ...report, warnings: [...(report.warnings ?? []), ...notes] }
})

export interface Scenario extends Pick<EventRequest, "policy"> {
  readonly event: EventName
  readonly call: ToolCall | undefined
  readonly fields: JsonObject
  /** False goes on in the session of the event before. */
  readonly newSession?: boolean
}

const ASYNC_WAIT_MS = 10_000

const LAST_MESSAGE = "The work is done."

/** A short conversation in a temporary file, for the hooks that read the transcript. */
const sampleTranscript = (cwd: string) =>
  Effect.gen(function* () {
    const path = `${yield* (yield* FileSystem).makeTempDirectoryScoped({ prefix: "zot-hooks-run-" })}/run.jsonl`
    const about = { path, sessionId: SAMPLE_SESSION, cwd, model: () => "gpt-4o" }
    const transcript = makeTranscript({ ...about, isWanted: () => true, onFault: () => {} }, yield* Disk)
    transcript.prompt("Explain this project.", false)
    transcript.message(LAST_MESSAGE)
    transcript.endMessage()
    return path
  }).pipe(Effect.orElseSucceed(() => ""))

const raise = Effect.fnUntraced(function* (
  { event: name, call, fields, policy, newSession }: Scenario,
  onAsyncRun: EventRequest["onAsyncRun"],
) {
  const [cwd, sessions] = yield* Effect.all([StartDirectory, Sessions])
  const goesOn = newSession === false && sessions.current().id !== undefined
  const session = goesOn ? sessions.current() : yield* sessions.replace(SAMPLE_SESSION, cwd)
  const transcript_path = policy.hooks.has("any", "claude") ? yield* sampleTranscript(cwd) : ""
  const common = { session_id: SAMPLE_SESSION, transcript_path, model: "gpt-4o" }
  const arrivedAt = yield* Clock.currentTimeMillis

  const request = { policy, onAsyncRun, session, dryRun: true }
  if (name === "PreToolUse" && call !== undefined)
    return yield* decideCall({ ...request, call, arrivedAt, modeFields: { claude: common } })
  if (name === "BeforeAgentStart") {
    const event = { name, cwd, sessionId: session.id, fields: { ...EVENTS[name].sample, ...fields } }
    return yield* dispatch({ ...request, event, arrivedAt })
  }

  const known = { sessionId: SAMPLE_SESSION, cwd, args: call?.args, common, lastMessage: LAST_MESSAGE }
  const isNotification = name === "Notification"
  const zotEvent = yield* sampleZotEvent(name, call, fields, isNotification && call ? { event: "tool_call" } : {})
  const waiting = { event: "tool_confirmation_requested" }
  const theirs = isNotification
    ? yield* sampleZotEvent(name, call ?? sampleCall("bash", undefined, cwd), {}, waiting)
    : zotEvent
  const events = [
    ...eventsOf(ZOT_MODE, zotEvent, known),
    ...[theirs, ...sampleFacts(cwd, zotEvent)].flatMap((fact) => eventsOf(CLAUDE_MODE, fact, known)),
  ]
    .filter((event) => event.name === name)
    .map((event) => {
      const subject = fields.source ?? fields.trigger ?? fields.notification_type
      const subjects = event.mode === "claude" && typeof subject === "string" ? [subject] : event.subjects
      return { ...event, subjects, fields: { ...event.fields, ...fields } }
    })
  return yield* dispatchAll(events, request)
})

/** Raises one made-up event through the engine that zot's events go through, and waits for its async hooks. */
export const simulate = (scenario: Scenario) =>
  Effect.gen(function* () {
    const late: Array<HookRun & { readonly verdict: string }> = []
    // `call` is as the hooks left it. `rewrite` also has what was added to it afterwards.
    const outcome: EventOutcome & { readonly call?: ToolCall } = yield* raise(scenario, (run) =>
      Effect.sync(() => void late.push({ ...run, verdict: run.output.failure ? "failure" : "async" })),
    )
    yield* (yield* Tasks).running.waitUntil((yield* Clock.currentTimeMillis) + ASYNC_WAIT_MS)
    const reason = outcome.ask ?? outcome.blocked ?? outcome.continueWith
    return {
      ...outcome,
      result: outcome.ask !== undefined ? "ask" : reason === undefined ? "allow" : "block",
      reason,
      rules: outcome.rules ?? [],
      runs: [...outcome.runs, ...late],
      skipped: outcome.skipped.filter(({ hook }) => !late.some((run) => run.hook.id === hook.id)),
    } as const
  }).pipe(Effect.scoped)

export type Simulation = Effect.Effect.Success<ReturnType<typeof simulate>>
