import { randomUUID } from "node:crypto"
import * as Path from "node:path"
import { setImmediate } from "node:timers/promises"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { hideInJson } from "../domain/secrets/Hide.js"
import { Disk } from "../runtime/Disk.js"
import { appendPrivate } from "../runtime/files.js"
import { attempt, parseJson } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"
import * as Schema from "../shared/schema.js"
import { errorMessage, sha256 } from "../shared/text.js"
import { FIRST_EXTENSION, readFirstFormat, tieFirstFormat } from "./firstFormat.js"
import { Entry } from "./logEntry.js"
import { hides, type Memory, makeMemory } from "./memory.js"
import type { Segment } from "./segments.js"

const RECENT_SESSIONS = 8
const MAX_BYTES = 256 * 1024 * 1024
const TRANSCRIPT_KEEP_MS = 7 * 24 * 60 * 60 * 1000

/** Where a session's files are. The id comes from outside, so it is a file name only when it is a plain one. */
export const sessionFiles = (stateDir: string, id: string) => {
  const name = /^\w[\w.-]{0,99}$/.test(id) ? id : sha256(id)
  const inside = (folder: string) => Path.join(stateDir, folder, `${name}.jsonl`)
  return { name, transcript: inside("transcripts"), log: inside("sessions") }
}

/** Logs are not swept: a blocked prompt must stay out of the requests for as long as zot can resume the session. */
export const sweepTranscripts = Effect.gen(function* () {
  // A call that waited for the hooks to load goes first.
  yield* Effect.promise(() => setImmediate())
  const [fs, disk, folder] = [yield* FileSystem, yield* Disk, `${(yield* Machine).stateDir}/transcripts`]
  for (const path of disk.list(folder).map((name) => Path.join(folder, name)))
    if (Date.now() - (disk.info(path)?.mtimeMs ?? 0) > TRANSCRIPT_KEEP_MS) yield* Effect.ignore(fs.remove(path))
})

/** Another process has its own history. Only what it keeps from the model, and what it has placed, concerns ours. */
const fromOtherProcess = (entry: Entry): ReadonlyArray<Entry> => {
  if (entry.is === "secret") return [entry]
  if (entry.is === "pending") return hides(entry.pending) ? [entry, { is: "noted", missed: [entry.pending.key] }] : []
  return entry.is === "sent" || entry.is === "noted" ? [{ is: "noted", head: entry.head, anchors: entry.anchors }] : []
}

/**
 * The sessions' logs. Each is only appended to, a line in one write, so several processes can share it and a kill
 * loses nothing. `by-text/` has a file for each published hash, with the names of its sessions. Gives what opens a log.
 */
