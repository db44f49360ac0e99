import { EVENTS } from "../../domain/event/events.js"
import { count, oneLine } from "../../shared/text.js"
import { cutEnd, cutStart, wrap } from "../layout.js"
import { type HookRow, hooksPerPage, matchingEvents, type PanelState, type Screen, visibleHooks } from "./state.js"

export interface View {
  readonly title: string
  readonly lines: ReadonlyArray<string>
  readonly footer: string
}

/** zot draws a line that starts with this as selected. Every other line starts with our own text, never the user's. */
const marked = (selected: boolean) => (selected ? "▸ " : "  ")

/** The page of `items` that holds the cursor. */
const pageOf = <A>(items: ReadonlyArray<A>, cursor: number, size: number) => {
  const first = Math.floor(cursor / size) * size
  return items.slice(first, first + size).map((item, index) => ({ item, selected: first + index === cursor }))
}

const ownerOf = ({ owner, scope }: HookRow) => (owner === null ? scope : `owner ${oneLine(owner)}`)

const listView = (state: PanelState): View => {
  const hooks = visibleHooks(state)
  const typing = state.screen.name === "filter"
  const position = hooks.length > 0 ? `${state.cursor + 1} of ${hooks.length}` : "none"
  const heading =
    typing || state.filter ? `Filter: ${state.filter}${typing ? "▏" : ""}  (${position})` : `Hook ${position}`
  const rows = pageOf(hooks, state.cursor, hooksPerPage(state)).flatMap(({ item: hook, selected }) => {
    const tail = `:${hook.line} · ${cutEnd(ownerOf(hook), 30)} · mode ${hook.mode}${hook.hasError ? " · ERROR" : ""}`
    return [
      `${marked(selected)}${hook.event.padEnd(17)} ${cutEnd(oneLine(hook.matcher), 14).padEnd(14)} ${hook.command}`,
      `    in ${cutStart(oneLine(hook.shortSource), Math.max(12, state.width - 8 - tail.length))}${tail}`,
    ]
  })
  return {
    title: `Hooks (${state.hooks.length})`,
    lines: [state.hooks.length === 0 ? "No hooks yet. Press a to add one." : heading, state.status, ...rows],
    footer: typing
      ? "type to filter · ↑↓ move · enter done"
      : "↑↓ move · enter details · / filter · a add · r reload · esc close",
  }
}

const detailLines = (state: PanelState): ReadonlyArray<string> => {
  const hook = visibleHooks(state)[state.cursor]
  if (hook === undefined) return []
  const lines = [
    `Event    ${hook.event}, mode ${hook.mode}`,
    `Matcher  ${hook.matcher}${hook.if === null ? "" : `, if ${hook.if}`}`,
    `Runs     ${hook.command}`,
    `Source   ${hook.source}:${hook.line} (${ownerOf(hook)})`,
    `Limits   ${hook.timeout} s, on failure ${hook.onFailure}${hook.async ? ", async" : ""}`,
    ...hook.problems.map((problem) => `Check    ${problem}`),
    "",
    hook.lastRuns.length > 0 ? "Last runs" : "It has not run yet.",
    ...hook.lastRuns.map((run) => `  ${run}`),
  ]
  return lines.flatMap((line) => wrap(oneLine(line), state.width - 1))
}

export const maxScroll = (state: PanelState): number => Math.max(0, detailLines(state).length - state.maxLines)

const approveView = (state: PanelState, { asks, cursor }: Extract<Screen, { name: "approve" }>): View => {
  const ask = asks[cursor]
  const rows = pageOf(asks, cursor, Math.floor(state.maxLines / 3)).map(
    ({ item, selected }) => `${marked(selected)}${item.call}`,
  )
  const reason = wrap(oneLine(`Reason: ${ask?.reason}`), state.width - 1, 2)
  const call = wrap(oneLine(`Call: ${ask?.call}`), state.width - 1, state.maxLines - rows.length - reason.length - 1)
  return {
    title: `Approve one of ${count(asks.length, "call")}`,
    lines: [...rows, "", ...call, ...reason],
    footer: "↑↓ choose · enter approve once · esc close",
  }
}

const screenView = (state: PanelState): View => {
  const { screen, maxLines } = state
  switch (screen.name) {
    case "list":
    case "filter":
      return listView(state)
    case "details":
      return {
        title: "Hook details",
        lines: detailLines(state).slice(screen.scroll),
        footer: "↑↓ scroll · ← back · esc close",
      }
    case "event": {
      const rows = pageOf(matchingEvents(screen.query), screen.cursor, maxLines - 2).map(
        ({ item, selected }) => `${marked(selected)}${item.padEnd(18)}${EVENTS[item].summary}`,
      )
      return {
        title: "Add a hook: choose the event",
        lines: [`Event: ${screen.query}▏`, "", ...(rows.length > 0 ? rows : ["No event matches."])],
        footer: "type to narrow · ↑↓ choose · enter next · esc cancel",
      }
    }
    case "command": {
      const typed = wrap(oneLine(`Command: ${screen.text}▏`), state.width - 1).slice(3 - maxLines)
      return {
        title: "Add a hook: type the command",
        lines: [`Event: ${screen.event}`, ...typed, "", state.status],
        footer: "enter save · backspace edit · esc cancel",
      }
    }
    case "approve":
      return approveView(state, screen)
  }
}

/** The panel's text. Pure. It fits the width and the height, and holds no control character. */
export const view = (state: PanelState): View => {
  const { title, lines, footer } = screenView(state)
  const fit = (line: string) => cutEnd(oneLine(line.slice(0, 2000)), state.width - 1)
  return { title, lines: lines.slice(0, state.maxLines).map(fit), footer: fit(footer) }
}
