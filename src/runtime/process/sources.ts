import * as Fs from "node:fs"
import * as Path from "node:path"
import * as Either from "effect/Either"
import { analyseCommand } from "../../domain/shell/scripts.js"
import type { ProcessRequest } from "../ProcessRunner.js"

const MAX_FILES = 16
const MAX_BYTES = 64 * 1024
const SCRIPT_PATH = /[\w./-]{1,200}\.(?:sh|bash|[cm]?[jt]s)\b|(?<=[)}"]\/)[\w./-]{1,200}/g

const isFile = (path: string) =>
  Either.getOrElse(
    Either.try(() => Fs.statSync(path).isFile()),
    () => false,
  )

/** The start of a text file. Nothing for a compiled program, or one that cannot be read. */
const startOf = (path: string): string =>
  Either.try(() => {
    const fd = Fs.openSync(path, Fs.constants.O_RDONLY | Fs.constants.O_NONBLOCK)
    try {
      const buffer = Buffer.allocUnsafe(MAX_BYTES)
      const bytes = buffer.subarray(0, Fs.readSync(fd, buffer))
      return bytes.includes(0) ? "" : bytes.toString()
    } finally {
      Fs.closeSync(fd)
    }
  }).pipe(Either.getOrElse(() => ""))

/** The text that a hook runs, as far as it can be found: its command, its scripts, and the scripts that those name. */
export const sourcesOf = ({ argv, cwd, env }: ProcessRequest): ReadonlyArray<string> => {
  const [command, ...args] = argv
  const onPath = (name: string) => (env.PATH ?? "").split(":").map((directory) => Path.resolve(cwd, directory, name))
  const files = new Set(
    analyseCommand({ type: "command", command, args }, cwd, {}, env).mentions.flatMap(({ role, path }) =>
      role === "argument" ? [] : ((role === "program" ? onPath(path) : [path]).find(isFile) ?? []),
    ),
  )
  const texts = [argv.join(" ")]
  // The set grows while it is walked.
  for (const file of files) {
    if (texts.length > MAX_FILES) break
    const text = startOf(file)
    texts.push(text)
    for (const name of [...new Set(text.match(SCRIPT_PATH))].slice(0, MAX_FILES))
      for (const path of [Path.join(Path.dirname(file), name), Path.resolve(cwd, name)])
        if (isFile(path)) files.add(path)
  }
  return texts
}
