import type { HookEvent } from "../domain/event/hookEvent.js"
import type { ZotEvent } from "../domain/event/zotEvent.js"
import type { Mode } from "../domain/hook/hook.js"
import type { Source } from "../domain/hook/source.js"
import { canonicalArguments } from "../domain/tool/arguments.js"
import type { Original } from "../domain/tool/response.js"
import type { ToolCall } from "../domain/tool/tools.js"
import type { JsonObject } from "../shared/json.js"

export type StartSource = "startup" | "resume" | "compact" | "clear"

/** Something that happened in a session: an event of zot's, or what the driver has worked out from them. */
export type Fact =
  | ZotEvent
  | { readonly event: "run_ended" | "idle" }
  | { readonly event: "run_failed"; readonly error: string | undefined }
  /** Each call of a step, with its result as the model gets it. */
  | { readonly event: "calls_ended"; readonly calls: ReadonlyArray<readonly [ToolCall, string]> }
  | { readonly event: "settings_changed"; readonly source: Source }
  | { readonly event: "directory_changed"; readonly from: string }

/** What a fact leaves out and the session knows. */
export interface Known {
  readonly sessionId: string | undefined
  readonly cwd: string
  /** `transcript_path` and the like, which every payload of mode `claude` has. */
  readonly common: JsonObject
  /** Set in a sub-agent's process. */
  readonly agentId?: string
  readonly source?: StartSource
  readonly stopHookActive?: boolean
  readonly lastMessage?: string
  /** The rest is about the fact's call. */
  readonly args?: JsonObject
  readonly original?: Original
  readonly durationMs?: number
}

export type Raised = Pick<HookEvent, "name" | "fields"> & Partial<HookEvent>

type Row<F> = (fact: F, known: Known & Pick<HookEvent, "call">) => ReadonlyArray<Raised>

/** A mode: the hook events that each fact raises, with their payloads. */
export interface ModeTable {
  readonly mode: Mode
  readonly raises: { readonly [Name in Fact["event"]]?: Row<Fact & { readonly event: Name }> }
  /** The fields of every payload. */
  readonly common: (fact: Partial<ZotEvent>, known: Known) => JsonObject
}

export const callOf = (fact: Fact, remembered?: JsonObject): ToolCall | undefined => {
  if (!("tool_name" in fact)) return undefined
  const raw = "tool_args" in fact ? fact.tool_args : remembered
  return { id: fact.tool_id, name: fact.tool_name, args: canonicalArguments(fact.tool_name, raw).args }
}

/** The hook events that a fact raises in one mode. */
export const eventsOf = ({ mode, raises, common }: ModeTable, fact: Fact, known: Known): ReadonlyArray<HookEvent> => {
  const row = raises[fact.event] as Row<Fact> | undefined
  if (row === undefined) return []
  const sent = fact as Partial<ZotEvent>
  const about = {
    call: callOf(fact, known.args),
    sessionId: sent.session_id || known.sessionId,
    cwd: sent.cwd || known.cwd,
  }
  return row(fact, { ...known, ...about }).map((raised) => ({
    mode,
    ...about,
    directory: sent.cwd || undefined,
    ...raised,
    fields: { ...common(sent, known), ...raised.fields },
  }))
}
