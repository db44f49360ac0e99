import type { PendingAsk } from "../../commands/approve.js"
import { count, oneLine } from "../../shared/text.js"
import { wrap } from "../layout.js"
import { type Key, marked, moved, type PanelState, pageOf, type Screen, type Step, type View } from "./state.js"

type AskScreen = Extract<Screen, { name: "ask" }>
type PickScreen = Extract<Screen, { name: "approve" }>

const CHOICES = [
  { extent: undefined, label: "No" },
  { extent: "once", label: "Yes, once" },
  { extent: "session", label: "Yes, always in this session for this rule or hook" },
] as const

const choicesFor = ({ offersAlways }: PendingAsk) => CHOICES.slice(0, offersAlways ? 3 : 2)

export const askScreen = (ask: PendingAsk): Screen => ({ name: "ask", ask, choice: 0, scroll: 0, typed: false })

const aboutAsk = ({ call, reason, askers }: PendingAsk, width: number) => [
  ...wrap(oneLine(`Call to ${call}`), width - 1),
  ...wrap(oneLine(`Reason: ${reason}`), width - 1, 20),
  ...askers.flatMap((asker) => wrap(oneLine(`Asked by ${asker}`), width - 1, 3)),
]

/** Under the text are the choices, and one line for what is scrolled away. */
const roomFor = ({ maxLines }: PanelState) => maxLines - CHOICES.length - 1

/** This panel opens while the user may be typing a prompt, so only an arrow and then Enter approve. */
export const updateAsk = (state: PanelState, screen: AskScreen, key: Key): Step => {
  const show = (change: Partial<AskScreen>) => ({ state: { ...state, screen: { ...screen, ...change } } })
  const choices = choicesFor(screen.ask)
  switch (key.key) {
    case "up":
    case "left":
      return show({ choice: Math.max(0, screen.choice - 1), typed: false })
    case "down":
    case "right":
      return show({ choice: Math.min(choices.length - 1, screen.choice + 1), typed: false })
    case "pageup":
    case "pagedown": {
      const hidden = aboutAsk(screen.ask, state.width).length - roomFor(state)
      return show({ scroll: moved(screen.scroll, key, hidden + 1, roomFor(state)) })
    }
    case "esc":
      return { state, action: { do: "close" } }
    case "enter": {
      // An Enter that ends a typed text is no answer, so the call goes on waiting.
      if (screen.typed) return { state, action: { do: "close" } }
      const extent = choices[screen.choice]?.extent
      return {
        state,
        action: extent ? { do: "approve", key: screen.ask.key, extent } : { do: "refuse", key: screen.ask.key },
      }
    }
    default:
      return show({ choice: 0, typed: true })
  }
}

export const askView = (state: PanelState, { ask, choice, scroll }: AskScreen): View => {
  const text = aboutAsk(ask, state.width)
  const shown = text.slice(scroll, scroll + roomFor(state))
  const more = text.length - shown.length
  return {
    title: "Allow this call?",
    lines: [
      ...shown,
      more > 0 ? `… ${count(more, "more line")}: Page Up and Page Down scroll` : "",
      ...choicesFor(ask).map(({ label }, n) => `${marked(n === choice)}${label}`),
    ],
    footer: "↑↓ choose · enter confirm · esc decide later with /hooks approve",
  }
}

export const updatePick = (state: PanelState, screen: PickScreen, key: Key): Step => {
  const ask = screen.asks[screen.cursor]
  if (key.key === "esc") return { state, action: { do: "close" } }
  if (key.key === "enter" && ask) return { state, action: { do: "approve", key: ask.key, extent: screen.extent } }
  return { state: { ...state, screen: { ...screen, cursor: moved(screen.cursor, key, screen.asks.length, 5) } } }
}

export const pickView = (state: PanelState, { asks, cursor, extent }: PickScreen): View => {
  const ask = asks[cursor]
  const rows = pageOf(asks, cursor, Math.floor(state.maxLines / 3)).map(
    ({ item, selected }) => `${marked(selected)}${item.call}`,
  )
  const reason = wrap(oneLine(`Reason: ${ask?.reason}`), state.width - 1, 2)
  const call = wrap(oneLine(`Call to ${ask?.call}`), state.width - 1, state.maxLines - rows.length - reason.length - 1)
  return {
    title: `Approve one of ${count(asks.length, "call")}`,
    lines: [...rows, "", ...call, ...reason],
    footer: `↑↓ choose · enter approve ${extent === "once" ? "once" : "for this session"} · esc close`,
  }
}
