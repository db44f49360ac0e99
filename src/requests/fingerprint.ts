import * as Schema from "../shared/schema.js"
import { sha256 } from "../shared/text.js"

/** Enough to find a text again without keeping it. */
export const Fingerprint = Schema.suspend(() =>
  Schema.Struct({ length: Schema.Int, hash: Schema.String, roll: Schema.Int }),
)
/** `roll` is a rolling hash, to find the text inside a longer one without hashing every stretch of it. */
export type Fingerprint = typeof Fingerprint.Type

/** A shorter text turns up in other messages by chance. */
export const isDistinctive = ({ length }: Fingerprint): boolean => length >= 16

const BASE = 16_777_619

/** Space around a text does not count, since zot adds some where it joins messages. */
export const fingerprintOf = (whole: string): Fingerprint => {
  const text = whole.trim()
  let roll = 0
  for (let at = 0; at < text.length; at++) roll = (Math.imul(roll, BASE) + text.charCodeAt(at)) | 0
  return { length: text.length, hash: sha256(text), roll }
}

export const isText = (print: Fingerprint, text: string): boolean =>
  text.length === print.length && sha256(text) === print.hash

export const startsText = (print: Fingerprint, text: string): boolean =>
  isText(print, text.trimStart().slice(0, print.length)) || isText(print, text.slice(0, print.length))

export interface Replacement {
  readonly print: Fingerprint
  readonly replace: string
}

/** Where a text may start, and what must follow it. */
const EDGES = {
  lines: { opens: /(?<![^\n])(?:\[tool_result\] )?[ \t]*/g, closes: /[ \t\r]*(?:\n|$)/y },
  words: { opens: /(?<![\p{L}\p{N}_])(?=\S)/gu, closes: /(?![\p{L}\p{N}_])/uy },
} as const

/** Where a message or a result starts in a flattened history. */
const BLOCK_START = /(?:^--- \w+ ---\n|^\[tool_result\] )\s*/gm
/** Past this many comparisons, the longer texts are looked for only there. Nothing else is answered meanwhile. */
const MAX_COMPARISONS = 5_000_000

/** Every place where one of the fingerprinted texts stands as whole lines or whole words. */
export const findTexts = (text: string, wanted: ReadonlyArray<Replacement>, edges: keyof typeof EDGES) => {
  const possible = wanted
    .filter(({ print }) => print.length > 0 && print.length <= text.length)
    .sort((a, b) => a.print.length - b.print.length)
  if (possible.length === 0) return []
  const rolls = new Int32Array(text.length + 1)
  for (let at = 0; at < text.length; at++) rolls[at + 1] = Math.imul(rolls[at] ?? 0, BASE) + text.charCodeAt(at)
  const { opens, closes } = EDGES[edges]
  const endsOf = (pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match.index + match[0].length)
  const [everywhere, atBlocks] = [endsOf(opens), endsOf(BLOCK_START)]

  return possible.flatMap(({ print, replace }, n) => {
    const starts = n * everywhere.length < MAX_COMPARISONS ? everywhere : atBlocks
    let weight = 1
    for (let left = print.length; left > 0; left--) weight = Math.imul(weight, BASE)
    const standsAt = (start: number) => {
      const end = start + print.length
      if (end > text.length || (((rolls[end] ?? 0) - Math.imul(rolls[start] ?? 0, weight)) | 0) !== print.roll)
        return false
      closes.lastIndex = end
      return closes.test(text) && isText(print, text.slice(start, end))
    }
    return starts.filter(standsAt).map((start) => ({ start, end: start + print.length, replace }))
  })
}
