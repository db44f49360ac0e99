import { eastAsianWidth } from "get-east-asian-width"
import type { TerminalSize } from "../runtime/protocol/Protocol.js"

// string-width and wrap-ansi take about 40 ms to load and warm up, and the first note is wrapped at the start.
const columnsOf = (char: string) => (/[\p{Mn}\p{Cf}]/u.test(char) ? 0 : eastAsianWidth(char.codePointAt(0) ?? 0))

/** The longest start of the text that takes at most `width` columns, and at least one character. */
const fitting = (text: string, width: number): string => {
  let [taken, used] = ["", 0]
  for (const char of text) {
    used += columnsOf(char)
    if (used > width && taken !== "") break
    taken += char
  }
  return taken
}

const fits = (text: string, width: number) => fitting(text, width) === text

export const cutEnd = (text: string, width: number): string =>
  fits(text, width) ? text : `${fitting(text, width - 1)}…`

const backwards = (text: string) => [...text].reverse().join("")

export const cutStart = (text: string, width: number): string => backwards(cutEnd(backwards(text), width))

/** Breaks one line at spaces where it can. Later rows are indented under the first. */
export const wrap = (text: string, width: number, maxRows = 200): ReadonlyArray<string> => {
  const indent = `${/^ {0,8}/.exec(text)?.[0]}  `
  const rows: Array<string> = []
  let rest = text
  while (!fits(rest, width) && rows.length < maxRows - 1) {
    const head = fitting(rest, width)
    const space = rest.lastIndexOf(" ", head.length)
    const end = space > indent.length + 4 ? space : head.length
    rows.push(rest.slice(0, end))
    rest = indent + rest.slice(end).trimStart()
  }
  return [...rows, cutEnd(rest, width)]
}

/** zot puts `[label] ` before each line of a note, and cuts off what then passes the edge of its terminal. */
export const fitNote = (text: string, label: string, terminal: TerminalSize | undefined): string => {
  if (terminal === undefined) return text
  const width = Math.max(20, terminal.width - label.length - 4)
  return text
    .split("\n")
    .flatMap((line) => wrap(line, width))
    .join("\n")
}
