// What large tool calls and model requests cost.
import assert from "node:assert/strict"
import { readdirSync } from "node:fs"
import { interleave, report, timed } from "./measure.mjs"
import { bare, ours, projectWith, using } from "./sides.mjs"

const MB = 1_000_000

/** The line is made beforehand, so that the driver's own encoding is not measured. */
const sized = (zot, frame) => {
  const line = Buffer.from(`${JSON.stringify({ ...frame, id: "big" })}\n`)
  return () =>
    timed(() => {
      zot.child.stdin.write(line)
      return zot.answerTo("big")
    })
}
const payload = (bytes) => ({
  type: "event_intercept",
  event: "tool_call",
  tool_name: "bash",
  tool_args: { command: "x".repeat(bytes) },
})
const request = (bytes) => ({
  type: "request_transform",
  session_id: "bench",
  purpose: "chat",
  segments: Array.from({ length: bytes / 2000 }, (_, n) => ({
    id: `m${n}.c0`,
    kind: "text",
    text: "a line.\n".repeat(220),
  })),
})

await using([ours(), ours()], async (large, small) => {
  report(
    "A 10 MB payload, against 1 MB",
    await interleave(21, [sized(large, payload(10 * MB)), sized(small, payload(MB))]),
    "ms",
    12,
  )
})

await using([ours(), ours(), bare(), bare()], async (...all) => {
  const measures = all.map((zot, index) => sized(zot, request(index % 2 === 0 ? 10 * MB : MB)))
  const [large, small, bareLarge, bareSmall] = await interleave(31, measures)
  report("A 10 MB request, against 1 MB", [large, small], "ms", 12)
  report("A 1 MB request in mode claude, with nothing to change", [small, bareSmall], "ms", 2)
  report("A 10 MB request in mode claude, with nothing to change", [large, bareLarge], "ms", 2)
})

const inModeZot = projectWith(10, "^bash$")
await using([ours(inModeZot), bare()], async (...both) => {
  for (const zot of both) zot.emit("user_prompt_submit", { session_id: "bench", text: "Hello." })
  const measures = both.map((zot) => sized(zot, request(MB)))
  report("A 1 MB request in mode zot, with nothing to hide", await interleave(101, measures), "ms", 1.5)
})
const stored = readdirSync(inModeZot.home, { recursive: true })
assert.deepEqual(
  stored.filter((path) => /transcripts/.test(path)),
  [],
  "A transcript was written.",
)
