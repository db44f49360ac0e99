import { resolve } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { flow } from "effect/Function"
import * as Layer from "effect/Layer"
import { engineLayer } from "../src/app.js"
import { sampleCall } from "../src/commands/dryRun/samples.js"
import { simulate } from "../src/commands/dryRun/simulate.js"
import { Options, readOptions } from "../src/config/Options.js"
import { PolicyLoader } from "../src/config/PolicyLoader.js"
import { Host } from "../src/engine/Notifier.js"
import type { JsonObject } from "../src/index.js"
import { onPlatform } from "../src/runtime/platform.js"
import { standardServices } from "../src/services.js"
import { withVariables } from "../src/shared/Machine.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../src/testing/index.js"
import cases from "./data/claude-cases.json"
import { makeAgent } from "./support/agent.js"
import { eventually, hostIn } from "./support/host.js"
import { CLAUDE_FILE, cliJson, linesOf, type Sandbox, sandbox } from "./support/sandbox.js"

/** The cases share one process and have a real deadline, which ten at once would use up on a busy machine. */
const fewAtOnce = Effect.unsafeMakeSemaphore(3).withPermits(1)

const placed = <A>(value: A, project: string, home: string): A =>
  JSON.parse(JSON.stringify(value).replaceAll("<PROJECT>", project).replaceAll("<HOME>", home))

type Effects = (typeof cases.effects)[number]

const STOPPED_TWICE = ["first", "active"]
const NINE = Array(9).fill("x")

/** What each case that writes a `ran.log` must have written when the session is idle, by mode where that matters. */
const RAN: Record<string, ReadonlyArray<string> | Record<string, ReadonlyArray<unknown>>> = {
  "pre-update-not-chained": { zot: ["echo changed", "echo changed"], claude: ["echo original", "echo original"] },
  // Whether they overlap depends on the machine's load. test/engine/guard.test.ts has that on the test clock.
  "pre-parallel": ["end1", "end2", "end3", "start1", "start2", "start3"],
  "pre-timeout": ["got-TERM", "finished"],
  "pre-background-child": ["child-survived"],
  "pre-async-cannot-block": ["started"],
  "stop-block": STOPPED_TWICE,
  "stop-block-no-reason": STOPPED_TWICE,
  "stop-exit2": STOPPED_TWICE,
  "stop-block-and-continue-false": ["first"],
  "stop-always-blocks": NINE,
  "stop-missing-script-exit2": ["x"],
  "stop-always-adds-context": NINE,
  "post-if-filter": ["match"],
}

/** Any of Claude Code's own keys shows whom a file was written for. */
const SIGN = { model: "sonnet" }

const prepared = (measured: Effects, box: Sandbox) => {
  const { hooks, ...rest } = placed(measured, box.project, box.home)
  box.write(CLAUDE_FILE, { ...SIGN, hooks })
  return rest
}

/** `run` builds an engine for each call. The many calls of a selection go through its `simulate` on one. */
const onEngine = (box: Sandbox, env: Record<string, string>, layer: Layer.Layer<never>) =>
  flow(
    Effect.provide(engineLayer(box.project)),
    Effect.provideServiceEffect(Options, readOptions),
    Effect.provideService(Host, { notify: () => Effect.void, submit: () => Effect.void }),
    Effect.provide(layer),
    Effect.provide(standardServices),
    onPlatform,
    withVariables({ ...box.env, ...env }),
  )

const runArguments = (event: string, call: { tool: string; args: object } | undefined) => [
  "run",
  event,
  ...(call ? ["--tool", call.tool, "--input", JSON.stringify(call.args)] : []),
]

it("every case that writes a log has its log checked", () =>
  expect(cases.effects.filter((it) => JSON.stringify(it).includes("ran.log")).map(({ name }) => name)).toEqual(
    Object.keys(RAN),
  ))

