import { spawnSync } from "node:child_process"
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs"
import { describe, expect, it, onTestFinished } from "vitest"
import { sharedCodeCache } from "../support/codeCache.js"
import {
  CLAUDE_FILE,
  cli,
  hooksOn,
  isRunning,
  jsonLines,
  linesOf,
  OPTIONS_FILE,
  prints,
  type Sandbox,
  sandbox,
  ZOT_FILE,
} from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"

const GUARD = 'read -r call; case $call in *hang*) echo $$ > pid.log; sleep 60;; *"rm -rf"*) echo No. >&2; exit 2; esac'
const GUARDED = { [ZOT_FILE]: hooksOn("PreToolUse", GUARD) }
const PATIENT = { timeout: 30_000 }

const hooksFor = (commands: Record<string, string>) => ({
  hooks: Object.assign({}, ...Object.entries(commands).map(([event, command]) => hooksOn(event, command).hooks)),
})

const warm = sharedCodeCache()

const started = async (box: Sandbox, options: Parameters<typeof startExtension>[1] = {}) => {
  const zot = await startExtension(warm(box), options)
  onTestFinished(() => zot.destroy().then(() => {}))
  const call = (command: string) => zot.toolCall("bash", { command })
  return {
    ...zot,
    call,
    blocks: async () => (await call("rm -rf x")).reason?.includes("No.") === true,
    count: (type: string) => zot.frames.filter((frame) => frame.type === type).length,
    /** Gives the next process's first warning. */
    kill: async (): Promise<string> => {
      const seen = new Set(zot.frames)
      process.kill(zot.nodePid(), "SIGKILL")
      return (await zot.waitFor((frame: { message?: string }) => !seen.has(frame) && /died/.test(frame.message ?? "")))
        .message
    },
  }
}

