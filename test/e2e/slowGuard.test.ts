import { existsSync } from "node:fs"
import { expect, it } from "vitest"
import { bash, install, openZot, withZotInTmux } from "../support/realZot.js"
import { CLAUDE_FILE, hooksOn, linesOf, sandbox } from "../support/sandbox.js"

const SECONDS = Number(process.env.SLOW_GUARD_SECONDS ?? 6)

withZotInTmux("a guard that needs longer than zot waits", () => {
  it("stops a commit, with no option set", async () => {
    const command = `echo started >> runs.log; sleep ${SECONDS}; echo 'The tests fail.' >&2; exit 2`
    const guard = { matcher: "Bash", command, if: "Bash(git commit *)", timeout: 120, statusMessage: "Testing" }
    const box = install(sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", guard) }))
    // The first attempt waits 4.6 s, and each repeat twice that, since the turn before it waits too.
    const attempts = Array(1 + Math.ceil((SECONDS - 4) / 9)).fill(bash("touch ran; git commit -m x"))
    const zot = await openZot(box, [...attempts, "I gave up."])
    await zot.enter("Commit.")
    await zot.sees("Testing")
    await expect.poll(zot.screen, { timeout: 40_000 }).toContain("I gave up.")
    expect(JSON.stringify(zot.requests().at(-1).messages.at(-1))).toContain("The tests fail.")
    expect([existsSync(box.path("project/ran")), linesOf(box, "project/runs.log")]).toEqual([false, ["started"]])
  })
})
