// Tries to break the shipped bundle, and prints what it measured. Exits 1 when a promise was not kept. Linux only.
// Arguments choose scenarios: each is the name of a part, such as `kills`, or a piece of a scenario's name.
import { cpus } from "node:os"
import { setTimeout } from "node:timers/promises"
import { hooks } from "./soak/hooks.mjs"
import { kills } from "./soak/kills.mjs"
import { limits } from "./soak/limits.mjs"
import { load } from "./soak/load.mjs"
import { machine } from "./soak/machine.mjs"
import { cleanUp, crash, Skipped } from "./soak/rig.mjs"
import { slowGuards } from "./soak/slowGuards.mjs"
import { stalls } from "./soak/stalls.mjs"

const SCENARIO_MS = 120_000

const overdue = (signal) =>
  setTimeout(SCENARIO_MS, undefined, { signal }).then(() => Promise.reject(new Error("It did not finish.")))

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}\n`)

const wanted = process.argv.slice(2)
const chosen = Object.entries({ load, hooks, machine, limits, kills, stalls, slowGuards }).flatMap(
  ([part, scenarios]) =>
    Object.entries(scenarios).filter(
      ([name]) => wanted.length === 0 || wanted.some((word) => word === part || name.includes(word)),
    ),
)
if (chosen.length === 0) throw new Error("No part or scenario has such a name.")

for (const [name, scenario] of chosen) {
  const over = new AbortController()
  try {
    console.log(`ok       ${name}: ${await Promise.race([scenario(), overdue(over.signal), crash()])}`)
  } catch (error) {
    if (!(error instanceof Skipped)) process.exitCode = 1
    console.log(`${error instanceof Skipped ? "SKIPPED" : "FAILED "}  ${name}: ${error.message.slice(0, 2000)}`)
  }
  over.abort()
  await cleanUp()
}
