import { symlinkSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as TestClock from "effect/TestClock"
import { mockDiscovery, mockProcessRunner, type TestHost } from "../../src/testing/index.js"
import { CLAUDE_MODE, eventually, hostIn } from "../support/host.js"
import { hooksOn, sandbox } from "../support/sandbox.js"
import { call, guardedBy, timed, warnings } from "./mockGuards.js"

const COMMIT = { command: "git commit" }
const slow = (command: string, more: object = {}) => ({
  command,
  onDeadline: "wait",
  timeout: 60,
  if: "Bash(git *)",
  ...more,
})
const HELD = {
  blocked: true,
  reason: expect.stringMatching(/still running, so nothing ran. Repeat the identical call/),
}

const nextStep = (zot: TestHost, afterMs = 0) =>
  Effect.zipRight(TestClock.adjust(afterMs), zot.emit("turn_start", { step: 2 }))

/** A commit that is held, with its guard's verdict ready in the next step. */
const held = (...handlers: ReadonlyArray<object | string>) =>
  Effect.gen(function* () {
    const { zot, ran } = yield* guardedBy(handlers)
    const first = yield* call(zot, COMMIT)
    expect(first).toMatchObject(HELD)
    expect(first.afterMs).toBeLessThanOrEqual(4700)
    yield* nextStep(zot, 30_000)
    return { zot, ran }
  })

describe("a guard that waits", () => {
  for (const [handlers, answer] of [
    [[slow("20000 deny")], { reason: "denied git commit" }],
    [[slow("20000 pass")], { blocked: false }],
    [[slow("20000 append")], { args: { command: "git commit+" } }],
    [[slow("20000 ask")], { reason: expect.stringContaining("sure?") }],
    [[slow("hang", { timeout: 9 })], { blocked: false }],
    [[slow("hang", { timeout: 9, onFailure: "block" })], { reason: expect.stringContaining("timed out after 9 s") }],
    [[slow("20000 append"), "noPlus"], { reason: "no plus" }],
  ] as const)
    it.scoped(`gives the repeat its verdict: ${JSON.stringify(handlers)}`, () =>
      Effect.gen(function* () {
        const { zot, ran } = yield* held(...handlers)
        expect(yield* call(zot, COMMIT)).toMatchObject(answer)
        expect(ran.filter((command) => command === handlers[0].command)).toHaveLength(1)
        expect(yield* call(zot, COMMIT), "a verdict serves once").toMatchObject(HELD)
      }),
    )

  it.scoped("is joined by an early repeat, and named to the user once", () =>
    Effect.gen(function* () {
      const { zot, ran } = yield* guardedBy([slow("12000 pass", { statusMessage: "Running the tests" })])
      const answers = yield* Effect.forEach([1, 2, 3], () => Effect.zipLeft(call(zot, COMMIT), nextStep(zot)))
      expect([answers.map(({ blocked }) => blocked), ran.length]).toEqual([[true, true, false], 1])
      expect(warnings(zot)).toEqual([expect.stringMatching(/`12000 pass`.*still running.*Running the tests/)])
    }),
  )

  it.scoped("does not hold a call that another guard has blocked", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([slow("20000 pass"), "deny"])
      expect((yield* call(zot, COMMIT)).reason).toBe("denied git commit")
    }),
  )

  it.scoped("cannot be overtaken in its step", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([slow("20000 pass", { matcher: "Bash" })])
      yield* call(zot, COMMIT)
      expect((yield* call(zot, { path: "a" }, "read")).reason).toContain("an earlier call of this step")
      yield* nextStep(zot)
      expect((yield* call(zot, { path: "a" }, "read")).blocked).toBe(false)
    }),
  )

  for (const [what, between, isKept] of [
    ["a read", (zot) => call(zot, { path: "a" }, "read"), true],
    ["a bare sleep", (zot) => call(zot, { command: "sleep 20" }), true],
    ["codemode", (zot) => call(zot, { code: "1" }, "codemode"), true],
    ["a blocked call", (zot) => call(zot, { command: "rm x" }), true],
    ["a write", (zot) => call(zot, { path: "a", content: "" }, "write"), false],
    ["another command", (zot) => call(zot, { command: "sleep 1; touch a" }), false],
    ["a typed prompt", (zot) => zot.emit("user_prompt_submit", { text: "Hm.", queued: true }), false],
    ["a new session", (zot) => Effect.zipRight(zot.emit("session_start", { session_id: "s2" }), zot.idle), false],
  ] satisfies Array<[string, (zot: TestHost) => Effect.Effect<unknown>, boolean]>)
    it.scoped(`${isKept ? "keeps" : "drops"} its verdict after ${what}`, () =>
      Effect.gen(function* () {
        const { zot } = yield* held(slow("20000 pass"), { command: "deny", if: "Bash(rm *)" })
        yield* between(zot)
        expect((yield* call(zot, COMMIT)).blocked).toBe(!isKept)
        expect(warnings(zot).join()).not.toContain("shutdown")
      }),
    )

  it.scoped("keeps a verdict for each of two calls that overlap", () =>
    Effect.gen(function* () {
      const { zot, ran } = yield* guardedBy([slow("20000 noPlus")])
      const calls = ["git a", "git b", "git c+"].map((command) => zot.toolCall("bash", { command }))
      const all = yield* Effect.fork(Effect.all(calls, { concurrency: "unbounded" }))
      yield* timed(Fiber.join(all))
      yield* nextStep(zot, 30_000)
      expect((yield* Effect.all(calls)).map(({ reason }) => reason)).toEqual([undefined, undefined, "no plus"])
      expect(ran).toHaveLength(3)
    }),
  )

  it.scoped("is joined by each repeat of a step, which are not behind one another", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([slow("50000 pass")])
      const calls = ["git a", "git b"].map((command) => zot.toolCall("bash", { command }))
      yield* timed(Effect.all(calls, { concurrency: "unbounded" }))
      yield* nextStep(zot)
      for (const repeat of calls) expect(yield* timed(repeat)).toMatchObject(HELD)
    }),
  )

  it.scoped("is the default in mode claude, where the next request waits for it", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy(["20000 deny"], CLAUDE_MODE.env)
      expect(yield* call(zot, COMMIT)).toMatchObject(HELD)
      expect(
        (yield* timed(zot.request({ type: "event_intercept", event: "turn_start", step: 2 }))).afterMs,
      ).toBeGreaterThan(4000)
      yield* timed(zot.request({ type: "request_transform", segments: [] }))
      expect((yield* call(zot, COMMIT)).reason).toBe("denied git commit")
    }),
  )

  it.scoped("loses its verdict to a write that no hook is about", () =>
    Effect.gen(function* () {
      const { zot } = yield* held(slow("20000 pass", { matcher: "Bash" }))
      yield* call(zot, { path: "a", content: "" }, "write")
      expect(yield* call(zot, COMMIT)).toMatchObject(HELD)
    }),
  )

  /** A read that is held for a guard which never answers. `ended` counts that guard's cancelled runs. */
  const heldForEver = Effect.gen(function* () {
    const box = sandbox({ "project/a": "", "project/secret": "" })
    let ended = 0
    const runner = mockProcessRunner(() => Effect.onInterrupt(Effect.never, () => Effect.sync(() => ended++)))
    const settings = {
      ...hooksOn("PreToolUse", { command: "x", onDeadline: "wait", timeout: 600 }),
      permissions: { deny: ["Read(secret)"] },
    }
    const zot = yield* hostIn(box, { layer: Layer.merge(mockDiscovery({ settings }), runner) })
    yield* zot.idle
    const read = call(zot, { path: "link" }, "read")
    expect(yield* read).toMatchObject(HELD)
    return { box, zot, read, ended: () => ended }
  })

  it.scoped("is ended when a rule denies the repeat", () =>
    Effect.gen(function* () {
      const { box, read, ended } = yield* heldForEver
      symlinkSync("secret", box.path("project/link"))
      expect((yield* read).reason).toContain("Read(secret)")
      yield* eventually(ended, 1)
    }),
  )

  it.scoped("is ended and run afresh when the repeat comes after a reload", () =>
    Effect.gen(function* () {
      const { zot, read, ended } = yield* heldForEver
      yield* zot.request({ type: "command_invoked", name: "hooks", args: "reload" })
      expect(yield* read).toMatchObject(HELD)
      yield* eventually(ended, 1)
    }),
  )
})
