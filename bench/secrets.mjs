// What hiding secrets costs. Exits 1 when a ratio is over its limit.
import { createHash } from "node:crypto"
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { makeSandbox, ROOT, startExtension } from "../test/support/scriptedZot.mjs"
import { interleave, timed } from "./measure.mjs"

const session_id = "bench"
const SEGMENT_BYTES = 4000
const SETTINGS = { "project/.claude/settings.json": { permissions: { deny: ["Read(.env)"] } } }
const valueAt = (n) =>
  createHash("sha256")
    .update(String(n))
    .digest("base64url")
    .slice(0, 20 + (n % 20))
const envWith = (count) => Array.from({ length: count }, (_, n) => `KEY_${n}=${valueAt(n)}\n`).join("")

/** Real code and prose, since the cost depends on how much of a text could be base64 or an escape. */
const TEXT = ["src/requests/anchors.ts", "src/secrets/protectedFiles.ts", "docs/rules.md", "package.json"]
  .map((path) => readFileSync(join(ROOT, path), "utf8"))
  .join("")

const row = (figure, limit, time, yardstick) => {
  const ratio = time / yardstick
  const cells = [figure.padEnd(54), `${ratio.toFixed(2)}x`.padStart(7), (limit ? `${limit}x` : "").padStart(7)]
  console.log(...cells, `  ${time.toPrecision(3)} / ${yardstick.toPrecision(3)} ms${ratio > limit ? "  OVER" : ""}`)
  if (ratio > limit) process.exitCode = 1
}

/** Times a request of this size. It adds one result to the last, as in a real run, unless all its text `isNew`. */
const session = async (values, megabytes, isNew) => {
  const sandbox = makeSandbox({ ...SETTINGS, "project/.env": envWith(values) })
  const zot = await startExtension(sandbox, { keepFrames: false })
  zot.emit("session_start", { session_id })
  let made = 0
  const nextText = () => {
    const from = (++made * 997) % (TEXT.length - SEGMENT_BYTES)
    return `${made} ${made % 50 === 0 ? valueAt(made % 200) : ""}\n${TEXT.slice(from, from + SEGMENT_BYTES)}`
  }
  let texts = Array.from({ length: (megabytes * 1e6) / SEGMENT_BYTES }, nextText)
  const measure = async () => {
    texts = isNew ? texts.map(nextText) : [...texts, nextText()]
    const segments = texts.map((text, n) => ({ id: `m${n}.c0.r.c0`, kind: "text", text }))
    const line = Buffer.from(`${JSON.stringify({ type: "request_transform", id: "big", session_id, segments })}\n`)
    await setTimeout(20)
    return timed(async () => {
      zot.child.stdin.write(line)
      const hidden = Object.keys((await zot.answerTo("big")).replacements).length
      if (values > 0 && hidden < 5 * megabytes) throw new Error(`Only ${hidden} texts were changed.`)
    })
  }
  return { measure, close: () => zot.shutdown().then(sandbox.remove) }
}

const requests = async (isNew, limit) => {
  const sessions = await Promise.all(
    [
      [0, 1],
      [200, 1],
      [200, 10],
      [5000, 1],
    ].map((it) => session(...it, isNew)),
  )
  const [none, some, large, many] = await interleave(
    21,
    sessions.map(({ measure }) => measure),
  )
  await Promise.all(sessions.map(({ close }) => close()))
  const what = isNew ? "all new" : "growing"
  row(`1 MB request (${what}), 200 values / none`, limit, some, none)
  row(`10 MB request (${what}) / 1 MB, 200 values`, 12, large, some)
  row(`1 MB request (${what}), 5,000 values / 200`, 2, many, some)
}

const firstCall = async () => {
  const [full, empty] = [0, 1].map(() => makeSandbox({ ...SETTINGS, "project/.env": envWith(20) }))
  for (let folder = 0; folder < 1000; folder++) {
    const path = join(full.project, `a${folder % 30}`, `b${folder}`)
    mkdirSync(path, { recursive: true })
    for (let file = 0; file < 100; file++) writeFileSync(join(path, `${file}.ts`), "")
  }
  const measure = (sandbox) => async () => {
    const zot = await startExtension(sandbox)
    zot.emit("session_start", { session_id })
    return timed(() => zot.toolCall("bash", { command: "ls" })).finally(zot.shutdown)
  }
  row("First tool call, 100,000 files / none", 1.5, ...(await interleave(11, [full, empty].map(measure))))

  const zot = await startExtension(full)
  zot.emit("session_start", { session_id })
  const request = () => timed(() => zot.request({ type: "request_transform", session_id, segments: [] }))
  row("First request there / the next", undefined, await request(), await request())
  await zot.shutdown()
  for (const sandbox of [full, empty]) sandbox.remove()
}

console.log("Figure".padEnd(54), "Ratio".padStart(7), "Limit".padStart(7), "  Medians")
await requests(false, 3)
// This happens once, at the first request of a resumed session, and has to search every byte.
await requests(true, 4)
await firstCall()
