import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as FastCheck from "effect/FastCheck"
import * as Layer from "effect/Layer"
import { readCases, testsJsonSchema } from "../../src/commands/test/cases.js"
import { Discovery } from "../../src/index.js"
import { SEEDED } from "../support/host.js"
import {
  CLAUDE_FILE,
  cli,
  cliJson,
  type Files,
  fromFixture,
  hooksOn,
  OPTIONS_FILE,
  sandbox,
  USER_FILE,
  ZOT_FILE,
} from "../support/sandbox.js"

const TESTS = "project/.zot/zot-cluade-hooks.test.json"
const bash = (command: string, expect: string, more = {}) => ({ tool: "Bash", input: { command }, expect, ...more })
const cases = (...tests: ReadonlyArray<unknown>): Files => ({ [TESTS]: { tests } })
const write = { tool: "Write", input: { file_path: "a.md", content: "hi" }, expect: "allow" }
const blocksAll = hooksOn("PreToolUse", "exit 2")

describe("a case", () => {
  it.each([
    ["block-by-status", bash("rm -rf x", "block", { reason: "not allowed" }), undefined],
    ["block-by-status", bash("rm -rf x", "allow"), "expected allow, got block: rm -rf is not allowed"],
    ["block-by-status", bash("rm -rf x", "block", { reason: "push" }), 'expected a reason with "push", got "rm -rf'],
    ["block-by-status", bash("ls", "allow", { reason: "x" }), "got none"],
    ["ask", bash("touch a", "ask", { reason: "approval" }), undefined],
    ["ask", bash("touch a", "block"), "expected block, got ask"],
    ["rewrite", { ...write, rewrite: { file_path: "drafts/a.md" } }, undefined],
    ["rewrite", { ...write, rewrite: { path: "drafts/a.md", content: "hi" } }, undefined],
    ["rewrite", { ...write, rewrite: { path: "a.md" } }, 'got {"path":"drafts/a.md"'],
    ["claude-context", { event: "SessionStart", expect: "allow", context: "pnpm" }, undefined],
    ["claude-context", { event: "SessionStart", expect: "allow", context: "yarn" }, 'expected context with "yarn"'],
    [
      "claude-secrets",
      { event: "UserPromptSubmit", input: { prompt: "password=hunter2000" }, expect: "block" },
      undefined,
    ],
    ["broken", bash("ls", "block"), "is broken: The script missing.sh is missing"],
    ["ask", { tool: "Bash", input: { cmd: "touch a" }, expect: "allow" }, '"command" is missing'],
  ])("on %s, %j", async (fixture, wanted, problem) => {
    const mode = fixture.startsWith("claude") ? "claude" : "zot"
    const { status, stdout } = await cli(fromFixture(fixture, cases(wanted)), ["test", "--mode", mode])
    expect([status, stdout]).toEqual([problem ? 1 : 0, expect.stringContaining(problem ?? "1 passed, 0 failed")])
  })

  it.each([
    ["exit 1", "allow"],
    [{ command: "exit 1", onFailure: "block" }, "block"],
    [{ command: "exit 1", async: true }, "allow"],
  ])("fails when its hook %j fails, though the result is %s", async (handler, result) => {
    const box = sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", handler), ...cases(bash("ls", result)) })
    expect((await cliJson(box, ["test"])).tests).toMatchObject([{ status: "fail", got: result }])
  })

  it("sees the variables that a SessionStart case before it set", async () => {
    const tests = cases(bash("ls", "allow"), { event: "SessionStart", expect: "allow" }, bash("ls", "block"))
    expect(await cliJson(fromFixture("env-file", tests), ["test"])).toMatchObject({ ok: true, passed: 3 })
  })
})

describe("a case of an output", () => {
  const secret = "q8Zr1LmX0vT7bKp3Wd"
  const files = { [ZOT_FILE]: { permissions: { deny: ["Read(.env)"] } }, "project/.env": `API_TOKEN=${secret}\n` }

  it.each([
    [{ output: `token ${secret}`, expect: "hidden" }, "1 passed"],
    [{ outputOf: ".env", expect: "hidden" }, "1 passed"],
    [{ output: "plain words", expect: "shown" }, "1 passed"],
    [{ output: secret, expect: "shown" }, "expected shown, got hidden"],
    [{ output: "plain words", expect: "hidden" }, "expected hidden, got shown"],
    [{ outputOf: "gone", expect: "hidden" }, "gone is missing"],
    [{ output: secret, expect: "allow" }, "A case of an output"],
    [{ output: secret, tool: "Bash", expect: "hidden" }, "A case of an output"],
    [bash("cat .env", "hidden"), "A case of an output"],
  ])("%j gives %s, and never prints the value", async (wanted, said) => {
    const { status, stdout } = await cli(sandbox({ ...files, ...cases(wanted) }), ["test"])
    expect([status, stdout]).toEqual([said === "1 passed" ? 0 : 1, expect.stringContaining(said)])
    expect(stdout).not.toContain(secret)
  })
})

