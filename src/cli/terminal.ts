import { createInterface } from "node:readline"
import * as Effect from "effect/Effect"
import { type Line, type Tone, WrongUse } from "../commands/output.js"
import { LIMITS } from "../shared/limits.js"
import type { Variables } from "../shared/Machine.js"
import { errorMessage, oneLine } from "../shared/text.js"

type Output = NodeJS.WritableStream & { readonly isTTY?: boolean }

/** What a run of the command line takes from its process. */
export interface Terminal {
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean }
  readonly stdout: Output
  readonly stderr: Output
  readonly env: Variables
  readonly cwd: () => string
}

const COLOURS: Readonly<Record<Tone, number>> = { error: 31, warning: 33, note: 36, good: 32, dim: 2 }

/** Waits for the write, since exiting would cut it off for a slow reader. */
export const write = (stream: Output, text: string) =>
  Effect.async<void>((resume) => void stream.write(text, () => resume(Effect.void)))

export const print = (terminal: Terminal, to: "stdout" | "stderr", lines: ReadonlyArray<Line>) => {
  const coloured = terminal[to].isTTY && !terminal.env.NO_COLOR && terminal.env.TERM !== "dumb"
  const paint = ({ text, cells = [text], tone }: Line) => {
    const safe = cells.map(oneLine).join("\t")
    return tone && coloured ? `\x1b[${COLOURS[tone]}m${safe}\x1b[0m\n` : `${safe}\n`
  }
  return write(terminal[to], lines.map(paint).join(""))
}

export const confirm = (terminal: Terminal) => (lines: ReadonlyArray<Line>, question: string) =>
  Effect.async<boolean>((resume) => {
    const prompt = createInterface({ input: terminal.stdin, output: terminal.stdout })
    prompt.on("close", () => resume(Effect.succeed(false)))
    prompt.question(`${question} [y/N] `, (answer) => {
      resume(Effect.succeed(/^y(es)?$/i.test(answer.trim())))
      prompt.close()
    })
  }).pipe((ask) => Effect.zipRight(print(terminal, "stdout", lines), ask))

/** All of stdin, up to the size of the largest frame that zot can send. */
export const readStdin = ({ stdin }: Terminal) =>
  Effect.tryPromise({
    try: async () => {
      const chunks: Array<Buffer> = []
      let bytes = 0
      for await (const chunk of stdin) {
        bytes += chunk.length
        if (bytes > LIMITS.frameBytes) throw new Error("it is over the limit of 128 MiB")
        chunks.push(Buffer.from(chunk))
      }
      return new TextDecoder().decode(Buffer.concat(chunks))
    },
    catch: (error) => new WrongUse({ message: `stdin cannot be read: ${errorMessage(error)}.` }),
  })
