import { existsSync, statSync } from "node:fs"
import { dirname } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { BASE_EVENTS } from "../../src/domain/event/eventName.js"
import type { JsonObject } from "../../src/index.js"
import { eventually, hostIn, noteWith, RECORD, SEEN, start } from "../support/host.js"
import { CLAUDE_FILE, fromFixture, hooksOn, jsonLines, linesOf, prints, ZOT_FILE } from "../support/sandbox.js"

const everything = (command: string) => ({
  [ZOT_FILE]: { hooks: Object.assign({}, ...BASE_EVENTS.map((event) => hooksOn(event, command).hooks)) },
})
const s1 = { session_id: "s1" }
const call = { tool_id: "t", tool_name: "bash", tool_args: { command: "ls" } }
const tool = { tool_id: "t", tool_use_id: "t", tool_name: "bash", tool_input: { command: "ls" } }
const result = { content: [{ type: "text", text: "ok" }] }

describe("payloads", () => {
  const table: ReadonlyArray<readonly [string, JsonObject, string, JsonObject]> = [
    ["session_start", {}, "SessionStart", {}],
    [
      "user_prompt_submit",
      { text: "hi", queued: true, image_count: 1 },
      "UserPromptSubmit",
      { message: "hi", prompt: "hi", queued: true, image_count: 1 },
    ],
    ["turn_start", { step: 2 }, "TurnStart", { step: 2 }],
    ["assistant_message", {}, "Notification", { message: "" }],
    ["tool_call", call, "Notification", tool],
    ["turn_end", { stop: "error", error: "e" }, "Stop", { stop_reason: "error", error: "e" }],
    [
      "tool_confirmation_requested",
      { tool_id: "t", tool_name: "bash", tool_preview: "ls" },
      "PermissionRequest",
      { ...tool, tool_preview: "ls" },
    ],
    [
      "permission_decision",
      { tool_id: "t", tool_name: "bash", decision: "denied", source: "user", stage: "s", reason: "r" },
      "PermissionRequest",
      { ...tool, decision: "denied", source: "user", stage: "s", reason: "r" },
    ],
    [
      "tool_result",
      { ...call, status: "cancelled", result },
      "PostToolUse",
      { ...tool, tool_status: "cancelled", tool_executed: false, tool_result: result, tool_response: result },
    ],
    [
      "pre_compact",
      { compaction_id: "c", message_count: 3 },
      "PreCompact",
      { compaction_id: "c", message_count: 3, token_estimate: 0 },
    ],
    [
      "post_compact",
      { compaction_id: "c", status: "failed", error: "e" },
      "PostCompact",
      { compaction_id: "c", message_count: 0, token_estimate: 0, status: "failed", tool_status: "failed", error: "e" },
    ],
    [
      "subagent_start",
      { agent_id: "a", agent_run_id: "r", name: "n" },
      "SubagentStart",
      { agent_id: "a", agent_run_id: "r", agent_name: "n" },
    ],
    [
      "subagent_stop",
      { agent_id: "a", name: "n", status: "ok" },
      "SubagentStop",
      { agent_id: "a", agent_name: "n", status: "ok" },
    ],
    ["session_end", { reason: "shutdown" }, "SessionEnd", { reason: "shutdown" }],
  ]

  it.scopedLive("of all of zot's events are complete, and come in order", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start(everything(RECORD))
      for (const [sequence, [event, fields]] of table.entries()) yield* zot.emit(event, { ...s1, sequence, ...fields })
      const common = { ...s1, cwd: box.project, transcript_path: "" }
      yield* eventually(
        () => jsonLines(box, SEEN),
        table.map(([, , hook_event_name, fields], sequence) => ({ hook_event_name, sequence, ...common, ...fields })),
      )
    }),
  )

  it.scopedLive("of PreToolUse come in the spelling that the matcher chose", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start({
        [ZOT_FILE]: hooksOn("PreToolUse", RECORD, { matcher: "Read", command: RECORD }),
      })
      yield* zot.request({
        type: "event_intercept",
        event: "tool_call",
        ...s1,
        tool_id: "t",
        tool_name: "read",
        tool_args: { Path: "a" },
      })
      const common = {
        hook_event_name: "PreToolUse",
        cwd: box.project,
        ...s1,
        transcript_path: "",
        tool_id: "t",
        tool_use_id: "t",
        permission_mode: "default",
      }
      expect(jsonLines(box, SEEN)).toEqual([
        { ...common, tool_name: "read", tool_input: { path: "a" } },
        {
          ...common,
          tool_name: "Read",
          tool_input: { path: "a", file_path: `${box.project}/a` },
          zot_tool_name: "read",
          zot_tool_input: { path: "a" },
        },
      ])
    }),
  )

  it.scopedLive("are never made from a faulty event, which is logged without its values", () =>
    Effect.gen(function* () {
      const { box, zot } = yield* start(everything(RECORD))
      yield* zot.emit("turn_start", { ...s1, step: "SECRET" })
      yield* zot.emit("tool_result", s1)
      yield* zot.emit("from_the_future", s1)
      yield* zot.emit("turn_start", { ...s1, step: 2 })
      yield* eventually(() => jsonLines(box, SEEN).map(({ step }) => step), [2])
      expect(zot.log()).toMatch(/turn_start.*step.*\n.*tool_result.*tool_name/)
      expect(zot.log()).not.toContain("SECRET")
    }),
  )
})

