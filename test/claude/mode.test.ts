import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { PLACEHOLDER } from "../../src/requests/memory.js"
import { CLAUDE_MODE, eventually, hostIn, noteWith, RECORD, SEEN } from "../support/host.js"
import { fromFixture, hooksOn, jsonLines, prints, sandbox, specific, ZOT_FILE } from "../support/sandbox.js"
import { bash, recording, STATE, session, withHooks } from "./session.js"

describe("the four examples", () => {
  for (const capabilities of [["request_transform", "prepend_user_context"], ["request_transform"]])
    it.scopedLive(`context at session start stays byte for byte, also after a resume (${capabilities.length})`, () =>
      Effect.gen(function* () {
        const { box, zot, agent } = yield* session(fromFixture("claude-context"), [], { capabilities })
        yield* agent.prompt("One.")
        yield* zot.shutdown
        const resumed = yield* session(box, [], { capabilities }, agent.history)
        yield* resumed.agent.prompt("Two.")
        expect(agent.last()).toContain("SessionStart:startup hook success: This project uses pnpm")
        expect(resumed.agent.requests[0]).toEqual([...(agent.requests[0] ?? []), "Done.", "Two."])
      }),
    )

  it.scopedLive("the model reads the linter's complaint beside the result", () =>
    Effect.gen(function* () {
      const { agent } = yield* session(fromFixture("claude-linter"), [
        { tool: "write", args: { path: "a.js", content: "var a\n" } },
      ])
      yield* agent.prompt("Write.")
      expect(agent.requests[1]?.at(-1)).toMatch(
        /^var a\n.*PostToolUse:Write hook blocking error.*a\.js:1: use const or let/s,
      )
    }),
  )

  it.scopedLive("a prompt with a secret reaches no request and no file, also after a resume", () =>
    Effect.gen(function* () {
      const { box, zot, agent } = yield* session(fromFixture("claude-secrets"))
      yield* agent.prompt("Log in with password=hunter2000")
      expect([agent.requests, agent.refusals]).toEqual([[], [expect.stringContaining("This prompt holds a secret")]])
      yield* zot.shutdown
      const resumed = (yield* session(box, [], {}, agent.history)).agent
      yield* resumed.prompt("Never mind.")
      expect(resumed.requests).toEqual([[PLACEHOLDER, "Never mind."]])
      expect(yield* resumed.transform("compaction_side", [{ text: "user: Log in with password=hunter2000." }])).toEqual(
        [`user: ${PLACEHOLDER}.`],
      )
      const files = readdirSync(box.path(STATE), { recursive: true }).map((name) => box.path(`${STATE}/${name}`))
      expect(files.filter((path) => statSync(path).isFile() && readFileSync(path, "utf8").includes("hunter"))).toEqual(
        [],
      )
    }),
  )

  it.scopedLive("a Stop hook reads the transcript and keeps the agent going", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(fromFixture("claude-keep-going"), ["All done.", bash("sh test.sh")])
      yield* agent.prompt("Fix it.")
      yield* agent.takeSubmit
      yield* zot.idle
      expect(agent.submits().map(({ text }) => text)).toEqual(["Stop hook feedback:\nRun sh test.sh before you stop."])
      expect(agent.last()).toContain("1 test passed")
    }),
  )
})

