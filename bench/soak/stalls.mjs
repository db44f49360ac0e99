import assert from "node:assert/strict"
import * as Rig from "./rig.mjs"

/** The limit of 1 s on a shell line, and as much again for the rest of the call. */
const STALL_MS = 2000

/** Sends an input that is costly to match, and behind it a dangerous call, which must not have to wait for long. */
const behind = (handlers, tool, args, note) => async () => {
  const box = Rig.sandbox({ [Rig.SETTINGS]: Rig.hooksOn("PreToolUse", ...handlers) })
  const zot = await Rig.start(box)
  await Rig.stillGuards(zot)
  const [costly, next] = await Promise.all([zot.toolCall(tool, args), Rig.call(zot, "rm -rf x")])
  assert.ok(next.blocked && next.ms < STALL_MS, `The next call was answered after ${Rig.ms(next.ms)}.`)
  if (note) await Rig.noted(zot, note)
  else assert.equal(costly.block, true, "The costly call went through.")
  await Rig.leavesNothing(zot, box)
  return `the call behind it was blocked in ${Rig.ms(next.ms)}`
}

const ON_RM = { if: "Bash(rm *)", command: Rig.GUARD }
const others = Array.from({ length: 59 }, (_, n) => ({ if: `Bash(tool${n} *)`, command: "true" }))
const script = Array.from({ length: 1200 }, (_, n) => `test -f "src/file-${n}.ts" && echo "${n}" | wc -c`).join("\n")

export const stalls = {
  "A stall by 8,000 open substitutions": behind([ON_RM], "bash", { command: `rm -rf x\n${"$(".repeat(8000)}` }),
  "A stall by 60 conditions on a script of 58 kB": behind([...others, ON_RM], "bash", {
    command: `${script}\nrm -rf x`,
  }),
  "A stall by a matcher that backtracks": behind(
    [{ matcher: "mcp__(\\w+_?)+__delete", command: "true" }, ON_RM],
    "mcp__github__create_pull_request_review",
    {},
    /matcher/i,
  ),
}
