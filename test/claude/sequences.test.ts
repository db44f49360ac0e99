import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/TestClock"
import { PLACEHOLDER } from "../../src/requests/memory.js"
import { mockProcessRunner } from "../../src/testing/index.js"
import { forkOf } from "../support/agent.js"
import { noteWith, RECORD, SEEN } from "../support/host.js"
import { hooksOn, jsonLines, prints, specific } from "../support/sandbox.js"
import { bash, recording, STATE, session, withHooks } from "./session.js"

const BLOCKS_BAD = hooksOn("UserPromptSubmit", "grep -q bad && exit 2; echo ABOUT-THE-PROMPT")

describe("a side question", () => {
  it.scopedLive("cannot be blocked, which is said, and leaves the main thread alone", () =>
    Effect.gen(function* () {
      const context = hooksOn("PostToolUse", prints(specific({ additionalContext: "ABOUT-THE-CALL" })))
      const box = withHooks(BLOCKS_BAD, context, hooksOn("Stop", RECORD))
      const { zot, agent } = yield* session(box, ["Aside.", bash("true"), "Aside."])
      yield* agent.sideQuestion("bad")
      yield* noteWith(zot, "cannot stop a side question")
      yield* agent.sideQuestion("What is this?")
      yield* zot.idle
      yield* agent.prompt("Go.")
      yield* zot.idle
      expect([agent.refusals, agent.submits()]).toEqual([[], []])
      expect(agent.last().match(/ABOUT-[\w-]+/g)).toEqual(["ABOUT-THE-PROMPT"])
      expect(jsonLines(box, SEEN).map((it) => it.last_assistant_message)).toEqual(["Done."])
      expect(jsonLines(box, `${STATE}/transcripts/s1.jsonl`)).toHaveLength(2)
    }),
  )

  it.scopedLive("sends the raw history, which is said if a hook had kept something out", () =>
    Effect.gen(function* () {
      const { zot, agent } = yield* session(withHooks(BLOCKS_BAD))
      const warnings = Effect.map(zot.idle, () => zot.notes().filter((note) => note.includes("/btw")))
      yield* agent.sideQuestion("One?")
      expect(yield* warnings).toEqual([])
      yield* agent.prompt("bad")
      yield* agent.sideQuestion("Two?")
      expect(yield* warnings).toEqual([expect.stringContaining("reached the model")])
    }),
  )
})

it.scopedLive("a turn that another extension blocks is no side question, and our blocked prompt stays hidden", () =>
  Effect.gen(function* () {
    const { zot, agent } = yield* session(withHooks(BLOCKS_BAD))
    yield* agent.emit("user_prompt_submit", { text: "bad" })
    yield* agent.emit("turn_start", { step: 1 })
    yield* agent.emit("turn_end", { stop: "error", error: "Not now." })
    expect(yield* agent.transform("chat", [{ text: "bad" }])).toEqual([PLACEHOLDER])
    expect(zot.notes().join()).not.toContain("/btw")
  }),
)

it.scopedLive("a request too large for a transform is named, if a hook had kept something out", () =>
  Effect.gen(function* () {
    const { zot, agent } = yield* session(withHooks(hooksOn("UserPromptSubmit", "! grep -q bad || exit 2")))
    const warnings = Effect.map(zot.idle, () => zot.notes().filter((note) => note.includes("too large")))
    yield* agent.oversizedPrompt("One.")
    yield* agent.prompt("bad")
    yield* agent.prompt("Two.")
    expect(yield* warnings).toEqual([])
    yield* agent.oversizedPrompt("Three.")
    expect(yield* warnings).toEqual([expect.stringContaining("blocked prompts and replaced tool output reached")])
  }),
)

it.scopedLive("a context overflow and zot's report on its sub-agents are no prompts, and no failure", () =>
  Effect.gen(function* () {
    const { box, zot, agent } = yield* session(recording("UserPromptSubmit", "StopFailure"))
    yield* agent.overflowingPrompt("Go.")
    yield* agent.reportSubagents
    yield* zot.idle
    yield* zot.shutdown
    expect(jsonLines(box, SEEN).map((it) => it.prompt)).toEqual(["Go."])
  }),
)

