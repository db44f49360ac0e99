import { describe, expect, it } from "@effect/vitest"
import * as Schema from "../../src/shared/schema.js"
import { fitNote } from "../../src/zot/layout.js"
import { type HookRow, INITIAL, type PanelState, resized } from "../../src/zot/panel/state.js"
import { type Step, update } from "../../src/zot/panel/update.js"
import { view } from "../../src/zot/panel/view.js"
import { SEEDED } from "../support/host.js"

const row = (n: number, command = `echo ${n}`): HookRow => ({
  ...{
    event: "Stop",
    matcher: ".*",
    source: "/p/s.json",
    shortSource: "s.json",
    line: n,
    command,
    type: "command",
    scope: "user",
  },
  ...{ owner: n === 1 ? "other" : null, mode: "zot", if: null, timeout: 10, async: false, onFailure: "continue" },
  ...{ problems: [], hasError: false, lastRuns: n === 1 ? ["a run"] : [] },
})
const many: PanelState = { ...INITIAL, hooks: Array.from({ length: 200 }, (_, n) => row(n)) }

/** `<name>` is a key, and anything else is typed. */
const press = (keys: string, from = many): Step =>
  [...keys.matchAll(/<(\w+)>|./gu)].reduce<Step>(
    ({ state }, [text, key]) => update(state, key ? { key } : { key: "rune", text }),
    { state: from },
  )

describe("the panel", () => {
  it.each([
    ["", /▸ Stop .* echo 0\n {4}in s.json:0 · user · mode zot\n.*\n.*owner other/],
    ["<up><down><down>", /▸ .* echo 2\n/],
    ["<pagedown>", /Hook 8 of 200\n\n▸ .* echo 7\n/],
    ["<end><down>", /▸ .* echo 199\n/],
    ["/199", /Filter: 199▏ {2}\(1 of 1\)/],
    ["/zzz<enter><enter>", /\(none\)/],
    ["/1<backspace><backspace>", /Hook 1 of 200/],
    ["<down><enter>", /Runs {5}echo 1.*Last runs\n {2}a run/s],
    ["<down><enter><left>", /Hook 2 of 200/],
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

  const asks = {
    ...many,
    screen: { name: "approve", cursor: 0, asks: ["k1", "k2"].map((key) => ({ key, call: "c", reason: "r" })) },
  } as const

  it.each([
    ["r", many, { do: "reload" }],
    ["<esc>", many, { do: "close" }],
    ["astop<enter> rar <enter>", many, { do: "add", event: "Stop", command: "rar" }],
    ["<down><enter>", asks, { do: "approve", key: "k2" }],
  ])("after %j asks for an action", (keys, from, action) => expect(press(keys, from).action).toEqual(action))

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
      const from = resized(
        { ...many, hooks: [row(0, `\x1b[2J\n${"日本 ".repeat(900)}`), ...many.hooks] },
        width,
        height,
      )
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
