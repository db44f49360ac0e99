import type { EventName } from "../../domain/event/eventName.js"
import { beforeAgentStart } from "./beforeAgentStart.js"
import { configChange } from "./configChange.js"
import type { Decider } from "./policy.js"
import { postToolBatch } from "./postToolBatch.js"
import { postToolUse } from "./postToolUse.js"
import { preToolUse } from "./preToolUse.js"
import { sessionStart } from "./sessionStart.js"
import { stop } from "./stop.js"
import { userPromptSubmit } from "./userPromptSubmit.js"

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
