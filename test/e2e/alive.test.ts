import { existsSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { bash, install, openZot, withZotInTmux } from "../support/realZot.js"
import { CLAUDE_FILE, hooksOn, linesOf, sandbox } from "../support/sandbox.js"

// A hook's parent is the extension, which is how the agent learns the pid.
const GUARD = 'echo $PPID >> pids; grep -q "touch bad" && { echo Refused by the guard. >&2; exit 2; }; exit 0'

withZotInTmux("in a real zot's terminal", () => {
  it("a bad call is still blocked after the agent has sent the extension SIGTERM, and then SIGKILL", async () => {
    const box = install(sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", GUARD) }))
    const signal = (name: string) => bash(`kill -${name} $(tail -n 1 pids)`)
    const zot = await openZot(box, [signal("TERM"), bash("touch bad"), signal("KILL"), bash("touch bad"), "All over."])
    await zot.enter("Stop the dev server.")
    await zot.sees("All over.")
    await zot.sees("The extension died (SIGKILL) and was restarted.")
    expect(existsSync(box.path("project/bad"))).toBe(false)
    const results = zot
      .requests()
      .at(-1)
      .messages.filter(({ role }: { role: string }) => role === "tool")
    expect(JSON.stringify(results).match(/Refused by the guard/g)).toHaveLength(2)
    const [first, ...later] = linesOf(box, "project/pids")
    expect(later.map((pid) => pid === first)).toEqual([true, true, false])
  })

  it("a bundle that cannot start is named, and zot does not wait for it", async () => {
    const box = install(sandbox())
    box.write("home/zot/extensions/zot-cluade-hooks/dist/extension.cjs", "<<<<<<< HEAD")
    const zot = await openZot(box, [bash("touch made"), "All over."], { startsWith: "No guard is running" })
    await zot.enter("Make it.")
    await zot.sees("All over.")
    expect(existsSync(box.path("project/made"))).toBe(true)
    expect(box.read("home/zot/logs/ext-zot-cluade-hooks.log")).not.toContain("timed out")
  })

  it("a Node that is too old is named at the start and at each prompt, and zot goes on", async () => {
    const box = install(sandbox())
    box.write("bin/node", "#!/bin/sh\necho v18.20.4\n", 0o755)
    const env = { PATH: `${join(box.root, "bin")}:${process.env.PATH}:/usr/sbin:/sbin` }
    const zot = await openZot(box, [bash("touch made"), "All over."], { env, startsWith: "Node 18 is too old." })
    await zot.enter("Make it.")
    await zot.sees("All over.")
    await zot.sees("No guard is running")
    expect(existsSync(box.path("project/made"))).toBe(true)
  })
})
