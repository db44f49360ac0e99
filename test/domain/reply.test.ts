import { describe, expect, it } from "@effect/vitest"
import { readOutput } from "../../src/domain/result/hookOutput.js"
import { clipBytes, oneLine } from "../../src/shared/text.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"

const read = (stdout: string, exit: number | string = 0, stderr = "", truncated = false) =>
  readOutput({ exit, stdout, stderr, truncated })
const said = (decision: string, more = "") => `{"hookSpecificOutput":{"permissionDecision":"${decision}"${more}}}`

describe("reading what a hook said", () => {
  it.each([
    ["a literal \\n after the object", read('{"decision":"block","reason":"R"}\\n\n'), "deny", "R"],
    ["a byte-order mark", read('\uFEFF{"decision":"block","reason":"R"}'), "deny", "R"],
    ["a JSON reason before stderr", read(said("deny", ',"permissionDecisionReason":"R"'), 2, "E"), "deny", "R"],
    ["stderr before systemMessage", read('{"decision":"block","systemMessage":"S"}', 0, "E"), "deny", "E"],
    ["systemMessage as the last resort", read('{"systemMessage":"S"}', 2), "deny", "S"],
    [
      "a wrongly typed field beside a deny",
      read('{"decision":"block","reason":5,"hookSpecificOutput":1}'),
      "deny",
      undefined,
    ],
    [
      "an older block beside a newer allow",
      read('{"decision":"block","hookSpecificOutput":{"permissionDecision":"allow"}}'),
      "deny",
      undefined,
    ],
    ["exit 2 after a flood", read("x", 2, "E", true), "deny", "E"],
    ["an ask on exit 1", read(said("ask"), 1), "ask", undefined],
    ["an allow on exit 1", read(said("allow"), 1), undefined, undefined],
    ["plain text", read("all fine"), undefined, undefined],
  ])("%s", (_, reply, decision, reason) => {
    expect([reply.decision, reply.reason, reply.failure]).toEqual([decision, reason, undefined])
  })

  it.each([
    [read(`checking\n${said("deny")}`), "text around the JSON"],
    [read("{'decision': 'block'}"), "broken JSON"],
    [read('{"a": 1'), "broken JSON"],
    [read('{"decision":"deny"}'), 'decision: "deny"'],
    [read('{"permissionDecision":"deny"}'), "top-level permissionDecision"],
    [read(said("block")), 'permissionDecision: "block"'],
    [read('{"hookSpecificOutput":{"decision":"block"}}'), "decision inside hookSpecificOutput"],
    [read("", 0, '{"decision":"block"}'), "on stderr"],
    [read("{}", 1), "status 1"],
    [read("", "SIGKILL"), "SIGKILL"],
    [read(said("deny"), 0, "", true), "2 MiB"],
  ])("names the slip in failure %#", (reply, slip) => {
    expect(reply.decision).toBeUndefined()
    expect(reply.failure?.message).toContain(slip)
  })

  it.prop(
    "lets exit 2 block and exit 1 never pass unnoticed, whatever is printed",
    [soupOf("{", "}", '"decision"', ":", '"block"', '"hookSpecificOutput"', "null", ",", "\\n", "\uFFFD", "[")],
    ([output]) => {
      expect(read(output, 2, output).decision).toBe("deny")
      expect(read(output, 1).decision ?? read(output, 1).failure).toBeDefined()
    },
    SEEDED,
  )
})

describe("text for people", () => {
  it("is cut between characters, within the limit, and marked", () => {
    const cut = clipBytes("😀".repeat(100), 50)
    expect(cut).toBe(`${"😀".repeat(10)}… [cut]`)
  })

  it("shows control characters instead of obeying them", () => {
    expect(oneLine("a\tb\n\x1b[2J\u202e\u009b")).toBe("a\\tb\\n\\u001b[2J\\u202e\\u009b")
  })
})
