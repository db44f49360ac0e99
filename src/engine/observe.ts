import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { LoadedHook } from "../domain/hook/hook.js"
import type { HookSet } from "../domain/hook/hookSet.js"
import { MODES } from "../domain/hook/modes.js"
import { conditionHolds } from "../domain/match/condition.js"
import { Machine } from "../shared/Machine.js"
import { Project } from "../shared/Project.js"
import { Notifier } from "./Notifier.js"
import {
  describeRun,
  type ReportedRun,
  record,
  reportBrokenScript,
  reportFailure,
  showSystemMessage,
} from "./run/report.js"
import { type HookRun, type RunRequest, runHook } from "./run/runHook.js"
import { eventSpan } from "./run/spans.js"
import type { Session } from "./session/Sessions.js"
import { Tasks } from "./Tasks.js"

/** Gets the run of an `async` hook, whenever it ends. */
export type AsyncRunListener = (run: HookRun) => Effect.Effect<void>

export const passesCondition = (hook: LoadedHook, { call, cwd }: Pick<HookEvent, "call" | "cwd">) =>
  Effect.zipWith(Project, Machine, (project, { home }) => conditionHolds(hook.condition, call, { project, home, cwd }))

/** Reports a run that gives no verdict on a tool call. */
const reportRun = (run: HookRun) =>
  Effect.gen(function* () {
    const { hook, event, output } = run
    const { readsOutput } = MODES[hook.mode]
    const isGuard = event.name === "PreToolUse"
    const failed =
      output.failure !== undefined && (readsOutput || isGuard || output.failure._tag !== "UnreadableOutput")
    const blocks = output.decision === "deny" && event.canBlock === true && !hook.async
    const outcome = blocks ? "block" : failed ? "failure" : output.decision ? "ignored" : "pass"
    yield* record(run, outcome)
    if (failed) yield* reportFailure(run, isGuard ? "The call went ahead." : "")
    if (readsOutput || isGuard) yield* showSystemMessage(run)
    yield* reportBrokenScript(run, "")
    if (outcome === "ignored") {
      const why = hook.async ? "an async hook cannot block" : `${event.name} cannot block in mode ${hook.mode}`
      const headline = `${describeRun(run)} objected, but ${why}.`
      const notifier = yield* Notifier
      if (notifier.isNew(headline)) yield* notifier.notify("warn", `${headline}\n${output.reason ?? ""}`)
    }
    const reported: ReportedRun = { ...run, outcome }
    return reported
  })

/** Starts an `async` hook. It has its own timeout and no deadline. */
export const startAsync = (request: RunRequest, onAsyncRun?: AsyncRunListener) =>
  Effect.flatMap(Tasks, (tasks) =>
    tasks.spawn(
      runHook({ ...request, deadline: undefined }).pipe(
        Effect.flatMap(reportRun),
        Effect.tap((run) => onAsyncRun?.(run)),
      ),
    ),
  )

/** Runs the hooks of an event that has no deadline, in the manner of its mode. The runs come in discovery order. */
export const runEventHooks = (event: HookEvent, session: Session, hooks: HookSet, onAsyncRun?: AsyncRunListener) =>
  Effect.forEach(
    hooks.select(event),
    (matched) =>
      Effect.gen(function* () {
        const request = { ...matched, event, session }
        if (!(yield* passesCondition(matched.hook, event))) return []
        if (!matched.hook.async) return [yield* reportRun(yield* runHook(request))]
        return yield* Effect.as(startAsync(request, onAsyncRun), [])
      }),
    { concurrency: MODES[event.mode ?? "zot"].together ? "unbounded" : 1 },
  ).pipe(
    Effect.map((runs) => runs.flat()),
    eventSpan(event),
  )
