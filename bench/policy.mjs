// Times `test` on 200 cases of a trivial guard, from outside the process. Exits 1 when that is over its limit.
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { hooksOn, makeSandbox, ROOT } from "../test/support/scriptedZot.mjs"
import { interleave, timed } from "./measure.mjs"

const CASES = 200
const LIMIT_MS = 5000

const tests = Array.from({ length: CASES }, (_, n) =>
  n % 2 === 0
    ? { tool: "Bash", input: { command: `echo ${n}` }, expect: "allow" }
    : { tool: "Bash", input: { command: `forbidden ${n}` }, expect: "block" },
)
const sandbox = makeSandbox({
  "project/.claude/settings.json": hooksOn("PreToolUse", { matcher: "Bash", command: "! grep -q forbidden || exit 2" }),
  "project/.zot/zot-cluade-hooks.test.json": { tests },
})

const runTests = (mode) => () =>
  timed(() => {
    const options = { cwd: sandbox.project, env: sandbox.env }
    const { passed } = JSON.parse(
      execFileSync(join(ROOT, "zot-cluade-hooks"), ["test", "--json", "--mode", mode], options),
    )
    if (passed !== CASES) throw new Error(`Only ${passed} of ${CASES} cases passed.`)
  })

try {
  const modes = ["zot", "claude"]
  for (const [n, ms] of (await interleave(5, modes.map(runTests))).entries()) {
    const over = ms > LIMIT_MS
    if (over) process.exitCode = 1
    console.log(
      `test, ${CASES} cases, mode ${modes[n]}`.padEnd(54),
      `${ms.toFixed(0)} ms, limit ${LIMIT_MS} ms${over ? "  OVER" : ""}`,
    )
  }
} finally {
  sandbox.remove()
}
