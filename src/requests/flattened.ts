import { sha256 } from "../shared/text.js"
import { MIRROR_START, nextSegment, type Segment } from "./segments.js"

// For a side compaction, zot writes the whole history into one text. This reads it back, as far as that can be done:
// a message may itself hold a line that looks like a heading.

const HEADING = /^--- (user|assistant|tool) ---$/gm
const RESULT = /^\[tool_result\] /gm
/** The calls and images that follow a message's text. */
const NOT_TEXT = /^\[(?:tool_call |image: )/m
const END = "\n</conversation>"

export interface FlatHistory {
  readonly segments: ReadonlyArray<Segment>
  /** Where each segment's text starts. */
  readonly starts: ReadonlyArray<number>
  /** From here on, the text is not known to be in zot's format. */
  readonly unknownFrom: number
  /** From here on, a result seems to hold a heading of its own, so the results cannot be told apart. */
  readonly confusedFrom: number
}

export const readFlattened = (text: string): FlatHistory => {
  const segments: Array<Segment> = []
  const starts: Array<number> = []
  const add = (id: string, from: number, block: string) => {
    if (block.trim() === "") return
    segments.push(nextSegment(segments.at(-1), id, block.trim()))
    starts.push(from + block.length - block.trimStart().length)
  }

  const headings = [...text.matchAll(HEADING)]
  const [lastStart, closing] = [headings.at(-1)?.index ?? 0, text.lastIndexOf(END)]
  const end = closing > lastStart ? closing : text.length
  let confusedFrom = text.length
  for (const [message, heading] of headings.entries()) {
    const from = heading.index + heading[0].length + 1
    const body = text.slice(from, headings[message + 1]?.index ?? end)
    const marks = [...body.matchAll(RESULT)]
    const [isTool, followsTool] = [heading[1] === "tool", headings[message - 1]?.[1] === "tool"]
    // One that a compaction left alone has no results to show where it ends.
    const isStrayMirror = body.startsWith(MIRROR_START) && !followsTool
    if (isStrayMirror || (isTool ? followsTool : marks.length > 0)) {
      const results = headings.slice(0, message).findLast((earlier) => earlier[1] === "tool") ?? heading
      confusedFrom = Math.min(confusedFrom, results.index)
    }
    if (!isTool) {
      add(`m${message}.c0`, from, body.slice(0, NOT_TEXT.exec(body)?.index))
      continue
    }
    for (const [block, mark] of marks.entries()) {
      const start = mark.index + mark[0].length
      add(`m${message}.c${block}.r.c0`, from + start, body.slice(start, marks[block + 1]?.index))
    }
  }
  return { segments, starts, confusedFrom, unknownFrom: closing > lastStart ? text.length : lastStart }
}

/** The hashes by which a fork finds this message: its own, and that of what `readFlattened` makes of its start. */
export const hashesOfMessage = (text: string): ReadonlyArray<string> => [
  sha256(text.trim()),
  ...readFlattened(`--- user ---\n${text}`)
    .segments.slice(0, 1)
    .map(({ hash }) => hash),
]
