import * as Effect from "effect/Effect"
import { Host } from "../engine/Notifier.js"
import { Protocol } from "../runtime/protocol/Protocol.js"
import { zotCommandLine } from "../runtime/restart/launch.js"
import type { HelloAck } from "./handshake.js"
import { cutEnd, cutStart, fitNote, wrap } from "./layout.js"

const NOTE = { lines: 2, columns: 80 }
const KEPT_NOTES = 5
const THE_REST = " /hooks why"

/** There zot writes every note to stderr, however early it comes, and nobody can type a command. */
export const isPrintMode = (): boolean => zotCommandLine().some((word) => /^(-p|--print|--json)$/.test(word))

/** A note in two lines of this width. Paths and long commands give way first, and then its end. */
export const briefNote = (text: string, width: number): string => {
  const brief = text
    // A short last sentence, such as "The call went ahead.", must not be what is cut.
    .replace(/^(.*\.) ([^.\n]{1,24}\.)(?=\n|$)/, "$2 $1")
    .replace(/ \(\/[^()\n]*:\d+\)/g, "")
    .replace(/The \w+ hook `([^`\n]*)`/, (_, command) => `Hook \`${cutStart(command, 24)}\``)
    .replace(/\s*\n\s*/g, " ")
  const [first = "", ...rest] = wrap(brief, width).map((row) => row.trim())
  return `${first}\n${cutEnd(rest.join(" "), width - THE_REST.length)}${THE_REST}`
}

/** zot, as the engine sees it. */
export const makeHost = (name: string, { capabilities, extensionDir }: HelloAck) =>
  Effect.map(Protocol, ({ send, terminal }) => {
    const cutNotes: Array<string> = []
    const forScreen = (text: string) => {
      const size = terminal?.()
      const width = Math.max(size?.width ?? 0, NOTE.columns)
      const lines = fitNote(text, name, size && { ...size, width }).split("\n").length
      if (size === undefined || lines <= NOTE.lines || isPrintMode()) return fitNote(text, name, size)
      cutNotes.unshift(text)
      cutNotes.splice(KEPT_NOTES)
      return fitNote(briefNote(text, width - `[${name}] `.length - 1), name, size)
    }
    return Host.of({
      notify: (level, text, startup) =>
        Effect.suspend(() => send({ type: "notify", level, message: forScreen(text), ...(startup && { startup }) })),
      submit: (text) => send({ type: "submit", text }),
      transforms: capabilities.includes("request_transform"),
      prepends: capabilities.includes("prepend_user_context"),
      zot: { extensionDir, isOlder: false },
      cutNotes,
    })
  })
