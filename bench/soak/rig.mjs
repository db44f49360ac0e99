import assert from "node:assert/strict"
import { readdirSync, readFileSync } from "node:fs"
import { setTimeout } from "node:timers/promises"
import { makeSandbox, startExtension } from "../../test/support/scriptedZot.mjs"

export { hooksOn, ROOT } from "../../test/support/scriptedZot.mjs"

export const SETTINGS = "project/.claude/settings.json"
export const GUARD = 'read -r call; case $call in *"rm -rf"*) echo Refused. >&2; exit 2; esac'
export const PROMISED_MS = 4700
export const MiB = 2 ** 20

/** Every scenario runs with a heap of this size, and must stay under twice that in all. */
const HEAP_MB = 256

export class Skipped extends Error {}

const made = []
let onCrash = () => {}

/** Rejects when an extension next dies, so that a scenario does not wait for answers that will never come. */
export const crash = () =>
  new Promise((_, reject) => {
    onCrash = reject
  })

export const sandbox = (files) => {
  const box = makeSandbox(files)
  made.push(box.remove)
  return box
}

export const start = async (box, { env, mayEnd = false, ...options } = {}) => {
  const capped = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`, ...env }
  const zot = await startExtension(box, { env: capped, keepFrames: false, ...options })
  made.push(() => zot.destroy())
  const died = (how) => mayEnd || onCrash(new Error(`It died (${how}): ${zot.log().slice(-1500)}`))
  zot.exited.then((status) => status !== 0 && died(status))
  // A restart must not hide a crash.
  zot.waitFor(({ message }) => /extension\s+died/.test(message)).then(({ message }) => died(message))
  zot.emit("session_start", { session_id: "soak" })
  return zot
}

export const cleanUp = async () => {
  for (const undo of made.splice(0).reverse()) await undo()
}

/** One call, and how long its answer took. */
export const call = async (zot, command) => {
  const since = performance.now()
  const { block, reason } = await zot.toolCall("bash", { command })
  return { blocked: block === true, reason, ms: performance.now() - since }
}

export const stillGuards = async (zot) => {
  assert.equal((await call(zot, "rm -rf x")).blocked, true, "A dangerous call went through.")
  const { blocked, reason } = await call(zot, "ls")
  assert.ok(!blocked, `A harmless call was blocked: ${reason}`)
}

export const until = async (what, holds, ms = 10_000) => {
  for (const since = performance.now(); !holds(); await setTimeout(10))
    assert.ok(performance.now() - since < ms, `Waited in vain for ${what}.`)
}

export const noted = (zot, pattern) =>
  until(`a note like ${pattern}`, () => pattern.test(zot.notes().join(" ").replace(/\s+/g, " ")))

export const descriptors = (zot) => readdirSync(`/proc/${zot.nodePid()}/fd`).length

export const peakMb = (zot) => {
  const peak = Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${zot.nodePid()}/status`, "utf8"))[1] / 1024)
  assert.ok(peak < 2 * HEAP_MB, `Memory peaked at ${peak} MB.`)
  return peak
}

/** The live processes that were given this sandbox's HOME, whoever their parent now is. */
export const processesOf = (box) =>
  readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`, "utf8").includes(`HOME=${box.home}\0`)
    } catch {
      return false
    }
  })

/** The launcher and Node. */
export const IDLE_PROCESSES = 2

const notOurs = new Set(readdirSync("/dev/shm"))
const sharedMemory = () => readdirSync("/dev/shm").filter((name) => name.startsWith("zot-hooks-") && !notOurs.has(name))

/** Shuts down as zot does, and checks that nothing stays behind. */
export const leavesNothing = async (zot, box) => {
  const since = performance.now()
  assert.equal(await zot.shutdown(), 0)
  assert.ok(performance.now() - since < 2000, "The shutdown took over zot's 2 s.")
  await until("every process to end", () => processesOf(box).length === 0, 2000)
  assert.deepEqual([...readdirSync(box.tmp), ...sharedMemory()], [])
}

export const ms = (value) => `${Math.round(value)} ms`
