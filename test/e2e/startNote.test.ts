import { expect, it } from "vitest"
import { deny, guard, withPlugin } from "../config/setups.js"
import { bash, openZot, runZot, withZot, withZotInTmux } from "../support/realZot.js"
import { CLAUDE_FILE, OPTIONS_FILE, ROOT, sandbox } from "../support/sandbox.js"

const args = ["--ext", ROOT]

const SLOW_EXTENSION = {
  "home/zot/extensions/slow/extension.json": { name: "slow", version: "1", exec: "sh", args: ["slow.sh"] },
  "home/zot/extensions/slow/slow.sh": `sleep 1.5
    echo '{"type":"hello","name":"slow","version":"1"}'; read -r _; echo '{"type":"ready"}'; cat >/dev/null`,
}

withZotInTmux("the start note in zot's terminal", () => {
  it("names a plugin's guard beside a slow extension, and its one command turns the guard on", async () => {
    const files = { ...SLOW_EXTENSION, [OPTIONS_FILE]: { options: { mode: "zot" } } }
    const box = withPlugin(sandbox(files), guard({ command: "echo Not with this plugin. >&2; exit 2" }))
    const zot = await openZot(box, [bash("echo hi"), "Done."], { args, startsWith: "1 guard is off" })
    await zot.sees("/hooks mode auto")
    await zot.enter("/hooks mode auto")
    await zot.sees("1 hook loaded")
    await zot.enter("Go.")
    await zot.sees("Done.")
    expect(JSON.stringify(zot.requests().at(-1))).toContain("Not with this plugin.")
  }, 60_000)
})

withZot("the start note in print mode", () => {
  it("goes to stderr, and only once beside a slow extension", () => {
    const box = sandbox({ ...SLOW_EXTENSION, [CLAUDE_FILE]: { ...deny("Edit(a)"), sandbox: { enabled: true } } })
    expect(runZot(box, ["Done."], { args }).stderr.match(/1 rule loaded|Not in force: sandbox/g)).toHaveLength(2)
  }, 60_000)

  it("names an installed copy beside the one of --ext", () => {
    const manifest = { name: "zot-cluade-hooks", version: "1", exec: "false" }
    const box = sandbox({ "home/zot/extensions/old/extension.json": manifest })
    expect(runZot(box, ["Done."], { args }).stderr.match(/extensions\/old|second\s+copy/g)).toHaveLength(2)
  }, 60_000)
})
