import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { expect, it, vi } from "vitest"
import { sharedCodeCache } from "../support/codeCache.js"
import { bash, install, installFromGit, runZot, withZot } from "../support/realZot.js"
import { CLAUDE_FILE, fromFixture, hooksOn, jsonLines, ROOT, type Sandbox, sandbox } from "../support/sandbox.js"

const warm = sharedCodeCache()
const installed = (box: Sandbox) => install(warm(box))

withZot("a real zot", () => {
  it("installs from a git URL, runs what the guard allows, and tells the model why exit status 2 blocked", () => {
    const box = installFromGit(fromFixture("block-by-status", { "project/keep/file": "x" }))
    const { lastRequest } = runZot(box, [bash("touch made"), bash("rm -rf keep")])
    expect([existsSync(box.path("project/made")), box.read("project/keep/file")]).toEqual([true, "x"])
    expect(lastRequest).toContain("rm -rf is not allowed in this project.")
  })

  it("blocks by JSON", () => {
    const box = installed(fromFixture("block-by-json"))
    const { lastRequest } = runZot(box, [{ tool: "write", args: { path: ".env", content: "x" } }])
    expect(existsSync(box.path("project/.env"))).toBe(false)
    expect(lastRequest).toContain("Files named .env hold secrets")
  })

  it("runs the rewritten arguments", () => {
    const box = installed(fromFixture("rewrite"))
    runZot(box, [{ tool: "write", args: { path: "notes.txt", content: "hello" } }])
    expect(box.read("project/drafts/notes.txt")).toBe("hello")
    expect(existsSync(box.path("project/notes.txt"))).toBe(false)
  })

  it("cannot be slipped past a guard with keys that are repeated or in another case", () => {
    const calls = [
      '{"command":"ls","COMMAND":"rm keep"}',
      '{"command":"ls","COMMAND":"ls","command":"rm keep"}',
      '{"command":"rm keep","command":null}',
    ].map((args) => ({ tool: "bash", args }))
    const guard = hooksOn("PreToolUse", { if: "Bash(rm *)", command: "grep -q 'rm keep' && exit 2; exit 0" })
    const box = installed(sandbox({ [CLAUDE_FILE]: guard, "project/keep": "x" }))
    expect(runZot(box, calls).requests).toHaveLength(4)
    expect(existsSync(box.path("project/keep"))).toBe(true)
  })

  it("lets a later guard block while an earlier hook hangs, and reports the hang", () => {
    const box = installed(sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", "sleep 30", "echo LATER >&2; exit 2") }))
    const { lastRequest, stderr } = runZot(box, [bash("touch made")])
    expect(existsSync(box.path("project/made"))).toBe(false)
    expect(lastRequest).toContain("LATER")
    expect(stderr).toMatch(/sleep 30.*deadline.*was blocked/)
  })

  it("blocks git reset --hard with cc-safety-net in its stock configuration", () => {
    const box = installed(fromFixture("safety-net", { "project/work.txt": "saved" }))
    const commit =
      "git init -q && git add work.txt && git -c user.name=T -c user.email=t@example.invalid commit -qm one"
    execFileSync("sh", ["-c", commit], { cwd: box.project, env: box.env })
    box.write("project/work.txt", "unsaved")
    const PATH = `${join(ROOT, "node_modules/.bin")}:${process.env.PATH}:/usr/sbin:/sbin`
    const { lastRequest } = runZot(box, [bash("git reset --hard")], { env: { PATH } })
    expect(box.read("project/work.txt")).toBe("unsaved")
    expect(lastRequest).toMatch(/Safety Net/i)
  })

  it("records the events of a session", async () => {
    const box = installed(fromFixture("audit"))
    const { stderr } = runZot(box, [bash("true")])
    const events = () => jsonLines(box, "project/audit.log").map((payload) => payload.hook_event_name)
    await vi.waitFor(() => expect(events().at(-1)).toBe("SessionEnd"), 30_000)
    expect(events()).toEqual(
      expect.arrayContaining(["SessionStart", "TurnStart", "Notification", "PreToolUse", "Stop"]),
    )
    if (jsonLines(box, "project/audit.log")[0].session_id === undefined) expect(stderr).toContain("too old to send")
    else expect(events()).toEqual(expect.arrayContaining(["UserPromptSubmit", "BeforeAgentStart", "PostToolUse"]))
  })

  it("shows the very first call what SessionStart put in ZOT_ENV_FILE", () => {
    const box = installed(fromFixture("env-file"))
    expect(runZot(box, [bash("true")]).lastRequest).toContain("No shell commands against production.")
  })

  it("gives the model SessionStart context in mode claude, or says that this zot cannot", () => {
    const box = installed(fromFixture("claude-context"))
    const { lastRequest, stderr } = runZot(box, [], { env: { ZOT_HOOKS_MODE: "claude" } })
    expect(stderr.includes("context does not reach the model")).toBe(!lastRequest.includes("uses pnpm"))
  })
})
