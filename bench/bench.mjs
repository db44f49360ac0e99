// Prints each figure as a ratio of medians, measured from outside the process. Exits 1 when one is over its limit.
import { cpus } from "node:os"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { hooksOn, makeSandbox, ROOT, startExtension } from "../test/support/scriptedZot.mjs"
import { interleave, overlapping, residentMb, timed } from "./measure.mjs"

const HOOK = "cat >/dev/null"
const MB = 1_000_000
const sandboxes = []
let failed = false

const sandboxWith = (hooks) => {
  const others = Array.from({ length: hooks - 1 }, (_, n) => ({ matcher: `^tool_${n}$`, command: `echo ${n}` }))
  const settings = hooksOn("PreToolUse", { matcher: "Bash", command: HOOK }, ...others)
  return sandboxes[sandboxes.push(makeSandbox({ "project/.claude/settings.json": settings })) - 1]
}

const ten = sandboxWith(10)
const bare = () => startExtension(ten, { argv: ["node", join(ROOT, "bench/bare.cjs"), HOOK], keepFrames: false })
const ours = (sandbox = ten, env = {}) => startExtension(sandbox, { env, keepFrames: false })
const inModeClaude = () => ours(ten, { ZOT_HOOKS_MODE: "claude" })

const report = (figure, [value, yardstick], unit, limit) => {
  const ratio = value / yardstick
  const over = limit !== undefined && ratio > limit
  failed ||= over
  const cells = [figure.padEnd(54), `${ratio.toFixed(2)}x`.padStart(7), (limit ? `${limit}x` : "").padStart(7)]
  console.log(...cells, `  ${value.toPrecision(3)} / ${yardstick.toPrecision(3)} ${unit}${over ? "  OVER" : ""}`)
}

const using = async (starts, action) => {
  const extensions = await Promise.all(starts)
  for (const extension of extensions) extension.emit("session_start", { session_id: "bench" })
  // Lets the start-up check and the saving of the code cache finish.
  await setTimeout(1500)
  await action(...extensions)
  await Promise.all(extensions.map((extension) => extension.shutdown()))
}

const startOf = (start) => async () => {
  const extension = await start()
  await extension.shutdown()
  return extension.readyMs
}
/** `ready` comes before the bundle is loaded, so this is the figure that shows what loading costs. */
const firstAnswerOf = (start) => async () => {
  const startedAt = performance.now()
  const extension = await start()
  await extension.toolCall("read", { path: "a.txt" })
  const time = performance.now() - startedAt
  await extension.shutdown()
  return time
}
const unmatched = (zot) => () => timed(() => zot.toolCall("read", { path: "a.txt" }))
const hooked = (zot) => () => timed(() => zot.toolCall("bash", { command: "x".repeat(1000) }))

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

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}\n`)
console.log("Figure".padEnd(54), "Ratio".padStart(7), "Limit".padStart(7), "  Medians")

await using([ours()], () => {})
const [ready, bareReady, warm, cold, bareAnswer] = await interleave(41, [
  startOf(ours),
  startOf(bare),
  firstAnswerOf(ours),
  firstAnswerOf(() => ours(sandboxWith(10))),
  firstAnswerOf(bare),
])
report("Start to ready", [ready, bareReady], "ms", 3)
report("Start to the first answer, with the hooks loaded", [warm, bareAnswer], "ms")
report("The same at the very first start, with no code cache", [cold, bareAnswer], "ms")

await using([ours(), ours(sandboxWith(1000)), bare()], async (few, many, yardstick) => {
  const [withFew, withMany, without] = await interleave(2000, [few, many, yardstick].map(unmatched))
  report("A tool call that no hook matches", [withFew, without], "ms", 3)
  report("The same with 1,000 hooks loaded, against 10", [withMany, withFew], "ms", 1.3)
})

await using([ours(), bare()], async (...both) => {
  // The pause stands for the model's turn, and keeps one side's background work out of the other's time.
  const paused = (measure) => () => setTimeout(15).then(measure)
  report("One trivial hook", await interleave(1000, both.map(hooked).map(paused)), "ms", 1.5)
  report("Resident memory after 1,000 calls", both.map(residentMb), "MB", 1.6)
  const inARow = (measure) => () => interleave(25, [measure]).then(([time]) => time)
  report("One trivial hook, with no pause between calls", await interleave(21, both.map(hooked).map(inARow)), "ms", 1.5)
})

await using([ours()], async (zot) => {
  // A step of five frames. One call in a hundred runs the hook.
  const steps = (count) =>
    overlapping(count, 8, (n) => {
      const call = { tool_id: `t${n}`, tool_name: "read", tool_args: { path: `file-${n}.txt` } }
      zot.emit("turn_start", { step: 2 })
      zot.emit("tool_call", call)
      zot.emit("turn_end", { stop: "tool_use" })
      zot.emit("tool_result", { ...call, status: "completed", result: { content: [{ type: "text", text: "ok" }] } })
      return n % 100 === 0 ? zot.toolCall("bash", { command: "ls" }) : zot.toolCall("read", call.tool_args)
    })
  await steps(2000)
  const early = residentMb(zot)
  await steps(18_000)
  report("Memory after 100,000 frames, against 10,000", [residentMb(zot), early], "MB", 1.25)
})

await using([ours(), ours()], async (large, small) => {
  report(
    "A 10 MB payload, against 1 MB",
    await interleave(21, [sized(large, payload(10 * MB)), sized(small, payload(MB))]),
    "ms",
    12,
  )
})

await using([inModeClaude(), inModeClaude(), bare(), bare()], async (...all) => {
  const measures = all.map((zot, index) => sized(zot, request(index % 2 === 0 ? 10 * MB : MB)))
  const [large, small, bareLarge, bareSmall] = await interleave(31, measures)
  report("A 10 MB request, against 1 MB", [large, small], "ms", 12)
  report("A 1 MB request with nothing to change", [small, bareSmall], "ms", 2)
  report("A 10 MB request with nothing to change", [large, bareLarge], "ms", 2)
})

for (const sandbox of sandboxes) sandbox.remove()
process.exitCode = failed ? 1 : 0
