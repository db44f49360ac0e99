import { randomUUID } from "node:crypto"

export type JsonObject = Readonly<Record<string, unknown>>

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)

export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {})

export const listOr = (value: unknown): ReadonlyArray<unknown> => (Array.isArray(value) ? value : [])

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined)

/** `undefined` when the work throws. */
export const attempt = <A>(work: () => A): A | undefined => {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** `undefined` when the text is not JSON. */
export const parseJson = (text: string): unknown => attempt(() => JSON.parse(text))

// JSON that passes through us to a hook or to zot must mean the same afterwards. Node 20 has no JSON.rawJSON,
// and a parser written in JavaScript takes seconds and hundreds of megabytes for a large file's text.

/** Stands in for a number inside a string, while the standard parser or encoder runs. No input can guess it. */
const MARK = `number-${randomUUID()}:`
const LONG_NUMBER = /\d[\d.]{15}|\d[eE][+-]?\d{3}/

let encoding: { marked: boolean } | undefined

/** A number with more digits than a JavaScript number keeps, such as a 64-bit id. */
class ExactNumber {
  constructor(readonly digits: string) {}

  toJSON(): string | number {
    if (encoding === undefined) return Number(this.digits)
    encoding.marked = true
    return MARK + this.digits
  }
}

/** `text` is valid JSON. Strings are skipped by hand, since an expression for them overflows on megabytes. */
const withMarks = (text: string): string => {
  const token = /"|-?\d[\d.eE+-]*/g
  const inString = /\\.|"/gs
  let [marked, from] = ["", 0]
  for (let found = token.exec(text); found !== null; found = token.exec(text)) {
    const [number] = found
    if (number === '"') {
      inString.lastIndex = token.lastIndex
      while (inString.exec(text)?.[0].length === 2);
      token.lastIndex = inString.lastIndex
    } else if (LONG_NUMBER.test(number) && String(Number(number)) !== number) {
      marked += `${text.slice(from, found.index)}"${MARK}${number}"`
      from = token.lastIndex
    }
  }
  return marked + text.slice(from)
}

const revive = (_key: string, value: unknown) =>
  typeof value === "string" && value.startsWith(MARK) ? new ExactNumber(value.slice(MARK.length)) : value

/** Like `parseJson`, with long numbers as `ExactNumber`. `parsed` saves a second parse for one who has it. */
export const parseExactJson = (text: string, parsed = parseJson(text)): unknown => {
  const marked = parsed !== undefined && LONG_NUMBER.test(text) ? withMarks(text) : text
  // What is nested too deeply to revive is far past what a guard is given.
  return marked === text ? parsed : (attempt(() => JSON.parse(marked, revive)) ?? parsed)
}

/** Keeps every digit, and writes half a surrogate pair as U+FFFD, as zot reads it. jq rejects the half. */
export const stringifyJson = (value: unknown, replacer?: (key: string, item: unknown) => unknown): string => {
  const state = { marked: false }
  let text: string
  try {
    encoding = state
    text = JSON.stringify(value, replacer)
  } finally {
    encoding = undefined
  }
  if (state.marked) text = text.replace(new RegExp(`"${MARK}([^"]*)"`, "g"), "$1")
  return text.includes("\\ud")
    ? text.replace(/\\\\|\\ud[89a-f]../g, (found) => (found.length > 2 ? "\ufffd" : found))
    : text
}

/** The same text for equal values, whatever the order of their keys. */
export const stableJson = (value: unknown): string =>
  stringifyJson(value, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  )

export const isDeeperThan = (levels: number, value: unknown): boolean =>
  (isObject(value) || Array.isArray(value)) &&
  (levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item)))
