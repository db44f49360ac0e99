import * as Path from "node:path"
import { setImmediate } from "node:timers/promises"
import { FileSystem } from "@effect/platform/FileSystem"
import * as Effect from "effect/Effect"
import type { Policy } from "../config/policy.js"
import { inside } from "../domain/match/links.js"
import { type Secret, secretOf } from "../domain/secrets/search.js"
import { secretsInLines, secretsOf, type Value, WORD } from "../domain/secrets/values.js"
import { Disk, type FileInfo } from "../runtime/Disk.js"
import { isObject, stringOf } from "../shared/json.js"
import { Machine } from "../shared/Machine.js"

const CODE = /\.(?:[cm]?[jt]sx?|py[ci]?|rb|php|go|rs|java|kt|swift|cs|c|h|cpp|exs?|css|html|map|svg|md)$/
const LOCK_FILE = /\.lock$|-lock\.\w+$|^go\.sum$|shrinkwrap\.json$/

/** The library is slow, and deep nesting ends the process in it. Such a file is read only by its lines. */
const parseYaml = async (text: string) => {
  if (text.length > 64 * 1024 || text.split(/[[{?]|- -/).length > 500) return undefined
  const { parseAllDocuments } = (await import("yaml")).default
  return parseAllDocuments(text, { schema: "failsafe", logLevel: "silent", uniqueKeys: false }).map((it) => it.toJS())
}

/** Each cell has its column's name. The first row may be data too. Lines are also read alone, for a quote never closed. */
const parseTable = async (text: string) => {
  const table = (await import("d3-dsv")).dsvFormat(/[,;\t]/.exec(text)?.[0] ?? ",")
  const lines = text.replace(/(?<=[,;\t]) +"/g, '"').split("\n")
  const rows = [lines.join("\n"), ...lines.slice(1)].flatMap((part) => table.parseRows(part))
  const names = rows[0]?.map((name) => name.trim().slice(0, 100))
  return rows.map((row, line) => row.map((value, at) => ({ name: line > 0 && names?.[at], value })))
}

/** Each library is loaded with the first protected file of its format. In dist/lib, one in CommonJS has only `default`. */
const PARSERS: ReadonlyArray<readonly [RegExp, (text: string) => Promise<unknown>]> = [
  [/\.(?:json|tfstate)$/, async (text) => JSON.parse(text)],
  [/\.ya?ml$/, parseYaml],
  [/\.[ct]sv$/, parseTable],
  [/\.toml$/, async (text) => (await import("smol-toml")).parse(text)],
  [/\.(?:ini|cfg|cnf|conf)$|^\.\w+rc$|^credentials$/, async (text) => (await import("ini")).default.parse(text)],
  // Its time grows with the square of a blank stretch.
  [/^\.env|\.env$|\.vars$/, async (text) => (await import("dotenv")).default.parse(text.replace(/\s{100,}/g, "\n"))],
]

/** A list's items take its name, `{name, value}` is one setting, and all that is under `secrets` is one. */
const secretsInData = (data: unknown, name: string, parent: string): ReadonlyArray<Value> => {
  if (Array.isArray(data)) return data.flatMap((item) => secretsInData(item, name, parent))
  const hint = /(secret|token|password|key)s$/i.test(parent) ? `${parent} ${name}` : name
  if (typeof data === "string") return secretsOf([name, data.trim()], false, hint)
  const entries = isObject(data) ? Object.entries(data) : []
  const label = isObject(data) && "value" in data ? stringOf(data.name ?? data.key) : undefined
  return entries.flatMap(([key, item]) =>
    item === label ? [] : secretsInData(item, key === "value" ? (label ?? name) : (key.split(":").at(-1) ?? key), name),
  )
}

/** The secret values of one file, each once. The lines add what a parser drops: comments, repeated names, all after a fault. */
export const readSecrets = async (path: string, bytes?: Buffer): Promise<ReadonlyArray<Value>> => {
  const [name, text] = [Path.basename(path), new TextDecoder(bytes?.[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes)]
  if (text.includes("\0") || LOCK_FILE.test(name)) return []
  const parse = CODE.test(name) ? undefined : PARSERS.find(([pattern]) => pattern.test(name))?.[1]
  const inData = parse?.(text).then((data) => secretsInData(data, "the value", ""))
  const parsed = (await inData?.catch(() => [])) ?? []
  const all = [...parsed, ...secretsInLines(path, text, CODE.test(name))]
  const seen = new Set<string>()
  return all.filter((it) => seen.size < seen.add(WORD.test(it.text) ? `${it.name}=${it.text}` : it.text).size)
}

const MAX_ENTRIES = 200_000
const MAX_FILES = 5000
const MAX_BYTES = 256 * 1024
/** The search gives way to zot's frames this often. */
const SLICE_MS = 0.5

const SKIPPED = /^(?:\.git|node_modules)$/
/** People list these in a `.claudeignore` for their bulk. Their code is not read, and their hashes are no secrets. */
const BULKY = /(?:^|\/)(?:dist|build|out|target|vendor|coverage|\.next|\.?venv|__pycache__)\//
const EXAMPLE = /[._-](?:example|sample|template|dist)\b/

export interface ProtectedFile {
  /** From the project or from `~`. */
  readonly path: string
  readonly secrets: ReadonlyArray<Secret>
  readonly isTooLarge: boolean
}

type Folder = { stamp: string; paths: Array<string>; examples: Array<string>; size: number }

const stampOf = (info: FileInfo | undefined) => `${info?.ino} ${info?.size} ${info?.ctimeMs}`
/** A further change within the same tick of the file system's clock would not show in the stamp. */
const isSettled = ({ ctimeMs }: FileInfo) => Math.abs(Date.now() - ctimeMs) > (ctimeMs % 1000 === 0 ? 2000 : 50)
/** `.env.example` is the example of `.env` and `.env.local`, and `app.sample.json` that of `app.json`. */
const stemOf = (path: string) => /^\.?[^.]*/.exec(Path.basename(path).replace(EXAMPLE, ""))?.[0]

/** Gives a search for protected files, nearest first. A repeated one reads only the folders and files that changed. */
export const makeFileSearch = Effect.gen(function* () {
  const [fs, disk, { home }] = yield* Effect.all([FileSystem, Disk, Machine])
  const folders = new Map<string, Folder>()
  const files = new Map<string, { stamp: string; secrets: ReadonlyArray<Secret> }>()
  let [lastRules, pauseAt] = ["", 0]
  const pause = Effect.promise(async () => {
    await setImmediate()
    pauseAt = performance.now() + SLICE_MS
  })

  const list = Effect.fnUntraced(function* (path: string, stamp: string, isWanted: (file: string) => boolean) {
    const names = yield* Effect.orElseSucceed(fs.readDirectory(path), () => [])
    const folder: Folder = { stamp, paths: [], examples: [], size: names.length }
    for (const name of names.slice(0, MAX_ENTRIES)) {
      if (performance.now() > pauseAt) yield* pause
      const below = Path.join(path, name)
      if (EXAMPLE.test(name)) folder.examples.push(below)
      if (!SKIPPED.test(name) && (disk.entry(below)?.kind === "directory" || isWanted(below))) folder.paths.push(below)
    }
    return folder
  })

  const read = async (path: string, name: string, examples: ReadonlyArray<string>) => {
    const valuesIn = (file: string) => readSecrets(file, disk.bytes(file, 0, MAX_BYTES))
    const [own, others] = [await valuesIn(path), await Promise.all(examples.map(valuesIn))]
    const shown = new Set(others.flat().map(({ text }) => text))
    const counts = (it: Value) => !BULKY.test(name) || it.parts || secretsOf([it.name, it.text], true).length > 0
    return own.filter((it) => !shown.has(it.text) && counts(it)).map((it) => secretOf(it, name))
  }

  /** Gives a sentence on what was left out, if anything was. */
  return ({ rules, places }: Policy, onFile: (file: ProtectedFile) => void) =>
    Effect.gen(function* () {
      const nameOf = (path: string) => inside(places.project, path) ?? path.replace(`${home}/`, "~/")
      const isWanted = (path: string) =>
        rules.protects(path) !== undefined && !(CODE.test(path) && BULKY.test(nameOf(path)))
      const theseRules = JSON.stringify([rules.all, places])
      if (theseRules !== lastRules) folders.clear()
      lastRules = theseRules
      const queue = new Set(rules.protectedPlaces().filter((it) => disk.info(it)?.kind !== "file" || isWanted(it)))
      // Links may form a circle.
      const visited = new Set<string>()
      let [entries, found] = [0, 0]

      for (const path of queue) {
        if (performance.now() > pauseAt) yield* pause
        if (entries > MAX_ENTRIES || found >= MAX_FILES)
          return `The search for secrets stopped at ${nameOf(path)}: over 200,000 entries or 5,000 protected files.`
        const info = disk.info(path)
        if (info?.kind === "directory" && visited.size < visited.add(stampOf(info)).size) {
          const [old, stamp] = [folders.get(path), isSettled(info) ? stampOf(info) : ""]
          const folder = stamp && old?.stamp === stamp ? old : yield* list(path, stamp, isWanted)
          folders.set(path, folder)
          entries += folder.size
          for (const below of folder.paths) queue.add(below)
        }
        if (info?.kind !== "file") continue
        const examples = folders.get(Path.dirname(path))?.examples.filter((it) => stemOf(it) === stemOf(path)) ?? []
        const stamp = isSettled(info) ? [info, ...examples.map((it) => disk.info(it))].map(stampOf).join() : ""
        const [old, name, isTooLarge] = [files.get(path), nameOf(path), info.size > MAX_BYTES]
        let secrets = stamp && old?.stamp === stamp ? old.secrets : undefined
        secrets ??= isTooLarge ? [] : yield* Effect.promise(() => read(path, name, examples))
        files.set(path, { stamp, secrets })
        found++
        onFile({ path: name, secrets, isTooLarge })
      }
      return undefined
    })
})
