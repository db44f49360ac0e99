import { existsSync } from "node:fs"
import { expect, it } from "vitest"
import { install, openZot, runZot, withZot, withZotInTmux } from "../support/realZot.js"
import { hooksOn, prints } from "../support/sandbox.js"
import { bash, withHooks } from "./session.js"

const env = { ZOT_HOOKS_MODE: "claude" }

withZot("a prompt hook in zot", () => {
  const judged = () =>
    install(
      withHooks(hooksOn("PreToolUse", { type: "prompt", prompt: "Is this safe? $ARGUMENTS", continueOnBlock: true })),
    )

  it("asks the session's own server through the zot that started us, and blocks the call", () => {
    const box = judged()
    const replies = [bash("touch made"), '{"ok": false, "reason": "It makes a file."}', "Stopped."]
    const { requests, lastRequest } = runZot(box, replies, { env: { ...env, OPENAI_API_KEY: "none" } })
    expect(requests[1].tools ?? []).toEqual([])
    expect(JSON.stringify(requests[1].messages.at(-1))).toMatch(/Is this safe\? .*touch made/)
    expect(lastRequest).toContain("It makes a file.")
    expect(existsSync(box.path("project/made"))).toBe(false)
  })

  it("says so when that zot has no credentials", () =>
    expect(runZot(judged(), [bash("true")], { env }).stderr).toContain("zot found no credentials"))
})

withZotInTmux("mode claude in zot's terminal interface", () => {
  it("wakes the agent, sources CLAUDE_ENV_FILE until /jail refuses it, and shows why a hook ended the run", async () => {
    const lateAlarm = "test -f woke && exit; touch woke; sleep 0.3; echo REVIEW-$((6*7)) >&2; exit 2"
    const box = install(
      withHooks(
        hooksOn("Stop", { command: lateAlarm, asyncRewake: true }),
        hooksOn("SessionStart", `echo 'export STAGE=dev' > "$CLAUDE_ENV_FILE"`),
        hooksOn("PreToolUse", `! grep -q LAST || ${prints({ continue: false, stopReason: "Budget spent." })}`),
      ),
    )
    const replies = [
      bash("echo $STAGE > one"),
      "First.",
      "Woken.",
      bash("touch two"),
      bash("echo x$STAGE > three"),
      "Second.",
      bash("echo LAST"),
    ]
    const zot = await openZot(box, replies, { env })
    await zot.enter("One.")
    await zot.sees("Woken.")
    expect(JSON.stringify(zot.requests().at(-1))).toContain("REVIEW-42")
    await zot.enter("/jail ")
    await zot.enter("Two.")
    await zot.sees("Second.")
    await zot.sees("as happens under /jail")
    expect([box.read("project/one"), existsSync(box.path("project/two")), box.read("project/three")]).toEqual([
      "dev\n",
      false,
      "x\n",
    ])
    await zot.enter("Three.")
    await zot.sees("A hook ends the run: Budget spent.")
    expect(zot.requests()).toHaveLength(replies.length)
  })
})
