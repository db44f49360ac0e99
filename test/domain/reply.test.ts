import { describe, expect, it } from "@effect/vitest"
import { readOutput } from "../../src/domain/result/hookOutput.js"
import { isShellsOwnError } from "../../src/domain/result/shellErrors.js"
import { clipBytes, oneLine } from "../../src/shared/text.js"
import { soupOf } from "../support/arbitrary.js"
import { SEEDED } from "../support/host.js"

const read = (stdout: string, exit: number | string = 0, stderr = "", truncated = false) =>
  readOutput({ exit, stdout, stderr, truncated }, { event: "PreToolUse", mode: "zot" })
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
    ["a deny beside a flood on stderr", read(said("deny"), 0, "E", true), "deny", "E"],
    ["an ask beside a misspelled block", read(`{"Decision":"block",${said("ask").slice(1)}`), "ask", undefined],
    [
      "a rewrite beside continue: false",
      read('{"continue":false,"hookSpecificOutput":{"updatedInput":{}}}'),
      undefined,
      undefined,
    ],
    [
      "an allow in another dialect",
      read('{"permission":"allow","decision":"Approve","cancel":false}'),
      undefined,
      undefined,
    ],
    ["keys like nothing of ours", read('{"stats":{"blocked":true},"status":"fine"}'), undefined, undefined],
    ["its own payload", read('{"hook_event_name":"PreToolUse","tool_input":{"action":"deny"}}'), undefined, undefined],
    [
      "a remark on stderr",
      read("", 0, "config not found, using defaults\nnote: syntax error rules are on"),
      undefined,
      undefined,
    ],
    ["plain text", read("all fine"), undefined, undefined],
  ])("%s", (_, reply, decision, reason) => {
    expect([reply.decision, reply.reason, reply.failure]).toEqual([decision, reason, undefined])
  })

  it.each([
    [read(`checking\n${said("deny")}`), "text around the JSON"],
    [read("{'decision': 'block'}"), "broken JSON"],
    [read('{"a": 1'), "broken JSON"],
    [read('{"decision":"deny"}'), 'decision: "deny"'],
    [read('{"permissionDecision":"deny"}'), 'permissionDecision: "deny", which is not read'],
    [read(said("block")), 'permissionDecision: "block"'],
    [read('{"hookSpecificOutput":{"decision":"block"}}'), "hookSpecificOutput.decision"],
    [read("", 0, '{"decision":"block"}'), "on stderr"],
    [read("{}", 1), "status 1"],
    [read("", "SIGKILL"), "SIGKILL"],
    [read("{}", 0, "", true), "2 MiB"],
    [read('{"continue":false}'), "stops nothing in mode zot"],
    [read('{"permission":"ask"}'), '"permissionDecision": "ask"'],
    [read('{"updatedInput":{"command":"ls"}}'), '{"hookSpecificOutput": {"updatedInput"'],
    [read('{"modified_args":{}}'), "updatedInput"],
    [read('{"hookSpecificOutput":{"tool_input":{}}}'), "updatedInput"],
    ...[
      '{"permission":"deny"}',
      '{"Decision":"block"}',
      '{"decision":"Block"}',
      '{"hook_specific_output":{"permission_decision":"deny"}}',
      '{"hookSpecificOutput":{"decision":{"behavior":"deny"}}}',
      '{"hookSpecificOutput":{"continue":false}}',
      '{"decision":"allow","block":true}',
      '{"cancel":true}',
      '{"ok":false}',
      '{"continue":"false"}',
      '{"action":"reject"}',
    ].map((text) => [read(text), '{"decision": "block"'] as const),
    ...[
      "g.sh: 3: jq: not found",
      "/a/g.sh: line 3: jq: command not found",
      "bash: jq: command not found",
      "zsh:1: command not found: jq",
      "/bin/sh: 1: [[: not found",
      "g.sh: 4: [: x: unexpected operator",
      "g.sh: 2: Bad substitution",
      "g.sh: line 9: syntax error near unexpected token `fi'",
      "/usr/bin/env: 'bun': No such file or directory",
      "checking\nparse error: Invalid string: control characters must be escaped at line 2, column 1",
      'jq: error (at <stdin>:1): Cannot index string with "a"',
    ].map((stderr) => [read("", 0, stderr), "could not read the call"] as const),
  ])("names the slip in failure %#", (reply, slip) => {
    expect(reply.decision).toBeUndefined()
    expect(reply.failure?.message).toContain(slip)
  })

  it.each([
    [read('{"additionalContext":"C"}'), "additionalContext, which is not read there"],
    [read('{"hookSpecificOutput":{"additional_context":"C"}}'), '{"additionalContext"'],
    [read('{"decision":"approve"}', 0, "g.sh: 3: jq: not found"), "could not read the call"],
    [read('{"Decision":"block","hookSpecificOutput":{"updatedInput":{}}}'), "Decision"],
  ])("warns of what stands beside an answer %#", ({ failure, warning }, text) =>
    expect([failure, warning]).toEqual([undefined, expect.stringContaining(text)]),
  )

  it("says of continue: false that the call still runs, only where it ends the run", () => {
    const result = { exit: 0, stdout: '{"continue":false}', stderr: "", truncated: false }
    const warnings = (["zot", "claude"] as const).map(
      (mode) => readOutput(result, { event: "PreToolUse", mode }).warning,
    )
    expect(warnings).toEqual([undefined, expect.stringContaining("lets this call go ahead")])
  })

  it.each([
    ["/bin/sh: 1: cannot create /dev/tty: No such device or address", "printf x > /dev/tty", true],
    ["sh: 0: cannot open ./gone.sh: No such file", "sh ./gone.sh", true],
    ["./g.sh: 2: set: Illegal option -o pipefail", "sh ./g.sh", true],
    ["g.sh: line 2: syntax error near unexpected token `fi'\ng.sh: line 2: `fi'", "bash g.sh", true],
    ["python3: can't open file '/a.py': [Errno 2] No such file or directory", "python3 /a.py", true],
    ["deploy.sh: 3: Syntax error: end of file unexpected", "sh lint.sh", false],
    ["deploy.sh: 3: Syntax error: end of file unexpected", "sh -n deploy.sh", false],
    ["sh: 1: jest: not found\nFix the tests.", "npm test || exit 2", false],
  ])("knows whether %j after %j is the shell's own error", (stderr, command, isOwn) =>
    expect(isShellsOwnError(stderr, command)).toBe(isOwn),
  )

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
