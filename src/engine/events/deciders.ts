import type { EventName } from "../../domain/event/eventName.js"
import type { HookRun } from "../../domain/result/outcome.js"
import { beforeAgentStart } from "./beforeAgentStart.js"
import {
  blockReason,
  contextOf,
  type Decider,
  haltReason,
  heardRuns,
  labelOf,
  type ModelText,
  modelText,
  plainVerdict,
} from "./decider.js"
import { postToolUse } from "./postToolUse.js"
import { preToolUse } from "./preToolUse.js"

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
    return halt === undefined ? { continueWith: heardRuns(runs).flatMap(feedbackOf) } : { halt }
  },
}

/** Nothing blocks a session, and the model sees nothing of a hook that tries. */
const sessionStart: Decider = {
  decide: (runs) => ({ context: heardRuns(runs.filter(({ exit }) => exit !== 2)).flatMap(contextOf) }),
}

/** A prompt is blocked, or goes out with the hooks' context. */
const userPromptSubmit: Decider = {
  decide: (runs) => {
    const blocked = heardRuns(runs).map(blockReason).find(Boolean) ?? haltReason(runs)
    return blocked === undefined ? { context: heardRuns(runs).flatMap(contextOf) } : { blocked }
  },
}

/** The calls have run, so all that a block can stop is the next request. */
const postToolBatch: Decider = {
  decide: (all) => {
    const runs = heardRuns(all)
    const blocked = runs.map(blockReason).find(Boolean)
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
  decide: (runs) => ({
    blocked: heardRuns(runs)
      .filter((run) => mayBlock(run) && !run.faults?.length)
      .map(blockReason)
      .find(Boolean),
  }),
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
