import { sha256 } from "../../shared/text.js"

/** Enough to find a text again without keeping it. */
export interface Fingerprint {
  readonly length: number
  readonly hash: string
  /** A rolling hash, to find the text inside a longer one in a single pass. */
  readonly roll: number
}

const BASE = 16_777_619

const rollOf = (text: string, length: number) => {
  let roll = 0
  for (let at = 0; at < length; at++) roll = (Math.imul(roll, BASE) + text.charCodeAt(at)) | 0
  return roll
}

export const fingerprintOf = (text: string): Fingerprint => ({
  length: text.length,
  hash: sha256(text),
  roll: rollOf(text, text.length),
})

export const isText = (print: Fingerprint, text: string): boolean =>
  text.length === print.length && sha256(text) === print.hash

export const startsText = (print: Fingerprint, text: string): boolean => isText(print, text.slice(0, print.length))

/** The first place in `text` where the fingerprinted text stands, or -1. */
export const indexIn = (print: Fingerprint, text: string): number => {
  const { length } = print
  if (length === 0 || length > text.length) return -1
  let weight = 1
  for (let step = 0; step < length; step++) weight = Math.imul(weight, BASE)
  let roll = rollOf(text, length)
  for (let at = 0; at + length <= text.length; at++) {
    if (roll === print.roll && isText(print, text.slice(at, at + length))) return at
    roll = (Math.imul(roll, BASE) + text.charCodeAt(at + length) - Math.imul(weight, text.charCodeAt(at))) | 0
  }
  return -1
}

export const replaceIn = (print: Fingerprint, text: string, replacement: string): string => {
  const at = indexIn(print, text)
  return at < 0 ? text : text.replaceAll(text.slice(at, at + print.length), () => replacement)
}
