import { execFileSync } from "node:child_process"
import { existsSync, mkdirSync } from "node:fs"
import { expect, it } from "vitest"
import { bash, install, runZot, withZot } from "../support/realZot.js"
import { CLAUDE_FILE, hooksOn, linesOf, sandbox } from "../support/sandbox.js"

const GUARD = hooksOn("PreToolUse", {
  matcher: "Bash",
  command: "! grep -q forbidden || { echo No way. >&2; exit 2; }",
})

withZot("with no option set", () => {
  it("the root's guard blocks from a subfolder, from a worktree and under --cwd .", () => {
    const box = install(sandbox({ "project/.claude/settings.local.json": GUARD }))
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for (const words of ["init -q", "commit -q --allow-empty -m First", "worktree add -q ../worktree"])
      execFileSync("git", [...identity, ...words.split(" ")], { cwd: box.project, env: box.env })
    mkdirSync(box.path("project/packages/app"), { recursive: true })
    for (const [start, args] of [
      ["project/packages/app", []],
      ["worktree", []],
      ["project", ["--cwd", "."]],
    ] as const) {
      const { lastRequest } = runZot({ ...box, project: box.path(start) }, [bash("touch forbidden"), "Done."], {
        args: [...args],
      })
      expect([lastRequest.includes("No way."), existsSync(box.path(`${start}/forbidden`))], start).toEqual([
        true,
        false,
      ])
    }
  })

  it("a plugin's guard blocks, and a Stop hook runs once for a prompt", () => {
    const box = install(
      sandbox({
        [CLAUDE_FILE]: { enabledPlugins: { "guard@team": true }, ...hooksOn("Stop", "echo stopped >> ran.log") },
        "home/plugin/hooks/hooks.json": GUARD,
      }),
    )
    box.write("home/.claude/plugins/installed_plugins.json", {
      plugins: { "guard@team": [{ installPath: box.path("home/plugin") }] },
    })
    const { lastRequest } = runZot(box, [bash("true"), bash("touch forbidden"), "Done."])
    expect([lastRequest.includes("No way."), linesOf(box, "project/ran.log")]).toEqual([true, ["stopped"]])
  })
})
