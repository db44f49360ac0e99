// A conversation as zot stores it, and the forms in which zot sends it to a model.

export interface Message {
  /** The first block. */
  readonly text: string
  readonly isResult?: boolean
  /** Default: the user, unless it is a result. */
  readonly role?: "assistant"
  /** The further blocks, each with its place in the message, such as `c0.r.c1`. */
  readonly more?: ReadonlyArray<readonly [place: string, text: string]>
}

type Results = ReadonlyArray<ReadonlyArray<string>>

const MIRROR_START = "Tool output included the following image content:"
const MIRRORED_BYTES = 500

const blocksOf = ({ text, isResult, more = [] }: Message) => [[isResult ? "c0.r.c0" : "c0", text] as const, ...more]

export const segmentsOf = (messages: ReadonlyArray<Message>) =>
  messages.flatMap((message, at) =>
    blocksOf(message).map(([place, text]) => ({ id: `m${at}.${place}`, kind: "text", text })),
  )

/** The results of one step, each with its blocks. */
export const resultMessage = (results: Results): Message => {
  const [first, ...more] = results.flatMap((texts, n) =>
    texts.map((text, block) => [`c${n}.r.c${block}`, text] as const),
  )
  return { text: first?.[1] ?? "", isResult: true, more }
}

export const mirrorOf = (results: Results): ReadonlyArray<Message> => {
  const short = results.flat().filter((text) => text !== "" && Buffer.byteLength(text) <= MIRRORED_BYTES)
  return short.length === 0 ? [] : [{ text: MIRROR_START, more: short.map((text, n) => [`c${n + 1}`, text]) }]
}

/** The one text of a side compaction. */
export const flatten = (messages: ReadonlyArray<Message>): string => {
  const parts = messages.map((message) => {
    const { isResult, role = isResult ? "tool" : "user" } = message
    const lines = blocksOf(message).map(([, text]) =>
      isResult ? `[tool_result] ${text}` : text || "[tool_call bash {}]",
    )
    return `\n--- ${role} ---\n${lines.join("\n")}\n`
  })
  return `<conversation>\n${parts.join("")}\n</conversation>\n\nSummarize the messages above.`
}

let summaries = 0

export const summaryOf = (messages: ReadonlyArray<Message>): Message => ({
  text: `## Context Summary (compacted)\n\nSummary ${++summaries}, of ${messages.length} messages.`,
})
