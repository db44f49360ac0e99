import * as Fs from "node:fs"
import * as Either from "effect/Either"
import { readSmallFile } from "../runtime/privateFile.js"
import { parseJson } from "../shared/json.js"
import * as Schema from "../shared/schema.js"
import { releasedEntries } from "./firstFormat.js"
import { Entry } from "./logEntry.js"
import type { SessionFiles } from "./sessionFiles.js"

const MAX_BYTES = 256 * 1024 * 1024
const NEWLINE = 0x0a

const decodeEntry = Schema.decodeUnknownEither(Entry)

/** The whole lines from `offset` on. A line that is still being written is left for the next time. Throws. */
const linesFrom = (path: string, offset: number) => {
  if (!Fs.existsSync(path)) return { lines: [], end: offset }
  const fd = Fs.openSync(path, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK)
  try {
    const info = Fs.fstatSync(fd)
    if (!info.isFile() || info.size > MAX_BYTES) throw new Error("it is too large, or not a regular file")
    const buffer = Buffer.allocUnsafe(Math.max(0, info.size - offset))
    const bytes = buffer.subarray(0, Fs.readSync(fd, buffer, 0, buffer.length, offset))
    const length = bytes.lastIndexOf(NEWLINE) + 1
    return { lines: bytes.toString("utf8", 0, length).split("\n").filter(Boolean), end: offset + length }
  } finally {
    Fs.closeSync(fd)
  }
}

/** Reads a session's files, and then what is added to them. A fault costs only its line, or its file. */
export const makeLogReader = (files: SessionFiles, onDamage: (path: string) => void) => {
  let offset = 0
  const attempt = <A>(path: string, read: () => ReadonlyArray<A>) =>
    Either.getOrElse(Either.try(read), () => {
      onDamage(path)
      return []
    })

  /** `isOwn` spares the lines that this process wrote. */
  const added = (isOwn: (line: string) => boolean = () => false): ReadonlyArray<Entry> =>
    attempt(files.log, () => {
      const { lines, end } = linesFrom(files.log, offset)
      offset = end
      const decoded = lines.filter((line) => !isOwn(line)).map((line) => decodeEntry(parseJson(line)))
      if (decoded.some(Either.isLeft)) onDamage(files.log)
      return decoded.filter(Either.isRight).map(({ right }) => right)
    })

  const released = () =>
    attempt(files.released, () => {
      const text = readSmallFile(files.released, MAX_BYTES)
      return text === undefined ? [] : releasedEntries(text)
    })

  return { all: (): ReadonlyArray<Entry> => [...released(), ...added()], added }
}
