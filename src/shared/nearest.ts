import { distance } from "fastest-levenshtein"

/** The name that `typed` was most likely meant to be, and how many edits away it is. */
export const nearest = (typed: string, names: ReadonlyArray<string>) => {
  const wanted = typed.slice(0, 64).toLowerCase()
  const completions = names.filter((name) => wanted.length >= 3 && name.toLowerCase().startsWith(wanted))
  return (completions.length > 0 ? completions : names)
    .map((name) => ({ name, edits: distance(wanted, name.toLowerCase()) }))
    .reduce((best, next) => (next.edits < best.edits ? next : best))
}
