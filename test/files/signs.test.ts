import { describe, expect, it } from "vitest"
import { hooksOn } from "../support/sandbox.js"
import { decode, OF_ZOT } from "./support.js"

const on = (event: string, handler: Record<string, unknown> = {}) => hooksOn(event, { command: "true", ...handler })
const tool = (matcher: string) => on("PreToolUse", { matcher })

describe("the mode that one of Claude's files shows", () => {
  it.each([
    [{ mode: " Zot ", ...tool("Bash") }, 'zot: "mode": "zot"'],
    [{ Mode: "claude", ...tool("^bash$") }, 'claude: "mode": "claude"'],
    [{ mode: "auto", ...tool("Bash") }, 'claude: the matcher "Bash"'],
    [on("Stop", { command: "sh .zot/a.sh" }), "zot: .zot/ in a command"],
    [on("Stop", { command: "sh", args: ["$ZOT_PROJECT_DIR/a.sh"] }), "zot: ZOT_PROJECT_DIR in a command"],
    [on("TurnStart"), "zot: a TurnStart hook"],
    [on("before_agent_start"), "zot: a BeforeAgentStart hook"],
    [tool("^bash$"), 'zot: the matcher "^bash$"'],
    [{ model: "opus", ...on("PreToolUse", { matcher: "edit|write", if: "Edit(a)" }) }, 'zot: the matcher "edit|write"'],
    [tool("Edit|Write"), 'claude: the matcher "Edit|Write"'],
    [{ permissions: {}, ...on("Stop") }, 'claude: the key "permissions"'],
    [{ includeCoAuthoredBy: false, ...on("Stop") }, 'claude: the key "includeCoAuthoredBy"'],
    [{ $schema: "https://json.schemastore.org/claude-code-settings.json" }, 'claude: the key "$schema"'],
    [on("PostToolUseFailure"), "claude: a PostToolUseFailure hook"],
    [on("TaskCompleted"), "claude: a TaskCompleted hook"],
    [on("Stop", { type: "agent" }), "claude: a handler of type agent"],
    [on("Stop", { once: true }), 'claude: the field "once"'],
    [on("Stop", { command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/a.sh' }), "claude: .claude/ in a command"],
    [tool("Bash").hooks, 'claude: the matcher "Bash"'],
  ])("%j is %s", (content, expected) => {
    const { mode, because } = decode(content).mode ?? {}
    expect(`${mode}: ${because}`).toBe(expected)
  })

  it.each([
    on("Stop", { timeout: 5 }),
    ...["", "*", ".*", ".", "mcp__.*", "(", "weather"].map(tool),
    on("SessionStart", { matcher: "startup|read" }),
    on("PreToolUse", { command: "echo $CLAUDE_PROJECT_DIR", onFailure: "block", onDeadline: "wait" }),
    { description: "Mine", myTool: 1, $schema: "./settings.schema.json", hooks: { TurnStart: [] } },
  ])("%j has no sign", (content) => expect(decode(content).mode).toBeUndefined())

  it("gives the line that decided", () => {
    const text = '{"model": "opus", "hooks": {"PreToolUse": [{\n"matcher": "bash",\n"hooks": []}]}\n}'
    expect(decode(text).mode).toMatchObject({ mode: "zot", line: 2, stated: false })
    expect(decode(text.replace(/}$/, ', "mode": "claude"}')).mode).toMatchObject({ line: 4, stated: true })
  })

  it("is only the stated one in zot's files", () =>
    expect([decode(tool("Bash"), OF_ZOT).mode, decode({ mode: "claude" }, OF_ZOT).mode?.mode]).toEqual([
      undefined,
      "claude",
    ]))
})
