import * as Schema from "../../shared/schema.js"
import { oneLine, sha256 } from "../../shared/text.js"
import { applyEdits, type Edit } from "./edits.js"
import { MIN_LENGTH, type Value, WORD } from "./values.js"

// Values are found by fingerprint, so one that has left its file can be found without having been kept. Only the value
// itself has a fingerprint, and the text is decoded: fingerprints of all its encodings together would give it away.

/** It is stored in a session's log. */
export const Secret = Schema.Struct({
  marker: Schema.String,
  /** For a plain word, the name that it must follow. */
  after: Schema.optional(Schema.String),
  /** One for each form. `tail` is a quick hash of its last eight bytes. */
  prints: Schema.Array(Schema.Struct({ length: Schema.Int, tail: Schema.Int, hash: Schema.String })),
})
export type Secret = typeof Secret.Type

const MARKER = /\[hidden: [^\][\n]+\]/g
const DROPPED_BITS = 12

/** Each step pushes the ninth byte from the end out of the sum. */
const step = (sum: number, byte: number) => ((sum << 4) + byte) | 0
const tailOf = (sum: number) => Math.imul(sum, 0x9e3779b1)
const shortened = (tail: number) => (tail >> DROPPED_BITS) << DROPPED_BITS
const hashOf = (bytes: Buffer) => sha256(`secret ${bytes.toString("latin1")}`).slice(0, 24)