describe("the order of a session", () => {
  const order = (frames: ReadonlyArray<readonly [string, JsonObject?]>, expected: ReadonlyArray<string>) =>
    Effect.gen(function* () {
      const { box, zot } = yield* start(everything(RECORD))
      for (const [event, fields] of frames) yield* zot.emit(event, fields)
      yield* zot.idle
      yield* zot.shutdown
      const seen = jsonLines(box, SEEN).map((it) =>
        [it.hook_event_name, it.session_id, it.reason ?? it.tool_status].filter(Boolean).join(" "),
      )
      expect(seen).toEqual(expected)
    })

  it.scopedLive("holds for blocked and cancelled calls", () =>
    order(
      [
        ["session_start", s1],
        ["tool_call", call],
        ["turn_end", { stop: "tool_use" }],
        ["tool_result", { ...call, status: "blocked" }],
        ["tool_result", { ...call, status: "cancelled" }],
      ],
      ["SessionStart s1", "Notification s1", "Stop s1", "PostToolUse s1 blocked", "PostToolUse s1 cancelled"],
    ),
  )

  it.scopedLive("holds over a switch, and the id is forgotten in between", () =>
    order(
      [
        ["session_start", s1],
        ["session_end", { reason: "session_switch" }],
        ["turn_end"],
        ["session_start", { session_id: "s2" }],
        ["subagent_stop", s1],
        ["session_end", { reason: "shutdown" }],
      ],
      [
        "SessionStart s1",
        "SessionEnd s1 session_switch",
        "Stop",
        "SessionStart s2",
        "SubagentStop s1",
        "SessionEnd s2 shutdown",
      ],
    ),
  )

  it.scopedLive("has no SessionEnd for /reload-ext", () => order([["session_start", s1]], ["SessionStart s1"]))

  it.scopedLive("ends with SessionEnd at shutdown on an older host", () =>
    order([["session_start"]], ["SessionStart", "SessionEnd shutdown"]),
  )

  it.scopedLive("follows a change of directory in the payload, and keeps the project", () =>
    Effect.gen(function* () {
      const where = `${RECORD}; echo "$PWD $ZOT_PROJECT_DIR" >> "$ZOT_PROJECT_DIR/where.log"`
      const { box, zot } = yield* start({
        [CLAUDE_FILE]: { hooks: { ...hooksOn("SessionStart", where).hooks, ...hooksOn("PreToolUse", where).hooks } },
      })
      yield* zot.emit("session_start", { ...s1, cwd: box.home })
      yield* zot.toolCall("read", { path: "a" })
      expect(jsonLines(box, SEEN)[1]).toMatchObject({ cwd: box.home, tool_input: { file_path: `${box.home}/a` } })
      expect(linesOf(box, "project/where.log")).toEqual([`${box.home} ${box.project}`, `${box.project} ${box.project}`])
    }),
  )

  it.scopedLive("lets a backlog of 400 slow hooks hold up neither a guard nor SessionEnd", () =>
    Effect.gen(function* () {
      const hooks = {
        ...hooksOn("Stop", "sleep 5").hooks,
        ...hooksOn("PreToolUse", "exit 2").hooks,
        ...hooksOn("SessionEnd", RECORD).hooks,
      }
      const { box, zot } = yield* start({ [ZOT_FILE]: { hooks } })
      yield* zot.emit("session_start", s1)
      yield* Effect.repeatN(zot.emit("turn_end", { stop: "end" }), 399)
      expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(true)
      yield* zot.emit("session_end", { reason: "shutdown" })
      yield* zot.shutdown
      expect(jsonLines(box, SEEN)).toHaveLength(1)
      expect(zot.notes().join()).toMatch(/39\d queued events did not run/)
    }),
  )

  it.scopedLive("drops the oldest events past the limit, and counts them", () =>
    Effect.gen(function* () {
      const { zot } = yield* start({ [ZOT_FILE]: hooksOn("Notification", "sleep 30") })
      yield* Effect.repeatN(zot.emit("assistant_message", { text: "x".repeat(2 ** 20) }), 69)
      expect(yield* noteWith(zot, "cannot keep up")).toMatch(/[67] queued events dropped/)
    }),
  )
})

