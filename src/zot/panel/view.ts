import { EVENTS } from "../../domain/event/events.js"
import { oneLine } from "../../shared/text.js"
import { cutEnd, cutStart, wrap } from "../layout.js"
import { askView, pickView } from "./approval.js"
import {
  marked,
  matchingEvents,
  type PanelState,
  pageOf,
  type Row,
  rowsPerPage,
  type View,
  visibleRows,
} from "./state.js"

const rowLines = (row: Row, selected: boolean, width: number) => {
  const facts = row.is === "hook" ? [`mode ${row.mode}`, row.id, row.off && "DISABLED"] : []
  const tail = [`:${row.line}`, cutEnd(oneLine(row.origin), 24), ...facts, row.hasError && "ERROR"]
    .filter(Boolean)
    .join(" · ")
  const what =
    row.is === "hook"
      ? `${row.event.padEnd(17)} ${cutEnd(oneLine(row.matcher), 14).padEnd(14)} ${row.command}`
      : `${`${row.kind} rule`.padEnd(17)} ${row.rule}`
  return [
    `${marked(selected)}${what}`,
    `    in ${cutStart(oneLine(row.shortSource), Math.max(12, width - 8 - tail.length))}${tail}`,
  ]
}

const listView = (state: PanelState): View => {
  const rows = visibleRows(state)
  const typing = state.screen.name === "filter"
  const position = rows.length > 0 ? `${state.cursor + 1} of ${rows.length}` : "none"
  const current = rows[state.cursor]
  const alike = rows.filter(({ is }) => is === current?.is)
  const plain = `${current?.is === "rule" ? "Rule" : "Hook"} ${current ? alike.indexOf(current) + 1 : 0} of ${alike.length}`
  const forHook = current?.is === "hook" ? `${current.off ? "e enable" : "d disable"} · x remove · ` : ""
  const heading = typing || state.filter ? `Filter: ${state.filter}${typing ? "▏" : ""}  (${position})` : plain
  const page = pageOf(rows, state.cursor, rowsPerPage(state)).flatMap(({ item, selected }) =>
    rowLines(item, selected, state.width),
  )
  const rules = state.rows.filter(({ is }) => is === "rule").length
  return {
    title: `Hooks (${state.rows.length - rules})${rules > 0 ? ` and rules (${rules})` : ""}`,
    lines: [state.rows.length === 0 ? "No hooks yet. Press a to add one." : heading, state.status, ...page],
    footer: typing
      ? "type to filter · ↑↓ move · enter done"
      : `enter details · / filter · a add · ${forHook}r reload · esc close`,
  }
}

const detailLines = (state: PanelState): ReadonlyArray<string> => {
  const row = visibleRows(state)[state.cursor]
  if (row === undefined) return []
  const own =
    row.is === "rule"
      ? [`Rule     ${row.kind} ${row.rule}`]
      : [
          `Id       ${row.id}${row.off ? `, disabled ${row.off}` : ""}`,
          `Event    ${row.event}, mode ${row.mode}`,
          `Matcher  ${row.matcher}${row.if === null ? "" : `, if ${row.if}`}`,
          `Runs     ${row.command}`,
          `Limits   ${row.timeout} s, on failure ${row.onFailure}${row.async ? ", async" : ""}`,
        ]
  const lines = [
    ...own,
    `Source   ${row.source}:${row.line} (${row.origin})`,
    ...row.problems.map((problem) => `Check    ${problem}`),
    "",
    row.lastRuns.length > 0 ? "Last runs" : `It has not ${row.is === "rule" ? "matched" : "run"} lately.`,
    ...row.lastRuns.map((run) => `  ${run}`),
  ]
  return lines.flatMap((line) => wrap(oneLine(line), state.width - 1))
}

export const maxScroll = (state: PanelState): number => Math.max(0, detailLines(state).length - state.maxLines)

const screenView = (state: PanelState): View => {
  const { screen, maxLines } = state
  switch (screen.name) {
    case "list":
    case "filter":
      return listView(state)
    case "details":
      return {
        title: "Details",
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
    case "remove":
      return {
        title: "Remove this hook from its file?",
        lines: rowLines(screen.hook, false, state.width),
        footer: "y remove · any other key keeps it",
      }
    case "approve":
      return pickView(state, screen)
    case "ask":
      return askView(state, screen)
  }
}

/** The panel's text. Pure. It fits the width and the height, and holds no control character. */
export const view = (state: PanelState): View => {
  const { title, lines, footer } = screenView(state)
  const fit = (line: string) => cutEnd(oneLine(line.slice(0, 2000)), state.width - 1)
  return { title, lines: lines.slice(0, state.maxLines).map(fit), footer: fit(footer) }
}
