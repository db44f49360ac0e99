import { rmSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { CLAUDE_MODE, noteWith, RECORD, SEEN } from "../support/host.js"
import { CLAUDE_FILE, cli, hooksOn, jsonLines, prints, sandbox, specific, USER_FILE } from "../support/sandbox.js"
import { bash, recording, session, settingsOf, withHooks } from "./session.js"

describe("a reason is also a note", () => {
  for (const [event, command] of [
    ["UserPromptSubmit", "echo BECAUSE >&2; exit 2"],
    ["PreToolUse", prints({ continue: false, stopReason: "BECAUSE" })],
    ["PostToolUse", prints({ continue: false, stopReason: "BECAUSE" })],
    ["PostToolBatch", "echo BECAUSE >&2; exit 2"],
  ] as const)
    it.scopedLive(`on ${event}`, () =>
      Effect.gen(function* () {
        const { zot, agent } = yield* session(withHooks(hooksOn(event, command)), [bash("true")])
        yield* agent.prompt("Go.")
        const reasons = [expect.stringContaining("BECAUSE")]
        expect([agent.refusals, zot.notes().filter((note) => note.startsWith("A hook"))]).toEqual([reasons, reasons])
      }),
    )
})

describe("asyncRewake", () => {
  const rewake = (event: string, command: string, more = {}) => hooksOn(event, { command, asyncRewake: true, ...more })

  it.scopedLive("goes with the next request while the agent works", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(withHooks(rewake("PreToolUse", "echo FOUND >&2; exit 2")))
      yield* agent.emit("turn_start", { step: 2 })
      expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(false)
      yield* zot.idle
      const [text] = yield* agent.transform("chat", [{ text: "Go." }])
      expect(text).toMatch(/not user input.*blocking error from command "PreToolUse:Bash": FOUND/s)
      expect([agent.submits(), zot.notes().join()]).toEqual([[], expect.not.stringContaining("cannot block")])
    }),
  )

  it.scopedLive("wakes an idle agent with a prompt that is not the user's, under Stop's cap", () =>
    Effect.gen(function* () {
      const box = withHooks(
        rewake("Stop", "echo FOUND; exit 2", { rewakeMessage: "Review:" }),
        hooksOn("UserPromptSubmit", RECORD),
      )
      const { zot, agent } = yield* session(box, [], { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "1" } })
      yield* agent.prompt("Go.")
      yield* agent.takeSubmit
      yield* noteWith(zot, "overridden")
      expect(agent.submits().map(({ text }) => text)).toEqual([expect.stringContaining("Review: FOUND")])
      expect(jsonLines(box, SEEN)).toHaveLength(1)
    }),
  )

  it.scopedLive("wakes the agent as it stops, when it came too late for the last request", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(withHooks(rewake("PreToolUse", "echo FOUND >&2; exit 2")))
      yield* agent.emit("turn_start", { step: 2 })
      yield* zot.toolCall("bash", { command: "ls" })
      yield* zot.idle
      yield* agent.emit("turn_end", { stop: "end" })
      yield* zot.idle
      expect(agent.submits().map(({ text }) => text)).toEqual([expect.stringContaining("FOUND")])
    }),
  )

  for (const command of ["echo FINE", "echo BROKEN >&2; exit 1", "sh ./gone.sh"])
    it.scopedLive(`wakes nothing for ${command}`, () =>
      Effect.gen(function* () {
        const { zot, agent } = yield* session(withHooks(rewake("Stop", command)))
        yield* agent.prompt("Go.")
        yield* zot.idle
        expect(agent.submits()).toEqual([])
      }),
    )
})

describe("sub-agents", () => {
  const EVENTS = ["SessionStart", "UserPromptSubmit", "PreToolUse", "Stop", "SessionEnd", "SubagentStop"]

  it.scopedLive("run their own events, with their id in every payload", () =>
    Effect.gen(function* () {
      const command = `${RECORD}; ${prints(specific({ additionalContext: "FOR-THE-CHILD" }))}`
      const box = withHooks(
        ...EVENTS.map((event) => hooksOn(event, RECORD)),
        hooksOn("SubagentStart", { matcher: "general-purpose", command }),
      )
      const { zot, agent } = yield* session(box, [bash("true")], { env: { ZOT_SWARM_AGENT_ID: "a1" } })
      yield* agent.prompt("The task.")
      yield* agent.compact()
      yield* agent.emit("session_end", { reason: "shutdown" })
      yield* zot.idle
      const agentFields = { agent_id: "a1", agent_type: "general-purpose" }
      expect(jsonLines(box, SEEN)).toMatchObject([
        { hook_event_name: "SubagentStart", ...agentFields },
        { hook_event_name: "PreToolUse", ...agentFields },
        {
          hook_event_name: "SubagentStop",
          ...agentFields,
          last_assistant_message: "Done.",
          agent_transcript_path: expect.stringMatching(/s1\.jsonl$/),
        },
      ])
      expect(agent.last()).toContain("SubagentStart hook additional context: FOR-THE-CHILD")
    }),
  )

  for (const [isInstalled, runs] of [
    [true, 0],
    [false, 2],
  ] as const)
    it.scopedLive(`run ${runs} of them in the parent when the extension is ${isInstalled ? "" : "not "}installed`, () =>
      Effect.gen(function* () {
        const box = recording("SubagentStart", "SubagentStop")
        if (isInstalled) box.write("home/zot/extensions/zot-cluade-hooks/extension.json", { name: "zot-cluade-hooks" })
        const { zot, agent } = yield* session(box)
        for (const event of ["subagent_start", "subagent_stop"])
          yield* agent.emit(event, { agent_id: "a1", name: "a1" })
        yield* zot.idle
        expect(jsonLines(box, SEEN)).toHaveLength(runs)
      }),
    )
})