describe("timing and payloads", () => {
  it.scopedLive("are Claude's for Claude's files, and zot's for zot's files", () =>
    Effect.gen(function* () {
      const box = recording(
        "SessionStart",
        "UserPromptSubmit",
        "PostToolUse",
        "PostToolUseFailure",
        "Notification",
        "PermissionRequest",
        "Stop",
      )
      box.write(ZOT_FILE, hooksOn("Stop", "cat >> zot.log"))
      const { zot, agent } = yield* session(box, [bash("echo hi"), bash("exit 3")])
      yield* agent.prompt("Go.")
      yield* zot.idle
      const transcript_path = box.path(`${STATE}/transcripts/s1.jsonl`)
      expect(jsonLines(box, SEEN)).toMatchObject([
        { hook_event_name: "SessionStart", source: "startup", transcript_path },
        { hook_event_name: "UserPromptSubmit", prompt: "Go.", permission_mode: "default" },
        { hook_event_name: "PostToolUse", tool_name: "Bash", tool_response: { stdout: "hi" } },
        { hook_event_name: "PostToolUseFailure", error: "Exit code 3", is_interrupt: false },
        { hook_event_name: "Stop", stop_hook_active: false, last_assistant_message: "Done." },
      ])
      expect(jsonLines(box, "project/zot.log").map((it) => [it.stop_reason, it.transcript_path])).toEqual([
        ["tool_use", ""],
        ["tool_use", ""],
        ["end", ""],
      ])

      const lines = jsonLines(box, `${STATE}/transcripts/s1.jsonl`)
      expect(lines.map(({ type, message }) => `${type} ${message.content[0].type ?? "prompt"}`)).toEqual([
        "user prompt",
        "assistant tool_use",
        "user tool_result",
        "assistant tool_use",
        "user tool_result",
        "assistant text",
      ])
      expect(lines.map(({ parentUuid }) => parentUuid)).toEqual([null, ...lines.slice(0, -1).map(({ uuid }) => uuid)])
      expect(statSync(transcript_path).mode & 0o777).toBe(0o600)
    }),
  )

  it.scopedLive("use zot's values, translated, for matchers", () =>
    Effect.gen(function* () {
      const on = (event: string, ...matchers: Array<string>) =>
        hooksOn(event, ...matchers.map((matcher) => ({ matcher, command: `echo '"${event} ${matcher}"' >> seen.log` })))
      const box = withHooks(
        on("SessionStart", "start", "compact"),
        on("PreCompact", "manual", "auto"),
        on("Notification", "idle_prompt", "permission_prompt"),
        on("SessionEnd", "logout", "clear"),
      )
      const { zot, agent } = yield* session(box)
      yield* agent.emit("pre_compact")
      yield* agent.emit("post_compact", { status: "completed" })
      yield* agent.emit("tool_confirmation_requested", { tool_name: "bash" })
      yield* agent.emit("session_end", { reason: "session_switch" })
      yield* zot.idle
      expect(jsonLines(box, SEEN).sort()).toEqual([
        "Notification permission_prompt",
        "PreCompact auto",
        "PreCompact manual",
        "SessionEnd clear",
        "SessionStart compact",
      ])
    }),
  )

  it.scopedLive("make the next call wait for a formatter", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(
        withHooks(
          hooksOn("PostToolUse", "sleep 0.4; touch formatted"),
          hooksOn("PreToolUse", "test -f formatted || exit 2"),
        ),
      )
      yield* agent.emit("tool_result", { tool_id: "t", tool_name: "write", status: "completed" })
      expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(false)
    }),
  )

  it.scopedLive("raise StopFailure only for an error that zot does not retry, and not for our own block", () =>
    Effect.gen(function* () {
      const { box, zot, agent } = yield* session(
        withHooks(hooksOn("StopFailure", RECORD), hooksOn("UserPromptSubmit", "! grep -q bad || exit 2")),
      )
      yield* agent.prompt("bad")
      yield* agent.prompt("good")
      yield* agent.emit("turn_end", { stop: "error", error: "503 overloaded" })
      yield* agent.transform("chat", [])
      yield* agent.emit("turn_end", { stop: "error", error: "401 bad key" })
      yield* eventually(() => jsonLines(box, SEEN).length, 1)
      yield* zot.idle
      expect(jsonLines(box, SEEN).map(({ error }) => error)).toEqual(["authentication_failed"])
    }),
  )
})

describe("what the model gets", () => {
  it.scopedLive("is the replaced output", () =>
    Effect.gen(function* () {
      const redact = prints(specific({ updatedToolOutput: { stdout: "REDACTED", stderr: "", interrupted: false } }))
      const { agent } = yield* session(withHooks(hooksOn("PostToolUse", redact)), [bash("echo key")])
      yield* agent.prompt("Go.")
      expect(agent.requests[1]?.at(-1)).toBe("REDACTED")
    }),
  )

  it.scopedLive("is a path and a preview for context over 10,000 characters", () =>
    Effect.gen(function* () {
      const { agent } = yield* session(withHooks(hooksOn("UserPromptSubmit", "printf %010000d 0", "printf %010001d 1")))
      yield* agent.prompt("Go.")
      expect(
        agent
          .last()
          .match(/0{100,}/g)
          ?.map((run) => run.length),
      ).toEqual([10_000, 2000])
      expect(readFileSync(/saved in (\S+)/.exec(agent.last())?.[1] ?? "", "utf8")).toHaveLength(10_001)
    }),
  )

  it.scopedLive("is a placeholder for a queued prompt that was blocked, while the turn goes on", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(withHooks(hooksOn("UserPromptSubmit", "exit 2")))
      yield* agent.emit("user_prompt_submit", { text: "no", queued: true, image_count: 1 })
      expect((yield* zot.request({ type: "event_intercept", event: "turn_start", step: 2 })).block).toBeUndefined()
      expect(yield* agent.transform("chat", [{ text: "earlier" }])).toEqual(["earlier"])
      expect(yield* agent.transform("chat", [{ text: "earlier" }, { text: "no" }])).toEqual(["earlier", PLACEHOLDER])
      expect(zot.notes().join()).toMatch(/placeholder.*Images in a blocked prompt/s)
    }),
  )

  it.scopedLive("is unchanged, and in time, when a hook outlasts the request's deadline", () =>
    Effect.gen(function* () {
      const { zot } = yield* session(withHooks(hooksOn("SessionStart", "sleep 30")))
      expect(
        yield* zot.request({ type: "request_transform", deadline_ms: Date.now() + 1200, segments: [] }),
      ).toMatchObject({ replacements: {} })
      expect(yield* zot.request({ type: "request_transform", segments: 5 })).toMatchObject({ replacements: {} })
      yield* noteWith(zot, "still running")
    }),
  )
})

