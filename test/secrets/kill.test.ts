import { expect, it, onTestFinished } from "vitest"
import { sharedCodeCache } from "../support/codeCache.js"
import { CLAUDE_FILE, sandbox } from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"
import { allWritten, denying, MARKER, reveals, TOKEN } from "./support.js"

const warm = sharedCodeCache()

it("a process that takes over in the middle of a request hides a value that has left its file", async () => {
  const box = sandbox({ [CLAUDE_FILE]: denying(".env"), "project/.env": `API_TOKEN=${TOKEN}` })
  const zot = await startExtension(warm(box))
  onTestFinished(() => zot.destroy().then(() => {}))
  const request = (...texts: ReadonlyArray<string>) => ({
    type: "request_transform",
    session_id: "s1",
    segments: texts.map((text, n) => ({ id: `m${n}.c0`, kind: "text", text })),
  })
  zot.emit("session_start", { session_id: "s1" })
  await zot.request(request(TOKEN))
  box.write("project/.env", "NEW_KEY=the-next-one-1")

  // More than a pipe holds, so the first process has read a part of it when the write ends.
  const line = JSON.stringify({ ...request(TOKEN, "x ".repeat(200_000), "the-next-one-1"), id: "cut" })
  await new Promise((written) => zot.child.stdin.write(line.slice(0, -20), written))
  await new Promise((read) => setTimeout(read, 100))
  process.kill(zot.nodePid(), "SIGKILL")
  zot.send(line.slice(-20))
  expect((await zot.answerTo("cut")).replacements).toEqual({ "m0.c0": MARKER, "m2.c0": "[hidden: NEW_KEY in .env]" })
  expect(reveals(allWritten(box) + zot.log(), TOKEN)).toBe(false)
})
