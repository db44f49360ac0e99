import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as TestClock from "effect/TestClock"
import { CouldNotStart, type Discovery, type JsonObject } from "../../src/index.js"
import {
  type MockFile,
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
  noPlus: (payload) => ({ exit: String(inputOf(payload).command).includes("+") ? 2 : 0, stderr: "no plus" }),
  permit: () => json(specific({ decision: { behavior: "allow" } })),
  permitAsRm: () => json(specific({ decision: { behavior: "allow", updatedInput: { command: "rm x" } } })),
  forbid: () => json(specific({ decision: { behavior: "deny", message: "forbidden" } })),
  noEvil: (payload) => ({ exit: inputOf(payload).new_string === "evil" ? 2 : 0 }),
}

export const guardedBy = (
  handlers: ReadonlyArray<string | object>,
  env = {},
  extra: Layer.Layer<never, unknown, Discovery> = Layer.empty,
  files: ReadonlyArray<MockFile> = [],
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
    const discovery = mockDiscovery({ settings: hooksOn("PreToolUse", ...handlers) }, ...files)
    const zot = yield* makeTestHost({
      layer: Layer.merge(Layer.provideMerge(extra, discovery), runner),
      env: { ZOT_HOOKS_MODE: "zot", ...env },
    })
    // Loading takes real time, in which the test clock must not run on. The Layers of some tests hold it up on purpose.
    if (extra === Layer.empty) yield* zot.idle
    return { zot, ran }
  })

/** Each move of the clock costs real time. With this step, one ends between the deadline and the promised 4.7 s. */
const STEP_MS = 520

/** Moves the test clock on until the answer comes. */
export const timed = <A extends object>(request: Effect.Effect<A>) =>
  Effect.gen(function* () {
    const sentAt = yield* Clock.currentTimeMillis
    const fiber = yield* Effect.fork(request)
    while (fiber.unsafePoll() === null) yield* TestClock.adjust(STEP_MS)
    return { ...(yield* Fiber.join(fiber)), afterMs: (yield* Clock.currentTimeMillis) - sentAt }
  })

export const call = (zot: TestHost, args: JsonObject = { command: "ls" }, tool = "bash") =>
  timed(zot.toolCall(tool, args))

/** Without the notes at the start, which find that these commands are no programs. */
export const warnings = (zot: TestHost) =>
  zot.frames().flatMap(({ type, startup, message }) => (type === "notify" && !startup ? String(message) : []))