describe("reading the files again", () => {
  it.scopedLive("happens at a new prompt, never in a run, and a file that breaks keeps its hooks", () =>
    Effect.gen(function* () {
      // Otherwise a guard that goes in the middle of a run would block its calls, whatever is read.
      const env = { ZOT_HOOKS_TRUST: "all" }
      const { box, zot } = yield* start({ [CLAUDE_FILE]: hooksOn("PreToolUse", "exit 2") }, { env })
      const guarded = Effect.map(zot.toolCall("bash", { command: "ls" }), ({ blocked }) => blocked)
      expect(yield* guarded).toBe(true)
      box.write(CLAUDE_FILE, {})
      yield* zot.emit("turn_start", { step: 2 })
      yield* zot.emit("user_prompt_submit", { text: "more", queued: true })
      expect(yield* guarded).toBe(true)
      for (const broken of ["{", ""]) {
        box.write(CLAUDE_FILE, broken)
        yield* zot.emit("turn_start", { step: 1 })
        expect(yield* guarded).toBe(true)
      }
      yield* noteWith(zot, "malformed")
      box.write(CLAUDE_FILE, {})
      yield* zot.emit("turn_start", { step: 1 })
      expect(yield* guarded).toBe(false)
    }),
  )
})

describe("the environment", () => {
  const variablesIn = (text: string) =>
    Object.fromEntries(text.split("\n").flatMap((line) => (/^(ZOT|CLAUDE|MINE)/.test(line) ? [line.split("=")] : [])))

  it.scopedLive("is the parent's, with our variables and nothing invented", () =>
    Effect.gen(function* () {
      const files = {
        "home/zot/extensions/other/hooks/a.json": hooksOn("SubagentStart", "env > sub.log"),
        [ZOT_FILE]: hooksOn("PreToolUse", "env > pre.log"),
      }
      const { box, zot } = yield* start(files, { env: { MINE: "kept", ZOT_PROJECT_DIR: "stale" } })
      const always = {
        MINE: "kept",
        ZOT_HOME: box.env.ZOT_HOME,
        ZOT_HOOKS_TRUST: "auto",
        ZOT_PROJECT_DIR: box.project,
        CLAUDE_PROJECT_DIR: box.project,
      }
      yield* zot.toolCall("bash", { command: "ls" })
      yield* zot.emit("subagent_start", { ...s1, agent_id: "a" })
      yield* zot.idle
      expect(variablesIn(box.read("project/pre.log"))).toEqual(always)
      const root = box.path("home/zot/extensions/other")
      expect(variablesIn(box.read("project/sub.log"))).toEqual({
        ...always,
        ZOT_SESSION_ID: "s1",
        CLAUDE_CODE_SESSION_ID: "s1",
        ZOT_CHILD_SESSION: "a",
        ZOT_EXTENSION_ROOT: root,
      })
    }),
  )

  it.scopedLive("takes ZOT_ENV_FILE from SessionStart to the first call, and no further than the session", () =>
    Effect.gen(function* () {
      const fill = `sleep 0.3; echo "$ZOT_ENV_FILE" > path.log; [ "$ZOT_SESSION_ID" = s2 ] || printf 'A=1\\nB=$(SECRET)\\n' >> "$ZOT_ENV_FILE"`
      const { box, zot } = yield* start({
        [ZOT_FILE]: {
          hooks: {
            ...hooksOn("SessionStart", fill).hooks,
            ...hooksOn("PreToolUse", 'echo "[$A$B$C$ZOT_ENV_FILE]" >&2; exit 2').hooks,
          },
        },
      })
      const seen = Effect.map(zot.toolCall("bash", { command: "ls" }), ({ reason }) => reason)
      yield* zot.emit("session_start", s1)
      expect(yield* seen).toBe("[1]")
      const file = box.read("project/path.log").trim()
      expect([statSync(file).mode & 0o777, statSync(dirname(file)).mode & 0o777]).toEqual([0o600, 0o700])
      box.write(file.slice(box.root.length), "C=late")
      expect(yield* seen).toBe("[1]")
      expect(zot.log()).toContain("line 2 is ignored")
      expect(zot.log() + zot.notes()).not.toContain("SECRET")

      yield* zot.emit("session_start", { session_id: "s2" })
      expect(yield* seen).toBe("[]")
      expect(existsSync(dirname(file))).toBe(false)
      yield* zot.emit("session_end", { reason: "session_switch" })
      yield* eventually(() => existsSync(box.read("project/path.log").trim()), false)
    }),
  )
})

