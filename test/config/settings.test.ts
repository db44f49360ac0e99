import { describe, expect, it } from "@effect/vitest"
import * as Either from "effect/Either"
import { withHook, withOption } from "../../src/config/file/editSettings.js"
import { settingsJsonSchema } from "../../src/config/file/settingsSchema.js"
import { EVENT_NAMES } from "../../src/domain/event/eventName.js"
import { timeoutMs } from "../../src/domain/hook/hook.js"
import { attempt } from "../files/support.js"
import { anyBytes, soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"

const decode = (text: string) => attempt(text, { path: "/s.json" })
const commandsIn = (text: string) =>
  Either.getOrThrow(decode(text)).entries.map(({ handler }) => "command" in handler && handler.command)
const group = (command: string, more = "") => `{"hooks":[{"type":"command","command":"${command}"${more}}]}`

describe("settings as people save them", () => {
  it.each([
    ["a byte-order mark and CRLF", `\uFEFF{\r\n"hooks":{"Stop":[${group("a")}]}\r\n}\r\n`, ["a"]],
    ["comments and trailing commas", `// top\n{"hooks":{/* x */"Stop":[${group("a")},],},}`, ["a"]],
    [
      "another letter case, a numeric string, null and unknown keys",
      `{"hooks":{"//":"x","sTOP":[${group("a", ',"timeout":"5","if":null,"once":1')}]}}`,
      ["a"],
    ],
    ["an event written twice", `{"hooks":{"Stop":[${group("a")}],"Stop":[${group("b")}]}}`, ["a", "b"]],
    ["package.json", '{"name":"x"}', []],
    ["a list", "[1]", []],
  ])("%s", (_, text, commands) => {
    expect(commandsIn(text)).toEqual(commands)
    expect(Either.getOrThrow(decode(text)).diagnostics).toEqual([])
  })

  it.each([
    ['{"hooks":[{"type":"command"}]}', '"command" is missing'],
    ['{"hooks":[{"command":"x"}]}', 'no "type"'],
    [group("x", ',"timeout":"soon"'), '"timeout" is not valid'],
    [group("x", ',"onFailure":"deny"'), '"onFailure" is not valid'],
    ['{"matcher":["Bash"],"hooks":[]}', '"matcher" is not valid'],
    ['{"type":"command","command":"x"}', "outside a group"],
    ["7", "not a group"],
  ])("%s costs only itself", (bad, cause) => {
    const text = `{"hooks":{"PreToolUse":[${group("a")},\n${bad},\n${group("b")}]}}`
    expect(commandsIn(text)).toEqual(["a", "b"])
    expect(Either.getOrThrow(decode(text)).diagnostics).toMatchObject([
      {
        file: "/s.json",
        line: 2,
        severity: "error",
        cause: expect.stringContaining(cause),
        fix: expect.stringMatching(/\w/),
      },
    ])
  })

  it.each([
    ['{\n"a": 1\n"b": 2}', "/s.json:3: The JSON is malformed: comma expected. Add the missing comma."],
    ['{\r\n/* a\r\n b */\r\n"a" 1}', "/s.json:4: "],
    ["{\n“hooks”: {}}", "straight double quotes"],
    [`${"[".repeat(65)}${"]".repeat(65)}`, "64 levels"],
    ['{"a": NaN}', "in digits"],
    ['{"a": True}', "lower case"],
    ["{\n# a\n}", "with //"],
    ["{\n<<<<<<< HEAD\n}", "malformed: merge conflict. Resolve"],
    ["```json\n{}\n```", "Markdown fence"],
    ["[}".repeat(100_000), "malformed"],
    [`[${"0,".repeat(250_000)}]`, "250,000 values"],
  ])("refuses malformed file %#", (text, message) =>
    expect(Either.getOrThrow(Either.flip(decode(text))).message).toContain(message),
  )

  it.each([
    ["1,000 faults", "7,".repeat(1000), 1],
    ["20,000 hooks", `${group("a")},`.repeat(19_999), 0],
  ])("stops at the limit of %s, and says so first", (limit, filler, kept) => {
    const { entries, diagnostics } = Either.getOrThrow(
      decode(`{"hooks":{"Stop":[${group("a")},${filler}\n${group("b")}]}}`),
    )
    expect(entries).toHaveLength(kept)
    expect(diagnostics[0]).toMatchObject({ line: 2, severity: "error", cause: expect.stringContaining(limit) })
  })

  it.each([
    ["zot", "Stop", undefined, 10_000],
    ["zot", "Stop", 0, 100],
    ["zot", "Stop", 1e9, 86_400_000],
    ["claude", "Stop", undefined, 600_000],
    ["claude", "UserPromptSubmit", undefined, 30_000],
    ["claude", "SessionEnd", undefined, 1500],
  ] as const)("in mode %s, %s with timeout %s gets %d ms", (mode, event, seconds, ms) =>
    expect(timeoutMs(mode, event, seconds)).toBe(ms),
  )

  const soup = soupOf(
    '{"hooks":',
    '{"Stop":',
    "[",
    "]",
    "{",
    "}",
    ",",
    group("a"),
    "null",
    "/*",
    "*/",
    "//",
    "\n",
    '"__proto__":',
  )

  it.prop(
    "gives hooks or a message for any bytes",
    [soup, anyBytes],
    ([text, bytes]) => {
      for (const saved of [text, Buffer.from(bytes).toString()])
        expect(
          Either.match(decode(saved), {
            onLeft: ({ line }) => line >= 1,
            onRight: ({ entries }) => Array.isArray(entries),
          }),
        ).toBe(true)
    },
    SEEDED,
  )

  it("has a JSON Schema with every event and the handler's fields", () => {
    const schema = JSON.parse(settingsJsonSchema())
    expect(Object.keys(schema.properties.hooks.properties)).toEqual(EVENT_NAMES)
    expect(Object.keys(schema.properties.permissions.properties)).toEqual(
      expect.arrayContaining(["deny", "ask", "additionalDirectories", "denyInsteadOfPrompting"]),
    )
    expect(schema.properties.mode.enum).toEqual(["zot", "claude"])
    expect(schema.$defs.Rule).toMatchObject({ required: ["rule"], properties: { reason: {}, except: {} } })
    expect(schema.$defs.Group.properties.hooks.items.anyOf[0]).toMatchObject({
      required: ["type", "command"],
      properties: { timeout: { description: expect.any(String) }, onDeadline: { enum: ["cancel", "wait"] } },
    })
  })
})

describe("editing settings", () => {
  const add = (text: string | undefined, command = "new") =>
    withHook("/s.json", text, { event: "Stop", matcher: ".*", command })

  it.each([
    [undefined, ["new"]],
    ["// only a comment", ["new"]],
    [`{"hooks":{"stop":[${group("a")}]}}`, ["a", "new"]],
    [`{"hooks":{"Stop":[{"matcher":"x","hooks":[]},],},}`, ["new"]],
    [`{"hooks":{"Stop":[${group("new")}]}}`, ["new"]],
  ])("adds to %j", (text, commands) => expect(commandsIn(Either.getOrThrow(add(text)))).toEqual(commands))

  it("keeps the mark, the line ends, the tabs, the comments and the other keys", () => {
    const start = '\uFEFF{\r\n\t// mine\r\n\t"other": [1,   2],\r\n\t"hooks": {\r\n'
    const after = Either.getOrThrow(add(`${start}\t\t"Stop": [] /* end */\r\n\t}\r\n}\r\n`))
    expect(after.startsWith(start) && after.includes("/* end */")).toBe(true)
    expect(after).not.toMatch(/[^\r]\n|\n\t* /)
  })

  it("leaves the line before the new hook as it was written", () => {
    const own = '      { "matcher": "x", "hooks": [{ "type": "command", "command": "a" }] }'
    const after = Either.getOrThrow(add(`{\n  "hooks": {\n    "Stop": [\n${own}\n    ]\n  }\n}\n`))
    expect(after).toContain(`${own},\n      {\n        "matcher": ".*",\n`)
    expect(after).toMatch(/\n {6}}\n {4}]\n {2}}\n}\n$/)
  })

  it.each(["{", "[]", '{"hooks":[]}', '{"hooks":{"Stop":{}}}'])("refuses %s", (text) =>
    expect(Either.isLeft(add(text))).toBe(true),
  )

  it("sets one option among others", () => {
    const after = withOption("/s.json", '{"options":{"mode":"zot","trust":"approved"}}', "mode", "claude")
    expect(JSON.parse(Either.getOrThrow(after))).toEqual({ options: { mode: "claude", trust: "approved" } })
  })

  it.prop(
    "stores any command as it is",
    [soupOf('"', "\\", "\n", "$(", "//")],
    ([text]) => {
      expect(commandsIn(Either.getOrThrow(add("{}", `x${text}`)))).toEqual([`x${text}`])
    },
    SEEDED,
  )
})