it.scoped("a continuation that waits for a long compaction is still ours", () =>
  Effect.gen(function* () {
    const payloads: Array<unknown> = []
    const layer = mockProcessRunner((_, { prompt, stop_hook_active }) => {
      payloads.push(prompt ?? stop_hook_active)
      return stop_hook_active === false ? { exit: 2, stderr: "More." } : {}
    })
    const { zot, agent } = yield* session(recording("UserPromptSubmit", "Stop"), [], { layer })
    yield* agent.prompt("Go.")
    yield* agent.emit("pre_compact")
    yield* zot.idle
    yield* TestClock.adjust("5 minutes")
    yield* agent.emit("post_compact", { status: "completed" })
    yield* agent.takeSubmit
    yield* zot.idle
    expect(payloads).toEqual(["Go.", false, true])
    expect(zot.notes().join()).not.toContain("did not take")
  }),
)

it.scopedLive("Esc during an interception is no failure, and its late block spares the next prompt", () =>
  Effect.gen(function* () {
    const slow = "if grep -q bad; then until test -f next; do sleep 0.02; done; exit 2; fi; touch next"
    const box = withHooks(hooksOn("UserPromptSubmit", slow), hooksOn("StopFailure", RECORD))
    const { zot, agent } = yield* session(box)
    yield* agent.escapedPrompt("bad")
    yield* agent.prompt("Good.")
    yield* zot.shutdown
    expect([agent.requests, jsonLines(box, SEEN)]).toEqual([[[PLACEHOLDER, "Good."]], []])
  }),
)

describe("SessionStart's context", () => {
  for (const capabilities of [["request_transform", "prepend_user_context"], ["request_transform"]]) {
    const contextIn = (request: string) => request.match(/CONTEXT-\w+/g)

    it.scopedLive(`comes back after /clear, and is in a fork once (${capabilities.length})`, () =>
      Effect.gen(function* () {
        const box = withHooks(hooksOn("SessionStart", { matcher: "startup", command: "echo CONTEXT-A" }))
        const { agent } = yield* session(box, [], { capabilities })
        yield* agent.prompt("One.")
        yield* agent.clear
        yield* agent.prompt("Two.")
        const fork = yield* forkOf(agent, "s2")
        yield* fork.prompt("Three.")
        expect([agent.last(), fork.last()].map(contextIn)).toEqual([["CONTEXT-A"], ["CONTEXT-A"]])
      }),
    )

    it.scopedLive(`is made anew by hooks that match clear (${capabilities.length})`, () =>
      Effect.gen(function* () {
        const box = withHooks(hooksOn("SessionStart", "grep -q '\"clear\"' && echo CONTEXT-B || echo CONTEXT-A"))
        const { agent } = yield* session(box, [], { capabilities })
        yield* agent.prompt("One.")
        yield* agent.clear
        yield* agent.prompt("One.")
        yield* agent.prompt("Two.")
        expect(agent.requests.map((request) => contextIn(request.join()))).toEqual([
          ["CONTEXT-A"],
          ["CONTEXT-B"],
          ["CONTEXT-B"],
        ])
      }),
    )
  }
})

describe("context for a message", () => {
  it.scopedLive("goes to the right one of equal texts, and follows it through a compaction and a fork", () =>
    Effect.gen(function* () {
      const box = withHooks(
        hooksOn("PostToolUse", { matcher: "mcp__a__first", command: prints(specific({ additionalContext: "C" })) }),
      )
      const step = ["first", "second"].map((name) => ({ tool: `mcp__a__${name}`, args: {}, result: ["ok"] }))
      const { agent } = yield* session(box, [step])
      yield* agent.prompt("Go.")
      const results = agent.requests[1]?.slice(-2)
      expect(results).toEqual([expect.stringMatching(/^ok\n\n.*context: C/s), "ok"])
      yield* agent.compact(3)
      yield* agent.prompt("More.")
      const fork = yield* forkOf(agent, "s2")
      yield* fork.prompt("Again.")
      expect([agent.requests.at(-1)?.slice(2, 4), fork.requests[0]?.slice(2, 4)]).toEqual([results, results])
    }),
  )
})

it.scopedLive("an exit 2 that is the shell's own error does not continue a Stop, and is named", () =>
  Effect.gen(function* () {
    // A hook has a session of its own, and so no terminal. Under bash the same error exits 1.
    const { zot, agent } = yield* session(withHooks(hooksOn("Stop", "printf '\\a' > /dev/tty")))
    yield* agent.prompt("Go.")
    yield* zot.idle
    expect(agent.submits()).toEqual([])
    expect(zot.notes().join()).toMatch(/Stop hook `printf.*\/dev\/tty.*exited with status/s)
  }),
)
