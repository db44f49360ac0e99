import * as Effect from "effect/Effect"
import type { Line, Report, Tone } from "../commands/output.js"
import { oneLine } from "../shared/text.js"

const COLOURS: Readonly<Record<Tone, number>> = { error: 31, warning: 33, note: 36, good: 32, dim: 2 }

export const usesColour = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb"

/** Waits for the write, since exiting would cut it off for a slow reader. */
export const write = (stream: NodeJS.WriteStream, text: string) =>
  Effect.async<void>((resume) => void stream.write(text, () => resume(Effect.void)))

export const print = (lines: ReadonlyArray<Line>, stream: NodeJS.WriteStream = process.stdout) => {
  const paint = ({ text, tone }: Line) =>
    tone && usesColour(stream) ? `\x1b[${COLOURS[tone]}m${oneLine(text)}\x1b[0m` : oneLine(text)
  return write(stream, lines.map((line) => `${paint(line)}\n`).join(""))
}

export const printJson = (data: unknown) => write(process.stdout, `${JSON.stringify(data, null, 2)}\n`)

export const show = (report: Report<unknown>, json: boolean) => (json ? printJson(report.data) : print(report.lines))

export const exitWith = (code: number) =>
  Effect.sync(() => {
    process.exitCode = code
  })