export const secretOf = ({ name, text, parts = [] }: Value, place: string): Secret => {
  // A backslash or a plus sign is too common in texts to decode, so those two forms of the value are looked for.
  const forms = new Set([text, JSON.stringify(text).slice(1, -1), text.replaceAll(" ", "+")])
  const prints = [...Array.from(forms, (form) => Buffer.from(form)), ...parts]
    .filter(({ length }) => length >= MIN_LENGTH)
    .map((bytes) => ({ length: bytes.length, tail: tailOf(bytes.reduce(step, 0)), hash: hashOf(bytes) }))
  // So a marker has a clear end, and reads the same inside JSON.
  const label = oneLine(`${name.slice(0, 100)} in ${place}`).replace(/[[\]"\\]/g, "_")
  return { marker: `[hidden: ${label}]`, after: WORD.test(text) ? name : undefined, prints }
}

/** "NAME in FILE". */
export const labelOf = ({ marker }: Secret): string => marker.slice("[hidden: ".length, -1)

export const keyOf = ({ prints, after = "" }: Secret): string => `${prints[0]?.hash} ${after}`

/** The form that is stored. A whole `tail` would all but tell the last characters. */
export const forStorage = (secret: Secret): Secret => ({
  ...secret,
  prints: secret.prints.map((print) => ({ ...print, tail: shortened(print.tail) })),
})

const followsName = (name: string, bytes: Buffer, start: number, end: number) => {
  const next = bytes.toString("latin1", end, end + 1)
  if (/\w/.test(next) || (bytes[end] === bytes[end - 1] && next !== "")) return false
  const before = bytes.toString("utf8", Math.max(0, start - name.length - 80), start).toLowerCase()
  const gap = /[\s"'\\=:>]*$/.exec(before)?.[0] ?? ""
  const isUrlPassword = next === "@" && /:\/\/[^\s/@]*:$/.test(before)
  return isUrlPassword || (/[=:\t]|^ +$/.test(gap) && before.endsWith(name.toLowerCase() + gap))
}

const DIGIT = 1
const kinds = (digit: RegExp, gap: RegExp) =>
  Uint8Array.from({ length: 256 }, (_, byte) => [digit, gap].findIndex((it) => it.test(String.fromCharCode(byte))) + 1)
/** What is a digit, what may stand between digits, how many bits each holds, and after how many they fill whole bytes. */
const ENCODINGS = [
  { name: "base64", kinds: kinds(/[\w+/-]/, /[\r\n\\]/), bits: 6, group: 4 },
  { name: "hex", kinds: kinds(/[\da-f]/i, /[\s:]/), bits: 4, group: 2 },
] as const
const [NEWLINE, SPACE, BACKSLASH, N, R] = Buffer.from("\n \\nr")

/** Where the digits are of each run that is long enough to hold a value. An expression takes far longer. */
const digitsIn = (bytes: Buffer, { kinds, bits }: (typeof ENCODINGS)[number]) => {
  const [places, least] = [new Int32Array(bytes.length), Math.ceil((MIN_LENGTH * 8) / bits)]
  let count = 0
  for (let start = 0; start + least <= bytes.length; start++) {
    // Looking from the far end, most of a text is jumped over.
    let at = start + least - 1
    while (at >= start && kinds[bytes[at] as number]) at--
    if (at < start)
      for (at = start; at < bytes.length && kinds[bytes[at] as number]; at++)
        if (kinds[bytes[at] as number] === DIGIT) places[count++] = at
        else if (bytes[at] === BACKSLASH && (bytes[at + 1] === N || bytes[at + 1] === R)) at++
        else if (bytes[at] === NEWLINE) while (bytes[at + 1] === SPACE) at++
    start = at
  }
  return places.subarray(0, count)
}
const JSON_ESCAPES = { start: "\\", pattern: /\\[\\/]|\\ud[89ab][\da-f]{2}\\u[\da-f]{4}|\\u[\da-f]{4}/gi }
const URL_ESCAPES = { start: "%", pattern: /%[\da-f]{2}/gi }
/** In the order in which they are undone: the last is for a URL inside a URL. */
const ESCAPES = [JSON_ESCAPES, URL_ESCAPES, URL_ESCAPES]
const asBytes = (text: string) => Buffer.from(text).toString("latin1")
const unescaped = (it: string) =>
  it[0] === "%" ? unescape(it) : it === "\\\\" ? it : asBytes(JSON.parse(`"${it.toLowerCase()}"`))

/** Gives a function that hides these secrets in a text. Its time depends on the text, and not on their number. */
export const makeHider = (secrets: ReadonlyArray<Secret>, onFound: (secret: Secret) => void = () => {}) => {
  const markers = new Set(secrets.map(({ marker }) => asBytes(marker)))
  const isTail = new Uint8Array(2 ** (32 - DROPPED_BITS - 3))
  const [lengths, byHash] = [new Map<number, Set<number>>(), new Map<string, Array<Secret>>()]
  for (const secret of secrets)
    for (const { length, tail, hash } of secret.prints) {
      const bit = tail >>> DROPPED_BITS
      isTail[bit >> 3] = (isTail[bit >> 3] ?? 0) | (1 << (bit & 7))
      lengths.set(tail, (lengths.get(tail) ?? new Set<number>()).add(length))
      byHash.set(hash, [...(byHash.get(hash) ?? []), secret])
    }

  type Found = Omit<Edit, "replace"> & { readonly secret: Secret }
  const endingAt = (bytes: Buffer, end: number, tail: number) =>
    [...(lengths.get(tail) ?? []), ...(lengths.get(shortened(tail)) ?? [])].flatMap((length): Array<Found> => {
      const [start, same] = [end - length, length > end ? [] : byHash.get(hashOf(bytes.subarray(end - length, end)))]
      const secret = same?.find(({ after }) => after === undefined || followsName(after, bytes, start, end))
      return secret ? [{ start, end, secret }] : []
    })
  const inBytes = (bytes: Buffer) => {
    const found: Array<Found> = []
    for (let at = 0, sum = 0; at < bytes.length; at++) {
      const before = sum
      sum = step(sum, bytes[at] as number)
      const bit = tailOf(sum) >>> DROPPED_BITS
      if (((isTail[bit >> 3] as number) & (1 << (bit & 7))) === 0) continue
      // In a long row of one character, every place would be a candidate.
      if (sum !== before || bytes[at + 1] !== bytes[at]) found.push(...endingAt(bytes, at + 1, tailOf(sum)))
    }
    return found
  }

  /** All runs are decoded as one, from each digit of a group, so no line break or alignment matters. */
  const inDigits = (bytes: Buffer, encoding: (typeof ENCODINGS)[number]) => {
    const { name, bits, group } = encoding
    const places = digitsIn(bytes, encoding)
    const [digits, found] = [Buffer.allocUnsafe(places.length), [] as Array<Found>]
    for (let at = 0; at < places.length; at++) digits[at] = bytes[places[at] as number] as number
    for (let skip = 0; skip < group && skip < digits.length; skip++)
      for (const { start, end, secret } of inBytes(Buffer.from(digits.toString("latin1", skip), name))) {
        const [first, last] = [skip + Math.floor((start * 8) / bits), skip + Math.ceil((end * 8) / bits) - 1]
        found.push({ start: places[first] ?? 0, end: (places[last] ?? 0) + 1, secret })
      }
    return found
  }

  /** `text` has a character for each of `bytes`. Digits are read last, since base64 may have been escaped too. */
  const find = (text: string, bytes: Buffer, [escapes, ...others] = ESCAPES): ReadonlyArray<Found> => {
    if (!escapes) return inBytes(bytes).concat(...ENCODINGS.map((it) => inDigits(bytes, it)))
    const decoded = text.includes(escapes.start) ? text.replace(escapes.pattern, unescaped) : text
    if (decoded.length === text.length) return find(text, bytes, others)
    const [plain, inner] = [inBytes(bytes), find(decoded, Buffer.from(decoded, "latin1"), others)]
    if (inner.length === 0) return plain
    const places: Array<number> = []
    let at = 0
    for (const { 0: found, index } of text.matchAll(escapes.pattern)) {
      while (at < index) places.push(at++)
      places.push(...Array<number>(unescaped(found).length).fill(at))
      at += found.length
    }
    while (at <= text.length) places.push(at++)
    return [...plain, ...inner.map((it) => ({ ...it, start: places[it.start] ?? 0, end: places[it.end] ?? at }))]
  }

  return (whole: string): string => {
    if (whole.length < MIN_LENGTH) return whole
    const bytes = Buffer.from(whole)
    const text = bytes.length === whole.length ? whole : bytes.toString("latin1")
    const found = find(text, bytes)
    if (found.length === 0) return whole
    for (const { secret } of found) onFound(secret)
    // A marker is longer than any value inside it, so it wins.
    const kept = [...text.matchAll(MARKER)].filter(([marker]) => markers.has(marker))
    const edits = [
      ...found.map((it) => ({ ...it, replace: asBytes(it.secret.marker) })),
      ...kept.map(({ 0: replace, index }) => ({ start: index, end: index + replace.length, replace })),
    ]
    return Buffer.from(applyEdits(text, edits), "latin1").toString()
  }
}
