import { applyEdits, type Edit, findTexts, type Replacement } from "./fingerprint.js"
import type { Change } from "./logEntry.js"
import { hides, type Memory } from "./memory.js"
import { MIRROR_START, type Segment } from "./segments.js"

/** The texts that hooks kept from the model, without those that they let through afterwards. */
export const hiddenTexts = (memories: ReadonlyArray<Memory>, only?: "results"): ReadonlyArray<Replacement> => {
  const latest = new Map<string, Replacement | undefined>()
  for (const memory of memories) {
    const waiting = [...memory.missed(), ...memory.fresh()].flatMap(({ kind, target, rest = [], replace }) => [
      ...(target ? [{ isResult: kind !== "prompt", print: target, replace }] : []),
      ...rest.map((print) => ({ isResult: true, print, replace: "" })),
    ])
    const anchored = memory.anchors().map((anchor) => ({ ...anchor, isResult: anchor.place !== "message" }))
    for (const { isResult, print, replace } of [...anchored, ...waiting])
      if (isResult || only === undefined)
        latest.set(`${isResult} ${print.hash}`, replace === undefined ? undefined : { print, replace })
  }
  return [...latest.values()].filter((text) => text !== undefined)
}

/** The positions of the results that the mirror at `at` repeats. */
const resultsBefore = (segments: ReadonlyArray<Segment>, at: number) => {
  const message = (segments[at] as Segment).message - 1
  const positions: Array<number> = []
  for (let before = at - 1; segments[before]?.message === message; before--)
    if (segments[before]?.place === "result") positions.unshift(before)
  return positions
}

export interface MirrorChange {
  readonly at: number
  readonly replace: string
  /** A compaction took its results away and left the mirror. */
  readonly isAlone: boolean
}

/** Gives the mirrors from `from` on what their results got. A mirror is one segment, or one for each block. */
export const mirrorChanges = (
  segments: ReadonlyArray<Segment>,
  from: number,
  changeAt: (at: number) => Change | undefined,
  memories: ReadonlyArray<Memory>,
): ReadonlyArray<MirrorChange> => {
  const changes: Array<MirrorChange> = []
  let hidden: ReadonlyArray<Replacement> | undefined
  for (let first = from; first < segments.length; first++) {
    const { place, message } = segments[first] as Segment
    if (place !== "mirror" || segments[first - 1]?.message === message) continue
    const blocks: Array<{ readonly text: string; readonly edits: Array<Edit> }> = []
    for (let at = first; segments[at]?.message === message; at++)
      blocks.push({ text: (segments[at] as Segment).text, edits: [] })

    const results = resultsBefore(segments, first)
    if (results.length === 0) {
      hidden ??= hiddenTexts(memories, "results")
      for (const { text, edits } of blocks) edits.push(...findTexts(text, hidden, "lines"))
    }
    // The blocks come in the order of the results, which tells two equal ones apart.
    let [block, offset] = [0, MIRROR_START.length]
    for (const at of results.some((at) => hides(changeAt(at))) ? results : []) {
      const [wanted, replace] = [(segments[at] as Segment).text.trim(), changeAt(at)?.replace]
      const starts = blocks.map(({ text }, n) => (n < block ? -1 : text.indexOf(wanted, n === block ? offset : 0)))
      const found = starts.findIndex((start) => start >= 0)
      if (found < 0 || wanted === "") continue
      block = found
      offset = (starts[found] ?? 0) + wanted.length
      if (replace !== undefined) blocks[found]?.edits.push({ start: offset - wanted.length, end: offset, replace })
    }
    for (const [n, { text, edits }] of blocks.entries())
      if (edits.length > 0)
        changes.push({ at: first + n, replace: applyEdits(text, edits).trim(), isAlone: results.length === 0 })
  }
  return changes
}
