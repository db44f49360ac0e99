import type { Question } from "../../commands/output.js"
import { count } from "../../shared/text.js"
import { moved, type PanelState, pageOf, rowsOfText, type Screen } from "./screen.js"

const ARROWS: Readonly<Record<string, string>> = { up: "up", left: "up", down: "down", right: "down" }

/**
 * It opens while the user may be typing a prompt, so only an arrow and then Enter choose.
 * `typed` is true when the last key was text.
 */
export const questionScreen = (question: Question, cursor = 0, scroll = 0, typed = false): Screen => {
  const { title, text: lines, choices, later } = question
  const choice = choices[cursor]
  const layout = ({ width, maxLines }: PanelState) => {
    const page = pageOf(choices, cursor, Math.floor(maxLines / 2))
    const text = (choice?.text ?? lines).flatMap(({ text }) => rowsOfText(text, width - 2))
    // Where there is room, one line is for what is scrolled away. Elsewhere a mark ends the last row.
    const gap = maxLines > 5 ? 1 : 0
    return { page, text, gap, room: maxLines - page.length - gap }
  }
  return {
    question,
    view: (state) => {
      const { page, text, gap, room } = layout(state)
      const [shown, more] = [text.slice(scroll, scroll + room), text.length - room]
      if (gap) shown.push(more > 0 ? `… ${count(more, "more line")}: Page Up and Page Down scroll` : "")
      else if (scroll < more) shown.push(`${shown.pop()} …`)
      return {
        title,
        lines: [...shown, ...page.map(({ item, mark }) => mark + item.label)],
        footer: `↑↓ choose · enter confirm · esc decide later with ${later}`,
        shortFooter: "↑↓ choose · pgdn more · enter · esc",
      }
    },
    onKey: (pressed, state) => {
      const { text, room } = layout(state)
      const arrow = ARROWS[pressed.key]
      if (arrow)
        return {
          screen: questionScreen(question, moved(cursor, { key: arrow }, choices.length, 1), choice?.text ? 0 : scroll),
        }
      if (pressed.key.startsWith("page"))
        return { screen: questionScreen(question, cursor, moved(scroll, pressed, text.length - room + 1, room), typed) }
      // An Enter that ends a typed text is no answer, so the question stays open.
      if (pressed.key === "enter" && choice && !typed) return { action: { do: "answer", choice } }
      if (pressed.key === "enter" || pressed.key === "esc") return { action: { do: "close" } }
      return { screen: questionScreen(question, 0, scroll, true) }
    },
  }
}
