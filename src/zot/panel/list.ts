import { oneLine } from "../../shared/text.js"
import { cutStart } from "../layout.js"
import { addScreen } from "./forms.js"
import type { Key, PanelState, Row, Screen, Step } from "./screen.js"
import { BACK, edited, moved, pageOf, rowsOfText } from "./screen.js"

/** Each takes two lines, under the heading. */
const rowsPerPage = ({ maxLines }: PanelState, heading = 1) => Math.max(1, Math.floor((maxLines - heading) / 2))

export const visibleRows = ({ rows, filter }: PanelState): ReadonlyArray<Row> => {
  const words = filter.toLowerCase().split(/\s+/)
  const textOf = ({ title, file, facts }: Row) => `${title} ${file}${facts}`.toLowerCase()
  return rows.filter((row) => words.every((word) => textOf(row).includes(word)))
}

const placeOf = ({ file, facts }: Row, width: number) =>
  `in ${cutStart(oneLine(file), Math.max(Math.ceil(width * 0.4), width - 4 - facts.length))}${facts}`

const run = (name: string, { id, at }: Row): Step => ({
  ...BACK,
  action: { do: "command", name, args: [id], flags: { at } },
})

const removeScreen = (row: Row): Screen => ({
  view: ({ width, maxLines }) => ({
    title: `Remove this ${row.is} from its file?`,
    lines: [...rowsOfText(`The ${row.name}`, width).slice(0, maxLines - 1), placeOf(row, width)],
    footer: "y remove · any other key keeps it",
  }),
  onKey: ({ text }) => (text === "y" ? run("remove", row) : { ...BACK, status: "Not removed." }),
})

/** What a key does to the selected row, in the list and in its details. */
const changeRow = (row: Row | undefined, { key, text = "" }: Key): Step | undefined => {
  const say = (status: string) => ({ ...BACK, status })
  if (row === undefined || !(key === "delete" || /^[dex]$/.test(text))) return undefined
  if (key === "delete" || text === "x") return { screen: removeScreen(row) }
  if (row.is === "rule") return say("A rule cannot be disabled. Press x to remove it.")
  if (text === "e") return run("enable", row)
  return row.isDisabled ? say("It is disabled. Press e to enable it.") : run("disable", row)
}

const detailsScreen = (row: Row, scroll = 0): Screen => {
  const linesIn = ({ width }: PanelState) => row.details.flatMap((line) => rowsOfText(line, width))
  return {
    view: (state) => ({
      title: "Details",
      lines: linesIn(state).slice(scroll),
      footer: "↑↓ scroll · esc back",
    }),
    onKey: (key, state) => {
      if (["esc", "enter", "left", "backspace"].includes(key.key)) return BACK
      const positions = linesIn(state).length - state.maxLines + 1
      return changeRow(row, key) ?? { screen: detailsScreen(row, moved(scroll, key, positions, state.maxLines)) }
    },
  }
}

const listView = (state: PanelState, isTyping: boolean) => {
  const rows = visibleRows(state)
  const current = rows[state.cursor]
  const place = rows.length > 0 ? `${state.cursor + 1} of ${rows.length}` : "none"
  const heading = isTyping || state.filter ? `Filter: ${state.filter}${isTyping ? "▏" : ""}  (${place})` : place
  const message = state.status || (state.rows.length === 0 ? "Nothing yet. Press a to add a hook or a rule." : heading)
  const top = rowsOfText(message, state.width).slice(0, Math.ceil(state.maxLines / 3))
  const page = pageOf(rows, state.cursor, rowsPerPage(state, top.length))
  const lines = page.flatMap(({ item, mark }) => [mark + item.title, `    ${placeOf(item, state.width - 4)}`])
  const rules = state.rows.filter(({ is }) => is === "rule").length
  const toggle = current?.is === "hook" ? (current.isDisabled ? "e enable · " : "d disable · ") : ""
  return {
    title: `Hooks (${state.rows.length - rules})${rules > 0 ? ` and rules (${rules})` : ""}`,
    lines: [...top, ...lines],
    footer: `enter details · / filter · a add · ${toggle}${current ? "x remove · " : ""}r reload · esc close`,
    shortFooter: `enter / a:add ${toggle && (current?.isDisabled ? "e:on " : "d:off ")}x:del r:reload esc`,
  }
}

const cursorAfter = (key: Key, state: PanelState) =>
  moved(state.cursor, key, visibleRows(state).length, rowsPerPage(state))

const filterScreen: Screen = {
  view: (state) => ({ ...listView(state, true), footer: "type · ↑↓ move · enter done" }),
  onKey: (key, state) => {
    if (key.key === "esc" || (key.key === "backspace" && state.filter === "")) return { ...BACK, filter: "", cursor: 0 }
    const filter = edited(state.filter, key)
    return key.key === "enter" ? BACK : { filter, cursor: filter === state.filter ? cursorAfter(key, state) : 0 }
  },
}

export const listScreen: Screen = {
  view: (state) => listView(state, false),
  onKey: (key, state) => {
    const row = visibleRows(state)[state.cursor]
    if (key.key === "esc") return { action: { do: "close" } }
    if (key.text === "r") return { action: { do: "reload" } }
    if (key.text === "a") return { screen: addScreen() }
    if (key.text === "/") return { screen: filterScreen }
    if (row && (key.key === "enter" || key.key === "right")) return { screen: detailsScreen(row) }
    return changeRow(row, key) ?? { cursor: cursorAfter(key, state) }
  },
}
