import { createHash } from "node:crypto"
import { distance } from "fastest-levenshtein"

/** The name that `typed` was most likely meant to be, and how many edits away it is. */
export const nearest = (typed: string, names: ReadonlyArray<string>) => {
  const wanted = typed.slice(0, 64).toLowerCase()
  const completions = names.filter((name) => wanted.length >= 3 && name.toLowerCase().startsWith(wanted))
  return (completions.length > 0 ? completions : names)
    .map((name) => ({ name, edits: distance(wanted, name.toLowerCase()) }))
    .reduce((best, next) => (next.edits < best.edits ? next : best))
}

const CUT = "… [cut]"

export const clipBytes = (text: string, bytes: number): string => {
  if (Buffer.byteLength(text) <= bytes) return text
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes - Buffer.byteLength(CUT)))
  return text.slice(0, read) + CUT
}

// Bidirectional overrides are here because they let a command read as something that it is not.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
const UNSAFE_IN_LINES = new RegExp(`(?!\\n)${UNSAFE.source}`, UNSAFE.flags)
const NAMED: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" }

const visible = (char: string) => NAMED[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`

/** One line that a terminal shows and does not obey. */
export const oneLine = (text: string): string => text.replace(UNSAFE, visible)

/** The same, with the line breaks kept. */
export const escapeControls = (text: string): string => text.replace(/\r\n/g, "\n").replace(UNSAFE_IN_LINES, visible)

export const excerpt = (text: string, bytes = 120): string => oneLine(clipBytes(text, bytes))

/** A few harmless lines, for a note to the user. */
export const shortNote = (text: string, maxLines = 8): string => {
  const lines = clipBytes(text.trim(), 1500).split(/\r?\n/)
  return escapeControls(lines.slice(0, maxLines).join("\n")) + (lines.length > maxLines ? CUT : "")
}

/** One word for a shell, whatever it holds. It is quoted only if it needs to be. */
export const shellQuote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`

export const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex")

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** For text of the user's settings that goes to the model, a note or the history. A URL may hold a token. */
export const withoutUrlSecrets = (text: string): string =>
  text.replace(/(\bhttps?:\/\/)(?:[^\s/?#"']*@)?([^\s?#"']*)([?#][^\s"']*)?/gi, (_, scheme, rest, query) =>
    query ? `${scheme}${rest}?…` : scheme + rest,
  )