describe("BeforeAgentStart", () => {
  const replaceWith = (system_prompt: unknown) => prints({ decision: "replace", system_prompt })
  const request = { type: "event_intercept", event: "before_agent_start", system_prompt: "Base." }

  for (const [name, second, prompt, warns] of [
    ["an empty string removes the prompt", replaceWith(""), "", false],
    ["{} keeps it", "echo {}", "First.", false],
    ["allow keeps it", prints({ decision: "allow" }), "First.", false],
    ["bad JSON keeps it", "echo '{x}'", "First.", true],
    ["a wrong type keeps it", replaceWith(5), "First.", true],
    ["a replacement on exit 1 keeps it", `${replaceWith("x")}; exit 1`, "First.", true],
    ["exit 2 keeps it", "exit 2", "First.", true],
    ["a timeout keeps it", { command: "sleep 9", timeout: 0.2 }, "First.", true],
    ["the deadline keeps it", "sleep 9", "First.", true],
    ["a prompt over 1 MiB keeps it", `printf '{"decision":"replace","system_prompt":"%1100000s"}' x`, "First.", true],
  ] as const)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        const { zot } = yield* start({ [ZOT_FILE]: hooksOn("BeforeAgentStart", replaceWith("First."), second) })
        expect((yield* zot.request(request)).system_prompt).toBe(prompt)
        expect(zot.notes().some((note) => note.includes("stays as it was"))).toBe(warns)
      }),
    )

  it.scopedLive("chains the example onto an earlier replacement", () =>
    Effect.gen(function* () {
      const zot = yield* hostIn(
        fromFixture("replace-prompt", { [CLAUDE_FILE]: hooksOn("BeforeAgentStart", replaceWith("First.")) }),
      )
      expect((yield* zot.request(request)).system_prompt).toBe("First.\n\nAnswer in British English.")
    }),
  )
})
