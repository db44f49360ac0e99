import { existsSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { briefNote } from "../../src/zot/host.js"
import { makeAgent } from "../support/agent.js"
import { hostIn, noteWith, start } from "../support/host.js"
import { CLAUDE_FILE, hooksOn, linesOf, prints, sandbox, specific, ZOT_FILE } from "../support/sandbox.js"

const bash = (command: string) => ({ tool: "bash", args: { command } })
const logs = (name: string) => `echo ${name} >> ran.log`
const together = (...parts: ReadonlyArray<{ hooks: object }>) => ({
  hooks: Object.assign({}, ...parts.map(({ hooks }) => hooks)),
})

describe("with no option set", () => {
  it.scopedLive("Claude Code's file and zot's each keep their own timing, in one session", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({
        [CLAUDE_FILE]: together(
          hooksOn("PreToolUse", { matcher: "Bash", command: "true" }),
          hooksOn("Stop", logs("theirs")),
          hooksOn("Notification", logs("notified")),
        ),
        [ZOT_FILE]: hooksOn("Stop", logs("ours")),
      })
      const agent = makeAgent(zot, [bash("true"), bash("true")])
      yield* agent.emit("session_start")
      yield* agent.prompt("Go.")
      yield* zot.idle
      expect(linesOf(box, "project/ran.log").sort()).toEqual(["ours", "ours", "ours", "theirs"])
    }),
  )

  it.scopedLive("a formatter ends before the next edit starts", () =>
    Effect.gen(function* () {
      const formatter = hooksOn("PostToolUse", { matcher: "Edit|Write", command: `sleep 0.2; ${logs("formatted")}` })
      const { box, zot } = yield* start({ [CLAUDE_FILE]: formatter })
      const agent = makeAgent(zot, [[{ tool: "write", args: { path: "a", content: "1" } }, bash(logs("next"))]])
      yield* agent.emit("session_start")
      yield* agent.prompt("Go.")
      expect(linesOf(box, "project/ran.log")).toEqual(["formatted", "next"])
    }),
  )

  it.scopedLive("a session of zot's own hooks stores no transcript and no request", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({ [ZOT_FILE]: hooksOn("PreToolUse", "true") })
      const agent = makeAgent(zot, [bash("true")])
      yield* agent.emit("session_start")
      yield* agent.prompt("Go.")
      yield* zot.shutdown
      const stored = ["history", "transcripts", "sessions"].map((it) => box.path(`home/zot/zot-cluade-hooks/${it}`))
      expect(stored.map(existsSync)).toEqual([true, false, false])
    }),
  )

  for (const [file, event, command] of [
    [ZOT_FILE, "Stop", "exit 2"],
    [ZOT_FILE, "UserPromptSubmit", prints({ decision: "block" })],
    [CLAUDE_FILE, "SessionStart", "echo Use pnpm."],
  ] as const)
    it.scopedLive(`${event} in mode zot is told once which key gives its answer an effect`, () =>
      Effect.gen(function* () {
        const { zot } = yield* start({ [file]: hooksOn(event, command) })
        const agent = makeAgent(zot)
        yield* agent.emit("session_start")
        yield* Effect.repeatN(agent.prompt("Go."), 1)
        yield* zot.idle
        expect(zot.notes().filter((note) => note.includes('Add "mode": "claude" to its file'))).toHaveLength(1)
      }),
    )

  it.scopedLive("a script can leave the transcript's path unquoted, wherever zot's home is", () =>
    Effect.gen(function* () {
      const command = "grep -q Hello $(jq -r .transcript_path) && exit 2"
      const box = sandbox({ [CLAUDE_FILE]: hooksOn("PreToolUse", { matcher: "Bash", command }) })
      const agent = makeAgent(yield* hostIn(box, { env: { ZOT_HOME: box.path("home/Application Support") } }), [
        bash("true"),
      ])
      yield* agent.emit("session_start")
      yield* agent.prompt("Hello.")
      expect(agent.calls).toMatchObject([{ blocked: true }])
    }),
  )

  it.scopedLive("the guard of a directory that the user changes to is in force, beside the first", () =>
    Effect.gen(function* () {
      const guard = (word: string) => hooksOn("PreToolUse", `! grep -q ${word} || exit 2`)
      const { box, zot } = yield* start({
        [ZOT_FILE]: guard("first"),
        "other/.zot/zot-cluade-hooks.json": guard("second"),
      })
      yield* zot.emit("session_start", { session_id: "s2", cwd: box.path("other") })
      const answers = yield* Effect.forEach(["first", "second", "third"], (command) =>
        zot.toolCall("bash", { command }),
      )
      expect(answers.map(({ blocked }) => blocked)).toEqual([true, true, false])
    }),
  )
})

describe("an ask", () => {
  const ask = (reason: string) => prints(specific({ permissionDecision: "ask", permissionDecisionReason: reason }))

  it.scopedLive('is approved "always" for one reason of its hook, not for the hook', () =>
    Effect.gen(function* () {
      const command = `if grep -q push; then ${ask("A push.")}; else ${ask("A table is dropped.")}; fi`
      const { zot } = yield* start({ [ZOT_FILE]: hooksOn("PreToolUse", command) })
      yield* zot.toolCall("bash", { command: "git push" })
      yield* zot.command("approve --session")
      expect((yield* zot.toolCall("bash", { command: "git push origin" })).blocked).toBe(false)
      expect((yield* zot.toolCall("bash", { command: "psql -c 'drop table a'" })).blocked).toBe(true)
    }),
  )

  it.scopedLive("is a block under denyInsteadOfPrompting, which nobody can approve", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({
        [CLAUDE_FILE]: { permissions: { ask: ["Bash(ls)"], denyInsteadOfPrompting: true } },
      })
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toContain("Nobody is asked")
      expect((yield* zot.command("approve")).display).toContain("No call is waiting")
    }),
  )

  it.scopedLive("of a sub-agent is named in its parent", () =>
    Effect.gen(function* () {
      const { box, zot: parent } = yield* start({ [CLAUDE_FILE]: { permissions: { ask: ["Bash(ls)"] } } })
      const child = yield* hostIn(box, { env: { ZOT_SWARM_AGENT_ID: "helper" } })
      yield* child.toolCall("bash", { command: "ls" })
      yield* child.shutdown
      yield* parent.emit("subagent_start", { agent_id: "helper" })
      yield* parent.emit("turn_end", { stop: "end" })
      yield* noteWith(parent, "A sub-agent's call needs approval")
      expect((yield* parent.command("why")).display).toContain("sub-agent helper")
    }),
  )
})

it("a note that is cut keeps the hook's name, the cause and what became of the call", () => {
  const hook = '`"$CLAUDE_PROJECT_DIR"/.claude/hooks/block-dangerous.sh` (/home/me/work/app/.claude/settings.json:12)'
  const lines = briefNote(
    `The PreToolUse hook ${hook} exited with status 127. The call went ahead.\nstderr: x`,
    60,
  ).split("\n")
  expect(lines.map(({ length }) => length <= 60)).toEqual([true, true])
  expect(lines.join(" ")).toMatch(/went ahead.*block-dangerous\.sh.*status 127.*\/hooks why$/)
})