export const makeSessionStore = (stateDir: string, warn: (text: string) => void, hide: (text: string) => string) => {
  // Not the service, which a test may replace: `appendPrivate` writes to the real one.
  const disk = Disk.defaultValue()
  const [directory, index] = [Path.join(stateDir, "sessions"), Path.join(stateDir, "sessions", "by-text")]
  /** Most recent last. They serve a fork even when the disk does not. */
  const recent = new Map<string, Memory>()

  const unsaved = (error: unknown) =>
    warn(`Hook context and blocked prompts will not survive a resume: ${errorMessage(error)}`)
  const append = (path: string, line: string) =>
    Either.try({ try: () => appendPrivate(path, `${line}\n`), catch: unsaved })
  const damaged = (path: string): ReadonlyArray<Entry> => {
    warn(`${path} is damaged or unreadable: earlier hook context may be lost, and blocked prompts may reach the model.`)
    return []
  }

  /** Reads a session's files, and then what is added to them. A fault costs only its line, or its file. */
  const read = (name: string) => {
    const [log, older] = [sessionFiles(stateDir, name).log, Path.join(directory, name + FIRST_EXTENSION)]
    let offset = 0
    const added = (ownStart?: string): ReadonlyArray<Entry> => {
      const size = disk.info(log)?.size ?? offset
      const bytes = size <= offset ? Buffer.alloc(0) : size <= MAX_BYTES && disk.bytes(log, offset, size - offset)
      if (!bytes) return damaged(log)
      // A line that is still being written is left for the next time.
      const length = bytes.lastIndexOf("\n") + 1
      offset += length
      const lines = bytes.toString("utf8", 0, length).split("\n")
      return lines
        .filter((line) => line !== "" && !(ownStart && line.startsWith(ownStart)))
        .flatMap((line) => attempt(() => Schema.decodeUnknownSync(Entry)(parseJson(line))) ?? damaged(log))
    }
    const isOlder = disk.info(older) !== undefined
    const first = isOlder ? (attempt(() => readFirstFormat(disk.text(older, MAX_BYTES) ?? "")) ?? damaged(older)) : []
    const memory = makeMemory([...first, ...added()])
    const upgrade = (segments: ReadonlyArray<Segment>, isOwn: boolean) =>
      isOlder ? tieFirstFormat(memory, segments, isOwn) : []
    return { memory, added, upgrade, exists: isOlder || offset > 0 }
  }

  /** A session without an id cannot be resumed, so nothing of it is stored. */
  return (id: string | undefined) => {
    const writer = randomUUID().slice(0, 8)
    const { name, log } = sessionFiles(stateDir, id ?? writer)
    const { memory, added, upgrade, exists } = read(name)
    const seenBefore = recent.delete(name) || exists
    if (recent.set(name, memory).size > RECENT_SESSIONS) recent.delete([...recent.keys()][0] ?? "")
    const published = new Set<string>()

    const record = (given: Entry): void => {
      const entry = given.is === "secret" ? given : hideInJson(hide, given)
      memory.apply(entry)
      if (id !== undefined && (memory.hasHookRecords() || entry.is === "secret"))
        append(log, JSON.stringify({ writer, ...entry }))
    }
    return {
      memory: memory as Memory,
      seenBefore,
      record,
      /** Takes in what other processes on this session have recorded. Gives whether there was any. */
      catchUp: (segments: ReadonlyArray<Segment>): boolean => {
        const entries = added(`{"writer":"${writer}"`).flatMap(fromOtherProcess)
        entries.forEach(memory.apply)
        upgrade(segments, true).forEach(record)
        return entries.length > 0
      },
      /** Lets a fork that holds one of these texts find this session. */
      publish: (hashes: ReadonlyArray<string>): void => {
        for (const hash of id === undefined ? [] : hashes)
          if (published.size < published.add(hash).size) append(Path.join(index, hash), name)
      },
      /** Whether no other session has anything that this one could take over. */
      isAlone: () =>
        disk.list(directory).length === 0 &&
        ![...recent.values()].some((it) => it.hidesSomething() || it.hasHookRecords()),
      /** The other sessions that published one of these texts, most recent first. */
      relatives: (segments: ReadonlyArray<Segment>): ReadonlyArray<Memory> => {
        const indexed = new Set(disk.list(index))
        const listed = [...new Set(segments.map(({ hash }) => hash))]
          .filter((hash) => indexed.has(hash))
          .flatMap((hash) => disk.text(Path.join(index, hash), MAX_BYTES)?.split("\n") ?? [])
        const unlisted = disk.list(directory).filter((file) => file.endsWith(FIRST_EXTENSION))
        const names = [...unlisted.map((file) => Path.parse(file).name), ...listed, ...recent.keys()]
        return [...new Set(names.toReversed())]
          .filter((other) => other !== "" && other !== name)
          .map((other) => {
            const stored = read(other)
            stored.upgrade(segments, false).forEach(stored.memory.apply)
            return stored.exists ? stored.memory : (recent.get(other) ?? stored.memory)
          })
      },
    }
  }
}

export type SessionLog = ReturnType<ReturnType<typeof makeSessionStore>>
