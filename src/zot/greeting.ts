// Our half of the handshake. bin/start.ts uses it before the bundle is loaded, so it imports no Effect code.
import * as Fs from "node:fs"
import { makeTrafficRecord, unfinishedIn } from "../runtime/protocol/traffic.js"
import { openRecovery } from "../runtime/restart/journal.js"
import { launchOf, outlastSignals } from "../runtime/restart/launch.js"
import { ZOT_MODE } from "../session/zotMode.js"
import { objectOr, parseJson } from "../shared/json.js"
import { NAME, VERSION } from "../shared/product.js"

export const TRANSFORM_TIMEOUT_MS = 300_000
const NEWLINE = 0x0a

/** The last frame of the handshake that has gone out. Keep it only afterwards: zot ignores a second `hello`. */
export type Said = "hello" | "ready"
export const SAID = "said"

export const helloFrame = (name: string) => ({
  type: "hello",
  name,
  version: VERSION,
  // It must be declared before the project is known. With zot's default, "fail", any fault of ours would abort the request.
  capabilities: ["commands", "panels", "events", "panel_resize", "request_transform"],
  request_transform: { timeout_ms: TRANSFORM_TIMEOUT_MS, on_timeout: "pass" },
})

/** The answer to `hello_ack`. */
export const readyFrames = () => [
  { type: "register_command", name: "hooks", description: "See, add, check and approve hooks" },
  {
    type: "subscribe",
    events: Object.keys(ZOT_MODE.raises),
    intercept: ["tool_call", "before_agent_start", "turn_start"],
  },
  { type: "ready" },
]

/**
 * zot's own start waits for `ready`, and loading the bundle takes longer than starting Node. So the
 * handshake comes first, and zot's next frames wait in the pipe. The bundle finds how far it came in the
 * launcher's files, as after a restart, and does whatever is left.
 */
export const greetEarly = (): void => {
  const launch = launchOf(process.argv)
  if (launch === undefined || launch.ending !== undefined) return
  outlastSignals()
  try {
    const { keep, traffic } = openRecovery(launch, () => {})
    if (traffic === undefined) return
    const say = (frames: ReadonlyArray<object>, said: Said) => {
      Fs.writeSync(1, frames.map((frame) => `${JSON.stringify(frame)}\n`).join(""))
      keep(SAID, said)
    }

    say([helloFrame(NAME)], "hello")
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
    if (objectOr(parseJson(Buffer.from(bytes).toString())).type === "hello_ack") say(readyFrames(), "ready")
  } catch {
    // As on an input that does not block. The bundle goes on from here.
  }
}
