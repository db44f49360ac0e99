import { execFile, spawnSync } from "node:child_process"
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import * as Layer from "effect/Layer"
import { describe, expect, it } from "vitest"
import { commandsOf } from "../../src/commands/table.js"
import { EVENT_NAMES } from "../../src/domain/event/eventName.js"
import { EVENTS } from "../../src/domain/event/events.js"
import { VERSION } from "../../src/shared/product.js"
import {
  CLAUDE_FILE,
  cli,
  cliJson,
  fromFixture,
  hooksOn,
  OPTIONS_FILE,
  ROOT,
  sandbox,
  ZOT_FILE,
} from "../support/sandbox.js"

describe("list and locations", () => {
  it("print one line for each hook, with tabs and newlines escaped and no colour", async () => {
    const box = sandbox({ [ZOT_FILE]: hooksOn("Stop", "a\tb\nc\x1b") })
    expect((await cli(box, ["list"])).stdout).toBe(`Stop\t.*\t${box.path(ZOT_FILE)}\ta\\tb\\nc\\u001b\n`)
    expect((await cliJson(box, ["locations"])).map(({ exists }: { exists: boolean }) => Number(exists)).join("")).toBe(
      "00000010000000",
    )
    expect((await cli(box, ["--help"])).stdout + (await cli(box, ["check"])).stdout).not.toContain("\x1b")
  })
})

describe("run", () => {
  it.each([
    ["block-by-status", ["PreToolUse", "--input", '{"command":"rm -rf build"}'], 2, "rm -rf is not allowed"],
    ["block-by-status", ["PreToolUse", "--input", '{"command":"ls","COMMAND":"rm -rf x"}'], 2, "Result: blocked"],
    ["block-by-status", ["PreToolUse", "--payload"], 0, '"tool_name":"Bash"'],
    ["block-by-status", ["PreToolUse", "--tool", "read"], 0, 'its matcher "Bash" does not match "read"'],
    [
      "block-by-json",
      ["PreToolUse", "--tool", "Write", "--input", '{"file_path":".env","content":""}'],
      2,
      "hold secrets",
    ],
    ["rewrite", ["PreToolUse", "--tool", "write"], 0, '"path":"drafts/example.txt"'],
    ["ask", ["PreToolUse"], 0, "its if rule Bash(touch *) does not match"],
    ["replace-prompt", ["BeforeAgentStart"], 0, "Answer in British English."],
    ["claude-secrets", ["UserPromptSubmit", "--input", '{"prompt":"password=hunter2000"}'], 2, "holds a secret"],
    ["claude-keep-going", ["Stop"], 2, "Run sh test.sh"],
    ["claude-context", ["SessionStart"], 0, "uses pnpm"],
  ])("on %s with %j", async (fixture, args, status, text) => {
    const env = { ZOT_HOOKS_MODE: fixture.startsWith("claude") ? "claude" : "zot" }
    expect(await cli(fromFixture(fixture), ["run", ...args], env)).toMatchObject({
      status,
      stdout: expect.stringContaining(text),
    })
  })

  it.each(["zot", "claude"])("makes up every event in mode %s", async (mode) => {
    const events = EVENT_NAMES.filter((event) => mode === "claude" || EVENTS[event].only !== "claude")
    const box = sandbox({
      [CLAUDE_FILE]: { hooks: Object.assign({}, ...events.map((event) => hooksOn(event, "true").hooks)) },
    })
    const ran = []
    for (const event of events)
      ran.push(...(await cliJson(box, ["run", event, "--payload"], { ZOT_HOOKS_MODE: mode })).hooks)
    expect(ran.map(({ payload }) => payload.hook_event_name)).toEqual(events)
    expect(readdirSync(box.tmp)).toEqual([])
  })

  it("says that a missing script's exit 2 is no real deny", async () => {
    expect((await cli(fromFixture("broken"), ["run", "PreToolUse"])).stderr).toMatch(
      /looks broken.*\n.*missing\.sh is missing/,
    )
  })
})

describe("wrong use", () => {
  it.each([
    [["lst"]],
    [["list", "--wat"]],
    [["list", "--json=false"]],
    [["list", "--project", "/no/such"]],
    [["run"]],
    [["run", "Nope"]],
    [["run", "Stop", "--tool", "bash"]],
    [["run", "PreToolUse", "--input", "{"]],
    [["run", "TurnStart", "--input", '{"step":"x"}']],
    [["add", "Stop"]],
    [["add", "Stop", " "]],
    [["mode", "x"]],
    [["log", "--limit", "0"]],
    [["trust", "--yes", "--revoke"]],
  ])("%j gives one line with the right form", async (args) =>
    expect(await cli(sandbox(), args)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^.+ Use: zot-cluade-hooks .+\n$/),
    }),
  )
})

