import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { Hook } from "../domain/hook/hook.js"
import type { HookSet } from "../domain/hook/hookSet.js"
import { MODES } from "../domain/hook/modes.js"
import { conditionHolds } from "../domain/match/condition.js"
import { Machine } from "../shared/Machine.js"
import { Project } from "../shared/Project.js"
import { Notes } from "./Notifier.js"
import { type Judged, record, reportAccident, reportFailure, showSystemMessage, subjectOf } from "./run/report.js"
import { type Invocation, invoke, type Run } from "./run/runHook.js"
import { eventSpan } from "./run/spans.js"
import type { Session } from "./session/Sessions.js"
import { Tasks } from "./Tasks.js"

/** Gets the run of an `async` hook, whenever it ends. */
export type LateListener = (run: Run) => Effect.Effect<void>

export const passesCondition = (hook: Hook, { call, cwd }: Pick<HookEvent, "call" | "cwd">) =>
  Effect.zipWith(Project, Machine, (project, { home }) => conditionHolds(hook.condition, call, { project, home, cwd }))

/** Reports a run that gives no verdict on a tool call. */
const judge = (run: Run) =>
  Effect.gen(function* () {
    const { hook, event, reply } = run
    const { readsOutput } = MODES[hook.mode]
    const isGuard = event.name === "PreToolUse"
    const failed = reply.failure !== undefined && (readsOutput || isGuard || reply.failure._tag !== "UnreadableOutput")
    const blocks = reply.decision === "deny" && event.canBlock === true && !hook.async
    const outcome = blocks ? "block" : failed ? "failure" : reply.decision ? "ignored" : "pass"
    yield* record(run, outcome)
    if (failed) yield* reportFailure(run, isGuard ? "The call went ahead." : "")
    if (readsOutput || isGuard) yield* showSystemMessage(run)
    yield* reportAccident(run, "")
    if (outcome === "ignored") {
      const why = hook.async ? "an async hook cannot block" : `${event.name} cannot block in mode ${hook.mode}`
      const headline = `${subjectOf(run)} objected, but ${why}.`
      const notes = yield* Notes
      if (notes.isNew(headline)) yield* notes.say("warn", `${headline}\n${reply.reason ?? ""}`)
    }
    const judged: Judged = { ...run, outcome }
    return judged
  })

/** Starts an `async` hook. It has its own timeout and no deadline. */
export const startAsync = (invocation: Invocation, onLate?: LateListener) =>
  Effect.flatMap(Tasks, (tasks) =>
    tasks.spawn(
      invoke({ ...invocation, deadline: undefined }).pipe(
        Effect.flatMap(judge),
        Effect.tap((run) => onLate?.(run)),
      ),
    ),
  )

/** Runs the hooks of an event that has no deadline, in the manner of its mode. The runs come in discovery order. */
export const observe = (event: HookEvent, session: Session, hooks: HookSet, onLate?: LateListener) =>
  Effect.forEach(
    hooks.select(event),
    (candidate) =>
      Effect.gen(function* () {
        const invocation = { ...candidate, event, session }
        if (!(yield* passesCondition(candidate.hook, event))) return []
        if (!candidate.hook.async) return [yield* judge(yield* invoke(invocation))]
        return yield* Effect.as(startAsync(invocation, onLate), [])
      }),
    { concurrency: MODES[event.mode ?? "zot"].together ? "unbounded" : 1 },
  ).pipe(
    Effect.map((runs) => runs.flat()),
    eventSpan(event),
  )
