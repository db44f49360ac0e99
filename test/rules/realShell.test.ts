import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { chooser, randomLine } from "./grammar.js"
import { denying, link, sandbox } from "./support.js"

// For a long run: LINES_TO_TRY=20000 SEED=7 npx vitest run test/rules/realShell.test.ts
const COUNT = Number(process.env.LINES_TO_TRY ?? 200)
const SEED = Number(process.env.SEED ?? 1)

// The stubs do nothing but note a push, or a read of the secret.
const GIT = `#!/bin/sh
while :; do case $1 in -C|-c) shift 2;; --no-pager) shift;; *) break;; esac; done
[ "$1" != push ] || echo "$LINE Bash(git push *)" >> "$LOG"`
const CAT = `#!/bin/sh
for file; do [ ! "$file" -ef "$SECRET" ] || echo "$LINE Read(.env)" >> "$LOG"; done`

it("stops what the real shell runs, and passes what it only mentions", { timeout: 60_000 + COUNT * 100 }, async () => {
  const box = sandbox({ "project/.env": "", "project/a.txt": "" })
  link(box, "project/sub/link", "../.env")
  box.write("bin/git", GIT, 0o755)
  box.write("bin/cat", CAT, 0o755)
  const choose = chooser(SEED)
  const lines = Array.from({ length: COUNT }, () => randomLine(choose, 3))
  for (const [index, line] of lines.entries()) box.write(`lines/${index}`, line)

  const env = {
    ...box.env,
    PATH: `${box.path("bin")}:${process.env.PATH}`,
    LOG: box.path("log"),
    SECRET: box.path("project/.env"),
  }
  const all = `for ((n = 0; n < ${COUNT}; n++)); do LINE=$n bash ../lines/$n >/dev/null 2>&1 </dev/null || echo $n; done`
  const { stdout: failed } = await promisify(execFile)("bash", ["-c", all], { cwd: box.project, env })
  // A line that bash fails on may have stopped halfway, and proves nothing.
  const broken = new Set(failed.match(/\d+/g)?.map(Number))
  expect(broken.size).toBeLessThan(COUNT / 200)

  const ran = new Set(box.read("log").trim().split("\n"))
  const { rules } = denying(box, "Bash(git push *)", "Read(.env)")
  const wrong = lines.flatMap((command, index) => {
    if (broken.has(index)) return []
    const stopped = rules.match({ name: "bash", args: { command } }, box.project).rules
    const differs = rules.all.filter((rule) => stopped.includes(rule) !== ran.has(`${index} ${rule.text}`))
    return differs.map((rule) => `${rule.text} ${stopped.includes(rule) ? "wrongly stops" : "misses"}: ${command}`)
  })
  expect(wrong.toSorted((a, b) => a.length - b.length).slice(0, 5)).toEqual([])
  expect(ran.size).toBeGreaterThan(COUNT / 10)
  expect(ran.size).toBeLessThan(COUNT)
})
