import * as Fs from "node:fs"
import * as Path from "node:path"
import { setImmediate } from "node:timers/promises"
import * as Effect from "effect/Effect"
import * as Runtime from "effect/Runtime"
import { attempt, objectOr, parseJson } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import * as Schema from "../shared/schema.js"
import { errorMessage, withoutUrlSecrets } from "../shared/text.js"
import { Disk } from "./Disk.js"
import { appendPrivate } from "./files.js"

const Entry = Schema.suspend(() =>
  Schema.Struct({
    time: Schema.String,
    project: Schema.String,
    event: Schema.String,
    tool: Schema.optional(Schema.String),
    /** The command as the settings state it, cut short. */
    hook: Schema.String,
    file: Schema.String,
    line: Schema.Number,
    durationMs: Schema.Number,
    status: Schema.String,
    /** `skipped` is a guard that did not run, and `status` then says why. */
    verdict: Schema.String,
    /** The hook's. */
    id: Schema.optional(Schema.String),
    session: Schema.optional(Schema.String),
    /** The sub-agent in which it ran. */
    agent: Schema.optional(Schema.String),
    /** zot's id of the tool call. */
    call: Schema.optional(Schema.String),
    /** From `run` or `test`. */
    dryRun: Schema.optional(Schema.Boolean),
    /** The row is a rule's, and `hook` is that rule's text. */
    rule: Schema.optional(Schema.Boolean),
  }),
)

/** One run of a hook. It holds no payload, output or variable. */
export type HistoryEntry = typeof Entry.Type

const SEGMENT_BYTES = 1024 * 1024
/** About a week of heavy use. Rows of skipped guards do not count, so that they push no run out. */
const KEPT_RUNS = 20_000
const MAX_SEGMENTS = 48
/** When it was closed, by which process, and how many runs it holds. */
const SEGMENT_NAME = /^\d+-\d+(?:-(\d+))?\.jsonl$/

const FLUSH_MS = 25

const isEntry = Schema.is(Entry)

/** Recent runs, shared by all zot processes. */
export class History extends Effect.Service<History>()("zot-cluade-hooks/History", {
  scoped: Effect.gen(function* () {
    const directory = Path.join((yield* Machine).stateDir, "history")
    const current = Path.join(directory, "current.jsonl")
    const runFork = Runtime.runFork(yield* Effect.runtime())
    const disk = yield* Disk
    const linesOf = (path: string) => disk.text(path, 32 * SEGMENT_BYTES)?.split("\n") ?? []
    const unwritten: Array<HistoryEntry> = []
    let writeFault: string | undefined

    /** Newest first. */
    const segments = () =>
      disk
        .list(directory)
        .filter((name) => SEGMENT_NAME.test(name))
        .sort()
        .reverse()
        .map((name) => ({ path: Path.join(directory, name), runs: Number(SEGMENT_NAME.exec(name)?.[1] ?? 0) }))

    // Each full segment gets a name of its own, so two processes that rotate at once overwrite nothing.
    const rotate = () => {
      const closed = Path.join(directory, `${Date.now()}-${process.pid}`)
      // Counted after the rename, since until then another process may rotate the same file.
      Fs.renameSync(current, `${closed}.jsonl`)
      const runs = linesOf(`${closed}.jsonl`).filter((row) => row && !row.includes('"verdict":"skipped"')).length
      Fs.renameSync(`${closed}.jsonl`, `${closed}-${runs}.jsonl`)
      let newer = 0
      for (const [n, segment] of segments().entries()) {
        if (newer >= KEPT_RUNS || n >= MAX_SEGMENTS) Fs.rmSync(segment.path, { force: true })
        newer += segment.runs
      }
    }

    const flush = () => {
      const rows = unwritten.splice(0).map((entry) => `${JSON.stringify(entry)}\n`)
      if (rows.length === 0) return
      try {
        if (appendPrivate(current, rows.join("")) > SEGMENT_BYTES) attempt(rotate)
        writeFault = undefined
      } catch (error) {
        if (writeFault === undefined)
          runFork(Effect.logWarning(`The history cannot be written: ${errorMessage(error)}`))
        writeFault = errorMessage(error)
      }
    }

    yield* Effect.addFinalizer(() => Effect.sync(flush))

    return {
      /** The row is written once the answer is out. */
      record: (entry: HistoryEntry): void => {
        if (unwritten.push(entry) === 1) setTimeout(flush, FLUSH_MS).unref()
      },
      /** The project's last `limit` rows that are wanted, oldest first. A line that a crash cut short is skipped. */
      read: Effect.fnUntraced(function* (project: string, limit: number, isWanted: (entry: HistoryEntry) => boolean) {
        flush()
        const entries: Array<HistoryEntry> = []
        for (const { path } of [{ path: current }, ...segments()]) {
          for (const row of linesOf(path).reverse()) {
            const entry = entries.length < limit && parseJson(row)
            if (objectOr(entry).project === project && isEntry(entry) && isWanted(entry))
              // Rows of the first release hold whole URLs.
              entries.push({ ...entry, hook: withoutUrlSecrets(entry.hook) })
          }
          if (entries.length >= limit) break
          // zot's frames must be read while a long history is.
          yield* Effect.promise(() => setImmediate())
        }
        return { entries: entries.reverse(), writeFault }
      }),
    }
  }),
}) {}
