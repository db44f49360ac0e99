import { readFileSync } from "node:fs"
import { describe, expect, it, onTestFinished } from "vitest"
import { sharedCodeCache } from "../support/codeCache.js"
import { hooksOn, linesOf, sandbox, USER_FILE } from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"

const PATIENT = { timeout: 30_000, interval: 10 }
const warm = sharedCodeCache()

const segments = [
  { id: "m0.c0", kind: "text", text: "x".repeat(300_000) },
  { id: "m1.c0", kind: "text", text: "my password" },
  { id: "m2.c0", kind: "text", text: "y".repeat(300_000) },
]
const LINE = JSON.stringify({ type: "request_transform", id: "open", session_id: "s1", purpose: "chat", segments })

/** A session in which a hook has blocked the prompt "my password". The prompt "hang" holds up the next request. */
const hiding = async () => {
  const hook = "grep -q hang && { echo $$ > pid.log; sleep 60; }; echo Secret. >&2; exit 2"
  const box = sandbox({ [USER_FILE]: { mode: "claude", ...hooksOn("UserPromptSubmit", hook) } })
  const zot = await startExtension(warm(box), { env: { ZOT_HOOKS_MODE: "claude" } })
  onTestFinished(() => zot.destroy().then(() => {}))
  zot.emit("session_start", { session_id: "s1" })
  zot.emit("user_prompt_submit", { session_id: "s1", text: "my password" })
  const { replacements } = await zot.request(JSON.parse(LINE))
  expect(Object.keys(replacements)).toEqual(["m1.c0"])
  const recorded = () => [6, 7].map((fd) => readFileSync(`/proc/${zot.child.pid}/fd/${fd}`, "utf8")).join("")
  const kill = async () => {
    const seen = new Set(zot.frames)
    process.kill(zot.nodePid(), "SIGKILL")
    await zot.waitFor((frame: { message?: string }) => !seen.has(frame) && /died/.test(frame.message ?? ""))
  }
  return { box, zot, replacements, recorded, kill }
}

describe("a model request during a kill", () => {
  it("hides all that was hidden before", async () => {
    const { box, zot, replacements, kill } = await hiding()
    zot.emit("user_prompt_submit", { session_id: "s1", text: "hang" })
    const answer = zot.answerTo("open")
    await new Promise((resolve) => zot.child.stdin.write(`${LINE}\n`, resolve))
    await zot.request({ type: "event_intercept", event: "assistant_message" })
    await expect.poll(() => linesOf(box, "project/pid.log"), PATIENT).toHaveLength(1)
    await kill()
    expect((await answer).replacements).toEqual(replacements)
  })

  it("does so when it was half read, twice over, and afterwards no file holds its text", async ({ skip }) => {
    skip(process.platform !== "linux", "It reads the launcher's files through /proc.")
    const { zot, replacements, recorded, kill } = await hiding()
    await expect.poll(() => recorded().includes("password"), PATIENT).toBe(false)
    const answer = zot.answerTo("open")
    for (const part of [LINE.slice(0, 200_000), LINE.slice(200_000, 400_000)]) {
      const before = recorded().length
      zot.child.stdin.write(part)
      await expect.poll(() => recorded().length, PATIENT).toBeGreaterThan(before + part.length - 100)
      await kill()
    }
    zot.send(LINE.slice(400_000))
    expect((await answer).replacements).toEqual(replacements)
    zot.emit("tool_result", { tool_name: "read", result: { content: [{ type: "text", text: "my password" }] } })
    await zot.request({ type: "event_intercept", event: "assistant_message" })
    await expect.poll(() => recorded().includes("password"), PATIENT).toBe(false)
  })

  it("is not let go when the kill lost a part of it, and the user is told what to do", async () => {
    const { zot, kill } = await hiding()
    zot.child.stdin.write(LINE.slice(0, 1000))
    await kill()
    zot.send(LINE.slice(LINE.indexOf('"m2.c0"')))
    await zot.waitFor(({ message }: { message?: string }) => /Press Esc/.test(message ?? ""))
    await zot.request({ type: "event_intercept", event: "assistant_message" })
    expect(zot.frames.filter(({ id }) => id === "open")).toEqual([])
  })
})
