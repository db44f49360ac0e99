import { existsSync } from "node:fs"
import { expect, it } from "vitest"
import { bash, install, openZot, withZotInTmux } from "../support/realZot.js"
import { fromFixture, hooksOn, sandbox, USER_FILE, ZOT_FILE } from "../support/sandbox.js"

withZotInTmux("zot's terminal interface", () => {
  it("opens the panel, adds a hook, and that hook blocks a call", async () => {
    const box = install(fromFixture("block-by-status"))
    const zot = await openZot(box, [bash("touch made"), "I was stopped."])
    await zot.enter("/hooks ")
    await zot.sees("sh guard.sh")
    zot.type("a")
    await zot.sees("choose the event")
    await zot.enter("pret")
    await zot.sees("choose the tools")
    zot.press("Enter")
    await zot.sees("type the command")
    await zot.enter("echo NOT-$((6*7)) >&2; exit 2")
    await zot.sees("Added the")
    await zot.sees("in .zot/zot-cluade-hooks.json")
    zot.press("Escape")
    await expect.poll(zot.screen).not.toContain("Added the")
    await zot.enter("Make a file.")
    await zot.sees("I was stopped.")
    expect(zot.screen()).toContain("NOT-42")
    expect(existsSync(box.path("project/made"))).toBe(false)
    expect(JSON.parse(box.read(ZOT_FILE)).hooks.PreToolUse[0].matcher).toBe(".*")
  })

  it("walks from a starter policy to a failing test, with no JSON edited", async () => {
    const box = install(sandbox({ [USER_FILE]: hooksOn("Stop", "true"), "project/db/a.sql": "one\ntwo\n" }))
    const edit = { tool: "edit", args: { path: "db/a.sql", edits: [{ oldText: "one\ntwo", newText: "one\nthree" }] } }
    const zot = await openZot(box, [bash("make clean"), "I will not.", edit, "Waiting for you.", edit, "It is edited."])
    /** The answer must be drawn with no further key. The space keeps zot's menu of commands from taking the Enter. */
    const hooks = async (args: string, answer: string) => {
      await zot.enter(`/hooks ${args} `)
      await zot.sees(answer)
    }
    await hooks("init", "To run them: /hooks test")
    await hooks('deny Bash(make clean) --reason "Keep the cache."', "Added the deny rule")
    await zot.enter("Clean up.")
    await zot.sees("I will not.")
    expect(JSON.stringify(zot.requests()[1].messages)).toContain("Keep the cache.")
    await hooks("why", "deny rule Bash(make clean)")

    await hooks("ask Edit(db/**)", "Added the ask rule")
    await zot.enter("Change it.")
    await zot.sees("Allow this call?")
    await expect.poll(() => zot.requests().length).toBe(4)
    expect(zot.screen()).toMatch(/Allow this call\?.*\n {2}one\n- two\n\+ three\n.*▸ No.*esc decide later/s)
    zot.press("Down", "Enter")
    await zot.sees("It is edited.")
    expect(box.read("project/db/a.sql")).toBe("one\nthree\n")

    await hooks("remove Bash(make clean)", "Removed the deny rule")
    await hooks("test", "passed, 0 failed.")
    await hooks("remove Read(*.p12)", "Removed the deny rule Read(*.p12)")
    await hooks("test", "expected block, got allow")
    await hooks("log --since soon", "--since takes a time")
    await hooks("help", "Write a starter policy")
    await hooks("mode claude", "rules loaded")
    await hooks("mode", "The mode is claude.")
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
