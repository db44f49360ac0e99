import { lstatSync, mkdirSync, statSync, symlinkSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Either from "effect/Either"
import * as FastCheck from "effect/FastCheck"
import { parse } from "jsonc-parser"
import { splitWords } from "../../src/commands/arguments.js"
import { withoutHandlerAt } from "../../src/config/file/editSettings.js"
import { SEEDED } from "../support/host.js"
import {
  CLAUDE_FILE,
  cli,
  cliJson,
  fromFixture,
  hooksOn,
  OPTIONS_FILE,
  type Sandbox,
  sandbox,
  ZOT_FILE,
} from "../support/sandbox.js"

const commands = async (box: Sandbox, env = {}) =>
  (await cliJson(box, ["list"], env)).map(({ command }: { command: string }) => command)

describe("add", () => {
  it.each([
    [
      ["--matcher", "Bash", "PreToolUse", "--if=Bash(git *)", "--timeout", "3", "true"],
      { matcher: "Bash", if: "Bash(git *)", timeout: 3, command: "true" },
    ],
    [["PreToolUse", "sh -c true", "--matcher", "Edit|Write"], { matcher: "Edit|Write", command: "sh -c true" }],
    [["Stop", "echo", "--timeout", "it's"], { timeout: 10, command: "echo --timeout 'it'\\''s'" }],
    [["Stop", "node", "--version", "-h"], { command: "node --version -h" }],
    [["Stop", "--scope", "local", "true"], { source: expect.stringMatching(/\.zot\/zot-cluade-hooks\.local\.json$/) }],
    [["Stop", "--scope", "user", "true"], { scope: "user", source: expect.stringContaining(OPTIONS_FILE) }],
  ])("takes %j, once, and approves it", async (args, hook) => {
    const box = sandbox()
    for (const said of ["Added", "already has"]) expect((await cli(box, ["add", ...args])).stdout).toContain(said)
    expect(await cliJson(box, ["list"], { ZOT_HOOKS_TRUST: "approved" })).toMatchObject([hook])
  })

  it.each([
    [["PreToolUse", "--macher", "Bash", "true"], "--macher is not a flag"],
    [["PreToolUse", "—matcher", "Bash", "true"], "two plain hyphens"],
    [["PreToolUse", "--matcher", "--timeout", "3", "true"], "--matcher needs a value"],
    [["PreToolUse", "--matcher", "[", "true"], "not a valid regular expression"],
    [["PreToolUse", "--matcher", "Bash(git *)", "true"], "is a permission rule"],
    [["StopFailure", "true"], "Give --mode claude"],
    [["Stop", "--if", "Bash", "true"], "never runs"],
    [["Stop", "--timeout", "0", "true"], "--timeout takes seconds"],
    [["Stop", "--scope", "all", "true"], "project, local or user"],
    [["Stop", "echo", "hi", "--json"], "Put the command in quotes"],
  ])("refuses %j, and saves nothing", async (args, text) => {
    const box = sandbox()
    expect(await cli(box, ["add", ...args])).toMatchObject({ status: 1, stderr: expect.stringContaining(text) })
    expect(await commands(box)).toEqual([])
  })
})

it.each([
  ["Stop", {}, /answer has no effect.*--mode claude.*"mode": "claude" in .zot/],
  ["Stop", { mode: "claude" }, /answer has an effect/],
  ["UserPromptSubmit", { mode: "claude" }, /answer has an effect/],
  ["PostToolUse", {}, /answer has no effect/],
  ["PreToolUse", {}, /^Added[^\n]*\n$/],
])("add of a %s hook to %j says what its answer will do", async (event, file, said) =>
  expect((await cli(sandbox({ [ZOT_FILE]: file }), ["add", event, "true || exit 2"])).stdout).toMatch(said),
)

it("add --mode claude makes a Stop hook that was already there block", async () => {
  const box = sandbox()
  const statuses = []
  for (const flags of [[], ["--mode", "claude"]]) {
    await cli(box, ["add", "Stop", ...flags, "false || exit 2"])
    statuses.push((await cli(box, ["run", "Stop"])).status)
  }
  expect([statuses, await commands(box)]).toEqual([[0, 2], ["false || exit 2"]])
})

it("list --json gives the line that decided a file's mode", async () => {
  const box = sandbox({ [ZOT_FILE]: { mode: "claude", ...hooksOn("Stop", "true") } })
  expect(await cliJson(box, ["list"])).toMatchObject([{ fileMode: { mode: "claude", line: 2 } }])
})

describe("a line typed in zot", () => {
  it.each([
    [`--if 'Bash(a *)' --if="b c" “d e”`, ["--if", "Bash(a *)", "--if=b c", "d e"]],
    [
      '--if Bash(git push *) --input {"a": "b c"} it\'s',
      ["--if", "Bash(git push *)", "--input", '{"a": "b c"}', "it's"],
    ],
  ])("%s has the words %j", (typed, words) => expect(splitWords(typed).map(({ text }) => text)).toEqual(words))
})

describe("disable and enable", () => {
  it("switch a hook by id or by a part of its command, and change no settings file", async () => {
    const box = sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", "exit 2 # one", "true # two") })
    const [saved, [{ id }]] = [box.read(ZOT_FILE), await cliJson(box, ["list"])]
    const { until } = await cliJson(box, ["disable", id, "--for", "1h"])
    expect(Math.round((Date.parse(until) - Date.now()) / 36e5)).toBe(1)
    expect(await cli(box, ["run", "PreToolUse"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("you disabled it"),
    })
    expect((await cliJson(box, ["log", "--all"])).map(({ status }: { status: string }) => status)).toContain("disabled")
    // Both commands have a #, but only one is off.
    await cli(box, ["enable", "#"])
    expect([(await cli(box, ["run", "PreToolUse"])).status, box.read(ZOT_FILE)]).toEqual([2, saved])
  })

  it.each([
    [["disable", "echo"], /2 hooks have "echo". Give an id: \w+ \(Stop echo a\), /],
    [["remove", "nothing"], /No hook has "nothing"/],
    [["remove", ""], /No hook has ""/],
    [["disable", "echo a", "--for", "8"], /--for takes a time/],
    [["disable", "managed"], /administrator/],
    [["remove", "managed"], /administrator/],
    [["remove", "theirs"], /belongs to the extension kit.*disable \w+/],
  ])("refuse %j", async (args, message) => {
    const box = sandbox({
      "home/managed/managed-settings.json": hooksOn("Stop", "true managed"),
      [ZOT_FILE]: hooksOn("Stop", "echo a", "echo b"),
      "home/zot/extensions/kit/hooks/a.json": hooksOn("Stop", "true theirs"),
    })
    const env = { ZOT_HOOKS_MANAGED_DIR: box.path("home/managed") }
    expect(await cli(box, args, env)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) })
    expect(await commands(box, env)).toHaveLength(4)
  })
})

