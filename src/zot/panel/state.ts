import type { Extent, PendingAsk } from "../../commands/approve.js"
import type { describeRule } from "../../commands/dryRun/describe.js"
import type { HookDescription } from "../../commands/list.js"
import { BASE_EVENTS, type EventName } from "../../domain/event/eventName.js"

interface Details {
  /** The source, written short. */
  readonly shortSource: string
  /** Its scope, or its owner. */
  readonly origin: string
  readonly problems: ReadonlyArray<string>
  readonly hasError: boolean
  readonly lastRuns: ReadonlyArray<string>
}

/** `off` says until when a hook is disabled. */
export type HookRow = Details & HookDescription & { readonly is: "hook"; readonly off?: string }
export type RuleRow = Details & ReturnType<typeof describeRule> & { readonly is: "rule" }
export type Row = HookRow | RuleRow

export type Screen =
  | { readonly name: "list" }
  | { readonly name: "filter" }
  | { readonly name: "details"; readonly scroll: number }
  | { readonly name: "event"; readonly query: string; readonly cursor: number }
  | { readonly name: "command"; readonly event: EventName; readonly text: string }
  | { readonly name: "remove"; readonly hook: HookRow }
  | {
      readonly name: "approve"
      readonly asks: ReadonlyArray<PendingAsk>
      readonly cursor: number
      readonly extent: Extent
    }
  /** `typed` is true when the last key was text, which was probably meant for the prompt. */
  | {
      readonly name: "ask"
      readonly ask: PendingAsk
      readonly choice: number
      readonly scroll: number
      readonly typed: boolean
    }

export interface PanelState {
  readonly screen: Screen
  readonly rows: ReadonlyArray<Row>
  /** Among the rows that the filter lets through. */
  readonly cursor: number
  readonly filter: string
  /** One message, shown until the next key. */
  readonly status: string
  readonly width: number
  readonly maxLines: number
}

export const LIST: Screen = { name: "list" }
export const CHOOSE_EVENT: Screen = { name: "event", query: "", cursor: 0 }

/** Fits a terminal of 80 by 24, for a zot that does not tell its size. */
export const INITIAL: PanelState = {
  screen: LIST,
  rows: [],
  cursor: 0,
  filter: "",
  status: "",
  width: 80,
  maxLines: 16,
}

export const resized = (state: PanelState, width: number, height: number): PanelState => ({
  ...state,
  width: width >= 20 ? Math.min(width, 500) : state.width,
  maxLines: height > 0 ? Math.max(6, Math.min(26, height - 8)) : state.maxLines,
})

/** Each takes two lines, under two of heading. */
export const rowsPerPage = ({ maxLines }: PanelState): number => Math.floor((maxLines - 2) / 2)

export const visibleRows = ({ rows, filter }: PanelState): ReadonlyArray<Row> => {
  const words = filter.toLowerCase().split(/\s+/)
  return rows.filter((row) => {
    const own =
      row.is === "rule"
        ? [row.kind, "rule", row.rule]
        : [row.event, row.matcher, row.command, row.owner, row.off && "disabled"]
    const text = [...own, row.shortSource].join(" ").toLowerCase()
    return words.every((word) => text.includes(word) || (row.is === "hook" && row.id === word))
  })
}

/** Names that start with the query come first, so that "stop" offers Stop before SubagentStop. */
export const matchingEvents = (query: string): ReadonlyArray<EventName> => {
  const wanted = query.trim().toLowerCase()
  const place = (name: string) => name.toLowerCase().indexOf(wanted)
  return [...BASE_EVENTS.filter((name) => place(name) === 0), ...BASE_EVENTS.filter((name) => place(name) > 0)]
}

export interface Key {
  readonly key: string
  readonly text?: string
}

/** What the panel asks its owner to do. */
export type Action =
  | { readonly do: "close" | "reload" }
  | { readonly do: "add"; readonly event: EventName; readonly command: string }
  | { readonly do: "disable" | "enable" | "remove"; readonly id: string }
  | { readonly do: "approve"; readonly key: string; readonly extent: Extent }
  | { readonly do: "refuse"; readonly key: string }

export interface Step {
  readonly state: PanelState
  readonly action?: Action
}

export const moved = (cursor: number, { key }: Key, length: number, page: number): number => {
  const by = { up: -1, down: 1, pageup: -page, pagedown: page, home: -length, end: length }
  return Math.max(0, Math.min(length - 1, cursor + (new Map(Object.entries(by)).get(key) ?? 0)))
}

export interface View {
  readonly title: string
  readonly lines: ReadonlyArray<string>
  readonly footer: string
}

/** zot draws a line that starts with this as selected. Every other line starts with our own text, never the user's. */
export const marked = (selected: boolean) => (selected ? "▸ " : "  ")

/** The page of `items` that holds the cursor. */
export const pageOf = <A>(items: ReadonlyArray<A>, cursor: number, size: number) => {
  const first = Math.floor(cursor / size) * size
  return items.slice(first, first + size).map((item, index) => ({ item, selected: first + index === cursor }))
}
