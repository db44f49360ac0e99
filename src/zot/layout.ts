import { eastAsianWidth } from "get-east-asian-width"
import type { TerminalSize } from "../runtime/protocol/terminalSize.js"

const columnsOf = (char: string) => (/[\p{Mn}\p{Cf}]/u.test(char) ? 0 : eastAsianWidth(char.codePointAt(0) ?? 0))

/** The longest start of `chars` that takes at most `width` columns, and at least one character. */
const fitting = (chars: Iterable<string>, width: number): Array<string> => {
  const taken: Array<string> = []
  let used = 0
  for (const char of chars) {
    used += columnsOf(char)
    if (used > width && taken.length > 0) break
    taken.push(char)
  }
  return taken
}

const fits = (text: string, width: number) => fitting(text, width).join("").length === text.length

export const cutEnd = (text: string, width: number): string =>
  fits(text, width) ? text : `${fitting(text, width - 1).join("")}…`

export const cutStart = (text: string, width: number): string =>
  fits(text, width)
    ? text
    : `…${fitting([...text].reverse(), width - 1)
        .reverse()
        .join("")}`

/** Breaks one line at spaces where it can. Later rows are indented under the first. */
export const wrap = (text: string, width: number, maxRows = 200): ReadonlyArray<string> => {
  const indent = `${/^ {0,8}/.exec(text)?.[0]}  `
  const rows: Array<string> = []
  let rest = text
  while (!fits(rest, width) && rows.length < maxRows - 1) {
    const head = fitting(rest, width).join("")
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
