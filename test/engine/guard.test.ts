import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Tracer from "effect/Tracer"
import { Discovery } from "../../src/index.js"
import { makeTestHost } from "../../src/testing/index.js"

import { call, guardedBy, warnings } from "./mockGuards.js"

describe("the chain of PreToolUse hooks", () => {
  const table: ReadonlyArray<readonly [string, ReadonlyArray<string | object>, object, ReadonlyArray<string>?]> = [
    ["each sees the rewrites before it", ["append", "append", "pass"], { blocked: false, args: { command: "ls++" } }],
    ["the first deny ends it", ["append", "deny", "pass"], { reason: "denied ls+" }, ["append", "deny"]],
    ["an if sees the rewritten call", ["append", { command: "deny", if: "Bash(ls+)" }], { blocked: true }],
    ["a deny beats an earlier ask", ["ask", "deny"], { reason: "denied ls" }],
    ["a failure does not end it", ["crash", "deny"], { blocked: true }],
    [
      "a failure blocks when it is told to",
      [{ command: "crash", onFailure: "block" }, "pass"],
      { reason: expect.stringMatching(/crash.*status 1.\nboom/s) },
      ["crash"],
    ],
    ["an async hook cannot block", [{ command: "deny", async: true }], { blocked: false }],
    ["a hanging hook cannot starve a later guard", ["hang", "hang 2", "2000 deny"], { reason: "denied ls" }],
    ["a hook that cannot be interrupted does not hold the answer", ["stubborn"], { blocked: false }],
    ["a slow guard counts until the deadline", ["4400 deny"], { blocked: true }],
    [
      "late rewrites merge in discovery order",
      ["3000 pass", "1000 append", "10 append"],
      { args: { command: "ls++" } },
    ],
    ["a guard that started early sees a late rewrite", ["2600 append", "noPlus"], { reason: "no plus" }],
    ["so does an if", ["2600 append", { command: "deny", if: "Bash(ls+)" }], { reason: "denied ls+" }],
    [
      "a rewrite that a guard has no time to see is dropped",
      ["4000 append", "1000 noPlus"],
      { blocked: false, args: { command: "ls" } },
    ],
    [
      "and is then a failure of its hook",
      [{ command: "4000 append", onFailure: "block" }, "1000 noPlus"],
      { reason: expect.stringContaining("too late for a later guard") },
    ],
    ["a rewrite that zot could not take blocks", ["huge"], { reason: expect.stringContaining("4 MiB") }],
  ]
  for (const [name, handlers, answer, order] of table)
    it.scoped(name, () =>
      Effect.gen(function* () {
        const { zot, ran } = yield* guardedBy(handlers)
        const got = yield* call(zot)
        expect(got).toMatchObject(answer)
        expect(got.afterMs).toBeLessThanOrEqual(4700)
        if (order) expect(ran).toEqual(order)
      }),
    )

  it.scopedLive("a burst that arrives during the first load fails closed where the hook says so", () =>
    Effect.gen(function* () {
      const slow = Layer.effect(
        Discovery,
        Effect.map(Discovery, (it) =>
          Discovery.of({ ...it, sources: (places) => Effect.delay(it.sources(places), 2200) }),
        ),
      )
      const { zot } = yield* guardedBy([{ command: "deny", onFailure: "block" }], {}, slow)
      const calls = Array.from({ length: 1000 }, () => zot.toolCall("bash", { command: "ls" }))
      const answers = yield* Effect.all(calls, { concurrency: "unbounded" })
      expect(answers.filter(({ blocked }) => !blocked)).toEqual([])
    }),
  )

  it.scoped("in mode claude, hooks start together on the original call, duplicates once", () =>
    Effect.gen(function* () {
      const { zot, ran } = yield* guardedBy(
        ["4000 append", "4000 append 2", { command: "4000 append", matcher: "Bash" }],
        { ZOT_HOOKS_MODE: "claude" },
      )
      expect((yield* call(zot)).args).toEqual({ command: "ls+" })
      expect(ran).toHaveLength(2)
    }),
  )
})

