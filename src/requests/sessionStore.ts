import { randomUUID } from "node:crypto"
import * as Fs from "node:fs"
import * as Path from "node:path"
import * as Either from "effect/Either"
import { appendPrivate } from "../runtime/privateFile.js"
import { errorMessage } from "../shared/text.js"
import type { Entry } from "./logEntry.js"
import { makeLogReader } from "./logFile.js"
import { hides, type Memory, makeMemory } from "./memory.js"
import { sessionFiles, sessionsDirectory } from "./sessionFiles.js"
import type { SessionLog } from "./transform.js"

const RECENT_SESSIONS = 8

const damaged = (path: string) =>
  `${path} is damaged or unreadable: earlier hook context may be lost, and blocked prompts may reach the model.`

const namesIn = (directory: string) =>
  Either.getOrElse(
    Either.try(() => Fs.readdirSync(directory)),
    () => [],
  )

/** Another process has its own history. Only what it keeps from the model, and what it has placed, concerns ours. */
const fromOtherProcess = (entry: Entry): ReadonlyArray<Entry> => {
  if (entry.is === "pending") return hides(entry.pending) ? [entry, { is: "noted", missed: [entry.pending.key] }] : []
  if (entry.is !== "sent" && entry.is !== "noted") return []
  return [{ is: "noted", head: entry.head, anchors: entry.anchors }]
}

export interface StoredSession extends SessionLog {
  readonly seenBefore: boolean
}

/**
 * The sessions' logs. Each is only appended to, a line in one write, so several processes can share it and a kill
 * loses nothing. `by-text/` has a file for each published hash, with the names of its sessions.
 */
export const makeSessionStore = (stateDir: string, warn: (text: string) => void) => {
  const directory = sessionsDirectory(stateDir)
  const indexDirectory = Path.join(directory, "by-text")
  /** Most recent last. They serve a fork even when the disk does not. */
  const recent = new Map<string, Memory>()

  const append = (path: string, line: string) =>
    Either.mapLeft(
      Either.try(() => appendPrivate(path, `${line}\n`)),
      (error) => warn(`Hook context and blocked prompts will not survive a resume: ${errorMessage(error)}`),
    )

  const read = (name: string) =>
    makeMemory(makeLogReader(sessionFiles(stateDir, name), (path) => warn(damaged(path))).all())

  const relatives = (own: string, hashes: ReadonlyArray<string>) => {
    const published = new Set(namesIn(indexDirectory))
    const listed = [...new Set(hashes)]
      .filter((hash) => published.has(hash))
      .flatMap((hash) =>
        Either.getOrElse(
          Either.try(() => Fs.readFileSync(Path.join(indexDirectory, hash), "utf8")),
          () => "",
        ).split("\n"),
      )
    // The first release published nothing.
    const released = namesIn(directory).flatMap((name) => (name.endsWith(".json") ? [name.slice(0, -5)] : []))
    const names = new Set([...released, ...listed, ...recent.keys()].toReversed())
    const isStored = (name: string) => Fs.existsSync(sessionFiles(stateDir, name).log)
    return [...names]
      .filter((name) => name !== "" && name !== own)
      .map((name) => (isStored(name) ? undefined : recent.get(name)) ?? read(name))
  }

  /** A session without an id cannot be resumed, so nothing of it is stored. */
  const open = (id: string | undefined): StoredSession => {
    const writer = randomUUID().slice(0, 8)
    const files = sessionFiles(stateDir, id ?? writer)
    const reader = makeLogReader(files, (path) => warn(damaged(path)))
    const seenBefore = [files.log, files.released].some((path) => Fs.existsSync(path)) || recent.has(files.name)
    const memory = makeMemory(reader.all())
    recent.delete(files.name)
    recent.set(files.name, memory)
    if (recent.size > RECENT_SESSIONS) recent.delete([...recent.keys()][0] ?? "")
    const published = new Set<string>()

    return {
      memory,
      seenBefore,
      record: (entry) => {
        memory.apply(entry)
        if (id !== undefined) append(files.log, JSON.stringify({ writer, ...entry }))
      },
      catchUp: () => {
        const entries = reader.added((line) => line.startsWith(`{"writer":"${writer}"`)).flatMap(fromOtherProcess)
        entries.forEach(memory.apply)
        return entries.length > 0
      },
      publish: (hashes) => {
        for (const hash of id === undefined ? [] : hashes)
          if (published.size < published.add(hash).size) append(Path.join(indexDirectory, hash), files.name)
      },
      relatives: (hashes) => relatives(files.name, hashes),
    }
  }

  return { open }
}

export type SessionStore = ReturnType<typeof makeSessionStore>
