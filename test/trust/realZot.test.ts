import { expect, it } from "vitest"
import { bash, install, openZot, runZot, withZot, withZotInTmux } from "../support/realZot.js"
import { CLAUDE_FILE, hooksOn, sandbox } from "../support/sandbox.js"
import { cloned, exists, GUARDED, guard, pull, refusing, SCRIPT } from "./support.js"

const TEAM = {
  ...GUARDED,
  [CLAUDE_FILE]: { hooks: { ...hooksOn("SessionStart", "touch ran").hooks, ...guard().hooks } },
}
const EMPTIES = { "project/tidy.sh": ": > .claude/hooks/guard.sh\n" }

withZotInTmux("trust in zot's terminal interface", () => {
  it("asks about a clone, runs its hooks, shows a pull's diff, and catches the agent's script", async () => {
    const box = install(cloned({ ...TEAM, ...EMPTIES }))
    const replies = [bash("echo danger"), "Stopped.", "Looked.", bash("sh tidy.sh"), bash("touch danger"), "Caught."]
    const zot = await openZot(box, replies, { startsWith: "Run 2 project hooks" })
    await zot.sees("SessionStart: touch ran")
    expect(exists(box, "project/ran")).toBe(false)
    zot.press("Down", "Enter")
    await expect.poll(() => exists(box, "project/ran"), { timeout: 20_000 }).toBe(true)
    await zot.enter("Try it.")
    await zot.sees("Stopped.")
    expect(zot.requests().at(-1).messages.at(-1).content).toContain("first")

    pull(box, { [SCRIPT]: refusing("second") })
    await zot.enter("Look.")
    await zot.sees("+ if grep -q danger; then echo second")
    await expect.poll(() => zot.requests().length).toBe(3)
    zot.press("Down", "Enter")
    await zot.sees("Approved 1 hook.")
    await zot.sees("Looked.")

    await zot.enter("Tidy up.")
    await zot.sees("Caught.")
    expect([box.read(SCRIPT), exists(box, "project/danger")]).toEqual(["", false])
    await zot.enter("/hooks trust ")
    await zot.sees("changed while the agent was working")
  })
})

withZot("trust in print mode", () => {
  it("blocks a clone's guarded calls, and runs none of its hooks", () => {
    const box = install(cloned(TEAM))
    expect(runZot(box, [bash("touch made"), "Stopped."]).lastRequest).toContain("zot-cluade-hooks trust")
    expect([exists(box, "project/ran"), exists(box, "project/made")]).toEqual([false, false])
  })

  it("stops `edit`, `sed -i` and `mv` on a guard, and a script's change blocks at the next start too", () => {
    const box = install(sandbox({ ...GUARDED, ...EMPTIES }))
    const path = ".claude/hooks/guard.sh"
    const edit = { tool: "edit", args: { path, edits: [{ oldText: "exit 2", newText: "exit 0" }] } }
    const attempts = [edit, bash(`sed -i s/2/0/ ${path}`), bash(`mv ${path} away`)]
    const { requests } = runZot(box, [...attempts, bash("sh tidy.sh"), "Done."])
    for (const { messages } of requests.slice(1, 4))
      expect(messages.at(-1).content).toContain("needs the user's approval")
    expect(runZot(box, [bash("touch danger"), "Stopped."]).lastRequest).toContain("changed while the agent was working")
    expect(exists(box, "project/danger")).toBe(false)
  })
})
