import { describe, expect, it } from "vitest"
import { CLAUDE_FILE, cli, cliJson, hooksOn, sandbox, ZOT_FILE } from "../support/sandbox.js"

const bash = (command: string) => ["run", "PreToolUse", "--input", JSON.stringify({ command })]

describe("deny and ask", () => {
  it("add a rule once, whose reason and exceptions act and are shown", async () => {
    const box = sandbox({ [ZOT_FILE]: "// mine\n{}" })
    const deny = ["deny", "Bash(npm:*)", "--reason", "Use pnpm.", "--except", "Bash(npm t:*)", "--except=Bash(npm ci)"]
    for (const said of ["Added the deny rule", "already has"]) expect((await cli(box, deny)).stdout).toContain(said)
    expect((await cli(box, ["deny", "Bash(npm:*)"])).stdout).toContain("already has")
    expect(box.read(ZOT_FILE)).toMatch(/^\/\/ mine\n/)
    expect(await cliJson(box, ["list", "--rules"])).toMatchObject([
      { kind: "deny", reason: "Use pnpm.", except: ["Bash(npm t:*)", "Bash(npm ci)"] },
    ])
    expect((await cli(box, ["list", "--rules"])).stdout).toMatch(/\tUse pnpm.\texcept Bash\(npm t:\*\), except /)
    expect(await cli(box, bash("npm i"))).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/except: Bash\(npm t:\*\), Bash\(npm ci\).*reason: .*Use pnpm\./s),
    })
    expect((await cli(box, bash("npm ci"))).status).toBe(0)
  })

  it.each([
    ["local", "project/.zot/zot-cluade-hooks.local.json"],
    ["user", "home/zot/zot-cluade-hooks.json"],
  ])("write the scope %s to its file", async (scope, file) => {
    const box = sandbox()
    await cli(box, ["ask", "--scope", scope, "Read(.env)"])
    expect(JSON.parse(box.read(file))).toEqual({ permissions: { ask: ["Read(.env)"] } })
  })

  it.each([
    [["Bsh(ls)"], /never match.*Did you mean Bash/],
    [["Read(*.{pem,key})"], /never match: braces/],
    [["Bash", "--except", "Bash("], /"Bash\(" would never match/],
    [[" "], /never match/],
    [["Bash", "--reason", "--"], /--reason needs a value/],
    [[], /The rule is missing/],
    [["Bash", "--reason", "use", "pnpm"], /in quotes/],
    [["Bash", "--reason", "a", "--reason", "b"], /given twice/],
  ])("refuse %j, and save nothing", async (args, message) => {
    const box = sandbox({ [ZOT_FILE]: "{}" })
    expect(await cli(box, ["deny", ...args])).toMatchObject({ status: 1, stderr: expect.stringMatching(message) })
    expect(box.read(ZOT_FILE)).toBe("{}")
  })
})

describe("remove RULE", () => {
  it("takes the rule, and not a hook whose command holds its text", async () => {
    const box = sandbox({ [ZOT_FILE]: { permissions: { ask: ["Bash", "Read(a)"] }, ...hooksOn("Stop", "echo Bash") } })
    expect((await cli(box, ["remove", "Bash"])).stdout).toContain("Removed the ask rule Bash from .zot/")
    expect(JSON.parse(box.read(ZOT_FILE))).toMatchObject({ permissions: { ask: ["Read(a)"] }, hooks: { Stop: [{}] } })
  })

  it("asks which of two, and refuses a managed one", async () => {
    const rules = '{"permissions": {"deny": ["Read(a)"]}}'
    const managed = "home/managed/managed-settings.json"
    const box = sandbox({ [CLAUDE_FILE]: rules, [managed]: rules })
    const remove = (...more: Array<string>) =>
      cli(box, ["remove", "Read(a)", ...more], { ZOT_HOOKS_MANAGED_DIR: box.path("home/managed") })
    expect((await remove()).stderr).toContain("--at: ~/managed/managed-settings.json:1 or .claude/settings.json:1")
    expect((await remove("--at", "~/managed/managed-settings.json:1")).stderr).toContain("administrator")
    await remove("--at", ".claude/settings.json:1")
    expect([box.read(managed), JSON.parse(box.read(CLAUDE_FILE)).permissions.deny]).toEqual([rules, []])
  })
})
