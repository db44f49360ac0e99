import { oneLine, sha256 } from "../../shared/text.js"
import { applyEdits, type Edit } from "./edits.js"
import { MIN_LENGTH, type Value } from "./values.js"

// Values are found by fingerprint, so one that has left its file can be found without having been kept. Only the value
// itself has a fingerprint, and the text is decoded: fingerprints of all its encodings together would give it away.

export interface Secret {
  readonly marker: string
  /** For a plain word, the name that it must follow. */
  readonly after?: string | undefined
  /** One for each form. `tail` is a quick hash of its last eight bytes. */
  readonly prints: ReadonlyArray<{ readonly length: number; readonly tail: number; readonly hash: string }>
}

export const MARKER = /\[hidden: [^\][\n]+\]/g
const DROPPED_BITS = 12

/** Each step pushes the ninth byte from the end out of the sum. */
const step = (sum: number, byte: number) => ((sum << 4) + byte) | 0
const tailOf = (sum: number) => Math.imul(sum, 0x9e3779b1)
const shortened = (tail: number) => (tail >> DROPPED_BITS) << DROPPED_BITS
const hashOf = (bytes: Buffer) => sha256(`secret ${bytes.toString("latin1")}`).slice(0, 24)

export const secretOf = ({ name, text, isWord, parts = [] }: Value, place: string): Secret => {
  // A backslash or a plus sign is too common in texts to decode, so those two forms of the value are looked for.
  const forms = new Set([text, JSON.stringify(text).slice(1, -1), text.replaceAll(" ", "+")])
  const prints = [...Array.from(forms, (form) => Buffer.from(form)), ...parts]
    .filter(({ length }) => length >= MIN_LENGTH)
    .map((bytes) => ({ length: bytes.length, tail: tailOf(bytes.reduce(step, 0)), hash: hashOf(bytes) }))
  const label = oneLine(`${name.slice(0, 100)} in ${place}`)
    .replaceAll("[", "(")
    .replaceAll("]", ")")
  return { marker: `[hidden: ${label}]`, after: isWord ? name : undefined, prints }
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
  const isAssigned = /[=:\t]/.test(gap) || (name === "password" && gap === " ")
  return next === "@" && /:\/\/[^\s/@]*:$/.test(before) ? true : isAssigned && before.endsWith(name.toLowerCase() + gap)
}

const BASE64_RUNS = /[\w+/-][\w+/\r\n\\-]{10,}(?:(?<=\n)[ \t]+[\w+/\r\n-]+){0,999}/g
/** Where runs of digits are, what may stand between the digits, and how many bits each holds. */
const ENCODINGS = [
  { name: "base64", runs: BASE64_RUNS, gaps: /\\[nr]|[\s\\]/g, bits: 6, group: 4 },
  { name: "hex", runs: /[\da-f][\da-f\s:]{15,}/gi, gaps: /[\s:]/g, bits: 4, group: 2 },
] as const
/** In the order in which they are undone: JSON's, and then a URL's twice, as in a URL inside a URL. */
const ESCAPES = [/\\[\\/]|\\ud[89ab][\da-f]{2}\\u[\da-f]{4}|\\u[\da-f]{4}/gi, /%[\da-f]{2}/gi, /%[\da-f]{2}/gi]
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
  const inDigits = (text: string, { name, runs, gaps, bits, group }: (typeof ENCODINGS)[number]) => {
    const digits = text.match(runs)?.join("").replace(gaps, "") ?? ""
    const found = Array.from({ length: digits === "" ? 0 : group }, (_, skip) =>
      inBytes(Buffer.from(digits.slice(skip), name)).map((hit) => ({ ...hit, skip })),
    ).flat()
    const places: Array<number> = []
    for (const { 0: run, index } of found.length > 0 ? text.matchAll(runs) : []) {
      const spaced = run.replace(gaps, (gap) => " ".repeat(gap.length))
      for (let at = 0; at < run.length; at++) if (spaced[at] !== " ") places.push(index + at)
    }
    return found.map(({ start, end, secret, skip }) => ({
      start: places[skip + Math.floor((start * 8) / bits)] ?? 0,
      end: (places[skip + Math.ceil((end * 8) / bits) - 1] ?? text.length) + 1,
      secret,
    }))
  }

  /** `text` has a character for each byte. */
  const find = (text: string, [escapes, ...others] = ESCAPES): ReadonlyArray<Found> => {
    const decoded = escapes ? text.replace(escapes, unescaped) : text
    if (escapes && decoded.length === text.length) return find(text, others)
    const plain = [...inBytes(Buffer.from(text, "latin1")), ...ENCODINGS.flatMap((it) => inDigits(text, it))]
    const inner = escapes ? find(decoded, others) : []
    if (!escapes || inner.length === 0) return plain
    const places: Array<number> = []
    let at = 0
    for (const { 0: found, index } of text.matchAll(escapes)) {
      while (at < index) places.push(at++)
      places.push(...Array<number>(unescaped(found).length).fill(at))
      at += found.length
    }
    while (at <= text.length) places.push(at++)
    return [...plain, ...inner.map((it) => ({ ...it, start: places[it.start] ?? 0, end: places[it.end] ?? at }))]
  }

  return (whole: string): string => {
    if (whole.length < MIN_LENGTH || secrets.length === 0) return whole
    const text = Buffer.byteLength(whole) === whole.length ? whole : asBytes(whole)
    const found = find(text)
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
