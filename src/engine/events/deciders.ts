import type { EventName } from "../../domain/event/eventName.js"
import { MODES } from "../../domain/hook/hook.js"
import { ExitedWithError, UnreadableOutput } from "../../domain/result/failure.js"
import { type HookRun, withFailure } from "../../domain/result/outcome.js"
import { replacementText } from "../../domain/tool/response.js"
import { LIMITS } from "../../shared/limits.js"
import { withoutUrlSecrets } from "../../shared/text.js"
import {
  blockReason,
  contextOf,
  type Decider,
  firstBlock,
  haltReason,
  isHeard,
  labelOf,
  type ModelText,
  modelText,
  plainVerdict,
} from "./decider.js"
import { preToolUse } from "./preToolUse.js"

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
const beforeAgentStart: Decider = {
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

/** What the hook gave in place of the result, if anything. */
const updatedOutput = ({ hook, event: { name, call }, output: { specific } }: HookRun) => {
  if (call === undefined || name !== "PostToolUse" || !MODES[hook.mode].readsOutput) return undefined
  const given =
    specific.updatedToolOutput ?? (call.name.startsWith("mcp__") ? specific.updatedMCPToolOutput : undefined)
  return given == null ? undefined : { text: replacementText(call, given) }
}

const WRONG_SHAPE = "an updatedToolOutput without the shape of tool_response, so the model gets the original"

const complaintOf = (run: HookRun): ReadonlyArray<ModelText> => {
  const reason = blockReason(run)
  const prefix = `${labelOf(run)} hook blocking error from command: "${withoutUrlSecrets(run.hook.description)}": ${reason}`
  return reason === undefined ? [] : [{ prefix, text: "" }]
}

/** The call has run, so a block is only feedback. For PostToolUseFailure too. */
const postToolUse: Decider = {
  // It may be a redaction, so one that cannot apply must be reported.
  read: (run) => {
    const updated = updatedOutput(run)
    return updated && updated.text === undefined ? withFailure(run, new UnreadableOutput({ slip: WRONG_SHAPE })) : run
  },
  decide: (runs) => {
    const text = runs.map((run) => updatedOutput(run)?.text).findLast((text) => text !== undefined)
    return {
      blocked: firstBlock(runs),
      // Providers reject an empty result.
      toolOutput: text === "" ? "(no output)" : text,
      context: runs.flatMap((run) => [...complaintOf(run), ...contextOf(run)]),
      halt: haltReason(runs),
    }
  },
}

const NOT_THE_USER = "This comes from a hook that ran in the background. It is not user input."

/** What wakes the model when an `asyncRewake` hook exits 2. As on Stop, a broken script wakes nothing. */
export const rewakeText = (run: HookRun): ReadonlyArray<ModelText> => {
  const { hook, exit, output, faults } = run
  if (!hook.asyncRewake || exit !== 2 || faults?.length) return []
  // The default is Claude Code's wording, whatever the event.
  const prefix = hook.rewakeMessage ?? `Stop hook blocking error from command "${labelOf(run)}":`
  return [
    { prefix: `${NOT_THE_USER}\n${prefix} `, text: output.stderr || output.reason || output.stdout || "No output." },
  ]
}

const feedbackOf = (run: HookRun): ReadonlyArray<ModelText> => {
  // As in Claude Code, a missing script is forgiven: its exit 2 would keep the agent going for nothing.
  const reason = run.faults?.length ? undefined : blockReason(run)
  return [...(reason ? [{ prefix: reason, text: "" }] : []), ...modelText("", run.output.specific.additionalContext)]
}

/** A block or context has the model go on, unless a hook also says `continue: false`. */
const stop: Decider = {
  decide: (all) => {
    // In its parent, a sub-agent's end is only reported.
    const runs = all.filter(({ event }) => event.canBlock)
    const halt = haltReason(runs)
    return halt === undefined ? { continueWith: runs.filter(isHeard).flatMap(feedbackOf) } : { halt }
  },
}

/** Nothing blocks a session, and the model sees nothing of a hook that tries. */
const sessionStart: Decider = {
  decide: (runs) => ({ context: runs.filter(({ exit }) => exit !== 2).flatMap(contextOf) }),
}

/** A prompt is blocked, or goes out with the hooks' context. */
const userPromptSubmit: Decider = {
  decide: (runs) => {
    const blocked = firstBlock(runs) ?? haltReason(runs)
    return blocked === undefined ? { context: runs.flatMap(contextOf) } : { blocked }
  },
}

/** The calls have run, so all that a block can stop is the next request. */
const postToolBatch: Decider = {
  decide: (runs) => {
    const blocked = firstBlock(runs)
    return { blocked, halt: haltReason(runs) ?? blocked, context: runs.flatMap(contextOf) }
  },
}

/** Nothing blocks a change to managed settings, and a project has no say over the user's. */
const mayBlock = ({ hook, event: { fields } }: HookRun) =>
  fields.source !== "policy_settings" && (fields.source !== "user_settings" || hook.source.scope !== "project")

/** A block keeps the file as it was last read. */
const configChange: Decider = {
  verdict: (run) => plainVerdict({ ...run, event: { ...run.event, canBlock: mayBlock(run) } }),
  // A script that is missing would otherwise block the very edit that mends it.
  decide: (runs) => ({ blocked: firstBlock(runs.filter((run) => mayBlock(run) && !run.faults?.length)) }),
}

/** The events that decide something. The others only run their hooks. */
export const DECIDERS: Partial<Record<EventName, Decider>> = {
  PreToolUse: preToolUse,
  PostToolUse: postToolUse,
  PostToolUseFailure: postToolUse,
  BeforeAgentStart: beforeAgentStart,
  SessionStart: sessionStart,
  UserPromptSubmit: userPromptSubmit,
  Stop: stop,
  SubagentStart: sessionStart,
  SubagentStop: stop,
  PostToolBatch: postToolBatch,
  ConfigChange: configChange,
}
