import type { EventName } from "../event/eventName.js"
import type { Mode } from "./hook.js"
import { isManaged, type Source } from "./source.js"

/** With `auto`, each file gets the mode of the agent that it was written for. */
export type ModeOption = Mode | "auto"

/** A file's mode, and what decided it. */
export interface FileMode {
  readonly mode: Mode
  readonly line?: number
  readonly because: string
  /** By the file's own `"mode"`, and not by what its content shows. */
  readonly stated?: boolean
}

/** The first of these that applies decides. */
export const modeOfFile = (source: Source, said: FileMode | undefined, option: ModeOption): FileMode => {
  const byOption = `the option "mode": "${option}"`
  if (option === "zot") return { mode: "zot", because: byOption }
  if (said?.stated) return said
  if (source.family === "zot") return { mode: "zot", because: "it is one of zot's files" }
  if (source.owner) return { mode: "claude", because: "it is a plugin's" }
  if (isManaged(source)) return { mode: "claude", because: "it is managed" }
  if (source.inConfigDir) return { mode: "claude", because: "it is in CLAUDE_CONFIG_DIR" }
  if (option === "claude") return { mode: "claude", because: byOption }
  return said ?? { mode: "zot", because: "no sign of Claude Code" }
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