describe("test", () => {
  it("asks for no case for the lines of a .claudeignore", async () => {
    const box = sandbox({ [ZOT_FILE]: {}, "project/.claudeignore": "dist/\n", ...cases(bash("ls", "allow")) })
    expect(await cliJson(box, ["list", "--rules"])).toHaveLength(1)
    expect((await cliJson(box, ["test"])).untriggered.rules).toEqual([])
  })

  it("puts the failures of a long report at its end", async () => {
    const box = sandbox(cases(bash("rm x", "block"), ...Array.from({ length: 30 }, () => bash("ls", "allow"))))
    expect((await cli(box, ["test"])).stdout).toMatch(/^ok .*FAIL +Bash rm x[^\n]*\n +expected block[^\n]*\n30 passed/s)
  })

  it("runs the root's cases, from the root, in a folder that has none", async () => {
    const box = sandbox({
      "project/.git/HEAD": "ref: refs/heads/main\n",
      "project/app/a": "",
      [ZOT_FILE]: { permissions: { deny: ["Edit(/gen/**)"] } },
      ...cases(bash("touch gen/a", "block")),
    })
    expect(await cliJson(box, ["test", "--project", "app"])).toMatchObject({ ok: true, passed: 1 })
  })

  it("prints a line for each case, goes on after a faulty one, and names what no case triggered", async () => {
    const box = sandbox({
      [ZOT_FILE]: { permissions: { deny: ["Bash(rm *)", "Read(.env)"] }, ...hooksOn("PreToolUse", "true") },
      [TESTS]: `{"tests": [\n${JSON.stringify(bash("rm x", "block", { name: "no rm" }))},\n{"tool": "Bsh", "expect": "allow"},\n${JSON.stringify(bash("ls", "ask"))}]}`,
    })
    const { status, stdout } = await cli(box, ["test"])
    expect([status, ...stdout.replace(/\.zot\/zot-cluade-hooks|(?<=hooks.json):\d+/g, "").split("\n")]).toEqual([
      1,
      "ok     no rm",
      "ERROR  Bsh  (.test.json:3)",
      '       "Bsh" is not a known tool. Did you mean Bash?',
      "FAIL   Bash ls  (.test.json:4)",
      "       expected ask, got allow",
      "No case triggered:",
      "  guard true  (.json, ran but never objected)",
      "  deny rule Read(.env)  (.json)",
      "1 passed, 1 failed, 1 error.",
      "",
    ])
  })

  it.each([
    [{}, "no such file"],
    [cases(), "has no case"],
    [{ ...cases(bash("ls", "allow")), [CLAUDE_FILE]: "{" }, "malformed"],
  ])("exits 1 on %j", async (files, text) =>
    expect(await cli(sandbox(files), ["test"])).toMatchObject({ status: 1, stdout: expect.stringContaining(text) }),
  )

  it("warns of a tool that it does not know, which an extension may add", async () =>
    expect(await cli(sandbox(cases({ tool: "deploy", expect: "allow" })), ["test"])).toMatchObject({
      status: 0,
      stderr: '"deploy" is not a known tool.\n',
    }))

  it("runs the files that are named, in order", async () => {
    const box = sandbox({ "project/b.json": [bash("b", "allow")], "project/a.json": { tests: [bash("a", "allow")] } })
    expect((await cli(box, ["test", "b.json", "a.json"])).stdout).toMatch(/Bash b\n.*Bash a\n2 passed/)
  })

  it("leaves out the user's files, options, variables and disabled hooks, and managed settings", async () => {
    const box = fromFixture("block-by-status", {
      ...cases(bash("ls", "allow"), bash("rm -rf x", "block"), bash("git push", "ask")),
      ...Object.fromEntries(
        [
          USER_FILE,
          "home/zot/extensions/x/hooks/a.json",
          "home/managed/managed-settings.json",
          "project/mine.json",
          "project/.claude/settings.local.json",
        ].map((file) => [file, blocksAll]),
      ),
      [OPTIONS_FILE]: { options: { permissions: "ignore" } },
      [ZOT_FILE]: { permissions: { ask: ["Bash(git push)"] } },
    })
    await cli(box, ["disable", "guard.sh"])
    const env = { ZOT_HOOKS_PATH: "mine.json", ZOT_HOOKS_MANAGED_DIR: box.path("home/managed"), ZOT_HOOKS_MODE: "x" }
    expect(await cli(box, ["test"], env)).toMatchObject({ status: 0, stderr: "" })
  })

  it("keeps the policy that a team's Layer adds", async () => {
    const added = { kind: "file", scope: "user", family: "zot", path: "team", text: JSON.stringify(blocksAll) } as const
    const layer = Layer.effect(
      Discovery,
      Effect.map(Discovery, (standard) => ({
        ...standard,
        locations: () => Effect.succeed({ items: [added], diagnostics: [] }),
      })),
    )
    expect((await cli(sandbox(cases(bash("ls", "block"))), ["test"], {}, { layer })).status).toBe(0)
  })

  it("does not run an unapproved hook, and fails only the cases that it would see", async () => {
    const box = fromFixture("block-by-status", cases(bash("ls", "allow"), write))
    const env = { ZOT_HOOKS_TRUST: "approved" }
    expect((await cliJson(box, ["test"], env)).tests).toMatchObject([
      {
        status: "fail",
        problems: expect.arrayContaining([expect.stringContaining("did not run, as it is not approved")]),
      },
      { status: "pass" },
    ])
    await cli(box, ["trust", "--yes"], env)
    expect((await cli(box, ["test"], env)).status).toBe(0)
  })
})

