import * as FastCheck from "effect/FastCheck"
import { expect, it, onTestFinished } from "vitest"
import { sharedCodeCache } from "../support/codeCache.js"
import { CLAUDE_FILE, hooksOn, sandbox } from "../support/sandbox.js"
import { startExtension } from "../support/scriptedZot.mjs"

const warm = sharedCodeCache()

const moment = FastCheck.record({
  burst: FastCheck.constantFrom(1, 20, 300),
  killAfter: FastCheck.option(FastCheck.nat(19), { freq: 3 }),
})

for (const [n, mode] of ["auto", "zot", "claude"].entries())
  it(`for any burst and kill in mode ${mode}, every call that a guard would block is blocked`, async () => {
    const box = sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", { matcher: "Bash", command: "exit 2" }) })
    const zot = await startExtension(warm(box), { env: { ZOT_HOOKS_MODE: mode } })
    onTestFinished(() => zot.destroy().then(() => {}))
    // The first burst meets the first load.
    for (const { burst, killAfter } of FastCheck.sample(moment, { seed: 20261231 + n, numRuns: 3 })) {
      const pid = zot.nodePid()
      const answers = Array.from({ length: burst }, (_, call) => zot.toolCall("bash", { command: `rm ${call}` }))
      if (killAfter !== null) {
        await answers[killAfter % burst]
        process.kill(pid, "SIGKILL")
      }
      expect((await Promise.all(answers)).filter(({ block }) => block !== true)).toEqual([])
      if (killAfter !== null) await expect.poll(() => ![pid, zot.child.pid].includes(zot.nodePid())).toBe(true)
      expect((await zot.toolCall("bash", { command: "rm last" })).block).toBe(true)
    }
  })