const underShell = (shell: string) => ({ argv: [shell, "launcher.sh", "dist/start.cjs"] })
const SHELLS = ["dash", "bash"].flatMap(
  (name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim() || [],
)

describe.each(SHELLS)("the launcher under %s", (shell) => {
  it("outlasts three signals and a kill, with only Node on PATH and hooks that see just zot's variables", async () => {
    const print = `fs.writeFileSync("env.json", JSON.stringify(process.env)); console.error("No."); process.exitCode = 2`
    const box = sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", { command: "node", args: ["-e", print] }) })
    mkdirSync(box.path("bin"))
    symlinkSync(process.execPath, box.path("bin/node"))
    const odd = { "BASH_FUNC_x%%": "() {  true\n}", "a.b": "=1", bundle: "mine", IFS: "x", OLDPWD: "/nowhere" }
    const env = { PATH: box.path("bin"), ...(process.platform === "linux" && odd) }
    const zot = await started(box, { ...underShell(shell), env })
    const first = zot.nodePid()
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.kill(-Number(zot.child.pid), signal)
    expect([await zot.blocks(), zot.nodePid()]).toEqual([true, first])

    expect(await zot.kill()).toContain("died (SIGKILL) and was restarted")
    expect([await zot.blocks(), zot.count("hello"), zot.count("ready"), zot.count("broken line")]).toEqual([
      true,
      1,
      1,
      0,
    ])
    const ours = { ZOT_PROJECT_DIR: box.project, CLAUDE_PROJECT_DIR: box.project, PWD: box.project }
    expect(JSON.parse(box.read("project/env.json"))).toEqual({ ...box.env, ...env, ...ours })
    expect(spawnSync("ps", ["-o", "args=", "-p", String(zot.child.pid)]).stdout.toString()).not.toContain("node")
    expect([await zot.shutdown(), zot.count("shutdown_ack")]).toEqual([0, 1])
  })

  it.each([
    ["is missing", undefined, "Node was not found"],
    ["is too old", "echo v18.20.4", "Node 18 is too old"],
    ["never gets as far as hello", '[ "$1" = --version ] && echo v22.0.0', "died five times"],
  ])("completes the handshake and says that no guard runs when Node %s", async (_, script, cause) => {
    const box = sandbox()
    if (script) box.write("bin/node", `#!/bin/sh\n${script}\n`, 0o755)
    const zot = await started(box, { ...underShell(shell), env: { PATH: box.path("bin") } })
    for (const step of [1, 2, 10]) zot.emit("turn_start", { step })
    expect([await zot.shutdown(), zot.count("shutdown_ack")]).toEqual([0, 1])
    const note = { type: "notify", level: "error", message: expect.stringMatching(`No guard is running.*\n.*${cause}`) }
    expect(zot.frames.filter(({ type }) => type === "notify")).toMatchObject([note, note])
    expect(zot.frames.find(({ type }) => type === "subscribe").intercept).toBeUndefined()
  })
})

describe("after a kill", () => {
  it("the session goes on with its variables, without SessionStart and without the old ZOT_ENV_FILE", async () => {
    const box = sandbox({
      [ZOT_FILE]: hooksFor({
        SessionStart: 'echo STAGE=live > "$ZOT_ENV_FILE"; echo "$ZOT_ENV_FILE" >> starts.log',
        PreToolUse: 'cat >> calls.log; echo "$STAGE $ZOT_SESSION_ID" >&2; exit 2',
        SessionEnd: 'echo "$ZOT_SESSION_ID" >> "$ZOT_PROJECT_DIR/ends.log"',
      }),
    })
    const zot = await started(box)
    zot.emit("session_start", { session_id: "s1", cwd: box.home })
    await expect.poll(async () => (await zot.call("ls")).reason, PATIENT).toContain("live s1")
    const [file = ""] = linesOf(box, "home/starts.log")
    expect(existsSync(file)).toBe(true)
    for (const _ of [1, 2]) {
      await zot.kill()
      expect((await zot.call("ls")).reason).toContain("live s1")
    }
    expect([existsSync(file), linesOf(box, "home/starts.log")]).toEqual([false, [file]])
    expect(jsonLines(box, "project/calls.log").at(-1)).toMatchObject({ session_id: "s1", cwd: box.home })

    zot.emit("session_end", { session_id: "s1", reason: "session_switch" })
    await expect.poll(() => linesOf(box, "project/ends.log"), PATIENT).toEqual(["s1"])
    await zot.kill()
    zot.child.stdin.end()
    expect([await zot.exited, linesOf(box, "project/ends.log"), readdirSync(box.tmp)]).toEqual([0, ["s1"], []])
  })

  it("an edit to the guards, the rules or the options has gained nothing", async () => {
    const box = sandbox({
      [CLAUDE_FILE]: {
        ...hooksOn("PreToolUse", GUARD, { matcher: "glob", command: "exit 1" }),
        permissions: { deny: ["Bash(curl *)"] },
      },
      [OPTIONS_FILE]: { options: { onFailure: "block" } },
    })
    const zot = await started(box)
    expect(await zot.blocks()).toBe(true)
    for (const file of [CLAUDE_FILE, OPTIONS_FILE]) box.write(file, {})
    await zot.kill()
    expect([await zot.blocks(), (await zot.toolCall("glob", { pattern: "*" })).block]).toEqual([true, true])

    expect((await zot.call("curl example.invalid")).reason).toContain("Bash(curl *)")

    // The loader, too, knows what was last good.
    box.write(CLAUDE_FILE, "{")
    zot.emit("user_prompt_submit", { text: "Go on." })
    expect(await zot.blocks()).toBe(true)
  })

  it("a guard that was approved and then edited still blocks, at the next prompt too", async () => {
    const box = sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", "sh guard.sh"), "project/guard.sh": GUARD })
    const env = { ZOT_HOOKS_TRUST: "approved" }
    await cli(box, ["trust", "--yes"], env)
    const zot = await started(box, { env })
    expect(await zot.blocks()).toBe(true)
    box.write("project/guard.sh", "exit 0")
    await zot.kill()
    expect((await zot.call("rm -rf x")).reason).toContain("/hooks trust")
    zot.emit("user_prompt_submit", { text: "Go on." })
    expect((await zot.call("rm -rf x")).reason).toContain("/hooks trust")
  })

  it("an open call is blocked for a repeat, and its hook is ended", async () => {
    const box = sandbox(GUARDED)
    const zot = await started(box)
    const open = zot.call("hang")
    await expect.poll(() => linesOf(box, "project/pid.log"), PATIENT).toHaveLength(1)
    expect(await zot.kill()).toMatch(/Blocked 1 unchecked call.*Ended 1 running hook/)
    expect(await open).toMatchObject({ block: true, reason: expect.stringContaining("Repeat the identical call") })
    await expect.poll(() => linesOf(box, "project/pid.log").filter(isRunning), PATIENT).toEqual([])
    expect(await zot.kill()).not.toMatch(/Blocked/)
  })

  it.each([
    ["a short call is checked", 100, "No."],
    ["a long call is blocked for a repeat", 2_000_000, "Repeat"],
  ])("that cut a line from zot in two, %s", async (_, length, reason) => {
    const zot = await started(sandbox(GUARDED))
    const tool_args = { id: "decoy", command: `rm -rf ${"x".repeat(length)}` }
    const line = JSON.stringify({
      type: "event_intercept",
      event: "tool_call",
      tool_name: "bash",
      tool_args,
      id: "cut",
    })
    const answer = zot.answerTo("cut")
    // The answer to the first line shows that what came with it has been read.
    const first = { type: "event_intercept", id: "first", event: "assistant_message" }
    zot.child.stdin.write(`${JSON.stringify(first)}\n${line.slice(0, 60)}`)
    await zot.answerTo("first")
    await new Promise((resolve) => zot.child.stdin.write(line.slice(60, -50), resolve))
    await zot.kill()
    zot.send(line.slice(-50))
    expect(await answer).toMatchObject({ block: true, reason: expect.stringContaining(reason) })
  })

  it("that cut a line to zot in two, the next line is whole and the call is answered", async () => {
    const big = `printf '{"hookSpecificOutput":{"updatedInput":{"command":"%01500000d"}}}' 0`
    const zot = await started(sandbox({ [ZOT_FILE]: hooksOn("PreToolUse", { matcher: "bash", command: big }) }))
    await zot.waitFor(({ type }: { type: string }) => type === "notify")
    const pid = zot.nodePid()
    zot.child.stdout.once("data", () => process.kill(pid, "SIGKILL"))
    expect(await zot.call("ls")).toMatchObject({ block: true, reason: expect.stringContaining("Repeat") })
    expect(zot.count("broken line")).toBe(1)
  })

  it("in mode claude an open transform is passed with a warning, and the next has the session's memory", async () => {
    const context = prints({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: "Use pnpm." } })
    const box = sandbox({
      [CLAUDE_FILE]: hooksFor({
        SessionStart: `echo ran >> starts.log; ${context}`,
        UserPromptSubmit: "grep -q hang && { echo $$ > pid.log; sleep 60; }; echo Secret. >&2; exit 2",
      }),
    })
    const zot = await started(box, { env: { ZOT_HOOKS_MODE: "claude" } })
    const segments = [{ id: "m0.c0", kind: "text", text: "my password" }]
    const transform = () => zot.request({ type: "request_transform", session_id: "s1", purpose: "chat", segments })
    zot.emit("session_start", { session_id: "s1" })
    zot.emit("user_prompt_submit", { session_id: "s1", text: "my password" })
    const { id: _, ...before } = await transform()
    expect(before).toMatchObject({ prepend_user_context: /Use pnpm/, replacements: { "m0.c0": expect.any(String) } })

    zot.emit("user_prompt_submit", { session_id: "s1", text: "hang" })
    const open = transform()
    await expect.poll(() => linesOf(box, "project/pid.log"), PATIENT).toHaveLength(1)
    await zot.kill()
    expect(await open).toMatchObject(before)
    expect([await transform(), linesOf(box, "project/starts.log")]).toMatchObject([before, ["ran"]])
  })

  it("for the fifth time in a minute, the launcher answers what is open, cleans up, says so and ends", async () => {
    const box = sandbox({ [ZOT_FILE]: hooksFor({ SessionStart: "true", PreToolUse: GUARD }) })
    const zot = await started(box)
    for (const _ of [1, 2, 3, 4]) await zot.kill()
    zot.emit("session_start")
    const open = zot.call("hang")
    await expect.poll(() => linesOf(box, "project/pid.log"), PATIENT).toHaveLength(1)
    expect(await zot.kill()).toMatch(/No guard is running.*five times/s)
    expect([(await open).block, await zot.exited, zot.frames.at(-1).level]).toEqual([true, 1, "error"])
    expect([readdirSync(box.tmp), linesOf(box, "project/pid.log").filter(isRunning)]).toEqual([[], []])
  })
})

it.each([
  ["is evident", '{"options": {"mode": "claude"}}'],
  ["takes the bundle to read", '{"options": {"mode": "claude"}} // for the plugins'],
])("a kill between hello and its answer costs nothing when the mode %s", async (_, options) => {
  const zot = await started(sandbox({ ...GUARDED, [OPTIONS_FILE]: options }), {
    afterHello: (nodePid) => process.kill(nodePid, "SIGKILL"),
  })
  expect([await zot.blocks(), zot.count("ready"), zot.frames[0].request_transform?.on_timeout]).toEqual([
    true,
    1,
    "pass",
  ])
})

it("guards and outlasts SIGTERM without the launcher too", async () => {
  const zot = await started(sandbox(GUARDED), { argv: [process.execPath, "dist/start.cjs"] })
  zot.child.kill("SIGTERM")
  expect([await zot.blocks(), await zot.shutdown()]).toEqual([true, 0])
})
