import { execFileSync } from "node:child_process"
import { mkdirSync, symlinkSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { machineOf } from "../../src/shared/Machine.js"
import {
  CLAUDE_FILE,
  cli,
  hooksOn,
  OPTIONS_FILE,
  type Sandbox,
  sandbox,
  USER_FILE,
  ZOT_FILE,
} from "../support/sandbox.js"
import { MODE_ZOT } from "./setups.js"

const stop = (command: string, more = {}) => ({ ...hooksOn("Stop", command), ...more })
const named = (paths: ReadonlyArray<string>) => Object.fromEntries(paths.map((path) => [path, stop(path)]))
const listed = async (box: Sandbox, env = {}, args: Array<string> = []) =>
  (await cli(box, ["list", "--json", ...args], env)).json()
const commands = async (box: Sandbox, env = {}) =>
  (await listed(box, env)).map(({ command }: { command: string }) => command)

describe("discovery", () => {
  it("loads all 14 sources in order, and nothing else", async () => {
    const order = [
      USER_FILE,
      OPTIONS_FILE,
      CLAUDE_FILE,
      "project/.claude/settings.local.json",
      ZOT_FILE,
      "project/.zot/zot-cluade-hooks.local.json",
      "project/extra.json",
      "home/.agents/hooks/B.json",
      "home/.agents/hooks/a.json",
      "home/.claude/hooks/a.json",
      "home/zot/hooks/a.json",
      "project/.agents/hooks/a.json",
      "project/.claude/hooks/a.json",
      "project/.zot/hooks/a.json",
      "home/zot/extensions/alpha/hooks/a.json",
      "home/zot/extensions/beta/hooks/a.json",
    ]
    const others = [
      "home/.claude/settings.local.json",
      "project/.zot/hooks/deep/a.json",
      "project/.zot/hooks/a.txt",
      "project/.zot/hooks/dir.json/a.json",
      "home/zot/extensions/zot-cluade-hooks/hooks/a.json",
      "home/zot/extensions/renamed/hooks/a.json",
    ]
    const box = sandbox({
      ...named([...order, ...others]),
      "home/zot/extensions/renamed/extension.json": { name: "zot-cluade-hooks" },
    })
    const { stderr, json } = await cli(box, ["list", "--json"], { ZOT_HOOKS_PATH: "extra.json" })
    expect(json().map(({ command }: { command: string }) => command)).toEqual(order)
    expect([json().at(-1).owner, json()[0].owner, stderr]).toEqual(["beta", null, ""])
  })

  it("loads one real file once, as the user's when any way to it is", async () => {
    const box = sandbox(named(["home/.claude/hooks/shared.json"]))
    mkdirSync(box.path("project/.claude"))
    symlinkSync(box.path("home/.claude/hooks/shared.json"), box.path(CLAUDE_FILE))
    expect(await listed(box)).toMatchObject([{ source: box.path(CLAUDE_FILE), scope: "user" }])
    expect(await listed(box, {}, ["--project", box.home])).toHaveLength(1)
  })

  it.each([
    ["malformed", (box: Sandbox) => box.write(USER_FILE, "{"), "malformed"],
    ["UTF-16", (box: Sandbox) => box.write(USER_FILE, Buffer.from("\uFEFF{}", "utf16le")), "Save it as UTF-8"],
    ["too large", (box: Sandbox) => box.write(USER_FILE, `${" ".repeat(5 * 2 ** 20)}{}`), "5 MiB"],
    ["a FIFO", (box: Sandbox) => execFileSync("mkfifo", [box.path(USER_FILE)]), "not a regular file"],
    ["a dead link", (box: Sandbox) => symlinkSync("gone", box.path(USER_FILE)), "leads nowhere"],
    ["a link to itself", (box: Sandbox) => symlinkSync("settings.json", box.path(USER_FILE)), "ELOOP"],
  ])("reports a file that is %s, and loads the others", async (_, spoil, message) => {
    const box = sandbox(named([CLAUDE_FILE]))
    mkdirSync(box.path("home/.claude"))
    spoil(box)
    const { status, stdout, stderr } = await cli(box, ["list"])
    expect([status, stdout]).toEqual([0, `Stop\t.*\t${box.path(CLAUDE_FILE)}\t${CLAUDE_FILE}\n`])
    expect(stderr).toContain(message)
  })

  it.each([
    [{ user: true }, ["zot"]],
    [{ user: true, local: false }, ["zot"]],
    [{ project: true }, ["user", "zot"]],
    [{ project: true, local: false }, ["user", "project", "zot"]],
  ])("applies disableAllHooks %j", async (off: Record<string, boolean | undefined>, running) => {
    const box = sandbox({
      [USER_FILE]: stop("user", { disableAllHooks: off.user }),
      [CLAUDE_FILE]: stop("project", { disableAllHooks: off.project }),
      "project/.claude/settings.local.json": { disableAllHooks: off.local },
      [ZOT_FILE]: stop("zot", { disableAllHooks: true }),
    })
    expect(await commands(box)).toEqual(running)
  })

  it("takes options from the user's file alone, and lets the variable win", async () => {
    const box = sandbox({
      [OPTIONS_FILE]: { options: { onFailure: "block" } },
      [CLAUDE_FILE]: stop("a"),
      [ZOT_FILE]: { options: { mode: "claude" } },
    })
    expect(await listed(box)).toMatchObject([{ onFailure: "block", mode: "zot" }])
    expect(await listed(box, { ZOT_HOOKS_ON_FAILURE: "continue" })).toMatchObject([{ onFailure: "continue" }])
    expect((await cli(box, ["list"], { ZOT_HOOKS_TRUST: "yes" })).stderr).toContain("approved")
  })

  it.each([
    [{ ZOT_HOME: "/z", XDG_STATE_HOME: "/x" }, "linux", "/z"],
    [{ ZOT_HOME: "", XDG_STATE_HOME: "/x" }, "darwin", "/x/zot"],
    [{}, "linux", "/h/.local/state/zot"],
    [{}, "darwin", "/h/Library/Application Support/zot"],
  ])("finds zot's home with %j on %s", (env, platform, home) =>
    expect(machineOf({ HOME: "/h", ...env }, platform).zotHome).toBe(home),
  )
})

describe("Claude Code's other sources", () => {
  const INDEX = "home/.claude/plugins/installed_plugins.json"

  const withPlugin = (manifest: unknown) => {
    const box = sandbox({
      [USER_FILE]: stop("user", { enabledPlugins: { "p@m": true, "off@m": false } }),
      "home/p/hooks/hooks.json": stop("plugin"),
      "home/p/more.json": stop("more"),
      "home/p/.claude-plugin/plugin.json": { hooks: manifest },
    })
    box.write(INDEX, { version: 2, plugins: { "p@m": [{ scope: "user", installPath: box.path("home/p") }] } })
    return box
  }

  it.each([
    ["./more.json", ["more"]],
    [["./hooks/hooks.json", "./more.json"], ["more"]],
    [stop("inline"), ["inline"]],
    [stop("inline").hooks, ["inline"]],
  ])("loads an enabled plugin whose manifest has %j", async (manifest, more) => {
    const box = withPlugin(manifest)
    expect(await commands(box)).toEqual(["user", "plugin", ...more])
    expect(await commands(box, MODE_ZOT)).toEqual(["user"])
  })

  it("gives a plugin's hook its root and a data directory that exists", async () => {
    const box = withPlugin(
      stop('test -d "$CLAUDE_PLUGIN_DATA" && echo "${CLAUDE_PLUGIN_ROOT} $CLAUDE_PLUGIN_DATA" >&2'),
    )
    expect((await cli(box, ["run", "Stop", "--json"])).json().hooks[2].stderr).toBe(
      `${box.home}/p ${box.home}/.claude/plugins/data/p-m`,
    )
  })

  it("runs a local marketplace's plugin from its source folder", async () => {
    const box = withPlugin(undefined)
    box.write("home/.claude/plugins/known_marketplaces.json", {
      m: { source: { source: "directory" }, installLocation: box.path("home/market") },
    })
    box.write("home/market/.claude-plugin/marketplace.json", { plugins: [{ name: "p", source: "./p" }] })
    box.write("home/market/p/hooks/hooks.json", stop("source"))
    expect(await commands(box)).toEqual(["user", "source"])
  })

  it.each([
    [INDEX, "{", "installed_plugins.json"],
    [CLAUDE_FILE, { enabledPlugins: { "p@m": false } }, "turns off your plugin p@m"],
  ])("says why a plugin is lost when %s is %j", async (file, content, message) => {
    const box = withPlugin(undefined)
    box.write(file, content)
    expect(await commands(box)).toEqual(["user"])
    expect((await cli(box, ["list"])).stderr).toContain(message)
  })

  it("adds CLAUDE_CONFIG_DIR", async () => {
    const box = sandbox(named([USER_FILE, "home/work/settings.json"]))
    const env = { CLAUDE_CONFIG_DIR: box.path("home/work") }
    expect([await commands(box, { ...env, ...MODE_ZOT }), await commands(box, env)]).toEqual([
      [USER_FILE],
      [USER_FILE, "home/work/settings.json"],
    ])
  })

  it("keeps a project's env from the user's hooks and from the reserved variables", async () => {
    const show = (tag: string) => `echo "${tag} $A $B $CLAUDE_PROJECT_DIR" >&2`
    const box = sandbox({
      [USER_FILE]: stop(show("user"), { env: { A: "u" } }),
      [CLAUDE_FILE]: stop(show("project"), { env: { B: 1, CLAUDE_PROJECT_DIR: "/x" } }),
    })
    const { hooks } = (await cli(box, ["run", "Stop", "--json"])).json()
    expect(hooks.map(({ stderr }: { stderr: string }) => stderr)).toEqual([
      `user u  ${box.project}`,
      `project u 1 ${box.project}`,
    ])
  })
})
