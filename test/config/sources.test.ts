import { mkdirSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { mockDiscovery } from "../../src/testing/index.js"
import { hostIn } from "../support/host.js"
import {
  CLAUDE_FILE,
  cli,
  cliJson,
  type Files,
  hooksOn,
  OPTIONS_FILE,
  type Sandbox,
  sandbox,
  USER_FILE,
  ZOT_FILE,
} from "../support/sandbox.js"
import { commandsOf, deny, findings, guard, kinds, MODE_ZOT, withPlugin } from "./setups.js"

const named = (name: string, more = {}) => ({ ...guard({ command: `: ${name}` }), ...deny(`Read(${name})`), ...more })
const loaded = async (box: Sandbox, env = {}, args: Array<string> = []) => [
  (await commandsOf(box, env, args)).map((command) => command.slice(2)).join(),
  (await cliJson(box, ["check", ...args], env)).rules,
]

describe("rules", () => {
  it("load whatever the mode, trust and disableAllHooks say, until the option turns them off", async () => {
    const box = sandbox({
      [CLAUDE_FILE]: named("a", { disableAllHooks: true }),
      "project/.zot/hooks/b.json": deny("Read(b)"),
      "home/work/settings.json": named("c"),
    })
    const env = { ZOT_HOOKS_TRUST: "approved", CLAUDE_CONFIG_DIR: box.path("home/work") }
    expect(await loaded(box, { ...env, ...MODE_ZOT })).toEqual(["", 3])
    expect(kinds(await findings(box, { ...env, ...MODE_ZOT }))).toBe("warning disabled, note not-in-force")
    expect((await cli(box, ["check", "--json"], { ZOT_HOOKS_PERMISSIONS: "ignore" })).stdout).toContain(
      "turns off 2 rules",
    )
  })

  it.each([
    ['{"permissions": {"deny": ["Read(a)" "Read(b)"]}}', 2],
    ['{"permissions": {"deny": [\n<<<<<<< HEAD\n"Read(a)"\n=======\n"Read(b)", "Read(c)"\n>>>>>>> other\n]}}', 3],
  ])("that can be read hold in %j", async (text, rules) => {
    const box = sandbox({ [CLAUDE_FILE]: text })
    expect(await loaded(box)).toEqual(["", rules])
    expect(await findings(box)).toMatchObject([{ severity: "error", cause: expect.stringContaining(`${rules} rules`) }])
  })

  it("are checked, each at its line", async () => {
    const found = await findings(sandbox({ [CLAUDE_FILE]: deny("Bash(rm", "WebFetch", "Read(.env)") }))
    expect(found.map(({ line, severity }) => [line, severity])).toEqual([
      [4, "error"],
      [5, "note"],
    ])
  })

  it("come from no other file under mockDiscovery", async () => {
    const box = withPlugin(sandbox({ [CLAUDE_FILE]: named("a"), "m/managed-settings.json": "{" }), guard())
    const env = { ZOT_HOOKS_MANAGED_DIR: box.path("m"), ZOT_HOOKS_PLUGIN_DIRS: box.path("home/p") }
    const report = await cli(box, ["check", "--json"], env, { layer: mockDiscovery({ settings: deny("Bash") }) })
    expect(report.json()).toMatchObject({ hooks: 0, rules: 1, diagnostics: [] })
  })
})

describe("managed settings", () => {
  const managed = (settings: unknown, more: Files = {}) => {
    const box = sandbox({
      "m/managed-settings.json": settings,
      [USER_FILE]: named("user"),
      [ZOT_FILE]: named("zot"),
      ...more,
    })
    return { box, env: { ZOT_HOOKS_MANAGED_DIR: box.path("m") } }
  }

  it("load first, and nothing of the user's turns them off", async () => {
    const { box, env } = managed(named("main"), {
      "m/managed-settings.d/b.json": named("b"),
      "m/managed-settings.d/10.json": named("10"),
      "m/managed-settings.d/.hidden.json": named("hidden"),
      "m/managed-settings.d/empty.json": "",
      [USER_FILE]: named("user", { disableAllHooks: true }),
    })
    expect(await loaded(box, { ...env, ZOT_HOOKS_PERMISSIONS: "ignore", ZOT_HOOKS_TRUST: "approved" })).toEqual([
      "main,10,b",
      3,
    ])
  })

  it.each([
    [{ allowManagedHooksOnly: true }, "main,zot"],
    [{ allowManagedHooksOnly: "yes" }, "main,zot"],
    [{ disableAllHooks: true }, "zot"],
  ])("%j applies unless the option is zot, spares rules, and is said either way", async (keys, hooks) => {
    const { box, env } = managed(named("main", keys))
    expect([await loaded(box, env), await loaded(box, { ...env, ...MODE_ZOT })]).toEqual([
      [hooks, 3],
      ["main,user,zot", 3],
    ])
    expect(kinds(await findings(box, env))).toContain("note disabled")
    expect((await cli(box, ["check", "--json"], { ...env, ...MODE_ZOT })).stdout).toContain(
      "does not apply in mode zot",
    )
  })

  it("beat the user's disableAllHooks, plugin switch and env", async () => {
    const { box, env } = managed({
      ...hooksOn("Stop", 'echo "$A$B" >&2'),
      ...{ disableAllHooks: false, enabledPlugins: { "p@m": true }, env: { A: "managed" } },
    })
    withPlugin(box, hooksOn("Stop", "echo plugin >&2"), {
      ...hooksOn("Stop", 'echo "$A $B" >&2'),
      ...{ disableAllHooks: true, enabledPlugins: { "p@m": false }, env: { A: "user", B: "b" } },
    })
    const { hooks } = await cliJson(box, ["run", "Stop"], env)
    expect(hooks.map(({ stderr }: { stderr: string }) => stderr)).toEqual(["managed", "managed b", "plugin"])
  })

  it("of the system are out of the variable's reach", async () => {
    const layer = mockDiscovery(
      { scope: "managed", settings: named("system", { allowManagedHooksOnly: true }) },
      {
        scope: "added-managed",
        settings: { disableAllHooks: true, allowManagedHooksOnly: false },
      },
      { settings: named("project") },
    )
    expect((await cli(sandbox(), ["list", "--json"], {}, { layer })).json()).toMatchObject([{ command: ": system" }])
  })

  it("are not read from a relative path, which a project could fill", async () => {
    const box = sandbox({ "project/m/managed-settings.json": named("m") })
    const env = { ZOT_HOOKS_MANAGED_DIR: "m" }
    expect([await loaded(box, env), kinds(await findings(box, env))]).toEqual([["", 0], "error bad-option"])
  })

  it.scopedLive("block every call while one does not parse", () =>
    Effect.gen(function* () {
      const { box, env } = managed({}, { "m/managed-settings.d/a.json": "{\n,", [USER_FILE]: {}, [ZOT_FILE]: {} })
      const zot = yield* hostIn(box, { env })
      expect((yield* zot.toolCall("read", { path: "a" })).reason).toContain("managed-settings.d/a.json:2")
      box.write("m/managed-settings.d/a.json", "")
      yield* zot.command("reload")
      expect((yield* zot.toolCall("read", { path: "a" })).blocked).toBe(false)
    }),
  )
})

describe("plugins", () => {
  const configs = { pluginConfigs: { "p@m": { options: { "api-key": "a b", hosts: ["x", "y"] } } } }

  it("get the user's options, as variables and in args", async () => {
    const hooks = hooksOn(
      "Stop",
      'echo "$CLAUDE_PLUGIN_OPTION_API_KEY $CLAUDE_PLUGIN_OPTION_HOSTS" >&2',
      { command: "sh", args: ["-c", 'echo "$0" >&2', "${user_config.api-key}"] },
      { command: "echo", args: ["${user_config.unset}"] },
      "echo ${user_config.hosts}",
    )
    const box = withPlugin(
      sandbox({ [CLAUDE_FILE]: { pluginConfigs: { "p@m": { options: { unset: "x" } } } } }),
      hooks,
      configs,
    )
    expect((await cliJson(box, ["run", "Stop"])).hooks).toMatchObject([
      { stderr: "a b x,y" },
      { stderr: "a b" },
      { status: "not started" },
      { status: "not started" },
    ])
    expect(kinds(await findings(box))).toBe("error plugin-option, error plugin-option, note ignored-key")
  })

  it("load from ZOT_HOOKS_PLUGIN_DIRS, as the project's when the path is relative", async () => {
    const box = sandbox({
      "home/a/hooks/hooks.json": guard(),
      "home/a/.claude-plugin/plugin.json": { name: "first" },
      "project/b/hooks/hooks.json": guard(),
    })
    const env = { ZOT_HOOKS_TRUST: "all", ZOT_HOOKS_PLUGIN_DIRS: `${box.path("home/a")}::b:${box.path("gone")}` }
    expect(await cliJson(box, ["list"], env)).toMatchObject([
      { owner: "first@inline", scope: "user" },
      { owner: "b@inline", scope: "project" },
    ])
    expect(kinds(await findings(box, env))).toBe("error missing-plugin")
    expect([
      await commandsOf(box, { ...env, ...MODE_ZOT }),
      kinds(await findings(box, { ...env, ...MODE_ZOT })),
    ]).toEqual([[], "note missing-plugin, note not-in-force"])
  })
})

describe("files and variables that are named almost right", () => {
  it.each([
    ["project/.zot/zot-claude-hooks.json", guard(), ".zot/zot-cluade-hooks.json"],
    ["project/zot-cluade-hooks.json", deny("Bash"), ".zot/zot-cluade-hooks.json"],
    ["project/.claude/hooks.json", guard(), ".claude/settings.json"],
    ["project/.claude/settings.local.jsonc", guard(), ".claude/settings.local.json"],
    ["home/zot/zot-claude-hooks.json", { options: { trust: "approved" } }, "/home/zot/zot-cluade-hooks.json"],
    ["project/.claude/hooks/guard.jsonc", guard(), "end in .json"],
  ])("%s is not read, and says where it belongs", async (file, content, place) => {
    const box = sandbox({ [file]: content, "project/.zot/settings.json": { theme: "dark" } })
    expect(await loaded(box)).toEqual(["", 0])
    expect(await findings(box)).toMatchObject([{ severity: "warning", fix: expect.stringContaining(place) }])
  })

  it("a misspelt variable is named, and an option outside options only once", async () => {
    const found = await findings(sandbox({ [OPTIONS_FILE]: { trust: "approved" } }), {
      ZOT_HOOKS_ONFAILURE: "block",
      ZOT_HOOKS_MINE: "1",
    })
    expect(found.map(({ fix }) => fix)).toEqual([
      expect.stringContaining('"options": {"trust"'),
      "Did you mean ZOT_HOOKS_ON_FAILURE?",
    ])
  })

  it("a variable that names a missing path is a note", async () =>
    expect(kinds(await findings(sandbox(), { ZOT_HOOKS_PATH: "/dev/null/a.json" }))).toBe("note missing-source"))

  it("a hook's own data is no fault, but settings gone wrong beside it are", async () => {
    const data = [{ env: "dev", deny: ["a"] }, { Stop: "done.wav" }, { hooks: { lint: { enabled: true } } }]
    const wrong = [{ Stop: "done.sh" }, { hooks: { Stpo: [{ hooks: [] }] } }, { permissions: { denny: ["Bash"] } }]
    const box = sandbox()
    const paths = [...data, ...wrong].map((content, n) => box.write(`project/.claude/hooks/${n}.json`, content))
    expect((await findings(box)).map(({ file }) => file).sort()).toEqual(paths.slice(data.length))
  })

  it("an options file that does not parse is named once", async () =>
    expect(kinds(await findings(sandbox({ [OPTIONS_FILE]: "{" })))).toBe("error unusable-file"))

  it("hooks in frontmatter are named", async () => {
    const box = sandbox({
      "project/.claude/skills/a/SKILL.md": "---\r\nname: a\r\nhooks:\r\n  Stop: []\r\n---\r\n",
      "project/.claude/skills/b/SKILL.md": "---\nname: b\n---\nhooks: are nice\n",
      "home/.claude/agents/team/c.md": "---\nhooks:\n---\n",
    })
    mkdirSync(box.path("project/.claude/skills/empty"))
    expect(await findings(box)).toMatchObject([{ line: 2, feature: "frontmatter hooks" }, { line: 3 }])
  })
})
