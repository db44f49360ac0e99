import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import secondOutputs from "./data/released/0.2.0/outputs.json"
import secondSessions from "./data/released/0.2.0/sessions.json"
import secondSetup from "./data/released/0.2.0/setup.json"
import secondState from "./data/released/0.2.0/state.json"
import outputs from "./data/released/outputs.json"
import session from "./data/released/session.json"
import setup from "./data/released/setup.json"
import state from "./data/released/state.json"
import { type Message, makeAgent } from "./support/agent.js"
import { hostIn } from "./support/host.js"
import { cli, cliJson, type Files, jsonLines, type Sandbox, sandbox } from "./support/sandbox.js"

const asReleased = (given: Files, stored: Record<string, string>) => {
  const box = sandbox(given)
  for (const [name, text] of Object.entries(stored)) box.write(name, text.replaceAll("<ROOT>", box.root))
  return box
}

/** Values that differ from run to run, or whose wording or number is not part of the format. */
const FREE = new Set(["durationMs", "transcript_path", "digest", "cause", "fix", "warnings", "notes"])

/** A later release may add fields to an object, and places and findings to their lists. */
const atLeast = (value: unknown, mayGrow: boolean): unknown => {
  if (Array.isArray(value)) {
    const items = value.map((item) => atLeast(item, false))
    return mayGrow ? expect.arrayContaining(items) : items
  }
  if (typeof value !== "object" || value === null) return value
  const fields = Object.entries(value).map(([key, item]) => [
    key,
    FREE.has(key) ? expect.any(item.constructor) : atLeast(item, key === "diagnostics"),
  ])
  return expect.objectContaining(Object.fromEntries(fields))
}

const expectOutputs = async (
  box: Sandbox,
  printed: ReadonlyArray<{ args: string[]; status: number; json: unknown }>,
) => {
  for (const { args, status, json } of printed) {
    const now = await cli(box, [...args, "--json"])
    const released = JSON.parse(JSON.stringify(json).replaceAll("<ROOT>", box.root))
    expect([now.status, now.json()], args.join(" ")).toEqual([status, atLeast(released, args[0] === "locations")])
  }
}

describe("what 0.1.0 stored and printed", () => {
  it("is in every --json output", () => expectOutputs(asReleased(setup, state), outputs))

  it.scopedLive("keeps its approvals, blocked prompt, redaction, context and transcript", () =>
    Effect.gen(function* () {
      const box = asReleased(setup, state)
      const zot = yield* hostIn(box)
      const agent = makeAgent(zot, [], [...session.history])
      yield* agent.emit("session_start")
      expect(yield* agent.transform("chat", session.history)).toEqual(session.request)
      expect((yield* zot.toolCall("bash", { command: "rm -rf x" })).reason).toBe("Not here.")
      const lines = jsonLines(box, "home/zot/zot-cluade-hooks/transcripts/s1.jsonl")
      expect(lines.map(({ parentUuid }) => parentUuid)).toEqual([null, ...lines.slice(0, -1).map(({ uuid }) => uuid)])
      expect(lines).toHaveLength(4)
    }),
  )
})

describe("what 0.2.0 stored and printed", () => {
  const asSecond = () => {
    const box = asReleased(secondSetup, secondState)
    // The hook that is off for a time must still be off on whatever day this runs.
    const disabled = "home/zot/zot-cluade-hooks/disabled.json"
    box.write(disabled, box.read(disabled).replace(/(?<="until": )\d+/, String(Date.now() + 3_600_000)))
    return box
  }

  it("gives the same history, hooks, rules, mode and test results", () => expectOutputs(asSecond(), secondOutputs))

  it.scopedLive("keeps its approvals, and its disabled hooks off", () =>
    Effect.gen(function* () {
      const box = asSecond()
      const zot = yield* hostIn(box)
      const reasonFor = (tool: string, args: Record<string, string>) =>
        Effect.map(zot.toolCall(tool, args), ({ reason }) => reason)
      expect(yield* reasonFor("bash", { command: "rm -rf x" })).toBe("Not here.")
      expect(yield* reasonFor("bash", { command: "git push" })).toBe("No pushing.")
      expect(yield* reasonFor("bash", { command: "deploy" })).toBe("Not on test.")
      expect(yield* reasonFor("write", { path: "a.txt", content: "" })).toBeUndefined()
      expect(yield* reasonFor("edit", { path: "a.txt" })).toBeUndefined()
      const { hooks } = yield* Effect.promise(() => cliJson(box, ["trust"]))
      expect(hooks.map(({ approved }: { approved: boolean }) => approved)).toEqual(Array(11).fill(true))
    }),
  )

  it.scopedLive.each(secondSessions)("gives the model of session $id what it got then", ({ id, history, request }) =>
    Effect.gen(function* () {
      const agent = makeAgent(yield* hostIn(asSecond()), [], structuredClone(history) as Array<Message>, id)
      yield* agent.emit("session_start")
      yield* agent.prompt("Resumed.")
      expect(agent.requests).toEqual([request])
    }),
  )
})
