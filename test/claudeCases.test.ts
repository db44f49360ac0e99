import { resolve } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { JsonObject } from "../src/index.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../src/testing/index.js"
import cases from "./data/claude-cases.json"
import { makeAgent } from "./support/agent.js"
import { hostIn } from "./support/host.js"
import { CLAUDE_FILE, sandbox } from "./support/sandbox.js"

const placed = <A>(value: A, project: string, home: string): A =>
  JSON.parse(JSON.stringify(value).replaceAll("<PROJECT>", project).replaceAll("<HOME>", home))

describe.each(["zot", "claude"])("measured on Claude Code, in mode %s", (mode) => {
  const env = { ZOT_HOOKS_MODE: mode }

  for (const measured of cases.selection)
    it.scopedLive(`selection: ${measured.name}`, () =>
      Effect.gen(function* () {
        const box = sandbox()
        const { matcher, if: rule, calls } = placed(measured, box.project, box.home)
        const settings = {
          hooks: { PreToolUse: [{ matcher, hooks: [{ type: "command", command: "guard", if: rule }] }] },
        }
        const layer = Layer.merge(
          mockDiscovery({ settings }),
          mockProcessRunner(() => ({ exit: 2, stderr: "ran" })),
        )
        const zot = yield* makeTestHost({ layer, project: box.project, env: { ...box.env, ...env } })
        for (const { tool, args, runs } of calls)
          expect((yield* zot.toolCall(tool, args)).blocked, JSON.stringify(args)).toBe(runs)
      }),
    )

  for (const measured of cases.effects.filter(({ event }) => mode === "claude" || event === "PreToolUse"))
    it.concurrent(`effects: ${measured.name}`, ({ onTestFinished }) =>
      Effect.gen(function* () {
        const box = sandbox({}, onTestFinished)
        const { hooks, call, expect: wanted } = placed(measured, box.project, box.home)
        box.write(CLAUDE_FILE, { hooks })
        const zot = yield* hostIn(box, { env })
        const agent = makeAgent(zot, call ? [call] : [])
        yield* agent.emit("session_start")
        yield* agent.prompt("Go.", mode === "claude")
        if (measured.event === "Stop")
          while (agent.requests.length < (wanted.modelRequests ?? 0)) yield* agent.takeSubmit
        // Waits for the last Stop hooks, so that one continuation too many would show.
        yield* zot.shutdown

        const absolute = (args?: JsonObject) =>
          args?.path ? { ...args, path: resolve(box.project, String(args.path)) } : args
        const [answer] = agent.calls
        if (wanted.blocked !== undefined) expect(answer?.blocked).toBe(wanted.blocked)
        if (wanted.reason !== undefined) expect(answer?.reason).toContain(wanted.reason)
        if (wanted.args !== undefined) expect(absolute(answer?.args)).toEqual(absolute(wanted.args))
        if (mode === "zot") return
        if (wanted.modelRequests !== undefined) expect(agent.requests).toHaveLength(wanted.modelRequests)
        expect(agent.submits()).toHaveLength(measured.event === "Stop" ? agent.requests.length - 1 : 0)
        expect(zot.notes().join()).not.toMatch(/did not take|is dropped/)
        for (const text of wanted.modelSees ?? []) expect(agent.last()).toContain(text)
        for (const text of wanted.modelMisses ?? []) expect(agent.last()).not.toContain(text)
      }).pipe(Effect.scoped, Effect.runPromise))
})
