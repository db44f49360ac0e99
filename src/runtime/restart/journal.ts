import * as Fs from "node:fs"
import { attempt } from "../../shared/json.js"
import type { Launch } from "./launch.js"

/** A key, which has no line break, and its bytes. */
export type Entry = readonly [key: string, body: Buffer]

/** The entry that ends a replacement. A file without it was cut short, and of two whole files the higher counts. */
const GENERATION = "generation"
const MIN_GROWTH_BYTES = 512 * 1024
const NEWLINE = 0x0a

/** Reads up to the first entry that is not whole. */
const readFile = (fd: number) => {
  const bytes = Buffer.alloc(Fs.fstatSync(fd).size)
  Fs.readSync(fd, bytes, 0, bytes.length, 0)
  const file = { fd, size: 0, generation: 0, entries: [] as Array<Entry> }
  for (;;) {
    const start = bytes.indexOf(NEWLINE, file.size) + 1
    const [, length, key] = /^(\d+) (.*)\n$/s.exec(bytes.toString("utf8", file.size, start)) ?? []
    const end = start + Number(length)
    if (key === undefined || end > bytes.length) return file
    if (key === GENERATION) file.generation = Number(bytes.toString("utf8", start, end))
    else file.entries.push([key, bytes.subarray(start, end)])
    file.size = end
  }
}

/**
 * A list of entries that outlives this process, at whatever moment it is killed. It is kept in two open files, which
 * take turns: a replacement is written to the idle one before the other is emptied. Nothing is flushed to a disk, since
 * only this process is expected to die, and not the machine.
 */
export const openJournal = (first: number, second: number, onFault: (error: unknown) => void) => {
  const [one, other] = [readFile(first), readFile(second)]
  const newest = other.generation > one.generation ? other : one
  let { fd, size, generation } = newest
  let longAt = size + MIN_GROWTH_BYTES
  Fs.ftruncateSync(fd, size)

  /** Gives the file's new size, or `undefined` after a fault. */
  const write = (target: number, entries: ReadonlyArray<Entry>, position: number) => {
    const parts: Array<Buffer> = []
    for (const [key, body] of entries) parts.push(Buffer.from(`${body.length} ${key}\n`), body)
    const length = parts.reduce((sum, part) => sum + part.length, 0)
    try {
      if (Fs.writevSync(target, parts, position) < length) throw new Error("the disk is full")
      return position + length
    } catch (error) {
      Fs.ftruncateSync(target, position)
      // An entry is missing now, which only a replacement can make up for.
      longAt = 0
      onFault(error)
      return undefined
    }
  }

  const replace = (entries: ReadonlyArray<Entry>) => {
    const idle = fd === first ? second : first
    Fs.ftruncateSync(idle)
    const written = write(idle, [...entries, [GENERATION, Buffer.from(String(generation + 1))]], 0)
    if (written === undefined) return
    Fs.ftruncateSync(fd)
    fd = idle
    size = written
    generation++
    longAt = 2 * size + MIN_GROWTH_BYTES
  }

  return {
    /** What the processes before this one wrote, oldest first. */
    past: generation > 0 ? newest.entries : [],
    append: (entry: Entry) => {
      if (generation === 0) return replace([entry])
      size = write(fd, [entry], size) ?? size
    },
    /** Whether it is time to `replace` the entries with fewer that say the same. */
    isLong: () => size >= longAt,
    /** All or nothing. */
    replace,
  }
}

export type Journal = ReturnType<typeof openJournal>

/** Two files for each journal. launcher.sh opens them. */
const TRAFFIC_FDS = [6, 7] as const
const VALUE_FDS = [8, 9] as const

/** What this process was left by the one that died before it, and what it leaves for the next. */
export interface RecoveryState {
  /** Absent without the launcher. */
  readonly launch?: Launch | undefined
  /** The values that were kept when the last process died, as JSON. */
  readonly previous: ReadonlyMap<string, string>
  /** It is safe from a kill once this returns. `undefined` forgets the value. */
  readonly keep: (name: string, value: unknown) => void
  /** The Protocol's record of what came from zot and what was answered. Absent when nobody would read it. */
  readonly traffic?: Journal
}

export const NOTHING_KEPT: RecoveryState = { previous: new Map(), keep: () => {} }

/** The traffic has a journal of its own, since it holds secrets and is therefore emptied as soon as it can be. */
export const recoveryOn = (launch: Launch, values: Journal, traffic: Journal): RecoveryState => {
  const current = new Map(values.past.map(([name, json]) => [name, json.toString()]))
  for (const [name, json] of current) if (json === "") current.delete(name)
  return {
    launch,
    previous: new Map(current),
    keep: (name, value) => {
      const json = JSON.stringify(value) ?? ""
      if (json === (current.get(name) ?? "")) return
      if (json === "") current.delete(name)
      else current.set(name, json)
      values.append([name, Buffer.from(json)])
      if (values.isLong()) values.replace(Array.from(current, ([key, text]) => [key, Buffer.from(text)]))
    },
    // The two share a disk, so a fault of one is a fault of both.
    traffic: { ...traffic, isLong: () => traffic.isLong() || values.isLong() },
  }
}

const isPrivateFile = (fd: number) => {
  const info = attempt(() => Fs.fstatSync(fd))
  return info?.isFile() && info.uid === process.getuid?.() && (info.mode & 0o077) === 0
}

/** Opens the files that the launcher holds for us. Node closes them in every process that it starts. */
export const openRecovery = (launch: Launch | undefined, onFault: (error: unknown) => void): RecoveryState =>
  launch !== undefined && launch.task !== "once" && [...VALUE_FDS, ...TRAFFIC_FDS].every(isPrivateFile)
    ? recoveryOn(launch, openJournal(...VALUE_FDS, onFault), openJournal(...TRAFFIC_FDS, onFault))
    : { ...NOTHING_KEPT, launch }
