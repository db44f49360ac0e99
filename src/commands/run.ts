import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Snapshot } from "../config/HookLoader.js"
import { EVENTS } from "../domain/event/events.js"
import type { LoadedHook } from "../domain/hook/hook.js"
import { matchHook } from "../domain/hook/hookSet.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import { passesCondition } from "../engine/observe.js"
import type { HookRun } from "../engine/run/runHook.js"
import { Tasks } from "../engine/Tasks.js"
import { parseJson } from "../shared/json.js"
import { Project } from "../shared/Project.js"
import { describeHook } from "./list.js"
import { type Line, line, pathShortener, readEventName, type Tone, WrongUse } from "./output.js"
import { readInput, sampleCall } from "./samples.js"
import { type Simulation, simulate } from "./simulate.js"

export interface RunRequest {
  readonly event: string
  readonly tool: string | undefined
  readonly input: string | undefined
  readonly showPayload: boolean
}

const ASYNC_WAIT_MS = 10_000
const TONES: Readonly<Record<string, Tone>> = { block: "error", ask: "warning", failure: "warning", ignored: "warning" }

const whySkipped = (hook: LoadedHook, { events, blocked, modifiedArgs }: Simulation, snapshot: Snapshot) =>
  Effect.gen(function* () {
    if (snapshot.unapproved.includes(hook)) return "it is not approved; see `trust`"
    const event = events.find(({ mode }) => mode === undefined || mode === hook.mode)
    if (event === undefined) return `this event does not reach it in mode ${hook.mode}`
    if (matchHook(hook, event) === undefined)
      return `its matcher "${hook.matcher}" does not match "${event.call?.name ?? event.subjects?.[0]}"`
    if (!snapshot.hooks.select(event).some((candidate) => candidate.hook === hook))
      return "it is a duplicate of another hook"
    const call = event.call && {
      ...event.call,
      args: modifiedArgs ?? canonicalArguments(event.call.name, event.call.args).args,
    }
    const holds = yield* passesCondition(hook, { call, cwd: yield* Project })
    if (holds && blocked !== undefined) return "an earlier hook blocked the call"
    return holds && hook.async ? "it is async and was not waited for" : `its if rule ${hook.condition} does not match`
  })

const indented = (label: string, text: string | null | undefined): ReadonlyArray<Line> =>
  text ? `${label}: ${text}`.split("\n").map((part) => line(`  ${part}`)) : []

/** Runs the hooks of a made-up event, without zot and without the tool. */
export const run = (snapshot: Snapshot, request: RunRequest) =>
  Effect.gen(function* () {
    const [project, tasks, shorten] = yield* Effect.all([Project, Tasks, pathShortener])
    const event = yield* readEventName(request.event)
    const input = yield* readInput(request.input)
    if (request.tool !== undefined && !EVENTS[event].hasTool)
      return yield* new WrongUse({ message: `${event} has no tool, so --tool does not apply.` })
    const hasCall = EVENTS[event].hasTool && (event !== "Notification" || request.tool !== undefined)
    const call = hasCall ? sampleCall(request.tool ?? "bash", input, project) : undefined

    const late: Array<HookRun & { readonly outcome: string }> = []
    const onAsyncRun = (run: HookRun) =>
      Effect.sync(() => void late.push({ ...run, outcome: run.output.failure ? "failure" : "async" }))
    const result = yield* simulate({
      event,
      call,
      fields: call ? {} : (input ?? {}),
      hooks: snapshot.hooks,
      onAsyncRun,
    })
    yield* tasks.running.waitUntil((yield* Clock.currentTimeMillis) + ASYNC_WAIT_MS)

    const runs = [...result.runs, ...late]
    const idle = [...snapshot.hooks.all, ...snapshot.unapproved].filter(
      (hook) => hook.event === event && !runs.some((run) => run.hook === hook),
    )
    const data = {
      event,
      tool: call?.name ?? null,
      result: result.blocked === undefined ? "allow" : "block",
      reason: result.blocked ?? null,
      modifiedArgs: result.modifiedArgs ?? null,
      systemPrompt: result.systemPrompt ?? null,
      context: result.context ?? null,
      hooks: runs.map(({ hook, status, durationMs, outcome, output, payload }) => ({
        ...describeHook(hook),
        status,
        durationMs,
        verdict: outcome,
        failure: output.failure?.message ?? null,
        stderr: output.stderr,
        payload: request.showPayload ? parseJson(payload) : undefined,
      })),
      skipped: yield* Effect.forEach(idle, (hook) =>
        Effect.map(whySkipped(hook, result, snapshot), (why) => ({ ...describeHook(hook), why })),
      ),
    }

    const title = (hook: ReturnType<typeof describeHook>) =>
      `${hook.command}  (${shorten(hook.source)}:${hook.line}, mode ${hook.mode})`
    const lines = [
      ...data.hooks.flatMap((hook) => [
        line(`${hook.verdict.padEnd(7)}  ${title(hook)}`, TONES[hook.verdict]),
        line(`  ${hook.status}, ${hook.durationMs} ms${hook.failure ? `: it ${hook.failure}` : ""}`, "dim"),
        ...indented("payload", JSON.stringify(hook.payload)),
        ...indented("stderr", hook.stderr === data.reason ? "" : hook.stderr),
      ]),
      ...data.skipped.flatMap((hook) => [line(`skipped  ${title(hook)}`, "dim"), line(`  ${hook.why}`, "dim")]),
      ...(runs.length + idle.length === 0 ? [line(`No ${event} hook is loaded.`)] : []),
      data.reason === null ? line("Result: allowed", "good") : line("Result: blocked", "error"),
      ...indented("reason", data.reason),
      ...indented("arguments", data.modifiedArgs && JSON.stringify(data.modifiedArgs)),
      ...indented("system prompt", data.systemPrompt === "" ? "(removed)" : data.systemPrompt),
      ...indented("for the model", data.context),
    ]
    return { data, lines }
  }).pipe(Effect.scoped)
