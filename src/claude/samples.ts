import * as Path from "node:path"
import type { EventName } from "../domain/event/eventName.js"
import type { HookEvent } from "../domain/event/hookEvent.js"
import { configChange, cwdChanged, type PayloadInfo, postToolBatch } from "./events.js"

/** Made-up events of the kinds that no event of zot's raises, for `run` and `test`. */
export const sampleEvents = (name: EventName, payloadInfo: PayloadInfo): ReadonlyArray<HookEvent> => {
  const { cwd } = payloadInfo
  const call = { id: "made-up-call", name: "bash", args: { command: "echo hello" } }
  return [
    postToolBatch(payloadInfo, [[call, "hello"]]),
    configChange(payloadInfo, { path: Path.join(cwd, ".claude", "settings.json"), family: "claude", scope: "project" }),
    cwdChanged(payloadInfo, Path.dirname(cwd)),
  ].filter((event) => event.name === name)
}
