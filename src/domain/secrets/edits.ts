/** A stretch of a text, and what takes its place. */
export interface Edit {
  readonly start: number
  readonly end: number
  readonly replace: string
}

/** Of two edits that overlap, the one that starts first applies, or else the longer. */
export const applyEdits = (text: string, edits: ReadonlyArray<Edit>): string => {
  let [result, from] = ["", 0]
  for (const { start, end, replace } of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= from) result += text.slice(from, start) + replace
    from = Math.max(from, end)
  }
  return result + text.slice(from)
}