describe("add", () => {
  it("writes through a link and keeps the mode", async () => {
    const box = sandbox()
    const target = box.write("home/dotfiles/hooks.json", "// mine\n{}", 0o640)
    mkdirSync(box.path("project/.zot"))
    symlinkSync(target, box.path(ZOT_FILE))
    expect((await cli(box, ["add", "stop", "echo --json"])).status).toBe(0)
    expect([lstatSync(box.path(ZOT_FILE)).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o640])
    expect(box.read(ZOT_FILE)).toMatch(/^\/\/ mine\n.*"Stop".*echo --json/s)
  })

  it("refuses a file that it cannot parse, and leaves it alone", async () => {
    const box = sandbox({ [ZOT_FILE]: '{"hooks": oops' })
    expect(await cli(box, ["add", "Stop", "true"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("malformed"),
    })
    expect([box.read(ZOT_FILE), readdirSync(box.path("project/.zot"))]).toEqual([
      '{"hooks": oops',
      ["zot-cluade-hooks.json"],
    ])
  })

  it("loses nothing when six processes add at once", async () => {
    const box = sandbox()
    const commands = [..."abcdef"].map((letter) => `echo ${letter}`)
    await Promise.all(
      commands.map((command) =>
        promisify(execFile)(join(ROOT, "zot-cluade-hooks"), ["add", "Stop", command], {
          cwd: box.project,
          env: box.env,
        }),
      ),
    )
    const loaded = (await cli(box, ["list", "--json"], { ZOT_HOOKS_TRUST: "approved" })).json()
    expect(loaded.map(({ command }: { command: string }) => command).sort()).toEqual(commands)
  })
})

describe("mode", () => {
  it("stores the option, keeps the file, and says when the variable overrules it", async () => {
    const box = sandbox({ [OPTIONS_FILE]: "{ // mine\n}" })
    expect((await cli(box, ["mode", "claude"])).stdout).toContain("/reload-ext")
    expect([(await cli(box, ["mode", "--json"])).json().mode, box.read(OPTIONS_FILE)]).toEqual([
      "claude",
      expect.stringContaining("// mine"),
    ])
    expect((await cli(box, ["mode", "claude"], { ZOT_HOOKS_MODE: "zot" })).stdout).toContain("wins over the file")
  })
})

describe("the command line", () => {
  it.each([
    [["log", "--limit=3", "--json"], "[]"],
    [["mode", "--json", "--", "zot"], expect.stringContaining('"mode": "zot"')],
    [["list", "--version"], VERSION],
    [["help", "run"], expect.stringContaining("--payload")],
    [["run", "-h"], expect.stringContaining("--payload")],
    [["--completions", "bash"], expect.stringContaining("--matcher")],
    [[], expect.stringContaining("locations")],
  ])("takes %j", async (args, printed) => {
    const { status, stdout, stderr } = await cli(sandbox(), args)
    expect([status, stdout.trim(), stderr]).toEqual([0, printed, ""])
  })

  it.each([undefined, ...commandsOf("cli").map(({ name }) => name)])(
    "fits help %s in 80 columns, with an example",
    async (name) => {
      const { stdout } = await cli(sandbox(), ["help", ...(name ? [name] : [])])
      expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([])
      expect(stdout).toContain(name ? "Example:" : "an example: ")
    },
  )

  it("is the only bundle that holds @effect/cli", () => {
    const holdsIt = (name: string) => readFileSync(join(ROOT, "dist", name), "utf8").includes("@effect/cli/")
    expect(["cli.cjs", "extension.cjs"].map(holdsIt)).toEqual([true, false])
  })

  it("fails clearly when a team's Layer cannot be built", async () =>
    expect(await cli(sandbox(), ["list"], {}, { layer: Layer.fail(new Error("no policy server")) })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("could not start its own services: no policy server"),
    }))

  it.each([
    [["run", "PreToolUse", "--input", '{"command":"rm -rf x"}'], 2, /Result: blocked/, /^$/],
    [["lst"], 1, /^$/, /Use: zot-cluade-hooks list/],
  ])("as the shipped program, ends %j with its status", (args, status, stdout, stderr) => {
    const { project, env } = fromFixture("block-by-status")
    expect(spawnSync(join(ROOT, "zot-cluade-hooks"), args, { cwd: project, env, encoding: "utf8" })).toMatchObject({
      status,
      stdout: expect.stringMatching(stdout),
      stderr: expect.stringMatching(stderr),
    })
  })
})