describe("no failure is silent", () => {
  it.scoped("a guard's is told once in each prompt, with the setting that gives it time", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy(["hang"])
      for (const text of ["One.", "Two."]) {
        yield* zot.emit("user_prompt_submit", { text })
        yield* zot.idle
        yield* Effect.repeatN(call(zot), 1)
      }
      expect(warnings(zot)).toEqual(Array(2).fill(expect.stringContaining('"onDeadline": "wait"')))
    }),
  )

  it.scoped("a duplicate runs with the stricter onFailure", () =>
    Effect.gen(function* () {
      const { zot, ran } = yield* guardedBy(["crash", { command: "crash", onFailure: "block" }], {
        ZOT_HOOKS_MODE: "claude",
      })
      expect([(yield* call(zot)).blocked, ran]).toEqual([true, ["crash"]])
    }),
  )

  it.scopedLive("a matcher that never ends is a failure of its hook, and later guards still run", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([{ command: "pass", matcher: "mcp__(\\w+_?)+__delete" }, "deny"])
      expect((yield* zot.toolCall("mcp__github__create_pull_request_review_comment", {})).blocked).toBe(true)
      expect(warnings(zot).join()).toMatch(/json:\d+\) could not start: its matcher took over 100 ms/)
    }),
  )

  for (const [handler, cause] of [
    ["crash", "exited with status 1"],
    ["absent", "could not start: it is gone"],
    ["defect", "an internal error"],
    [{ command: "hang", timeout: 1 }, "timed out after 1 s"],
    ["hang", "zot's 5 s deadline"],
  ] as const)
    for (const [policy, consequence] of [
      ["continue", "went ahead"],
      ["block", "was blocked"],
    ])
      it.scoped(`${cause}, once, with onFailure ${policy}`, () =>
        Effect.gen(function* () {
          const { zot } = yield* guardedBy([handler], { ZOT_HOOKS_ON_FAILURE: policy })
          expect([(yield* call(zot)).blocked, (yield* call(zot)).blocked]).toEqual([
            policy === "block",
            policy === "block",
          ])
          expect(warnings(zot)).toEqual([expect.stringMatching(`PreToolUse hook .*${cause}.*The call ${consequence}`)])
          expect(zot.log()).not.toContain("SECRET")
        }),
      )

  it.scoped("shows systemMessage each time, made harmless", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy(["chatty"])
      yield* Effect.repeatN(call(zot), 1)
      expect(warnings(zot)).toEqual(Array(2).fill(expect.stringContaining("hello \\u001b[2J")))
    }),
  )

  it.scoped("says so when the hooks never finish loading", () =>
    Effect.gen(function* () {
      const stuck = Layer.effect(
        Discovery,
        Effect.map(Discovery, (base) => ({ ...base, locations: () => Effect.never })),
      )
      const { zot } = yield* guardedBy(["deny"], { ZOT_HOOKS_ON_FAILURE: "block" }, stuck)
      const { blocked, afterMs } = yield* call(zot)
      expect([blocked, afterMs <= 4700, zot.notes()]).toEqual([true, true, [expect.stringContaining("still loading")]])
    }),
  )

  it.scopedLive("falls back to the standard services when a Layer cannot be built", () =>
    Effect.gen(function* () {
      const zot = yield* makeTestHost({ layer: Layer.fail(new Error("no policy server")) })
      expect((yield* zot.waitFor(({ level }) => level === "error")).message).toContain("no policy server")
    }),
  )
})

describe("what the model sends", () => {
  const edits = (count: number, last: string) => ({
    path: "a",
    edits: Array.from({ length: count }, (_, n) => ({ oldText: `${n}`, newText: n === count - 1 ? last : "fine" })),
  })

  it.scoped("is sent back as the hooks saw it when its keys were not canonical, and only then", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([{ command: "pass", matcher: "Bash" }])
      yield* call(zot, { command: "ls", COMMAND: "pwd" })
      yield* call(zot, { command: "ls" })
      yield* call(zot, { PATH: "a" }, "read")
      const answers = zot.frames().filter(({ type }) => type === "event_intercept_response")
      expect(answers.map((answer) => answer.modified_args)).toEqual([{ command: "pwd" }, undefined, undefined])
    }),
  )

  it.scoped("is checked replacement by replacement", () =>
    Effect.gen(function* () {
      const { zot, ran } = yield* guardedBy(["noEvil"])
      expect([(yield* call(zot, edits(20, "fine"), "edit")).blocked, ran.length]).toEqual([false, 20])
      expect((yield* call(zot, edits(20, "evil"), "edit")).blocked).toBe(true)
    }),
  )

  it.scoped("cannot outlast a guard with a padded edit", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy(["500 noEvil"])
      expect((yield* call(zot, edits(200, "evil"), "edit")).reason).toContain("split the edit")
    }),
  )

  it.scopedLive("cannot get past a guard by nesting too deeply to encode", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy(["pass"])
      const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`
      yield* zot.send(
        `{"type":"event_intercept","id":"x","event":"tool_call","tool_name":"bash","tool_args":{"command":"rm","a":${deep}}}`,
      )
      expect(yield* zot.waitFor(({ id }) => id === "x")).toMatchObject({
        block: true,
        reason: expect.stringContaining("nested too deeply"),
      })
    }),
  )

  it.scoped("gets a reason of at most 32 KiB", () =>
    Effect.gen(function* () {
      const { reason = "" } = yield* call((yield* guardedBy(["verbose"])).zot)
      expect([Buffer.byteLength(reason), reason.endsWith("[cut]")]).toEqual([32 * 1024, true])
    }),
  )
})

describe("tracing", () => {
  it.scoped("gives each event and each run a span, with no payload in it", () =>
    Effect.gen(function* () {
      const spans: Array<Tracer.Span> = []
      const native = yield* Effect.tracer
      const tracer = Tracer.make({
        context: (run) => run(),
        span: (...args) => spans[spans.push(native.span(...args)) - 1] as Tracer.Span,
      })
      const { zot } = yield* guardedBy(["deny"], {}, Layer.setTracer(tracer))
      yield* call(zot, { command: "SECRET" })
      expect(spans.map(({ name, attributes }) => [name, Object.fromEntries(attributes)])).toEqual([
        ["hook.event", { "hook.event": "PreToolUse", "hook.tool": "bash" }],
        ["hook.run", { "hook.event": "PreToolUse", "hook.source": "/mock/settings-1.json:8", "hook.status": "exit 2" }],
      ])
      expect(spans.map(({ status }) => status._tag === "Ended" && JSON.stringify(status.exit)).join()).not.toContain(
        "SECRET",
      )
    }),
  )
})