describe("a test file", () => {
  const read = (text: string) => readCases("t.json", text).map(Either.merge)
  const clean = '{"tool": "Bash", "input": {"command": "ls"}, "expect": "allow"}'

  it.each([
    `\uFEFF/* ours */ {"$schema": "x", "tests": [${clean},],}\r\n`,
    `[${clean}]`,
    '{"Tests": [{"//": "x", "Tool": "Bash ", "event": "pretooluse", "name": null, "input": {"command": "ls"}, "expect": "Allow"}]}',
  ])("reads %j as the clean one", (text) => expect(read(text)).toEqual(read(`{"tests": [${clean}]}`)))

  it.each([
    ['{"tool": "Bash"}', '"expect" is missing'],
    ['{"tool": "Bash", "expect": "deny"}', 'Use "allow", "block" or "ask"'],
    ['{"tool": "Bash", "expect": "block", "reson": "x"}', "Did you mean reason?"],
    ['{"tool": "Bash", "expect": "block", "expect": "allow"}', "given twice"],
    ['{"tool": "Bash", "expect": "block", "reason": ""}', '"reason" is not valid'],
    ['{"tool": "Bash", "input": "ls", "expect": "allow"}', '"input" is not valid'],
    ['{"tool": "Bash", "input": ["ls"], "expect": "allow"}', '"input" is not valid'],
    ['{"expect": "allow"}', '"tool" is missing'],
    ['{"event": "Stp", "expect": "allow"}', "Did you mean Stop?"],
    ['{"event": "Stop", "tool": "Bash", "expect": "allow"}', "Stop has no tool"],
    ["null", "not a case"],
    ['{"tool" "Bash"}', "malformed"],
    [`], "cases": [${clean}`, "would not run"],
  ])("names the line of %s", (text, problem) =>
    expect(read(`{"tests": [\n\n${text}]}`)).toEqual([{ line: 3, problem: expect.stringContaining(problem) }]),
  )

  it.prop(
    "gives a case or a fault for each item, whatever it is",
    [
      FastCheck.array(
        FastCheck.dictionary(
          FastCheck.constantFrom("tool", "event", "input", "expect", "rewrite"),
          FastCheck.oneof(FastCheck.constantFrom("Bash", "Stop", "allow"), FastCheck.jsonValue({ maxDepth: 1 })),
          { maxKeys: 4 },
        ),
        { minLength: 1, maxLength: 3 },
      ),
    ],
    ([tests]) => read(JSON.stringify({ tests })).length === tests.length,
    SEEDED,
  )

  it("has a JSON Schema that requires expect and refuses other keys", () =>
    expect(JSON.parse(testsJsonSchema()).properties.tests.items).toMatchObject({
      required: ["expect"],
      additionalProperties: false,
      properties: { expect: { enum: ["allow", "block", "ask", "hidden", "shown"] } },
    }))
})

describe("init", () => {
  it("writes a policy that passes check and its own tests, which trigger every rule and notice a lost one", async () => {
    const box = sandbox()
    expect((await cli(box, ["init"])).status).toBe(0)
    expect(await cliJson(box, ["check"])).toMatchObject({ errors: 0, warnings: 0 })
    expect(await cliJson(box, ["test"])).toMatchObject({ ok: true, untriggered: { rules: [] } })
    box.write(ZOT_FILE, box.read(ZOT_FILE).replace("reset --hard", "reset --soft"))
    expect(await cliJson(box, ["test"])).toMatchObject({ ok: false, failed: 1 })
  })

  it.each([ZOT_FILE, TESTS])("writes nothing when %s exists", async (file) => {
    const box = sandbox({ [file]: "mine" })
    expect(await cli(box, ["init"])).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") })
    expect(box.read(file)).toBe("mine")
    expect(() => box.read(file === TESTS ? ZOT_FILE : TESTS)).toThrow("ENOENT")
  })
})
