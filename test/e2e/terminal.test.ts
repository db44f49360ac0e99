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

  it("walks from a starter policy to a failing test", async () => {
    const box = install(sandbox({ [USER_FILE]: hooksOn("Stop", "true") }))
    const edit = { tool: "write", args: { path: ".zot/notes.md", content: "hi" } }
    const zot = await openZot(box, [edit, "Waiting for you.", edit, "It is written.", bash("echo x"), "It ran."])
    /** The answer must be drawn with no further key. The space keeps zot's menu of commands from taking the Enter. */
    const hooks = async (args: string, answer: string) => {
      await zot.enter(`/hooks ${args} `)
      await zot.sees(answer)
    }
    await hooks("init", "To run them: /hooks test")

    await zot.enter("Write a note.")
    await zot.sees("Allow this call?")
    await zot.sees("Waiting for you.")
    expect(existsSync(box.path("project/.zot/notes.md"))).toBe(false)
    zot.press("Down", "Enter")
    await zot.sees("It is written.")
    expect(box.read("project/.zot/notes.md")).toBe("hi")

    await hooks("add PreToolUse --matcher Write exit 2", "Added the PreToolUse hook `exit 2`")
    await zot.enter("Run it.")
    await zot.sees("It ran.")
    await hooks("why --limit 1", 'its matcher "Write" does not match "bash"')
    await hooks("disable exit --for 1h", "To undo: /hooks enable")
    await hooks("remove exit", "Removed the PreToolUse hook `exit 2` from")
    await hooks("test", "passed, 0 failed.")
    box.write(ZOT_FILE, box.read(ZOT_FILE).replace("push -f", "push -x"))
    await hooks("test", "expected block, got allow")
    await hooks("log --since soon", "--since takes a time")
    await hooks("mode claude", "rules loaded,")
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
