import type { Question } from "../../commands/output.js"
import { count, oneLine } from "../../shared/text.js"
import { wrap } from "../layout.js"
import { moved, type PanelState, pageOf, type Screen } from "./screen.js"

const ARROWS: Readonly<Record<string, string>> = { up: "up", left: "up", down: "down", right: "down" }

/**
 * It opens while the user may be typing a prompt, so only an arrow and then Enter choose.
 * `typed` is true when the last key was text.
 */
export const questionScreen = (question: Question, cursor = 0, scroll = 0, typed = false): Screen => {
  const { key, title, choices, later } = question
  const choice = choices[cursor]
  const layout = ({ width, maxLines }: PanelState) => {
    const page = pageOf(choices, cursor, Math.floor(maxLines / 2))
    const text = (choice?.text ?? question.text).flatMap(({ text }) => wrap(oneLine(text), width - 1))
    // One line is for what is scrolled away.
    return { page, text, room: maxLines - page.length - 1 }
  }
  return {
    question: key,
    view: (state) => {
      const { page, text, room } = layout(state)
      const more = text.length - room
      const lines = [
        ...text.slice(scroll, scroll + room),
        more > 0 ? `… ${count(more, "more line")}: Page Up and Page Down scroll` : "",
        ...page.map(({ item, mark }) => mark + item.label),
      ]
      return { title, lines, footer: `↑↓ choose · enter confirm · esc decide later with ${later}` }
    },
    onKey: (pressed, state) => {
      const { text, room } = layout(state)
      const arrow = ARROWS[pressed.key]
      if (arrow) return { screen: questionScreen(question, moved(cursor, { key: arrow }, choices.length, 1)) }
      if (pressed.key.startsWith("page"))
        return { screen: questionScreen(question, cursor, moved(scroll, pressed, text.length - room + 1, room), typed) }
      // An Enter that ends a typed text is no answer, so the question stays open.
      if (pressed.key === "enter" && choice && !typed) return { action: { do: "answer", choice } }
      if (pressed.key === "enter" || pressed.key === "esc") return { action: { do: "close" } }
      return { screen: questionScreen(question, 0, scroll, true) }
    },
  }
}
