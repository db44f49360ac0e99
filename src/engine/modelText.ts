import * as Path from "node:path"
import * as Effect from "effect/Effect"
import { Hide } from "../domain/secrets/Hide.js"
import { replaceFile } from "../runtime/files.js"
import { Machine } from "../shared/Machine.js"
import { sha256 } from "../shared/text.js"
import type { ModelText } from "./events/decider.js"

/** Claude Code's cap, in characters, on each stdout or additionalContext. */
const CONTEXT_CAP = 10_000
const PREVIEW = 2000

/** Longer text goes to a file, which is removed with the transcripts, and the model gets the path and the start. */
const capped = Effect.fnUntraced(function* (given: string) {
  const text = (yield* Hide)(given)
  if (text.length <= CONTEXT_CAP) return text
  const path = Path.join((yield* Machine).stateDir, "transcripts", `context-${sha256(text).slice(0, 16)}.txt`)
  const saved = yield* Effect.isSuccess(replaceFile(path, text, "private"))
  const where = saved ? `The full output is saved in ${path}` : "The rest could not be saved"
  const preview = text.slice(0, PREVIEW).replace(/[\ud800-\udbff]$/, "")
  return `Output too large (${text.length} characters). ${where}\nIt starts:\n${preview}`
})

export const asReminder = (text: string): string => `<system-reminder>\n${text}\n</system-reminder>`

/** The pieces as one text, each once. */
export const renderText = (pieces: ReadonlyArray<ModelText> = [], wrap = (text: string) => text) =>
  pieces.length === 0
    ? Effect.succeed(undefined)
    : Effect.map(
        Effect.forEach(pieces, ({ prefix, text }) => Effect.map(capped(text), (rest) => wrap(prefix + rest))),
        (texts) => [...new Set(texts)].join("\n\n"),
      )
