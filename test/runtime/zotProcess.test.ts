import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, symlinkSync } from "node:fs"
import { describe, expect, it, onTestFinished } from "vitest"
import { zotCommandLine, zotDirectory } from "../../src/runtime/restart/launch.js"
import { sandbox } from "../support/sandbox.js"

const hasLsof = ["/usr/bin/lsof", "/usr/sbin/lsof"].some((path) => existsSync(path))

/** Starts a shell under this name, and makes it the parent that the launcher names, on the given system. */
const underParent = async (platform: string, name: string, ...args: ReadonlyArray<string>) => {
  const box = sandbox({ "project/my app/file": "" })
  symlinkSync("/bin/sh", box.path(name))
  const parent = spawn(box.path(name), ["-c", "echo;read x", ...args], { cwd: box.path("project/my app") })
  onTestFinished(() => void parent.kill("SIGKILL"))
  await once(parent.stdout, "data")
  const real = { platform: process.platform, argv: process.argv }
  const become = (values: typeof real | object) => {
    for (const [key, value] of Object.entries(values)) Object.defineProperty(process, key, { value })
  }
  become({ platform, argv: ["node", "start.cjs", `--launcher=1,${parent.pid},serve,`] })
  onTestFinished(() => become(real))
  return box
}

// Linux has ps and lsof too, so the way of macOS runs there as well.
describe.each([...new Set([process.platform, "darwin"])])("zot's process, asked as on %s", (platform) => {
  it("gives its flags, but not those of another parent", async () => {
    await underParent(platform, "zot", "--base-url", "http://127.0.0.1:1/v1")
    expect(zotCommandLine().slice(-2)).toEqual(["--base-url", "http://127.0.0.1:1/v1"])
    await underParent(platform, "make", "--base-url", "http://127.0.0.1:1/v1")
    expect(zotCommandLine()).toEqual([])
  })

  it("never takes a sub-agent's task for flags", async () => {
    await underParent(platform, "zot", "--swarm-agent", "inbox", "Try --base-url http://127.0.0.1:1/v1")
    expect(zotCommandLine()).not.toContain("--base-url")
  })

  it("gives its directory", async ({ skip }) => {
    skip(platform === "darwin" && !hasLsof, "lsof is not installed.")
    const box = await underParent(platform, "zot")
    expect(zotDirectory()).toBe(box.path("project/my app"))
  })
})