describe("continuing", () => {
  const always = () => withHooks(hooksOn("Stop", `${RECORD}; exit 2`), hooksOn("UserPromptSubmit", RECORD))

  it.scopedLive("is no user prompt, and stop_hook_active tells the truth", () =>
    Effect.gen(function* () {
      const { box, zot, agent } = yield* session(always(), [], {
        env: { ...CLAUDE_MODE.env, CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "1" },
      })
      yield* agent.prompt("One.")
      yield* agent.takeSubmit
      yield* noteWith(zot, "overridden")
      yield* agent.prompt("Two.")
      yield* zot.idle
      expect(jsonLines(box, SEEN).map((it) => it.prompt ?? it.stop_hook_active)).toEqual([
        "One.",
        false,
        true,
        "Two.",
        false,
      ])
      yield* zot.shutdown
      yield* noteWith(zot, "zot did not take the prompt")
    }),
  )

  it.scopedLive("gives way to a prompt that the user sent meanwhile", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(always())
      yield* agent.emit("turn_end", { stop: "end" })
      yield* agent.emit("user_prompt_submit", { text: "Mine." })
      yield* noteWith(zot, "moved on")
      expect(agent.submits()).toEqual([])
    }),
  )
})

describe("faults cost only themselves", () => {
  it.scopedLive("a damaged store", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(
        fromFixture("claude-context", { [`${STATE}/sessions/s1.json`]: '{"anchors":5}' }),
      )
      yield* agent.prompt("Go.")
      expect([agent.last(), zot.notes().join()]).toEqual([
        expect.stringContaining("pnpm"),
        expect.stringContaining("is damaged"),
      ])
    }),
  )

  it.scopedLive("a state directory that cannot be made", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(fromFixture("claude-context", { [STATE]: "a file" }))
      yield* agent.prompt("Go.")
      expect(agent.last()).toContain("pnpm")
      yield* noteWith(zot, "transcript for hooks cannot be written")
      expect(zot.notes().join()).not.toContain("damaged")
    }),
  )

  it.scopedLive("a host without transforms, which gets the nearest channel and a note", () =>
    Effect.gen(function* () {
      const box = withHooks(hooksOn("SessionStart", "echo CONTEXT"), hooksOn("PostToolUse", "echo LINT >&2; exit 2"))
      const { zot, agent } = yield* session(box, [], { capabilities: [] })
      const { system_prompt } = yield* zot.request({
        type: "event_intercept",
        event: "before_agent_start",
        system_prompt: "Base.",
      })
      expect(system_prompt).toMatch(/^Base\..*CONTEXT/s)
      yield* agent.emit("tool_result", { tool_name: "write", status: "completed" })
      expect((yield* zot.waitFor(({ type }) => type === "submit")).text).toContain("LINT")
      expect(zot.notes().filter((note) => note.includes("cannot change model requests"))).toHaveLength(2)
    }),
  )

  it.scopedLive("an older host whose only turn begins before it reports the session", () =>
    Effect.gen(function* () {
      const zot = yield* hostIn(fromFixture("claude-context"), { ...CLAUDE_MODE, capabilities: [] })
      yield* zot.request({ type: "event_intercept", event: "turn_start", step: 1 })
      yield* zot.emit("session_start")
      yield* zot.idle
      expect(zot.notes().join()).toContain("SessionStart context does not reach the model")
    }),
  )
})

it.scopedLive("transcripts are removed after seven days", () =>
  Effect.gen(function* () {
    const box = sandbox()
    const [old = "", recent = ""] = [8, 6].map((days) => {
      const path = box.write(`${STATE}/transcripts/${days}.jsonl`, "")
      utimesSync(path, 0, Date.now() / 1000 - days * 86_400)
      return path
    })
    yield* session(box)
    yield* eventually(() => [existsSync(old), existsSync(recent)], [false, true])
  }),
)
