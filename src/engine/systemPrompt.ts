import * as Effect from "effect/Effect"
import type { HookEvent } from "../domain/event/hookEvent.js"
import type { HookSet } from "../domain/hook/hookSet.js"
import { ExitedWithError, UnreadableOutput } from "../domain/result/failure.js"
import type { JsonObject } from "../shared/json.js"
import { DEADLINE_MS, LIMITS } from "../shared/limits.js"
import { passesCondition, startAsync } from "./observe.js"
import { type ReportedRun, record, reportFailure } from "./run/report.js"
import { type HookRun, runHook } from "./run/runHook.js"
import { eventSpan } from "./run/spans.js"
import type { Session } from "./session/Sessions.js"

export const fitsSystemPrompt = (prompt: string): boolean =>
  Buffer.byteLength(JSON.stringify(prompt)) <= LIMITS.systemPromptBytes

/** The replacement, a failure, or `undefined` for a hook that keeps the prompt. */
const readReplacement = ({ output, status }: HookRun) => {
  const { decision, system_prompt: prompt } = output.json
  const slip = (text: string) => new UnreadableOutput({ slip: text })
  if (output.failure !== undefined) return output.failure
  if (status !== "exit 0") return new ExitedWithError({ code: Number(status.slice("exit ".length)) })
  if (output.text !== undefined) return slip("text where one JSON object was expected")
  if (decision === "replace") {
    if (typeof prompt !== "string") return slip("a replacement whose system_prompt is not a string")
    return fitsSystemPrompt(prompt) ? prompt : slip("a system_prompt over zot's limit of 1 MiB")
  }
  if (output.decision !== undefined) return slip("a block, but this event can only replace the prompt")
  return decision == null && prompt != null ? slip('a system_prompt without decision: "replace"') : undefined
}

export interface PromptRequest {
  readonly prompt: string
  readonly fields: JsonObject
  readonly cwd: string | undefined
  readonly session: Session
  readonly hooks: HookSet
  readonly arrivedAt: number
}

/** Runs the BeforeAgentStart hooks in turn. Any failure keeps the prompt as it then stands. */
export const replaceSystemPrompt = ({ prompt, fields, cwd, session, hooks, arrivedAt }: PromptRequest) =>
  Effect.gen(function* () {
    const deadline = arrivedAt + DEADLINE_MS
    const runs: Array<ReportedRun> = []
    let replaced: string | undefined
    for (const matched of hooks.select({ name: "BeforeAgentStart" })) {
      const event: HookEvent = {
        name: "BeforeAgentStart",
        cwd: cwd || session.cwd,
        sessionId: session.id,
        fields: { ...fields, system_prompt: replaced ?? prompt },
      }
      if (!(yield* passesCondition(matched.hook, event))) continue
      if (matched.hook.async) {
        yield* startAsync({ ...matched, event, session })
        continue
      }
      const run = yield* runHook({ ...matched, event, session, deadline })
      const said = readReplacement(run)
      if (typeof said === "string") replaced = said
      const failure = typeof said === "object" ? said : undefined
      const outcome = failure ? "failure" : said === undefined ? "pass" : "rewrite"
      const reported: ReportedRun = { ...run, output: { ...run.output, failure }, outcome }
      runs.push(reported)
      yield* record(reported, outcome)
      const withinMs = deadline - (yield* Effect.clockWith((clock) => clock.currentTimeMillis))
      yield* reportFailure(reported, "The system prompt stays as it was.", withinMs)
    }
    return { replaced, runs }
  }).pipe(eventSpan({ name: "BeforeAgentStart" }))
