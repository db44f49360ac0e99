// The two sides of a comparison: the shipped bundle with no option set, and a bare extension.
import assert from "node:assert/strict"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { hooksOn, makeSandbox, ROOT, startExtension } from "../test/support/scriptedZot.mjs"

const HOOK = "cat >/dev/null"

/** A project with a trivial hook on the shell tool, and guards on other tools. "Bash" puts the file in mode claude. */
export const projectWith = (hooks, matcher = "Bash") => {
  const others = Array.from({ length: hooks - 1 }, (_, n) => ({ matcher: `^tool_${n}$`, command: `echo ${n}; exit 2` }))
  const settings = hooksOn("PreToolUse", { matcher, command: HOOK }, ...others)
  const sandbox = makeSandbox({ "project/.claude/settings.json": settings })
  process.on("exit", sandbox.remove)
  return sandbox
}
process.setMaxListeners(0)

const ten = projectWith(10)

export const bare = () => startExtension(ten, { argv: ["node", join(ROOT, "bench/bare.cjs"), HOOK], keepFrames: false })

export const ours = async (sandbox = ten) => {
  const zot = await startExtension(sandbox, { keepFrames: false })
  const shutdown = async () => {
    // A figure from a session whose hooks were off would be worthless.
    assert.match((await zot.toolCall("tool_0", {})).reason ?? "", /echo 0/, "The hooks are not in force.")
    return zot.shutdown()
  }
  return { ...zot, shutdown }
}

export const using = async (starts, action) => {
  const extensions = await Promise.all(starts)
  for (const extension of extensions) extension.emit("session_start", { session_id: "bench" })
  // Lets the start-up check and the saving of the code cache finish.
  await setTimeout(1500)
  await action(...extensions)
  await Promise.all(extensions.map((extension) => extension.shutdown()))
}
