/**
 * While a word is expanded it is kept as marked text: a backslash makes the next character literal, as in the shell,
 * and two private characters stand for what has no text.
 */
export type Marked = string

/** Comes before an expansion whose value we cannot know, and which stays as written. */
export const UNKNOWN = "\uE000"
/** Keeps `""` from vanishing. */
export const QUOTES = "\uE001"

export const literal = (text: string): Marked => text.replace(/[\\\s*?[\]{},~\uE000\uE001]/g, "\\$&")

export const textOf = (marked: Marked): string =>
  /[\\\uE000\uE001]/.test(marked) ? marked.replace(/\\(.)|[\uE000\uE001]/gs, "$1") : marked

/** One argument as a program gets it, but for its globs and `~`, which matter only where it is a path. */
export interface Field {
  readonly marked: Marked
  readonly text: string
  /** The word that it came from, as typed. Of the several fields of one word, only the first has it. */
  readonly written: string
  /** The same, without its quotes. */
  readonly unquoted: string
  /** Where that word is in the text that was parsed. */
  readonly span?: { readonly start: number; readonly end: number }
}

export const fieldOf = (marked: Marked): Field => {
  const text = textOf(marked)
  return { marked, text, written: text, unquoted: text }
}

export const plainField = (text: string): Field => fieldOf(literal(text))

export const isKnown = ({ marked }: Field): boolean => !marked.includes(UNKNOWN)

/** An unknown variable without quotes, which may stand for no word at all, or for options. */
export const mayBeEmpty = ({ marked, written }: Field): boolean =>
  marked.startsWith(UNKNOWN) && /^\$(\w+|\{\w+\})$/.test(written)

/** What follows the first `count` characters of a field, such as the value in `--file=x`. */
export const after = ({ marked }: Field, count: number): Field => {
  const [start = ""] = new RegExp(`^(${QUOTES}*\\\\?.){0,${count}}`, "s").exec(marked) ?? []
  return fieldOf(start.includes(UNKNOWN) ? UNKNOWN : marked.slice(start.length))
}

/** The name of a program without its directory. */
export const programOf = (word: Field | undefined): string => word?.text.slice(word.text.lastIndexOf("/") + 1) ?? ""

/** A `*` that stands for all that the current directory holds. */
export const isBareStar = ({ marked }: Field): boolean => /^(\.\/)?\*\/?$/.test(marked)

export const textOfWords = (words: ReadonlyArray<Field>): string => words.map(({ text }) => text).join(" ")

/** The same before their expansions were filled in. */
export const asTyped = (words: ReadonlyArray<Field>, as: "written" | "unquoted"): string =>
  words.flatMap((word) => (word.written === "" ? [] : [word[as]])).join(" ")

export const firstWord = (text: string): string => text.split(" ", 1)[0] ?? ""