describe("remove", () => {
  const [gone, kept] = ["gone", "kept"].map((command) => `{"type": "command", "command": "${command}"}`)
  const stop = (groups: string) => `{"hooks": {"Stop": [${groups}]}}`

  it.each([
    [stop(`{"hooks": [${kept}, ${gone}]}`), stop(`{"hooks": [${kept} ]}`)],
    [stop(`{"hooks": [${gone},${kept}]}`), stop(`{"hooks": [${kept}]}`)],
    [stop('{"hooks": [{"type": "command", "command": "gone", "asyncRewake": true}]}'), '{"hooks": {}}'],
    [stop(`{"matcher": "x", "hooks": [${gone}]}`), '{"hooks": {}}'],
    [stop(`{/* why */ "hooks": [${gone}]}`), stop('{/* why */ "hooks": []}')],
    [
      `\uFEFF${stop(`{"hooks": [\r\n\t${kept}, // mine\r\n\t// old\r\n\t${gone}\r\n]}`)}`,
      `\uFEFF${stop(`{"hooks": [\r\n\t${kept} // mine\r\n\t// old\r\n]}`)}`,
    ],
    [
      `{"Hooks": {"stop": [{"hooks": [${gone},]}], "stop": [{"hooks": [${kept}]}]}}`,
      `{"Hooks": { "stop": [{"hooks": [${kept}]}]}}`,
    ],
  ])("turns %j into %j", async (before, after) => {
    const box = sandbox({ [ZOT_FILE]: before })
    expect((await cli(box, ["remove", "gone"])).status).toBe(0)
    expect(box.read(ZOT_FILE)).toBe(after)
  })

  it("takes the right one of two with the same command on one line, through a link", async () => {
    const box = sandbox()
    const target = box.write(
      "home/hooks.json",
      `{"hooks": {"Stop": [{"hooks": [${gone}]}], "TurnStart": [{"hooks": [${gone}]}]}}`,
      0o640,
    )
    mkdirSync(box.path("project/.zot"))
    symlinkSync(target, box.path(ZOT_FILE))
    await cli(box, ["remove", (await cliJson(box, ["list"]))[1].id])
    expect(await cliJson(box, ["list"])).toMatchObject([{ event: "Stop" }])
    expect([lstatSync(box.path(ZOT_FILE)).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o640])
  })

  it("forgets that the hook was disabled", async () => {
    const box = sandbox()
    const add = ["add", "Stop", "true"]
    for (const args of [add, ["disable", "true"], ["remove", "true"], add]) await cli(box, args)
    expect(await commands(box)).toEqual(["true"])
  })

  const gap = FastCheck.constantFrom("", " ", "\n  ", "\r\n", " /* a, b */ ", " // c,\n")

  it.prop(
    "leaves valid JSON with every other handler and every comment",
    [FastCheck.array(FastCheck.tuple(gap, gap), { minLength: 2, maxLength: 4 }), FastCheck.nat(), FastCheck.boolean()],
    ([gaps, pick, trailingComma]) => {
      const [items, command] = [gaps.map(([a, b], n) => `${a}{"command":"${n}"}${b}`), String(pick % gaps.length)]
      const text = stop(`{"hooks": [${items.join(",")}${trailingComma ? "," : ""}]}`)
      const line = text.slice(0, text.indexOf(`"${command}"`)).split("\n").length
      const [without] = Either.getOrThrow(
        withoutHandlerAt("f", text, { line, handler: { type: "command", ...{ command } } }),
      )
      const [after, errors] = [without?.() ?? "", []]
      const left = gaps.map((_, n) => ({ command: String(n) })).filter((it) => it.command !== command)
      expect([parse(after, errors, { allowTrailingComma: true }).hooks.Stop[0].hooks, errors]).toEqual([left, []])
      expect(after.match(/a, b|c,/g)).toEqual(text.match(/a, b|c,/g))
    },
    SEEDED,
  )
})

describe("run", () => {
  const payload = {
    hook_event_name: "PreToolUse",
    session_id: "s",
    tool_name: "Bash",
    tool_input: { command: "rm -rf x" },
  }

  it.each([[payload], [payload.tool_input]])("reads %j from stdin", async (input) => {
    const stdin = `\uFEFF${JSON.stringify(input)}\r\n`
    expect(
      (await cli(fromFixture("block-by-status"), ["run", "PreToolUse", "--input", "-"], {}, { stdin })).status,
    ).toBe(2)
  })

  it.each([
    [["--tool", "Bsh"], '"Bsh" is not a known tool. Did you mean Bash?'],
    [["--tool", "Read", "--input", '{"file":"a"}'], '"file_path" is missing'],
  ])("warns of %j", async (args, text) =>
    expect(await cli(sandbox(), ["run", "PreToolUse", ...args])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(text),
    }),
  )

  it("takes the mode from --mode", async () =>
    expect(
      (await cliJson(fromFixture("claude-context"), ["run", "SessionStart", "--mode", "claude"])).context,
    ).toContain("pnpm"))

  it("keeps every digit of a long number", async () => {
    const box = sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", "true") })
    const args = [
      "run",
      "PreToolUse",
      "--tool",
      "mcp__a__b",
      "--input",
      '{"id":1234567890123456789}',
      "--payload",
      "--json",
    ]
    expect((await cli(box, args)).stdout).toContain('"id": 1234567890123456789')
  })

  it("shows rules and asks, which list shows only with --rules", async () => {
    const box = sandbox({ [ZOT_FILE]: '{"permissions": {"ask": ["Bash(echo *)"]}}' })
    expect(await cliJson(box, ["run", "PreToolUse"])).toMatchObject({
      result: "block",
      ask: true,
      rules: [{ kind: "ask", line: 1 }],
    })
    expect((await cli(box, ["list", "--rules"])).stdout).toBe(`ask\tBash(echo *)\t${box.path(ZOT_FILE)}\t1\n`)
    expect((await cli(box, ["list"])).stdout).toBe("")
  })
})

describe("a hook that does not load now", () => {
  it.each([
    ["needs mode claude", hooksOn("PostToolUseFailure", "echo failed")],
    ["is off by disableAllHooks", { disableAllHooks: true, ...hooksOn("Stop", "echo failed") }],
  ])("because it %s can be disabled, enabled and removed", async (_, settings) => {
    const box = sandbox({ [CLAUDE_FILE]: settings })
    const answers = []
    for (const verb of ["disable", "enable", "remove"]) answers.push((await cli(box, [verb, "failed"])).stdout)
    expect(answers.map((answer) => answer.split(" ")[0])).toEqual(["Disabled", "Enabled", "Removed"])
    expect(box.read(CLAUDE_FILE)).not.toContain("failed")
  })

  it("is not found in a broken file, nor a rule by a part of it, and the answer says where to look", async () => {
    const box = sandbox({ [CLAUDE_FILE]: "{", [ZOT_FILE]: { permissions: { deny: ["Read(.env)"] } } })
    expect((await cli(box, ["remove", ".env"])).stderr).toContain("A rule needs its whole text. See list and check.")
  })
})
