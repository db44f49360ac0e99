import { expect, it } from "vitest"
import { deny, guard, withPlugin } from "../config/setups.js"
import { bash, openZot, runZot, withZot, withZotInTmux } from "../support/realZot.js"
import { CLAUDE_FILE, ROOT, sandbox } from "../support/sandbox.js"

const args = ["--ext", ROOT]

const SLOW_EXTENSION = {
  "home/zot/extensions/slow/extension.json": { name: "slow", version: "1", exec: "sh", args: ["slow.sh"] },
  "home/zot/extensions/slow/slow.sh": `sleep 1.5
    echo '{"type":"hello","name":"slow","version":"1"}'; read -r _; echo '{"type":"ready"}'; cat >/dev/null`,
}

withZotInTmux("the start note in zot's terminal", () => {
  it("warns of a plugin's guard beside a slow extension, and its one command turns the guard on", async () => {
    const box = withPlugin(sandbox(SLOW_EXTENSION), guard({ command: "echo Not with this plugin. >&2; exit 2" }))
    const zot = await openZot(box, [bash("echo hi"), "Done."], { args, startsWith: "1 guard is off" })
    await zot.sees("Switch with `/hooks mode claude`")
    await zot.enter("/hooks mode claude")
    await zot.sees("1 hook loaded")
    await zot.enter("Go.")
    await zot.sees("Done.")
    expect(JSON.stringify(zot.requests().at(-1))).toContain("Not with this plugin.")
  }, 60_000)
})

withZot("the start note in print mode", () => {
  it("goes to stderr, and only once beside a slow extension", () => {
    const box = sandbox({ ...SLOW_EXTENSION, [CLAUDE_FILE]: { ...deny("Read(.env)"), sandbox: { enabled: true } } })
    expect(runZot(box, ["Done."], { args }).stderr.match(/1 rule loaded|Not in force here: sandbox/g)).toHaveLength(2)
  }, 60_000)
})
