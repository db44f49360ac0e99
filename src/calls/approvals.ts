import type * as Effect from "effect/Effect"
import type { Source } from "../domain/hook/source.js"
import type { ToolCall } from "../domain/tool/tools.js"
import { stableJson, stringifyJson } from "../shared/json.js"
import { sha256 } from "../shared/text.js"

/** A hook or a rule that asks. */
export interface Asker {
  /** What "always in this session" approves: a rule, or a hook with one reason. */
  readonly id: string
  /** As in "the rule Bash(git push *)". */
  readonly name: string
  /** Its own words, if it has any. */
  readonly reason?: string
  readonly source: Source
  readonly line: number
}

/** A call that waits for the user. */
export interface Ask {
  readonly key: string
  /** As it would run, after any rewrite. */
  readonly call: ToolCall
  readonly reason: string
  readonly askers: ReadonlyArray<Asker>
  /** False for a call that was past a limit, which the user must see each time. */
  readonly offersAlways: boolean
}

const MAX_PENDING = 20

export const callKey = ({ name, args }: ToolCall): string => sha256(stableJson([name, args]))

export const describeCall = ({ name, args }: ToolCall): string => {
  if (typeof args.path === "string" && /^(read|write|edit)$/.test(name)) return `${name}: ${args.path}`
  const { command, ...rest } = args
  const isPlain = typeof command === "string" && Object.keys(rest).every((key) => key === "timeout")
  return `${name}: ${isPlain ? command : stringifyJson(args)}`
}

/** The asks and approvals of one session. `onAsk` hears of each new ask. */
export const makeApprovals = (onAsk: (ask: Ask) => Effect.Effect<void>) => {
  const pending = new Map<string, Ask>()
  const approvedCalls = new Set<string>()
  const approvedAskers = new Set<string>()
  return {
    /** Oldest first. */
    pending: (): ReadonlyArray<Ask> => [...pending.values()],
    ask: (ask: Ask) => {
      pending.delete(ask.key)
      pending.set(ask.key, ask)
      for (const key of [...pending.keys()].slice(0, -MAX_PENDING)) pending.delete(key)
      return onAsk(ask)
    },
    /** False when the ask is no longer waiting. An ask that does not offer "always" is approved once. */
    grant: (key: string, extent: "once" | "session" = "once"): boolean => {
      const ask = pending.get(key)
      if (ask === undefined) return false
      if (extent === "session" && ask.offersAlways) for (const { id } of ask.askers) approvedAskers.add(id)
      else approvedCalls.add(key)
      return pending.delete(key)
    },
    refuse: (key: string): boolean => pending.delete(key),
    /** True once for each approval of a call. */
    use: (key: string): boolean => approvedCalls.delete(key),
    isAlwaysApproved: ({ id }: Asker): boolean => approvedAskers.has(id),
  }
}

export type Approvals = ReturnType<typeof makeApprovals>
