import { describe, expect, it } from "@effect/vitest"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as TestClock from "effect/TestClock"
import * as Tracer from "effect/Tracer"
import { CouldNotStart, Discovery, type JsonObject } from "../../src/index.js"
import {
  type MockResult,
  makeTestHost,
  mockDiscovery,
  mockProcessRunner,
  type TestHost,
} from "../../src/testing/index.js"
import { hooksOn, specific } from "../support/sandbox.js"

const json = (value: unknown) => ({ stdout: JSON.stringify(value) })
const rewriteTo = (command: string) => json(specific({ updatedInput: { command } }))
const inputOf = (payload: JsonObject) => payload.tool_input as JsonObject

/** Each command is a behaviour, after an optional delay in milliseconds: "3000 deny". */
const BEHAVIOURS: Record<string, (payload: JsonObject) => MockResult | Effect.Effect<MockResult, CouldNotStart>> = {
  pass: () => ({}),
  deny: (payload) => ({ exit: 2, stderr: `denied ${inputOf(payload).command}` }),
  ask: () => json(specific({ permissionDecision: "ask", permissionDecisionReason: "sure?" })),
  append: (payload) => rewriteTo(`${inputOf(payload).command}+`),
  huge: () => rewriteTo("x".repeat(4 * 2 ** 20)),
  verbose: () => ({ exit: 2, stderr: "line\n".repeat(20_000) }),
  chatty: () => json({ systemMessage: "hello \x1b[2J" }),
  crash: () => ({ exit: 1, stderr: "boom" }),
  absent: () => new CouldNotStart({ reason: "it is gone" }),
  defect: () => Effect.die(new Error("SECRET")),
  hang: () => Effect.never,
  stubborn: () => Effect.uninterruptible(Effect.as(Effect.sleep(60_000), {})),
  noEvil: (payload) => ({ exit: inputOf(payload).new_string === "evil" ? 2 : 0 }),
}

const guardedBy = (
  handlers: ReadonlyArray<string | object>,
  env = {},
  extra: Layer.Layer<never, unknown, Discovery> = Layer.empty,
) =>
  Effect.gen(function* () {
    const ran: Array<string> = []
    const runner = mockProcessRunner(({ argv }, payload) => {
      const [, delay = "0", name = ""] = /^(?:(\d+) )?(\w+)/.exec(argv[2] ?? "") ?? []
      ran.push(argv[2] ?? "")
      const result = BEHAVIOURS[name]?.(payload) ?? {}
      const effect = Effect.isEffect(result) ? result : Effect.succeed(result)
      return delay === "0" ? effect : Effect.delay(effect, Number(delay))
    })
    const discovery = mockDiscovery({ settings: hooksOn("PreToolUse", ...handlers) })
    const zot = yield* makeTestHost({ layer: Layer.merge(Layer.provideMerge(extra, discovery), runner), env })
    return { zot, ran }
  })

/** Moves the test clock on until the answer comes. */
const call = (zot: TestHost, args: JsonObject = { command: "ls" }, tool = "bash") =>
  Effect.gen(function* () {
    const sentAt = yield* Clock.currentTimeMillis
    const fiber = yield* Effect.fork(zot.toolCall(tool, args))
    while (fiber.unsafePoll() === null) yield* TestClock.adjust(50)
    return { ...(yield* Fiber.join(fiber)), afterMs: (yield* Clock.currentTimeMillis) - sentAt }
  })

const warnings = (zot: TestHost) => zot.notes().filter((note) => !note.includes("loaded"))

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
    ["late rewrites merge in discovery order", ["3000 pass", "1000 append", "10 append"], { args: { command: "ls+" } }],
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
          Discovery.of({ ...it, sources: (places) => Effect.delay(it.sources(places), 1000) }),
        ),
      )
      const { zot } = yield* guardedBy([{ command: "deny", onFailure: "block" }], {}, slow)
      const calls = Array.from({ length: 2200 }, () => zot.toolCall("bash", { command: "ls" }))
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
