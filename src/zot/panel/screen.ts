import type { Given } from "../../commands/arguments.js"
import type { Choice, Question } from "../../commands/output.js"
import { oneLine } from "../../shared/text.js"
import { cutEnd, wrap } from "../layout.js"

/** A hook or a rule, as the list shows it. */
export interface Row {
  readonly is: "hook" | "rule"
  /** What the commands take to name it. */
  readonly id: string
  /** Its file and line, which tell copies of a rule apart. */
  readonly at: string
  /** As in "Stop hook `npm test`". */
  readonly name: string
  readonly title: string
  readonly file: string
  /** What follows the file: its line, its owner and so on. */
  readonly facts: string
  readonly details: ReadonlyArray<string>
  readonly isDisabled?: boolean
}

export interface PanelState {
  /** Without one, the list is shown. */
  readonly screen?: Screen
  readonly rows: ReadonlyArray<Row>
  /** Among the rows that the filter lets through. */
  readonly cursor: number
  readonly filter: string
  /** One message, shown until the next key. */
  readonly status: string
  readonly width: number
  readonly maxLines: number
  /** The terminal is so low that the top of zot's frame, with the title, is off the screen. */
  readonly isLow?: boolean
}

export interface Key {
  readonly key: string
  readonly text?: string
}

/** What a screen asks the controller to do. If a command fails, `retry` is shown. */
export type Action =
  | { readonly do: "close" | "reload" }
  | { readonly do: "answer"; readonly choice: Choice }
  | ({ readonly do: "command"; readonly name: string; readonly retry?: Screen } & Given)

export type Step = Partial<PanelState> & { readonly action?: Action }

interface View {
  readonly title: string
  readonly lines: ReadonlyArray<string>
  readonly footer: string
  /** The keys, for a terminal that is too narrow for `footer`. */
  readonly shortFooter?: string
}

/** Both functions are pure. A screen with a state of its own steps to a new copy of itself. */
export interface Screen {
  readonly view: (state: PanelState) => View
  readonly onKey: (key: Key, state: PanelState) => Step
  readonly question?: Question
}

export const BACK: Step = { screen: undefined }

/** The panel's frame, title and keys, and zot's status and prompt while it works. */
const OTHER_LINES = 13

export const resized = (state: PanelState, width: number, height: number): PanelState => ({
  ...state,
  width: width >= 20 ? Math.min(width, 500) : state.width,
  maxLines: height > 0 ? Math.max(2, Math.min(26, height - OTHER_LINES)) : state.maxLines,
  isLow: height > 0 ? height <= OTHER_LINES : state.isLow,
})

/** Until zot tells another size, the terminal is 80 by 24. */
export const INITIAL: PanelState = { rows: [], cursor: 0, filter: "", status: "", width: 80, maxLines: 11 }

/** A screen's text. It fits the width and the height, and holds no control character. */
export const draw = (screen: Screen, state: PanelState) => {
  const { title, lines, footer, shortFooter = footer } = screen.view(state)
  const fit = (line: string) => cutEnd(oneLine(line.slice(0, 2000)), state.width - 1)
  const [keys, body] = [
    fit(footer.length < state.width ? footer : shortFooter),
    lines.slice(0, state.maxLines).map(fit),
  ]
  const drawn = { title: cutEnd(title, state.width - 6), lines: body, footer: keys }
  // zot puts an empty line before a footer. Without one, there is room for the title.
  return state.isLow ? { ...drawn, lines: [drawn.title, ...body, keys], footer: "" } : drawn
}

/** zot draws a row that starts with one of these as selected, which a user's or the model's text must not be. */
export const rowsOfText = (text: string, width: number): ReadonlyArray<string> =>
  wrap(oneLine(text), width - 1, 500).map((row) => row.replace(/^( *)[▸●\u200b]/, "$1·"))

export const moved = (cursor: number, { key }: Key, length: number, page: number): number => {
  const by = { up: -1, down: 1, pageup: -page, pagedown: page, home: -length, end: length }
  return Math.max(0, Math.min(length - 1, cursor + (new Map(Object.entries(by)).get(key) ?? 0)))
}

export const edited = (text: string, key: Key): string => {
  if (key.key === "backspace") return [...text].slice(0, -1).join("")
  return key.key === "rune" ? text + (key.text ?? "").replace(/\p{Cc}/gu, "") : text
}

/** The page of `items` that holds the cursor. */
export const pageOf = <A>(items: ReadonlyArray<A>, cursor: number, size: number) => {
  const first = Math.floor(cursor / size) * size
  return items.slice(first, first + size).map((item, n) => ({ item, mark: first + n === cursor ? "▸ " : "  " }))
}
