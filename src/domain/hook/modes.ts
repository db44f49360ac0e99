import type { EventName } from "../event/eventName.js"
import type { Mode } from "./hook.js"

/** With `auto`, each file gets the mode of the agent that it was written for. */
export type ModeOption = Mode | "auto"

/** A file's mode, and what decided it. */
export interface FileMode {
  readonly mode: Mode
  readonly line?: number
  readonly because: string
}

interface ModeRules {
  /** Hooks start together, duplicates once. Otherwise they run in turn. */
  readonly together: boolean
  /** A plain matcher on an event without a tool is a list of exact values. Otherwise it is an expression. */
  readonly exactValues: boolean
  /** What a hook prints counts on events other than the two interceptions. */
  readonly readsOutput: boolean
  readonly defaultSeconds: (event: EventName) => number
}

const CLAUDE_SECONDS: Partial<Record<EventName, number>> = { UserPromptSubmit: 30, SessionEnd: 1.5 }

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  zot: { together: false, exactValues: false, readsOutput: false, defaultSeconds: () => 10 },
  claude: {
    together: true,
    exactValues: true,
    readsOutput: true,
    defaultSeconds: (event) => CLAUDE_SECONDS[event] ?? 600,
  },
}

export const timeoutMs = (mode: Mode, event: EventName, seconds: number | undefined): number =>
  Math.min(Math.max(seconds ?? MODES[mode].defaultSeconds(event), 0.1), 86_400) * 1000
