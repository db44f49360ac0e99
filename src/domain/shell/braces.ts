import { LINE_LIMITS, LimitReached, TOO_LONG } from "./budget.js"
import { literal, type Marked } from "./fields.js"

/** A longer sequence counts rounds of a loop rather than naming files, and stays as written. */
const MAX_SEQUENCE = 256

const sequence = (inside: string): ReadonlyArray<Marked> | undefined => {
  const numbers = /^(-?\d+)\.\.(-?\d+)(?:\.\.-?(\d+))?$/.exec(inside)
  const [, from, to, by] = numbers ?? /^([a-zA-Z])\.\.([a-zA-Z])(?:\.\.-?(\d+))?$/.exec(inside) ?? []
  if (from === undefined || to === undefined) return undefined
  const [first, last] = numbers ? [Number(from), Number(to)] : [from.charCodeAt(0), to.charCodeAt(0)]
  const step = (Number(by) || 1) * (first <= last ? 1 : -1)
  const length = Math.floor((last - first) / step) + 1
  if (!(length <= MAX_SEQUENCE)) return undefined
  const width = /^0\d/.test(from) || /^0\d/.test(to) ? Math.max(from.length, to.length) : 0
  const shown = (n: number) => (numbers ? String(n).padStart(width, "0") : literal(String.fromCharCode(n)))
  return Array.from({ length }, (_, index) => shown(first + index * step))
}

/** The first pair of braces to close that stands for several words. */
const firstGroup = (word: Marked) => {
  const open: Array<Array<number>> = []
  for (let at = 0; at < word.length; at++) {
    if (word[at] === "\\") at++
    else if (word[at] === "{") open.push([at])
    else if (word[at] === ",") open.at(-1)?.push(at)
    else if (word[at] === "}") {
      const cuts = open.pop() ?? []
      const [start] = cuts
      if (start === undefined) continue
      const pieces = cuts.map((cut, index) => word.slice(cut + 1, cuts[index + 1] ?? at))
      const choices = pieces.length > 1 ? pieces : sequence(pieces[0] ?? "")
      if (choices) return { before: word.slice(0, start), choices, rest: word.slice(at + 1) }
    }
  }
  return undefined
}

/** Throws `LimitReached` when the words would be longer than a line may be. */
export const expandBraces = (whole: Marked): ReadonlyArray<Marked> => {
  // Inner braces go first, which repeats their neighbours.
  const words = new Set<Marked>()
  // `count` is how many words the groups so far stand for, so the first word already tells the size of all.
  const expand = (word: Marked, count: number): void => {
    const group = firstGroup(word)
    if (count * (group ? 1 : word.length + 1) > LINE_LIMITS.bytes) throw new LimitReached(TOO_LONG)
    if (group)
      for (const choice of group.choices) expand(group.before + choice + group.rest, count * group.choices.length)
    else words.add(word)
  }
  expand(whole, 1)
  return [...words]
}
