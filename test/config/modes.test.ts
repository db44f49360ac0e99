import { describe, expect, it } from "vitest"
import { CLAUDE_FILE, cli, cliJson, hooksOn, OPTIONS_FILE, sandbox, USER_FILE, ZOT_FILE } from "../support/sandbox.js"
import { findings, guard, kinds, withPlugin } from "./setups.js"

const PLAIN = hooksOn("Stop", "true")
const FOR_ZOT = guard({ matcher: "^bash$" })
const OPTIONS: ReadonlyArray<Record<string, string>> = [{}, { ZOT_HOOKS_MODE: "claude" }, { ZOT_HOOKS_MODE: "zot" }]

describe("the mode of a file, with no option, the option claude and the option zot", () => {
  it.each([
    ["written for Claude Code", CLAUDE_FILE, guard(), "claude claude zot"],
    ["written for zot, under .claude", CLAUDE_FILE, FOR_ZOT, "zot claude zot"],
    ["with no sign", USER_FILE, PLAIN, "zot claude zot"],
    ["of Claude's that says zot", CLAUDE_FILE, { ...guard(), mode: "zot" }, "zot zot zot"],
    ["of zot's with Claude's matcher", ZOT_FILE, guard(), "zot zot zot"],
    ["of zot's that says claude", ZOT_FILE, { ...PLAIN, mode: "claude" }, "claude claude zot"],
    ["of an administrator", "m/managed-settings.json", FOR_ZOT, "claude claude zot"],
    ["in CLAUDE_CONFIG_DIR", "home/work/settings.json", PLAIN, "claude claude off"],
    ["of a plugin", "p/hooks/hooks.json", FOR_ZOT, "claude claude off"],
  ])("%s", async (_, file, content, expected) => {
    const box = sandbox({ [file]: content })
    const env = {
      ZOT_HOOKS_MANAGED_DIR: box.path("m"),
      ZOT_HOOKS_PLUGIN_DIRS: box.path("p"),
      CLAUDE_CONFIG_DIR: box.path("home/work"),
    }
    const modes = OPTIONS.map(async (option) => (await cliJson(box, ["list"], { ...env, ...option }))[0]?.mode ?? "off")
    expect((await Promise.all(modes)).join(" ")).toBe(expected)
  })
})

describe("a hook that needs mode claude", () => {
  it("is named with the key to add, and then runs from one of zot's files", async () => {
    const hooks = hooksOn("PreToolUse", { type: "http", url: "http://127.0.0.1:1/a" })
    const box = sandbox({ [ZOT_FILE]: hooks })
    expect(await findings(box)).toMatchObject([
      { severity: "warning", fix: expect.stringContaining('"mode": "claude"') },
    ])
    box.write(ZOT_FILE, { ...hooks, mode: "claude" })
    expect(await cliJson(box, ["list"])).toMatchObject([{ mode: "claude" }])
  })
})

describe("the mode command", () => {
  it("gives each file's mode, and the line that decided it", async () => {
    const box = sandbox({ [USER_FILE]: PLAIN, [CLAUDE_FILE]: guard(), [ZOT_FILE]: { mode: "claude" } })
    expect(await cliJson(box, ["mode"])).toMatchObject({
      mode: "auto",
      files: [
        { path: box.path(USER_FILE), mode: "zot" },
        { path: box.path(CLAUDE_FILE), mode: "claude", line: 5, because: expect.stringContaining("Bash") },
        { path: box.path(ZOT_FILE), mode: "claude", line: 2 },
      ],
    })
    expect((await cli(box, ["mode"])).stdout).toMatch(/^claude +\.claude\/settings\.json:5 .*Bash/m)
  })

  it("goes back to auto", async () => {
    const box = sandbox({ [OPTIONS_FILE]: { options: { mode: "zot" } }, [CLAUDE_FILE]: guard() })
    await cli(box, ["mode", "auto"])
    expect(await cliJson(box, ["list"])).toMatchObject([{ mode: "claude" }])
  })
})

describe("what Claude Code would apply and we cannot", () => {
  it.each([
    [CLAUDE_FILE, { enabledPlugins: { "q@m": true } }, "warning missing-plugin"],
    [USER_FILE, { enabledPlugins: { "q@m": true } }, "error missing-plugin"],
    ["home/.claude/remote-settings.json", { permissions: { deny: ["Bash"] } }, "warning not-in-force"],
    ["home/.claude/remote-settings.json", { model: "m" }, "note not-in-force"],
    ["home/.claude/remote-settings.json", {}, ""],
  ])("%s with %j", async (file, content, said) => {
    const box = withPlugin(sandbox(), PLAIN)
    box.write(file, content)
    expect(kinds(await findings(box))).toBe(said)
  })
})
