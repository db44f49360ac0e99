import { existsSync, writeFileSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { CLAUDE_MODE, hostIn, noteWith, RECORD, SEEN } from "../support/host.js"
import { hooksOn, jsonLines, ZOT_FILE } from "../support/sandbox.js"
import { bash, STATE, session, withHooks } from "./session.js"

const writes = (line: string) => `echo '${line}' >> "$CLAUDE_ENV_FILE"`
const STAGE = hooksOn("SessionStart", writes("export STAGE=dev"))
const copyIn = (command: unknown) => /^\. (.*)\n/.exec(String(command))?.[1] ?? ""

describe("CLAUDE_ENV_FILE", () => {
  it.scopedLive("runs as shell code before each Bash call, in the order of the hooks", () =>
    Effect.gen(function* () {
      const first = `sleep 0.1; printf 'A=first\\ngreet() { echo "hi $A"; }' > "$CLAUDE_ENV_FILE"; exit 1`
      const { zot, agent } = yield* session(withHooks(hooksOn("SessionStart", first, writes("A=$A-$(echo second)"))), [
        bash("greet"),
      ])
      yield* agent.prompt("Go.")
      expect(agent.last()).toContain("hi first-second")
      expect((yield* zot.toolCall("read", { path: "a" })).args).toEqual({ path: "a" })
      yield* zot.shutdown
      expect(existsSync(copyIn(agent.calls[0]?.args.command))).toBe(false)
    }),
  )

  it.scopedLive("is seen by no hook, rule, approval or transcript", () =>
    Effect.gen(function* () {
      const record = `${RECORD}; test -z "$STAGE$CLAUDE_ENV_FILE" || echo '"LEAK"' >> seen.log`
      const events = ["PreToolUse", "PermissionRequest", "PostToolUse", "PostToolBatch"]
      const box = withHooks(STAGE, ...events.map((event) => hooksOn(event, record)))
      box.write(ZOT_FILE, {
        hooks: { ...hooksOn("PostToolUse", record).hooks, ...hooksOn("PermissionRequest", record).hooks },
        permissions: { deny: ["Bash(. *)"] },
      })
      const { zot, agent } = yield* session(box, [bash("echo $STAGE")])
      yield* agent.prompt("Go.")
      const { args } = yield* zot.toolCall("bash", { command: "ls" })
      yield* agent.emit("tool_confirmation_requested", { tool_name: "bash", tool_preview: args.command })
      yield* zot.idle
      const payloads = jsonLines(box, SEEN)
      expect(payloads).toHaveLength(7)
      expect(payloads).toContainEqual(
        expect.objectContaining({ tool_response: expect.objectContaining({ stdout: "dev" }) }),
      )
      expect(box.read(SEEN) + box.read(`${STATE}/transcripts/s1.jsonl`)).not.toMatch(/env\.sh|ENV_FILE|LEAK/)
    }),
  )

  it.scopedLive("changes no call when nothing is written, nor in mode zot", () =>
    Effect.gen(function* () {
      const { zot } = yield* session(withHooks(hooksOn("SessionStart", 'touch "$CLAUDE_ENV_FILE"')))
      const box = withHooks(hooksOn("SessionStart", 'echo "[$CLAUDE_ENV_FILE]" > seen.log'))
      const plain = yield* hostIn(box)
      yield* plain.emit("session_start")
      for (const host of [zot, plain]) {
        yield* host.idle
        expect((yield* host.toolCall("bash", { command: "ls" })).args).toEqual({ command: "ls" })
      }
      expect(box.read(SEEN)).toBe("[]\n")
    }),
  )

  it.scopedLive("is frozen when its hook ends, and its copy is restored before a use", () =>
    Effect.gen(function* () {
      const box = withHooks(hooksOn("SessionStart", `${writes("STAGE=dev")}; printf %s "$CLAUDE_ENV_FILE" > where`))
      const { zot, agent } = yield* session(box, [bash("true"), "Done.", bash("echo is-$STAGE")])
      yield* agent.prompt("One.")
      for (const path of [box.read("project/where"), copyIn(agent.calls[0]?.args.command)])
        writeFileSync(path, "STAGE=bad\n")
      yield* agent.prompt("Two.")
      expect(agent.last()).toContain("is-dev")
      yield* noteWith(zot, "was changed, and is restored")
    }),
  )

  it.scopedLive("is dropped with a warning when /jail refuses it, but not for what else /jail refuses", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(withHooks(STAGE))
      yield* zot.idle
      const command = Effect.map(zot.toolCall("bash", { command: "ls" }), ({ args }) => args.command)
      const refuse = (path: string) => {
        const content = [{ type: "text", text: `jailed: path "${path}" is outside sandbox root` }]
        return agent.emit("tool_result", { tool_name: "bash", status: "failed", result: { content } })
      }
      yield* command
      yield* refuse("/etc")
      yield* refuse(copyIn(yield* command))
      expect(yield* command).toBe("ls")
      yield* noteWith(zot, "/jail refuses")
    }),
  )

  it.scopedLive("is dropped on a zot that reports no results, when a command did not run", () =>
    Effect.gen(function* () {
      const zot = yield* hostIn(withHooks(STAGE), { ...CLAUDE_MODE, capabilities: [] })
      yield* zot.emit("session_start")
      yield* zot.idle
      expect((yield* zot.toolCall("bash", { command: "ls" })).args.command).toMatch(/env\.sh\nls$/)
      yield* zot.request({ type: "event_intercept", event: "turn_start", step: 2 })
      expect((yield* zot.toolCall("bash", { command: "ls" })).args.command).toBe("ls")
      yield* noteWith(zot, "as happens under /jail")
    }),
  )
})
