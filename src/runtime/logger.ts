import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { currentLoggers } from "effect/FiberRef"
import * as HashSet from "effect/HashSet"
import * as Logger from "effect/Logger"
import { escapeControls } from "../shared/text.js"

/** Where a defect came from. Its message is left out, since it may quote the payload that was being handled. */
export const traceOf = (defect: unknown): string =>
  defect instanceof Error
    ? [defect.name, ...(defect.stack ?? "").split("\n").filter((line) => /^\s+at .*:\d+\)?$/.test(line))].join("\n")
    : typeof defect

/** Later lines are indented, so that no text can pass for a record of its own. */
export const logLine = (level: string, text: string): string =>
  `${new Date().toISOString()} ${level} ${escapeControls(text).replace(/\n/g, "\n  ")}\n`

/** Effect's own logger writes to stdout, which belongs to the protocol. */
export const logTo = (write: (line: string) => void) => {
  const logger = Logger.make(({ logLevel, message, cause }) => {
    const trace = Cause.isEmpty(cause) ? [] : [traceOf(Cause.squash(cause))]
    write(logLine(logLevel.label, [message, trace].flat().join(" ")))
  })
  return Effect.locallyWith(currentLoggers, (all) => HashSet.add(HashSet.remove(all, Logger.defaultLogger), logger))
}
