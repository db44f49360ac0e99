// What a tool call costs, and the memory after many.
import { setTimeout } from "node:timers/promises"
import { interleave, overlapping, report, residentMb, timed } from "./measure.mjs"
import { bare, ours, projectWith, using } from "./sides.mjs"

const unmatched = (zot) => () => timed(() => zot.toolCall("read", { path: "a.txt" }))
const hooked = (zot) => () => timed(() => zot.toolCall("bash", { command: "x".repeat(1000) }))

await using([ours(), ours(projectWith(1000)), bare()], async (few, many, yardstick) => {
  const [withFew, withMany, without] = await interleave(2000, [few, many, yardstick].map(unmatched))
  report("A tool call that no hook matches", [withFew, without], "ms", 3)
  report("The same with 1,000 hooks loaded, against 10", [withMany, withFew], "ms", 1.3)
})

await using([ours(), bare()], async (...both) => {
  // The pause stands for the model's turn, and keeps one side's background work out of the other's time.
  const paused = (measure) => () => setTimeout(15).then(measure)
  report("One trivial hook", await interleave(1000, both.map(hooked).map(paused)), "ms", 2)
  report("Resident memory after 1,000 calls", both.map(residentMb), "MB", 1.6)
  const inARow = (measure) => () => interleave(25, [measure]).then(([time]) => time)
  report("One trivial hook, with no pause between calls", await interleave(21, both.map(hooked).map(inARow)), "ms", 2)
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
