import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Schema from "../../src/shared/schema.js"
import { fitNote } from "../../src/zot/layout.js"
import { listScreen } from "../../src/zot/panel/list.js"
import { questionScreen } from "../../src/zot/panel/question.js"
import { type Action, draw, INITIAL, type PanelState, type Row, resized } from "../../src/zot/panel/screen.js"
import { SEEDED } from "../support/host.js"

const row = (n: number, command = `echo ${n}`): Row => ({
  is: "hook",
  id: `id${n}`,
  title: `Stop .* ${command}`,
  file: "s.json",
  facts: `:${n} · user${n === 3 ? " · DISABLED" : ""}`,
  details: [`Runs     ${command}`, "Last runs"],
  isDisabled: n === 3,
})
const many: PanelState = { ...INITIAL, rows: Array.from({ length: 200 }, (_, n) => row(n)) }
const withRule: PanelState = { ...INITIAL, rows: [{ ...row(7), is: "rule", title: "deny rule Read(.env)" }] }

const asking = (text = "c", labels = ["No", "Once", "Always"]): PanelState => {
  const choices = labels.map((label) => ({ label, run: Effect.succeed(label) }))
  return {
    ...INITIAL,
    screen: questionScreen({ key: "k", title: "Allow?", text: [{ text }], choices, later: "later" }),
  }
}
const answer = (label: string) => ({ do: "answer", choice: { label } })
const command = (name: string, ...args: Array<string>) => ({ do: "command", name, args })

const view = (state: PanelState) => draw(state.screen ?? listScreen, state)

/** `<name>` is a key, and anything else is typed. */
const press = (keys: string, from = many) =>
  [...keys.matchAll(/<(\w+)>|./gu)].reduce<{ state: PanelState; action?: Action }>(
    ({ state }, [text, key]) => {
      const { action, ...change } = (state.screen ?? listScreen).onKey(key ? { key } : { key: "rune", text }, state)
      return { state: { ...state, status: "", ...change }, action }
    },
    { state: from },
  )

describe("the panel", () => {
  it.each([
    ["", /▸ Stop .* echo 0\n {4}in s.json:0 · user/],
    ["<up><down><down>", /▸ .* echo 2\n/],
    ["<pagedown>", /Hook 8 of 200\n\n▸ .* echo 7\n/],
    ["<end><down>", /▸ .* echo 199\n/],
    ["/199", /Filter: 199▏ {2}\(1 of 1\)/],
    ["/zzz<enter><enter>", /\(none\)/],
    ["/1<backspace><backspace>", /Hook 1 of 200/],
    ["<down><enter>", /Runs {5}echo 1.*Last runs/s],
    ["<down><enter><left>", /Hook 2 of 200/],
    ["/disabled", /1 of 1.*echo 3\n.*DISABLED/s],
    ["e", /It is not disabled/],
    ["x", /^ {2}Stop .* echo 0/],
    ["x<enter>", /Not removed/],
    ["astop", /▸ Stop .*\n {2}SubagentStop/],
    ["azzz<enter>", /No event matches/],
    ["acomp<down><enter>é😀<backspace>", /Event: PostCompact\nCommand: é▏/],
    ["a<enter><enter>", /Type a command first/],
    ["a<enter><unknown>", /\/hooks add EVENT COMMAND/],
    ["a<enter>x<esc>", /Hook 1 of 200/],
  ])("after %j shows %s", (keys, shown) => {
    expect(view(press(keys).state).lines.join("\n")).toMatch(shown)
    expect(press(keys).action).toBeUndefined()
  })

  it.each([
    ["r", many, { do: "reload" }],
    ["<esc>", many, { do: "close" }],
    ["astop<enter> rar <enter>", many, command("add", "Stop", "rar")],
    ["d", many, command("disable", "id0")],
    ["<down><down><down>e", many, command("enable", "id3")],
    ["<down>xy", many, command("remove", "id1")],
    ["<enter>", asking(), answer("No")],
    ["<down><enter>", asking(), answer("Once")],
    ["<down><down><down><enter>", asking(), answer("Always")],
    ["yes 2<enter>", asking(), { do: "close" }],
    ["<down>go on<enter>", asking(), { do: "close" }],
    ["<end><tab><enter>", asking(), { do: "close" }],
  ])("after %j asks for an action", (keys, from, action) => expect(press(keys, from).action).toMatchObject(action))

  it("shows a rule, and says where to change it", () =>
    expect(view(press("d", withRule).state).lines.join("\n")).toMatch(/edit s.json.\n▸ deny rule +Read\(.env\)/))

  it("lets all of a long call be read, with the choices still in view", () => {
    const long = asking(`${"word ".repeat(400)}THE-END`)
    expect(view(long).lines.join("\n")).toMatch(/more lines.*\n▸ No\n/)
    expect(view(press("<pagedown><pagedown>", long).state).lines.join("\n")).toMatch(/THE-END.*▸ No/s)
  })

  const Key = Schema.Literal(
    "<up>",
    "<down>",
    "<end>",
    "<pagedown>",
    "<enter>",
    "<left>",
    "<backspace>",
    "a",
    "/",
    "日",
    "\x1b",
  )
  const Size = Schema.Int.pipe(Schema.between(0, 200))

  it.prop(
    "always fits its terminal and 30 lines, with no control character",
    [Schema.toArbitrary(Schema.Array(Key)), Schema.toArbitrary(Size), Schema.toArbitrary(Size)],
    ([keys, width, height]) => {
      const from = resized({ ...many, rows: [row(0, `\x1b[2J\n${"日本 ".repeat(900)}`), ...many.rows] }, width, height)
      const { lines } = view(press(keys.join(""), from).state)
      expect(lines.length).toBeLessThanOrEqual(26)
      expect(
        lines.filter((line) => /\p{Cc}/u.test(line) || line.replace(/[日本]/g, "xx").length >= from.width),
      ).toEqual([])
    },
    SEEDED,
  )
})

it("a note is wrapped to what zot leaves of the terminal, and only on a terminal", () => {
  const note = `${"word ".repeat(8)}${"x".repeat(40)}`
  expect(fitNote(note, "hooks", undefined)).toBe(note)
  expect(fitNote(note, "hooks", { width: 40, height: 24 }).split("\n")).toEqual([
    "word word word word word word",
    "  word word",
    `  ${"x".repeat(29)}`,
    `  ${"x".repeat(11)}`,
  ])
})
