import * as Fs from "node:fs"
import * as Path from "node:path"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Runtime from "effect/Runtime"
import { parseJson } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import * as Schema from "../shared/schema.js"
import { errorMessage } from "../shared/text.js"
import { appendPrivate, readSmallFile } from "./privateFile.js"

const Entry = Schema.Struct({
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
  verdict: Schema.String,
})

/** One run of a hook. It holds no payload, output or variable. */
export type HistoryEntry = typeof Entry.Type

const SEGMENT_BYTES = 256 * 1024
const KEPT_SEGMENTS = 2
const FLUSH_MS = 25
const MAX_BATCH = 100

/** Recent runs, shared by all zot processes. Writing is batched and never holds up a verdict. */
export class History extends Effect.Service<History>()("zot-cluade-hooks/History", {
  scoped: Effect.gen(function* () {
    const directory = Path.join((yield* Machine).stateDir, "history")
    const current = Path.join(directory, "current.jsonl")
    const runFork = Runtime.runFork(yield* Effect.runtime())
    const unwritten: Array<HistoryEntry> = []
    let timer: NodeJS.Timeout | undefined
    let writeFault: string | undefined

    const segments = () =>
      Fs.readdirSync(directory)
        .filter((name) => /^\d+-\d+\.jsonl$/.test(name))
        .sort()
        .map((name) => Path.join(directory, name))

    // Each full segment gets a name of its own, so two processes that rotate at once overwrite nothing.
    const rotate = () => {
      Fs.renameSync(current, Path.join(directory, `${Date.now()}-${process.pid}.jsonl`))
      for (const old of segments().slice(0, -KEPT_SEGMENTS)) Fs.rmSync(old, { force: true })
    }

    const flush = () => {
      clearTimeout(timer)
      timer = undefined
      if (unwritten.length === 0) return
      const lines = unwritten.splice(0).map((entry) => `${JSON.stringify(entry)}\n`)
      try {
        if (appendPrivate(current, lines.join("")) > SEGMENT_BYTES) Either.try(rotate)
        writeFault = undefined
      } catch (error) {
        if (writeFault === undefined)
          runFork(Effect.logWarning(`The history cannot be written: ${errorMessage(error)}`))
        writeFault = errorMessage(error)
      }
    }

    const linesOf = (path: string) =>
      Either.getOrUndefined(Either.try(() => readSmallFile(path, 16 * SEGMENT_BYTES)))?.split("\n") ?? []

    yield* Effect.addFinalizer(() => Effect.sync(flush))

    return {
      record: (entry: HistoryEntry): void => {
        if (unwritten.push(entry) >= MAX_BATCH) flush()
        else timer ??= setTimeout(flush, FLUSH_MS).unref()
      },
      /** Oldest first. A line that a crash cut short is skipped. */
      read: Effect.sync(() => {
        flush()
        const paths = [...Either.getOrElse(Either.try(segments), () => []), current]
        return { entries: paths.flatMap(linesOf).map(parseJson).filter(Schema.is(Entry)), writeFault }
      }),
    }
  }),
}) {}
