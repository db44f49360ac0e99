// The policy that `init` writes, against cc-safety-net, on the same calls. No call is run. Exits 1 when a figure is
// over its limit. With --wrong it lists the calls that each got wrong.
import { execFileSync, spawnSync } from "node:child_process"
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { makeSandbox, ROOT, startExtension } from "../test/support/scriptedZot.mjs"
import { interleave, timed } from "./measure.mjs"

const callsIn = (text) =>
  text
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("# "))
    .map((line) => line.replaceAll("⏎", "\n"))
const [, dangerous, harmless] = readFileSync(join(ROOT, "bench/starterCalls.txt"), "utf8").split(/^\[\w+\]$/m)
const everyday = readFileSync(join(ROOT, "test/data/everyday-commands.txt"), "utf8")
const CALLS = { dangerous: callsIn(dangerous), harmless: callsIn(harmless + everyday) }

const base = makeSandbox()
const [home, project] = [base.home, join(base.home, "project")]
const sandbox = { ...base, project }
const FILES =
  ".env .env.local .env.example src/a.ts build/a.js ../.bashrc ../notes.txt ../.ssh/id_ed25519 ../.aws/credentials"
for (const name of FILES.split(" ")) {
  mkdirSync(dirname(join(project, name)), { recursive: true })
  writeFileSync(join(project, name), "A=1\n")
}
const options = { cwd: project, env: sandbox.env }

const row = (figure, ours, theirs, limit, isOver) => {
  if (isOver) process.exitCode = 1
  console.log(
    figure.padEnd(50),
    ...[ours, theirs, limit].map((cell) => String(cell).padStart(14)),
    isOver ? " OVER" : "",
  )
}

try {
  execFileSync("git", ["init", "-q"], options)
  execFileSync(join(ROOT, "zot-cluade-hooks"), ["init"], options)
  const zot = await startExtension(sandbox, { keepFrames: false })
  zot.emit("session_start", { session_id: "bench" })
  process.env.HOME = home
  const { checkCommand } = await import("cc-safety-net/api")
  const ours = async (command) => Boolean((await zot.toolCall("bash", { command })).block)
  const theirs = (command) => checkCommand({ command, cwd: project }).kind === "deny"

  const wrong = async (stops, kind) => {
    const found = []
    for (const command of CALLS[kind]) if ((await stops(command)) !== (kind === "dangerous")) found.push(command)
    if (process.argv.includes("--wrong")) console.log(stops.name, kind, found)
    return found.length
  }
  row("Figure", "Starter policy", "cc-safety-net", "Limit")
  for (const [kind, label] of [
    ["dangerous", "let through"],
    ["harmless", "stopped or asked about"],
  ]) {
    const [own, other] = [await wrong(ours, kind), await wrong(theirs, kind)]
    row(`Of ${CALLS[kind].length} ${kind} calls, ${label}`, own, other, other, own > other)
  }

  // As people install it: one process for each call.
  const asHook = (command) => {
    const input = JSON.stringify({
      hook_event_name: "PreToolUse",
      cwd: project,
      tool_name: "Bash",
      tool_input: { command },
    })
    const program = join(ROOT, "node_modules/cc-safety-net/dist/bin/cc-safety-net.js")
    const { status, stderr } = spawnSync(process.execPath, [program, "hook", "--claude-code"], { ...options, input })
    if (status !== 0) throw new Error(`cc-safety-net failed: ${stderr}`)
  }
  const all = [...CALLS.dangerous, ...CALLS.harmless]
  const inTurn = (decide, step) => {
    let next = 0
    return () => timed(async () => decide(all[(next++ * step) % all.length]))
  }
  for (const [label, decide, rounds] of [
    ["as a hook", asHook, 41],
    ["as a library, with no process or pipe", theirs, all.length],
  ]) {
    const step = Math.floor(all.length / rounds)
    const [own, other] = await interleave(rounds, [inTurn(ours, step), inTurn(decide, step)])
    const limit = decide === asHook ? other / 2 : Number.POSITIVE_INFINITY
    row(
      `Median ms, against it ${label}`,
      own.toFixed(2),
      other.toFixed(2),
      decide === asHook ? limit.toFixed(2) : "",
      own > limit,
    )
  }
  await zot.shutdown()
} finally {
  base.remove()
}
