// Times what the built-in rules add to a call in a session with no hooks and no rules. Exits 1 when it is over 1 ms.
import { setTimeout } from "node:timers/promises"
import { makeSandbox, startExtension } from "../test/support/scriptedZot.mjs"
import { interleave, timed } from "./measure.mjs"

const LIMIT_MS = 1
const CALLS = {
  "a command": ["bash", { command: "cd src && npm test -- --run 2>&1 | tail -n 20 > ../out.log" }],
  "an edit": ["edit", { path: "src/app/main.ts", edits: [{ oldText: "a", newText: "b" }] }],
}

const sandbox = makeSandbox({ "project/src/app/main.ts": "a" })
const unguarded = { ZOT_HOOKS_TRUST: "all", ZOT_HOOKS_PERMISSIONS: "ignore" }
const both = await Promise.all([{}, unguarded].map((env) => startExtension(sandbox, { env, keepFrames: false })))
try {
  for (const zot of both) {
    zot.emit("session_start", { session_id: "bench" })
    zot.emit("turn_start", { session_id: "bench", step: 1 })
  }
  await setTimeout(1500)
  for (const [name, call] of Object.entries(CALLS)) {
    const measures = both.map((zot) => () => timed(() => zot.toolCall(...call)))
    const [ours, without] = await interleave(301, measures)
    const over = ours - without > LIMIT_MS
    if (over) process.exitCode = 1
    const figures = `${ours.toFixed(2)} ms, ${without.toFixed(2)} ms without, limit ${LIMIT_MS} ms more`
    console.log(`Built-in rules alone, ${name}`.padEnd(54), `${figures}${over ? "  OVER" : ""}`)
  }
} finally {
  await Promise.all(both.map((zot) => zot.shutdown()))
  sandbox.remove()
}
