import { ExitedWithError, UnreadableOutput } from "../../domain/result/failure.js"
import { type HookRun, withFailure } from "../../domain/result/outcome.js"
import { LIMITS } from "../../shared/limits.js"
import type { Decider } from "./decider.js"

export const fitsSystemPrompt = (prompt: string): boolean =>
  Buffer.byteLength(JSON.stringify(prompt)) <= LIMITS.systemPromptBytes

/** The replacement, a failure, or `undefined` for a hook that keeps the prompt. */
const readReplacement = ({ output, exit }: HookRun) => {
  const { decision, system_prompt: prompt } = output.json
  const printed = (slip: string) => new UnreadableOutput({ slip })
  if (output.failure !== undefined) return output.failure
  if (exit !== 0) return new ExitedWithError({ code: Number(exit) })
  if (output.text !== undefined) return printed("text where one JSON object was expected")
  if (decision === "replace") {
    if (typeof prompt !== "string") return printed("a replacement whose system_prompt is not a string")
    return fitsSystemPrompt(prompt) ? prompt : printed("a system_prompt over zot's limit of 1 MiB")
  }
  if (output.decision !== undefined) return printed("a block, but this event can only replace the prompt")
  return decision == null && prompt != null ? printed('a system_prompt without decision: "replace"') : undefined
}

const lastPrompt = (runs: ReadonlyArray<HookRun>) =>
  runs.findLast((run) => run.systemPrompt !== undefined)?.systemPrompt

/** Each hook sees the last result. Any failure keeps the prompt as it then stands. */
export const beforeAgentStart: Decider = {
  read: (run) => {
    const read = readReplacement(run)
    return typeof read === "object" ? withFailure(run, read) : { ...run, systemPrompt: read }
  },
  next: (event, runs) => ({
    ...event,
    fields: { ...event.fields, system_prompt: lastPrompt(runs) ?? event.fields.system_prompt },
  }),
  verdict: ({ output, systemPrompt }) => (output.failure ? "failure" : systemPrompt === undefined ? "pass" : "rewrite"),
  decide: (runs) => ({ systemPrompt: lastPrompt(runs) }),
  consequence: () => "The system prompt stays as it was.",
}
