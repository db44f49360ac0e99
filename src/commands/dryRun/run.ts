import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Snapshot } from "../../config/HookLoader.js"
import { EVENTS } from "../../domain/event/events.js"
import type { HookRun, ReportedRun, SkippedHook, SkipReason } from "../../domain/result/outcome.js"
import { Tasks } from "../../engine/Tasks.js"
import { parseJson } from "../../shared/json.js"
import { Project } from "../../shared/Project.js"
import { describeHook } from "../list.js"
import { type Line, line, pathShortener, readEventName, type Tone, WrongUse } from "../output.js"
import { readInput, sampleCall } from "./samples.js"
import { simulate } from "./simulate.js"

export interface RunRequest {
  readonly event: string
  readonly tool: string | undefined
  readonly input: string | undefined
  readonly showPayload: boolean
}

const ASYNC_WAIT_MS = 10_000
const TONES: Readonly<Record<string, Tone>> = { block: "error", ask: "warning", failure: "warning", ignored: "warning" }

export const whySkipped = ({ hook, why }: SkippedHook, subject: string | undefined): string => {
  const sentences: Readonly<Record<SkipReason, string>> = {
    unapproved: "it is not approved; see `trust`",
    mode: `this event does not reach it in mode ${hook.mode}`,
    matcher: `its matcher "${hook.matcher}" does not match ${subject === undefined ? "this event" : `"${subject}"`}`,
    duplicate: "it is a duplicate of another hook",
    if: `its if rule ${hook.condition} does not match`,
    disabled: "you disabled it; see `enable`",
    rule: "the call was blocked before any hook ran",
    waiting: "the call was answered while a slow guard still ran",
    blocked: "an earlier hook blocked the call",
    async: "it is async and was not waited for",
  }
  return sentences[why]
}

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

    const late: Array<Omit<ReportedRun, "verdict"> & { readonly verdict: string }> = []
    const onAsyncRun = (run: HookRun) =>
      Effect.sync(() => void late.push({ ...run, verdict: run.output.failure ? "failure" : "async" }))
    const result = yield* simulate({ event, call, fields: call ? {} : (input ?? {}), snapshot, onAsyncRun })
    yield* tasks.running.waitUntil((yield* Clock.currentTimeMillis) + ASYNC_WAIT_MS)

    const runs = [...result.runs, ...late]
    const idle = result.skipped.filter(({ hook }) => !late.some((run) => run.hook === hook))
    const reason = result.blocked ?? result.continueWith
    const data = {
      event,
      tool: call?.name ?? null,
      result: reason === undefined ? "allow" : "block",
      reason: reason ?? null,
      modifiedArgs: (reason === undefined && result.rewrite) || null,
      systemPrompt: result.systemPrompt ?? null,
      context: result.context ?? null,
      hooks: runs.map(({ hook, status, durationMs, verdict, output, payload }) => ({
        ...describeHook(hook),
        status,
        durationMs,
        verdict,
        failure: output.failure?.message ?? null,
        stderr: output.stderr,
        payload: request.showPayload ? parseJson(payload) : undefined,
      })),
      skipped: idle.map((skipped) => ({ ...describeHook(skipped.hook), why: whySkipped(skipped, call?.name) })),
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
    return { data, lines, status: data.result === "block" ? 2 : 0 }
  }).pipe(Effect.scoped)
