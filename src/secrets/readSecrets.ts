import * as Path from "node:path"
import { secretsInLines, secretsOf, type Value, WORD } from "../domain/secrets/values.js"
import { isObject, stringOf } from "../shared/json.js"

export const CODE = /\.(?:[cm]?[jt]sx?|py[ci]?|rb|php|go|rs|java|kt|swift|cs|c|h|cpp|exs?|css|html|map|svg|md)$/
const LOCK_FILE = /\.lock$|-lock\.\w+$|^go\.sum$|shrinkwrap\.json$/

/** The library is slow, and deep nesting ends the process in it. Such a file is read only by its lines. */
const parseYaml = async (text: string) => {
  if (text.length > 64 * 1024 || text.split(/[[{?]|- -/).length > 500) return undefined
  const { parseAllDocuments } = await import("yaml")
  return parseAllDocuments(text, { schema: "failsafe", logLevel: "silent", uniqueKeys: false }).map((it) => it.toJS())
}

/** Each library is loaded with the first protected file of its format. */
const PARSERS: ReadonlyArray<readonly [RegExp, (text: string) => Promise<unknown>]> = [
  [/\.(?:json|tfstate)$/, async (text) => JSON.parse(text)],
  [/\.ya?ml$/, parseYaml],
  [/\.toml$/, async (text) => (await import("smol-toml")).parse(text)],
  [/\.(?:ini|cfg|cnf|conf)$|^\.\w+rc$|^credentials$/, async (text) => (await import("ini")).parse(text)],
  // Its time grows with the square of a blank stretch.
  [/^\.env|\.env$|\.vars$/, async (text) => (await import("dotenv")).parse(text.replace(/\s{100,}/g, "\n"))],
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
