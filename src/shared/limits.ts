const KiB = 1024
const MiB = 1024 * KiB

export const LIMITS = {
  settingsBytes: 5 * MiB,
  settingsDepth: 64,
  settingsValues: 250_000,
  settingsHooks: 20_000,
  settingsFaults: 1000,
  argumentDepth: 64,
  outputBytes: 2 * MiB,
  reasonBytes: 32 * KiB,
  frameBytes: 128 * MiB,
  /** zot drops the connection, and with it every guard, on a frame of this size. */
  outgoingFrameBytes: 4 * MiB,
  systemPromptBytes: MiB,
  queuedEvents: 10_000,
  queuedBytes: 64 * MiB,
  envFileBytes: MiB,
  /** Linux refuses to start a process with one longer variable. */
  envEntryBytes: 128 * KiB,
  /** Leaves room for the inherited variables under the 1 MiB that macOS allows a process. */
  envTotalBytes: 512 * KiB,
} as const

/** zot allows a call after 5 s and we promise an answer by 4.7 s. The rest is for cancelling and reporting. */
export const DEADLINE_MS = 4550
export const HALF_DEADLINE_MS = 2350

/** zot sends SIGTERM 2 s after `shutdown`. Both count from that frame. */
export const SHUTDOWN = { backlogMs: 1000, sessionEndMs: 1650 } as const
