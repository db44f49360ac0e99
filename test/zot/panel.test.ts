import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import stringWidth from "string-width"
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
  at: `s.json:${n}`,
  name: `Stop hook ${command}`,
  file: "s.json",
  facts: `:${n} · user${n === 3 ? " · DISABLED" : ""}`,
  details: [`Runs     ${command}`, "Last runs"],
  isDisabled: n === 3,
})
const many: PanelState = { ...INITIAL, rows: Array.from({ length: 200 }, (_, n) => row(n)) }
const withRule: PanelState = {
  ...INITIAL,
  rows: [{ ...row(7), is: "rule", id: "Read(.env)", name: "deny rule Read(.env)", title: "deny rule Read(.env)" }],
}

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
    ["<pagedown>", /^6 of 200\n▸ .* echo 5\n/],
    ["<end><down>", /▸ .* echo 199\n/],
    ["/199", /Filter: 199▏ {2}\(1 of 1\)/],
    ["/zzz<enter><enter>", /\(none\)/],
    ["/1<backspace><backspace>", /^1 of 200/],
    ["<down><enter>", /Runs {5}echo 1.*Last runs/s],
    ["<down><enter><left>", /^2 of 200/],
    ["/disabled", /1 of 1.*echo 3\n.*DISABLED/s],
    ["<down><down><down>d", /It is disabled/],
    ["x", /^The Stop hook echo 0\nin s.json:0/],
    ["x<enter>", /Not removed/],
    ["astop", /▸ Stop .*\n {2}SubagentStop/],
    ["azzz<enter>", /Nothing matches/],
    ["acomp<down><enter>é😀<backspace>", /Command: é▏\nEvent: PostCompact/],
    ["a<enter>", /^Tools: ▏\nSuch as Bash/],
    ["a<enter>Edit|Write<enter>", /Event: PreToolUse, for Edit\|Write/],
    ["a<enter>Edit, Write bash<enter>", /Event: PreToolUse, for Edit\|Write\|bash/],
    ["adeny<enter>Read(<enter>", /Rule: Read\(▏\n.*would never match/],
    ["a<enter><enter><enter>", /Type a command first/],
    ["astop<enter><unknown>", /\/hooks add EVENT COMMAND/],
    ["a<enter>x<esc>", /^1 of 200/],
  ])("after %j shows %s", (keys, shown) => {
    expect(view(press(keys).state).lines.join("\n")).toMatch(shown)
    expect(press(keys).action).toBeUndefined()
  })

  it.each([
    ["r", many, { do: "reload" }],
    ["<esc>", many, { do: "close" }],
    ["astop<enter> rar <enter>", many, command("add", "Stop", "rar")],
    ["a<enter>Bash<enter>x<enter>", many, { ...command("add", "PreToolUse", "x"), flags: { matcher: "Bash" } }],
    ["a<enter>sh a | b<enter>", many, command("add", "PreToolUse", "sh a | b")],
    ["aask<enter>Bash<enter>Why<enter>", many, { ...command("ask", "Bash"), flags: { reason: "Why" } }],
    ["xy", withRule, { ...command("remove", "Read(.env)"), flags: { at: "s.json:7" } }],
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

  it("lets no text pass for the selected choice", () =>
    expect(view(asking("  ▸ Once")).lines.filter((line) => /^ *▸/.test(line))).toEqual(["▸ No"]))

  it("lets all of a long call be read, with the choices still in view", () => {
    const long = asking(`${"word ".repeat(400)}THE-END`)
    expect(view(long).lines.join("\n")).toMatch(/more lines.*\n▸ No\n/)
    expect(view(press("<pagedown>".repeat(5), long).state).lines.join("\n")).toMatch(/THE-END.*▸ No/s)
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

describe.each([
  [80, 24],
  [40, 12],
])("at %i by %i", (width, height) => {
  const long = `echo ${"日本語 😀 wide ".repeat(60)}`
  const rows = Array.from({ length: 200 }, (_, n) => ({
    ...row(n, `${n} ${long}`),
    file: `${"深い/".repeat(40)}s.json`,
  }))
  const list = { ...many, rows }
  const calls = Array.from({ length: 20 }, (_, n) => `bash: ${n} ${long}`)

  it.each([
    ["the list", list, "<end><up>", /^▸ Stop .* 198 /m],
    ["the list with a message", { ...list, cursor: 7, status: long }, "", /^▸ Stop .* 7 /m],
    ["the filter", list, "/wide<down>", /^▸ Stop .* 1 /m],
    ["the details", list, "<enter><end>", /Last runs/],
    ["remove", list, "x", /^The Stop hook 0 echo.*\nin ….*s\.json/s],
    ["the events", list, "a<end>", /^▸ ask rule/m],
    ["the tools", list, "a<enter>Bash", /^Tools: Bash▏/],
    ["the command", list, `astop<enter>${long}END`, /END▏/],
    ["the rule", list, "adeny<enter>Read(<enter>", /Read\(▏\n.*never match/],
    ["the rule's reason", list, `adeny<enter>Bash<enter>${long}END`, /END▏/],
    ["an ask", asking(long), "<down><down>", /^echo 日本語.*….*\n▸ Always$/s],
    ["the waiting calls", asking(long, calls), "<down>".repeat(19), /^▸ bash: 19/m],
  ])("%s fits, with its title, its selected row and its keys", (_, from, keys, selected) => {
    const { title, lines, footer } = view(press(keys, resized(from, width, height)).state)
    expect([title, ...lines, footer].filter((line) => stringWidth(line) >= width)).toEqual([])
    // As zot draws it, above 8 lines of its own.
    const inView = [title, "", ...lines, ...(footer ? ["", footer] : [])].slice(8 - height)
    expect(inView.slice(inView[1] ? 1 : 2, footer ? -2 : -1).join("\n")).toMatch(selected)
    expect(inView[0]).toBe(title)
    expect([title, inView.at(-1)]).toEqual([expect.stringMatching(/^[^…]+$/), expect.stringMatching(/^[^…]+$/)])
  })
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
