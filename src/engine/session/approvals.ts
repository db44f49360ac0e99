import type { ToolCall } from "../../domain/tool/tools.js"
import { stableJson } from "../../shared/json.js"
import { sha256 } from "../../shared/text.js"

/** A call that a hook asked about. */
export interface Ask {
  readonly key: string
  /** As it would run, after any rewrite. */
  readonly call: ToolCall
  readonly reason: string
}

const MAX_PENDING = 20

export const callKey = ({ name, args }: ToolCall): string => sha256(stableJson([name, args]))

export const describeCall = ({ name, args }: ToolCall): string => {
  const { command, ...rest } = args
  const isPlain = typeof command === "string" && Object.keys(rest).every((key) => key === "timeout")
  return `${name}: ${isPlain ? command : JSON.stringify(args)}`
}

/** The asks and approvals of one session. */
export const makeApprovals = () => {
  let pending: ReadonlyArray<Ask> = []
  const granted = new Set<string>()
  return {
    pending: () => pending,
    ask: (ask: Ask) => {
      pending = [...pending.filter(({ key }) => key !== ask.key), ask].slice(-MAX_PENDING)
    },
    /** False when the ask is no longer waiting. */
    grant: (key: string): boolean => {
      if (!pending.some((ask) => ask.key === key)) return false
      pending = pending.filter((ask) => ask.key !== key)
      granted.add(key)
      return true
    },
    /** True once for each approval. */
    use: (key: string): boolean => granted.delete(key),
  }
}

export type Approvals = ReturnType<typeof makeApprovals>
