import * as Effect from "effect/Effect"
import { nonBlank } from "../domain/result/hookOutput.js"
import { reasonOf } from "../domain/result/verdict.js"
import { claudeNames } from "../domain/tool/tools.js"
import type { HookRun } from "../engine/run/runHook.js"
import { replaceFile } from "../runtime/store.js"
import { LIMITS } from "../shared/limits.js"
import { Machine } from "../shared/Machine.js"
import { clipBytes } from "../shared/text.js"
import { joined } from "./request/memory.js"
import { overflowFile } from "./sessionFiles.js"

/** Claude Code's cap, in characters, on each stdout or additionalContext. */
const CONTEXT_CAP = 10_000
const PREVIEW = 2000

/** Longer text goes to a file, and the model gets the path and the start. */
export const capped = (text: string) =>
  Effect.gen(function* () {
    if (text.length <= CONTEXT_CAP) return text
    const path = overflowFile((yield* Machine).stateDir, text)
    const saved = yield* Effect.isSuccess(replaceFile(path, text, "private"))
    const where = saved ? `The full output is saved in ${path}` : "The rest could not be saved"
    const preview = text.slice(0, PREVIEW).replace(/[\ud800-\udbff]$/, "")
    return `Output too large (${text.length} characters). ${where}\nIt starts:\n${preview}`
  })

const reminder = (text: string) => `<system-reminder>\n${text}\n</system-reminder>`

const labelOf = ({ event: { name, call } }: HookRun) => (call ? `${name}:${claudeNames(call.name)[0]}` : name)

export const contextOf = ({ output }: HookRun): string | undefined => nonBlank(output.specific.additionalContext)

export const blockReason = ({ hook, output }: HookRun): string | undefined =>
  output.decision === "deny" ? clipBytes(reasonOf(hook, output), LIMITS.reasonBytes) : undefined

/** The reason to end the run, when a hook printed `continue: false`. */
export const stopReason = (runs: ReadonlyArray<HookRun>): string | undefined => {
  const run = runs.find(({ output }) => output.json.continue === false)
  return run && (nonBlank(run.output.json.stopReason) ?? `A ${run.event.name} hook ended the run.`)
}

/** What one run adds to the conversation, worded as Claude Code words it. */
const linesOf = (run: HookRun) =>
  Effect.gen(function* () {
    const { event, output, hook } = run
    const lines: Array<string> = []
    const label = labelOf(run)
    if (output.text !== undefined && (event.name === "SessionStart" || event.name === "UserPromptSubmit")) {
      const source = event.name === "SessionStart" ? `:${event.fields.source}` : ""
      lines.push(`${label}${source} hook success: ${yield* capped(output.text)}`)
    }
    const complaint = event.name.startsWith("PostToolUse") && !hook.async ? blockReason(run) : undefined
    if (complaint) lines.push(`${label} hook blocking error from command: "${hook.description}": ${complaint}`)
    const context = contextOf(run)
    if (context) lines.push(`${label} hook additional context: ${yield* capped(context)}`)
    const message = hook.async ? nonBlank(output.json.systemMessage) : undefined
    if (message) lines.push(`${label} hook message: ${yield* capped(message)}`)
    return lines.map(reminder)
  })

/** What these runs tell the model, in discovery order. */
export const textForModel = (runs: ReadonlyArray<HookRun>) =>
  Effect.map(Effect.forEach(runs, linesOf), (lines) => joined(...new Set(lines.flat())))
