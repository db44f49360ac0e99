import * as Arr from "effect/Array"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import { History, type HistoryEntry } from "../runtime/History.js"
import { Project } from "../shared/Machine.js"
import { type Given, readChoice, readCount, readDuration } from "./arguments.js"
import { type Line, line, localTime, type Report, readEventName, VERDICT_TONES } from "./output.js"

const DEFAULT_LIMIT = 20
const VERDICTS = ["pass", "block", "ask", "rewrite", "failure", "ignored", "waiting", "skipped"]

export const runSummary = ({ time, event, tool, durationMs, status, verdict }: HistoryEntry): string =>
  `${localTime(time)}  ${verdict.padEnd(7)}  ${tool ? `${event} ${tool}` : event}  ${status}  ${durationMs} ms`

const rowOf = (entry: HistoryEntry): Line => {
  const { id, session, call, dryRun, hook, verdict } = entry
  const origin = dryRun ? ["dry run"] : [session && `session ${session}`, call && `call ${call}`]
  const marks = [id && `id ${id}`, ...origin].filter(Boolean).join(", ")
  return line(`${runSummary(entry)}  ${hook}${marks && `  (${marks})`}`, VERDICT_TONES[verdict])
}

const median = (values: ReadonlyArray<number>) => {
  const sorted = values.toSorted((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2
}

/** One row for each hook or rule, the costliest first. */
const statsOf = (entries: ReadonlyArray<HistoryEntry>) => {
  const nameOf = ({ file, event, hook }: HistoryEntry) => JSON.stringify([file, event, hook])
  // The first release wrote no ids, so its rows go with the hook that now has their name.
  const ids = new Map(entries.flatMap((entry) => (entry.id ? [[nameOf(entry), entry.id] as const] : [])))
  const groups = Arr.groupBy(entries, (entry) => `of ${entry.id ?? ids.get(nameOf(entry)) ?? nameOf(entry)}`)
  const data = Object.values(groups).map((rows) => {
    const { id = null, event, hook, file, line, rule = false } = Arr.lastNonEmpty(rows)
    const having = (verdict: string) => rows.filter((row) => row.verdict === verdict).length
    const times = rows.flatMap(({ verdict, durationMs }) => (/skipped|waiting/.test(verdict) ? [] : [durationMs]))
    const counts = { runs: times.length, blocks: having("block"), asks: having("ask"), failures: having("failure") }
    const costs = { medianMs: median(times), totalMs: Num.sumAll(times) }
    return { id, event, hook, file, line, rule, ...counts, skipped: having("skipped"), ...costs }
  })
  data.sort((a, b) => b.totalMs - a.totalMs)
  const heading = [" runs", "blocks", "asks", "failures", "median ms", "total ms"]
  const rows = data.map(({ id, event, hook, rule, runs, blocks, asks, failures, medianMs, totalMs }) => [
    ...[runs, blocks, asks, failures, medianMs, totalMs].map((it, n) => String(it).padStart(heading[n]?.length ?? 0)),
    `${rule ? "rule" : event} ${hook}${id ? `  (id ${id})` : ""}`,
  ])
  return { data, lines: [[...heading, "hook"], ...rows].map((cells) => line(cells.join("  "))) }
}

const readFilter = Effect.fnUntraced(function* ({ since, event, verdict, session, all }: Given["flags"]) {
  const from = since === undefined ? since : (yield* Clock.currentTimeMillis) - (yield* readDuration("--since", since))
  const name = event === undefined ? event : yield* readEventName(event)
  const wanted = verdict === undefined ? verdict : yield* readChoice("--verdict", verdict, VERDICTS)
  return (entry: HistoryEntry) =>
    (wanted ? entry.verdict === wanted : all !== undefined || entry.verdict !== "skipped") &&
    (all !== undefined || !entry.dryRun) &&
    (from === undefined || Date.parse(entry.time) >= from) &&
    (name === undefined || entry.event === name) &&
    (session === undefined || entry.session?.startsWith(session) === true)
})

export const log = Effect.fnUntraced(function* ({ flags }: Given) {
  const { limit, since, event, verdict, session, stats } = flags
  const most = yield* readCount("--limit", limit, since || stats ? Number.POSITIVE_INFINITY : DEFAULT_LIMIT)
  const found = yield* (yield* History).read(yield* Project, most, yield* readFilter(flags))
  // A whole id must not also find the sessions whose ids start with it.
  const exact = found.entries.filter((entry) => session !== undefined && entry.session === session)
  const entries = exact.length > 0 ? exact : found.entries
  const report: Report<unknown> = stats ? statsOf(entries) : { data: entries, lines: entries.map(rowOf) }
  const none = (since ?? event ?? verdict ?? session) ? "No run matches." : "No hook has run in this project yet."
  const nothing = flags.all ? none : `${none} --all adds dry runs.`
  const fault = found.writeFault ? [line(`The history cannot be written: ${found.writeFault}`, "warning")] : []
  return { ...report, lines: [...(entries.length > 0 ? report.lines : [line(nothing)]), ...fault] }
})
