// Our half of the handshake. bin/start.ts uses it before the bundle is loaded, so it imports no Effect code.
import * as Fs from "node:fs"
import { INTERCEPTIONS, SUBSCRIBED_EVENTS } from "../domain/event/events.js"
import type { Mode } from "../domain/hook/hook.js"
import { makeTrafficRecord, unfinishedIn } from "../runtime/protocol/traffic.js"
import { launchOf, outlastSignals } from "../runtime/restart/launch.js"
import { openRecovery } from "../runtime/restart/state.js"
import { objectOr, parseJson } from "../shared/json.js"
import { NAME, VERSION } from "../shared/product.js"

export const TRANSFORM_TIMEOUT_MS = 300_000
const MAX_PLAIN_OPTIONS_BYTES = 64 * 1024
const NEWLINE = 0x0a

/** The last frame of the handshake that has gone out. Keep it only afterwards: zot ignores a second `hello`. */
export type Said = "hello" | "ready"
export const SAID = "said"

export const helloFrame = (name: string, mode: Mode) => ({
  type: "hello",
  name,
  version: VERSION,
  capabilities: ["commands", "panels", "events", "panel_resize", ...(mode === "claude" ? ["request_transform"] : [])],
  // With zot's default, "fail", any fault of ours would abort the user's request.
  ...(mode === "claude" && { request_transform: { timeout_ms: TRANSFORM_TIMEOUT_MS, on_timeout: "pass" } }),
})

/** The answer to `hello_ack`. */
export const readyFrames = (mode: Mode) => [
  { type: "register_command", name: "hooks", description: "See, add, check and approve hooks" },
  {
    type: "subscribe",
    events: SUBSCRIBED_EVENTS,
    intercept: [...INTERCEPTIONS, ...(mode === "claude" ? ["turn_start"] : [])],
  },
  { type: "ready" },
]

/** The mode, where it can be told without the code that reads the options. */
export const evidentMode = (variable: string | undefined, optionsFile: string): Mode | undefined => {
  if (variable) return variable === "zot" || variable === "claude" ? variable : undefined
  const info = Fs.statSync(optionsFile, { throwIfNoEntry: false })
  if (info === undefined) return "zot"
  if (!info.isFile() || info.size > MAX_PLAIN_OPTIONS_BYTES) return undefined
  const text = Fs.readFileSync(optionsFile, "utf8")
  if (!/"\s*claude\s*"|\\[^"\\]/i.test(text)) return "zot"
  const isPlain = text.match(/"[\W_]*mode[\W_]*"\s*:/gi)?.length === 1
  return isPlain && objectOr(objectOr(parseJson(text)).options).mode === "claude" ? "claude" : undefined
}

/**
 * zot's own start waits for `ready`, and loading the bundle takes longer than starting Node. So where the mode is
 * evident the handshake comes first, and zot's next frames wait in the pipe. The bundle finds how far it came in the
 * launcher's files, as after a restart, and does whatever is left.
 */
export const greetEarly = (optionsFile: string): void => {
  const launch = launchOf(process.argv)
  if (launch === undefined || launch.ending !== undefined) return
  outlastSignals()
  try {
    const mode = evidentMode(process.env.ZOT_HOOKS_MODE, optionsFile)
    const { keep, traffic } = openRecovery(launch, () => {})
    if (mode === undefined || traffic === undefined) return
    const say = (frames: ReadonlyArray<object>, said: Said) => {
      Fs.writeSync(1, frames.map((frame) => `${JSON.stringify(frame)}\n`).join(""))
      keep(SAID, said)
    }

    say([helloFrame(NAME, mode)], "hello")
    // Files that cannot take even this must not be trusted with zot's answer.
    if (traffic.isLong()) return
    const bytes: Array<number> = []
    try {
      // One byte at a time, to leave the next frame in the pipe.
      for (const byte = Buffer.alloc(1); bytes.at(-1) !== NEWLINE && Fs.readSync(0, byte) === 1; )
        bytes.push(byte.readUint8())
    } finally {
      makeTrafficRecord(traffic, unfinishedIn([])).read(Buffer.from(bytes))
    }
    if (objectOr(parseJson(Buffer.from(bytes).toString())).type === "hello_ack") say(readyFrames(mode), "ready")
  } catch {
    // As on an input that does not block. The bundle goes on from here.
  }
}
