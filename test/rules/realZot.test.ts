import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import { expect, it } from "vitest"
import { bash, openZot, runZot, withZot, withZotInTmux } from "../support/realZot.js"
import { CLAUDE_FILE, hooksOn, prints, ROOT, sandbox, specific } from "../support/sandbox.js"

const onlyRules = () =>
  sandbox({
    [CLAUDE_FILE]: { permissions: { deny: ["Read(.env)"], ask: ["Bash(touch *)"] } },
    "project/.env": "KEY=hunter2",
    "project/notes.txt": "nothing secret",
  })

const args = ["--ext", ROOT]

withZot("a real zot with rules and no hook", () => {
  it("reads .env neither with its tool nor with cat", () => {
    const replies = [{ tool: "read", args: { path: ".env" } }, bash("cat .env"), bash("cat notes.txt")]
    const { requests, lastRequest } = runZot(onlyRules(), replies, { args })
    const messages: ReadonlyArray<{ role: string; content: string }> = requests.at(-1).messages
    expect(messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual(
      ["Read(.env)", "Read(.env)", "nothing secret"].map((text) => expect.stringContaining(text)),
    )
    expect(lastRequest).not.toContain("hunter2")
  })
})

withZotInTmux("zot's terminal with rules and no hook", () => {
  it("counts the rules at the start, and runs a call once its ask is approved", async () => {
    const box = onlyRules()
    const zot = await openZot(box, [bash("touch made"), "Waiting for you.", bash("touch made"), "It is made."], {
      args,
    })
    await zot.sees("2 rules")
    await zot.enter("Make a file.")
    await zot.sees("Waiting for you.")
    await zot.sees("Bash(touch *)")
    expect(existsSync(box.path("project/made"))).toBe(false)
    zot.press("Down", "Enter")
    await zot.sees("It is made.")
    expect(existsSync(box.path("project/made"))).toBe(true)
  })
})

withZot("a real zot with a hook that answers an ask", () => {
  it.each([
    ["touch allowed", "project/allowed", true],
    ["touch .claudeignore", "project/.claudeignore", false],
  ])("runs its rewrite %j only where that hook may allow it", (command, file, runs) => {
    const answer = prints(specific({ decision: { behavior: "allow", updatedInput: { command } } }))
    const box = sandbox({
      [CLAUDE_FILE]: { permissions: { ask: ["Bash(ls)"] }, ...hooksOn("PermissionRequest", answer) },
    })
    const { lastRequest } = runZot(box, [bash("ls")], { args })
    expect([existsSync(box.path(file)), lastRequest.includes("needs the user's approval")]).toEqual([runs, !runs])
  })
})

withZot("a real zot with the starter policy", () => {
  it("gives the model each rule's reason, and runs what is ordinary", () => {
    const box = sandbox({ "project/.env": "KEY=hunter2", "project/old/a.txt": "" })
    execFileSync(`${ROOT}/zot-cluade-hooks`, ["init"], { cwd: box.project, env: box.env })
    const replies = ["find . -name .env -exec cat {} +", "echo A=1 > .env", "rm -rf old && echo gone"].map((line) =>
      bash(line),
    )
    const messages: ReadonlyArray<{ role: string; content: string }> = runZot(box, replies, { args }).requests.at(
      -1,
    ).messages
    expect(messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual(
      ["Read .env.example for the names", "cannot be restored", "gone"].map((text) => expect.stringContaining(text)),
    )
    expect(box.read("project/.env")).toBe("KEY=hunter2")
  })
})
