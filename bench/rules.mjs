// What permission rules cost, and that no input stalls the extension. Exits 1 when a figure is over its limit.
import { setTimeout } from "node:timers/promises"
import { hooksOn, makeSandbox, startExtension } from "../test/support/scriptedZot.mjs"
import { interleave, timed } from "./measure.mjs"

const ORDINARY = "git status && grep -n TODO src/index.ts | head -20 > todo.txt"
const STALL_MS = 1500

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n))

/** Ten rules, one of each shape that people write. None matches a command of this file. */
const tenRules = (n) => [
  `Bash(tool${n} deploy *)`,
  `Bash(git task${n} --force:*)`,
  `Bash(npm run job${n}:*)`,
  `Bash(* --flag${n})`,
  `Bash(fetch${n} * | sh)`,
  `Read(secret${n}/**)`,
  `Read(**/*.key${n})`,
  `Edit(/made${n}/**)`,
  `Edit(~/.conf${n})`,
  `mcp__server${n}`,
]
const rules = (count) => ({ permissions: { deny: times(count / 10, tenRules).flat() } })
const script = (lines) => times(lines, (n) => `echo "step ${n}" && grep -n x src/f${n}.ts | head -3`).join("\n")

const row = (figure, value, limit, unit, detail = "") => {
  if (value > limit) process.exitCode = 1
  const cells = [value.toFixed(unit === "x" ? 2 : 0), limit].map((cell) => `${cell}${unit}`.padStart(9))
  console.log(figure.padEnd(62), ...cells, ` ${detail}${value > limit ? "  OVER" : ""}`)
}
const ratio = (figure, [value, yardstick], limit) =>
  row(figure, value / yardstick, limit, "x", `${value.toPrecision(3)} / ${yardstick.toPrecision(3)} ms`)

/** Runs `action` with one started extension for each of these project settings. */
const withSettings = async (settings, action) => {
  const sandboxes = settings.map((one) => makeSandbox({ "project/.claude/settings.json": one }))
  const extensions = await Promise.all(sandboxes.map((sandbox) => startExtension(sandbox, { keepFrames: false })))
  for (const extension of extensions) extension.emit("session_start", { session_id: "bench" })
  await setTimeout(1500)
  await action(...extensions)
  await Promise.all(extensions.map((extension) => extension.shutdown()))
  for (const sandbox of sandboxes) sandbox.remove()
}

/** A wrong answer may be a quick one, so each is checked. */
const answering =
  (zot, tool, args, blocked = false) =>
  () =>
    timed(async () => {
      const answer = await zot.toolCall(tool, args)
      if (Boolean(answer.block) !== blocked) throw new Error(`Wrong answer: ${JSON.stringify(answer).slice(0, 300)}`)
    })
const running = (zot, command, blocked) => answering(zot, "bash", { command }, blocked)

console.log("Figure".padEnd(62), "Measured".padStart(9), "Limit".padStart(9), " Medians")

await withSettings([rules(300), rules(3000), hooksOn("PreToolUse", "cat >/dev/null")], async (few, many, hooked) => {
  await running(few, "tool0 deploy", true)()
  // The pause stands for the model's turn, and keeps one side's background work out of the other's time.
  const paused = [few, many, hooked].map((zot) => () => setTimeout(10).then(running(zot, ORDINARY)))
  const [withFew, withMany, hook] = await interleave(300, paused)
  ratio("An ordinary command with 300 rules, against one trivial hook", [withFew, hook], 0.5)
  ratio("3,000 rules, against 300", [withMany, withFew], 10)
  const lines = await interleave(21, [running(few, script(1000)), running(few, script(100))])
  ratio("A script of 1,000 lines, against 100", lines, 12)
})

const guard = (fields) => ({ ...fields, command: "exit 2", onFailure: "block" })
const unclosed = `rm -rf x\n${"$(".repeat(8000)}`
const STALLS = [
  [
    "One if, and 8,000 unclosed substitutions",
    hooksOn("PreToolUse", guard({ if: "Bash(rm *)" })),
    { command: unclosed },
  ],
  [
    "60 ifs, and a script of 58 kB",
    hooksOn("PreToolUse", ...times(60, (n) => guard({ if: `Bash(tool${n} *)` }))),
    { command: `${script(1140)}\ntool59` },
  ],
  [
    "A matcher that backtracks",
    hooksOn("PreToolUse", guard({ matcher: "mcp__(\\w+_?)+__delete" })),
    {},
    "mcp__github__create_pull_request_review",
  ],
  [
    "Rules and an if, and 400,000 unclosed substitutions",
    { ...rules(300), ...hooksOn("PreToolUse", guard({ if: "Bash(rm *)" })) },
    { command: "$(".repeat(400_000) },
  ],
  ["Rules, and braces that stand for a million million words", rules(300), { command: `cat ${"{a,b}".repeat(40)}` }],
  [
    "A path pattern that backtracks",
    { permissions: { deny: ["Read(**/a/**/a/**/a/**/a/**/b/**/c*)"] } },
    { path: `${"a/".repeat(1500)}c` },
    "read",
  ],
]
for (const [figure, settings, args, tool = "bash"] of STALLS)
  await withSettings([settings], async (zot) => row(figure, await answering(zot, tool, args, true)(), STALL_MS, " ms"))
