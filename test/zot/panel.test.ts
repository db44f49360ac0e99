import { describe, expect, it } from "@effect/vitest"
import * as Schema from "../../src/shared/schema.js"
import { fitNote } from "../../src/zot/layout.js"
import { askScreen } from "../../src/zot/panel/approval.js"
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
  ...{
    is: "hook",
    id: `id${n}`,
    managed: false,
    origin: n === 1 ? "owner other" : "user",
    off: n === 3 ? "until noon" : undefined,
  },
  ...{ problems: [], hasError: false, lastRuns: n === 1 ? ["a run"] : [] },
})
const many: PanelState = { ...INITIAL, rows: Array.from({ length: 200 }, (_, n) => row(n)) }
const withRule: PanelState = { ...INITIAL, rows: [{ ...row(7), is: "rule", kind: "deny", rule: "Read(.env)" }] }
const ask = (key: string, call = "c", offersAlways = true) => ({
  key,
  call,
  reason: "r",
  askers: ["the rule R"],
  offersAlways,
})
const asking = (...args: Parameters<typeof ask>): PanelState => ({ ...INITIAL, screen: askScreen(ask(...args)) })

/** `<name>` is a key, and anything else is typed. */
const press = (keys: string, from = many): Step =>
  [...keys.matchAll(/<(\w+)>|./gu)].reduce<Step>(
    ({ state }, [text, key]) => update(state, key ? { key } : { key: "rune", text }),
    { state: from },
  )

describe("the panel", () => {
  it.each([
    ["", /▸ Stop .* echo 0\n {4}in s.json:0 · user · mode zot · id0\n.*\n.*owner other/],
    ["<up><down><down>", /▸ .* echo 2\n/],
    ["<pagedown>", /Hook 8 of 200\n\n▸ .* echo 7\n/],
    ["<end><down>", /▸ .* echo 199\n/],
    ["/199", /Filter: 199▏ {2}\(1 of 1\)/],
    ["/zzz<enter><enter>", /\(none\)/],
    ["/1<backspace><backspace>", /Hook 1 of 200/],
    ["<down><enter>", /Runs {5}echo 1.*Last runs\n {2}a run/s],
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

  const asks = {
    ...many,
    screen: { name: "approve", cursor: 0, extent: "once", asks: [ask("k1"), ask("k2")] },
  } as const

  it.each([
    ["r", many, { do: "reload" }],
    ["<esc>", many, { do: "close" }],
    ["astop<enter> rar <enter>", many, { do: "add", event: "Stop", command: "rar" }],
    ["<down><enter>", asks, { do: "approve", key: "k2", extent: "once" }],
    ["d", many, { do: "disable", id: "id0" }],
    ["<down><down><down>e", many, { do: "enable", id: "id3" }],
    ["<down>xy", many, { do: "remove", id: "id1" }],
    ["xy", withRule, undefined],
    ["<enter>", asking("k"), { do: "refuse", key: "k" }],
    ["<down><enter>", asking("k"), { do: "approve", key: "k", extent: "once" }],
    ["<down><down><down><enter>", asking("k"), { do: "approve", key: "k", extent: "session" }],
    ["<down><down><enter>", asking("k", "c", false), { do: "approve", key: "k", extent: "once" }],
    ["yes 2<enter>", asking("k"), { do: "close" }],
    ["<down>go on<enter>", asking("k"), { do: "close" }],
    ["<end><tab><enter>", asking("k"), { do: "close" }],
  ])("after %j asks for an action", (keys, from, action) => expect(press(keys, from).action).toEqual(action))

  it("shows a rule, and says where to change it", () =>
    expect(view(press("d", withRule).state).lines.join("\n")).toMatch(/edit s.json:7.\n▸ deny rule +Read\(.env\)/))

  it("lets all of a long call be read, with the choices still in view", () => {
    const long = asking("k", `${"word ".repeat(400)}THE-END`)
    expect(view(long).lines.join("\n")).toMatch(/more lines.*\n▸ No\n/)
    expect(view(press("<pagedown><pagedown>", long).state).lines.join("\n")).toMatch(
      /THE-END.*Asked by the rule R.*▸ No/s,
    )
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
