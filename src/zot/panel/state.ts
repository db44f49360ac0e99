import type { HookDescription } from "../../commands/list.js"
import { BASE_EVENTS, type EventName } from "../../domain/event/eventName.js"

export interface HookRow extends HookDescription {
  /** The source, written short. */
  readonly shortSource: string
  readonly problems: ReadonlyArray<string>
  readonly hasError: boolean
  readonly lastRuns: ReadonlyArray<string>
}

export interface AskRow {
  readonly key: string
  readonly call: string
  readonly reason: string
}

export type Screen =
  | { readonly name: "list" }
  | { readonly name: "filter" }
  | { readonly name: "details"; readonly scroll: number }
  | { readonly name: "event"; readonly query: string; readonly cursor: number }
  | { readonly name: "command"; readonly event: EventName; readonly text: string }
  | { readonly name: "approve"; readonly asks: ReadonlyArray<AskRow>; readonly cursor: number }

export interface PanelState {
  readonly screen: Screen
  readonly hooks: ReadonlyArray<HookRow>
  /** Among the hooks that the filter lets through. */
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
  hooks: [],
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

/** Each hook takes two lines, under two of heading. */
export const hooksPerPage = ({ maxLines }: PanelState): number => Math.floor((maxLines - 2) / 2)

export const visibleHooks = ({ hooks, filter }: PanelState): ReadonlyArray<HookRow> => {
  const words = filter.toLowerCase().split(/\s+/)
  return hooks.filter(({ event, matcher, command, shortSource, owner }) => {
    const text = `${event} ${matcher} ${command} ${shortSource} ${owner ?? ""}`.toLowerCase()
    return words.every((word) => text.includes(word))
  })
}

/** Names that start with the query come first, so that "stop" offers Stop before SubagentStop. */
export const matchingEvents = (query: string): ReadonlyArray<EventName> => {
  const wanted = query.trim().toLowerCase()
  const place = (name: string) => name.toLowerCase().indexOf(wanted)
  return [...BASE_EVENTS.filter((name) => place(name) === 0), ...BASE_EVENTS.filter((name) => place(name) > 0)]
}