describe.each(["zot", "claude"])("measured on Claude Code, live and through `run`, in mode %s", (mode) => {
  // Mode claude comes with no option set.
  const env: Record<string, string> = mode === "zot" ? { ZOT_HOOKS_MODE: mode } : {}

  for (const measured of cases.selection)
    it.scopedLive(`selection: ${measured.name}`, () =>
      Effect.gen(function* () {
        const box = sandbox()
        const { matcher, if: rule, calls } = placed(measured, box.project, box.home)
        const settings = {
          ...SIGN,
          hooks: { PreToolUse: [{ matcher, hooks: [{ type: "command", command: "guard", if: rule }] }] },
        }
        const layer = Layer.merge(
          mockDiscovery({ settings }),
          mockProcessRunner(() => ({ exit: 2, stderr: "ran" })),
        )
        const zot = yield* makeTestHost({ layer, project: box.project, env: { ...box.env, ...env } })
        const live = yield* Effect.forEach(calls, ({ tool, args }) => zot.toolCall(tool, args))
        expect(calls.map(({ args }, n) => [args, live[n]?.blocked])).toEqual(
          calls.map(({ args, runs }) => [args, runs]),
        )
        // `run` selects in the same way in each mode, and replaying every call is slow.
        if (mode === "zot") return
        const ran = yield* Effect.gen(function* () {
          const policy = yield* (yield* PolicyLoader).load
          return yield* Effect.forEach(calls, ({ tool, args }) =>
            simulate({
              event: "PreToolUse",
              call: sampleCall(tool, args, box.project),
              fields: {},
              policy,
              newSession: false,
            }),
          )
        }).pipe(onEngine(box, env, layer))
        expect(calls.map(({ args }, n) => [args, ran[n]?.result])).toEqual(
          calls.map(({ args, runs }) => [args, runs ? "block" : "allow"]),
        )
      }),
    )

  for (const measured of cases.effects.filter(({ event }) => mode === "claude" || event === "PreToolUse"))
    it.concurrent(`effects: ${measured.name}`, () =>
      Effect.gen(function* () {
        const [box, other] = [sandbox(), sandbox()]
        const { event, call, expect: wanted } = prepared(measured, box)
        const running = cliJson(other, runArguments(event, prepared(measured, other).call), env)

        const zot = yield* hostIn(box, { env })
        const agent = makeAgent(zot, call ? [call] : [])
        yield* agent.emit("session_start")
        yield* agent.prompt("Go.")
        for (let taken = 0; yield* Effect.map(zot.idle, () => agent.submits().length > taken); taken++)
          yield* agent.takeSubmit
        const ran = JSON.parse(JSON.stringify(yield* Effect.promise(() => running)).replaceAll(other.root, box.root))

        const absolute = (args?: JsonObject) =>
          args?.path ? { ...args, path: resolve(box.project, String(args.path)) } : args
        const [answer] = agent.calls
        if (wanted.blocked !== undefined) expect(answer?.blocked).toBe(wanted.blocked)
        if (wanted.reason !== undefined) expect(answer?.reason).toContain(wanted.reason)
        if (wanted.args !== undefined) expect(absolute(answer?.args)).toEqual(absolute(wanted.args))
        const inOrder = (lines: Array<string>) => (measured.name === "pre-parallel" ? lines.sort() : lines)
        const log = RAN[measured.name]
        if (log)
          yield* eventually(() => inOrder(linesOf(box, "project/ran.log")), mode in log ? log[mode as never] : log)
        if (event === "PreToolUse") {
          expect([ran.result === "block", ran.reason ?? undefined]).toEqual([answer?.blocked, answer?.reason])
          if (!answer?.blocked) expect(ran.modifiedArgs ?? call?.args).toEqual(answer?.args)
        }
        if (mode === "zot") return

        if (wanted.modelRequests !== undefined) expect(agent.requests).toHaveLength(wanted.modelRequests)
        expect(zot.notes().join()).not.toMatch(/did not take|is dropped/)
        for (const text of wanted.modelSees ?? []) expect(agent.last()).toContain(text)
        for (const text of wanted.modelMisses ?? []) expect(agent.last()).not.toContain(text)
        expect(agent.submits()[0]?.text).toBe(
          event === "Stop" && ran.reason ? `Stop hook feedback:\n${ran.reason}` : undefined,
        )
        if (event === "UserPromptSubmit") expect(ran.result === "block").toBe(agent.requests.length === 0)
        // What `run` shows for the model is what the model got, unless the run ended before another request.
        const reminders = (text: string | null) => text?.match(/<system-reminder>.*?<\/system-reminder>/gs) ?? []
        if (ran.context === null || agent.requests.length > (call ? 1 : 0))
          expect(reminders(ran.context)).toEqual(reminders(agent.last()))
      }).pipe(Effect.scoped, fewAtOnce, Effect.runPromise))
})