it.scopedLive("PostToolBatch runs once for a step, on the results as the model gets them", () =>
  Effect.gen(function* () {
    const box = withHooks(
      hooksOn("PostToolUse", { matcher: "mcp__a__b", command: prints(specific({ updatedToolOutput: "REDACTED" })) }),
      hooksOn("PostToolBatch", `${RECORD}; ${prints(specific({ additionalContext: "AFTER-ALL" }))}`),
    )
    const { zot, agent } = yield* session(box, [
      [bash("exit 3"), { tool: "mcp__a__b", args: { q: 1 }, result: ["key"] }],
    ])
    yield* agent.prompt("Go.")
    yield* agent.prompt("Again.")
    yield* zot.idle
    expect(jsonLines(box, SEEN).map(({ tool_calls }) => tool_calls)).toEqual([
      [
        {
          tool_name: "Bash",
          tool_input: { command: "exit 3" },
          tool_use_id: "call-1",
          tool_response: expect.stringContaining("[exit 3]"),
        },
        { tool_name: "mcp__a__b", tool_input: { q: 1 }, tool_use_id: "call-1-1", tool_response: "REDACTED" },
      ],
    ])
    expect(agent.requests[1]?.at(-1)).toMatch(/^REDACTED.*PostToolBatch hook additional context: AFTER-ALL/s)
  }),
)

describe("ConfigChange", () => {
  const guard = (word: string) => hooksOn("PreToolUse", { if: `Bash(${word})`, command: "exit 2" })
  const REFUSES = hooksOn("ConfigChange", `${RECORD}; test -f agreed || { echo NO >&2; exit 2; }`)
  const MANAGED_FILE = "home/managed/managed-settings.json"

  const started = (files: Record<string, unknown>) =>
    Effect.gen(function* () {
      const box = sandbox(files)
      const { zot, agent } = yield* session(box, [], { env: { ZOT_HOOKS_MANAGED_DIR: box.path("home/managed") } })
      yield* agent.prompt("One.")
      yield* zot.idle
      const blockedAfterPrompt = Effect.zipRight(
        agent.prompt("Two."),
        Effect.filter(["project", "user", "managed"], (command) =>
          Effect.map(zot.toolCall("bash", { command }), (it) => it.blocked),
        ),
      )
      return { box, zot, blockedAfterPrompt }
    })

  it.scopedLive("keeps a file's old hooks for as long as it blocks, even when the file is gone", () =>
    Effect.gen(function* () {
      const { box, zot, blockedAfterPrompt } = yield* started({ [CLAUDE_FILE]: settingsOf(guard("project"), REFUSES) })
      rmSync(box.path(CLAUDE_FILE))
      expect(yield* blockedAfterPrompt).toEqual(["project"])
      expect(jsonLines(box, SEEN)).toMatchObject([{ source: "project_settings", file_path: box.path(CLAUDE_FILE) }])
      yield* noteWith(zot, "its old hooks stay: NO")
      box.write("project/agreed", "")
      expect(yield* blockedAfterPrompt).toEqual([])
    }),
  )

  it.scopedLive("cannot block a managed change, nor, from a project, the user's", () =>
    Effect.gen(function* () {
      const { box, blockedAfterPrompt } = yield* started({ [CLAUDE_FILE]: settingsOf(guard("project"), REFUSES) })
      box.write(CLAUDE_FILE, {})
      box.write(USER_FILE, guard("user"))
      box.write(MANAGED_FILE, guard("managed"))
      expect(yield* blockedAfterPrompt).toEqual(["project", "user", "managed"])
      expect(
        jsonLines(box, SEEN)
          .map(({ source }) => source)
          .sort(),
      ).toEqual(["policy_settings", "project_settings", "user_settings"])
    }),
  )
})

it.scopedLive("CwdChanged runs when a session starts in another directory", () =>
  Effect.gen(function* () {
    const { box, zot, agent } = yield* session(recording("CwdChanged"))
    for (const [session_id, cwd] of [
      ["s2", box.project],
      ["s3", box.home],
    ]) {
      yield* agent.emit("session_end", { reason: "cwd_change", session_id: undefined })
      yield* agent.emit("session_start", { session_id, cwd })
    }
    yield* zot.idle
    expect(jsonLines(box, SEEN)).toMatchObject([
      { old_cwd: box.project, new_cwd: box.home, cwd: box.home, session_id: "s3" },
    ])
  }),
)

it.each([
  ["PostToolBatch", "tool_calls", 2],
  ["ConfigChange", "file_path", 2],
  ["CwdChanged", "old_cwd", 0],
])("run raises %s", async (event, field, status) => {
  const box = withHooks(hooksOn(event, `${RECORD}; exit 2`))
  const ran = await cli(box, ["run", event], CLAUDE_MODE.env)
  expect([ran.status, jsonLines(box, SEEN)]).toEqual([
    status,
    [expect.objectContaining({ [field]: expect.anything() })],
  ])
})
