import * as Effect from "effect/Effect"
import { History, type HistoryEntry } from "../runtime/History.js"
import { Project } from "../shared/Project.js"
import type { Given } from "./arguments.js"
import { line, type Tone, WrongUse } from "./output.js"

const TONES: Readonly<Record<string, Tone>> = { block: "error", failure: "warning", ask: "warning", ignored: "warning" }

const localTime = (iso: string) => {
  const time = new Date(iso)
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return (local.toJSON() ?? "").slice(5, 19).replace("T", " ")
}

export const runSummary = ({ time, event, tool, durationMs, status, verdict }: HistoryEntry): string =>
  `${localTime(time)}  ${verdict.padEnd(7)}  ${tool ? `${event} ${tool}` : event}  ${status}  ${durationMs} ms`

/** This project's runs, oldest first. */
export const projectRuns = Effect.gen(function* () {
  const [project, history] = yield* Effect.all([Project, History])
  const { entries, writeFault } = yield* history.read
  return { entries: entries.filter((entry) => entry.project === project), writeFault }
})

export const log = ({ flags }: Given) =>
  Effect.gen(function* () {
    const limit = Number(flags.limit ?? 20)
    if (!Number.isInteger(limit) || limit < 1) return yield* new WrongUse({ message: "--limit must be 1 or more." })
    const { entries, writeFault } = yield* projectRuns
    const data = entries.slice(-limit)
    const lines = data.map((entry) => line(`${runSummary(entry)}  ${entry.hook}`, TONES[entry.verdict]))
    if (writeFault !== undefined) lines.push(line(`The history cannot be written: ${writeFault}`, "warning"))
    return { data, lines: lines.length > 0 ? lines : [line("No hook has run in this project yet.")] }
  })
