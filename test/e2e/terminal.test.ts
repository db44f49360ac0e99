import { existsSync } from "node:fs"
import { expect, it } from "vitest"
import { bash, install, openZot, withZotInTmux } from "../support/realZot.js"
import { fromFixture, ZOT_FILE } from "../support/sandbox.js"

withZotInTmux("zot's terminal interface", () => {
  it("opens the panel, adds a hook, and that hook blocks a call", async () => {
    const box = install(fromFixture("block-by-status"))
    const zot = await openZot(box, [bash("touch made"), "I was stopped."])
    await zot.enter("/hooks ")
    await zot.sees("sh guard.sh")
    zot.type("a")
    await zot.sees("choose the event")
    await zot.enter("pret")
    await zot.sees("type the command")
    await zot.enter("echo NOT-$((6*7)) >&2; exit 2")
    await zot.sees("Added.")
    await zot.sees("in .zot/zot-cluade-hooks.json")
    zot.press("Escape")
    await expect.poll(zot.screen).not.toContain("Added.")
    await zot.enter("Make a file.")
    await zot.sees("I was stopped.")
    expect(zot.screen()).toContain("NOT-42")
    expect(existsSync(box.path("project/made"))).toBe(false)
    expect(JSON.parse(box.read(ZOT_FILE)).hooks.PreToolUse[0].matcher).toBe(".*")
  })

  it("blocks an ask, and runs the call once it is approved", async () => {
    const box = install(fromFixture("ask"))
    const zot = await openZot(box, [bash("touch made"), "Waiting for you.", bash("touch made"), "It is made."])
    await zot.enter("Make a file.")
    await zot.sees("Waiting for you.")
    await zot.sees("To let it run once: /hooks approve")
    expect(existsSync(box.path("project/made"))).toBe(false)
    await zot.enter("/hooks approve ")
    await zot.sees("It is made.")
    expect(existsSync(box.path("project/made"))).toBe(true)
  })

  it("keeps the agent going in mode claude until a Stop hook finds the tests in the transcript", async () => {
    const box = install(fromFixture("claude-keep-going"))
    const zot = await openZot(box, ["All done.", bash("sh test.sh"), "Now it is tested."], {
      env: { ZOT_HOOKS_MODE: "claude" },
    })
    await zot.enter("Fix it.")
    await zot.sees("Now it is tested.")
    await expect.poll(() => box.read("home/zot/zot-cluade-hooks/history/current.jsonl")).toContain('"verdict":"pass"')
    expect(zot.requests()).toHaveLength(3)
    expect(JSON.stringify(zot.requests()[1].messages)).toContain("Run sh test.sh before you stop.")
  })
})
