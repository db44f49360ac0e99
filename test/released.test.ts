import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import outputs from "./data/released/outputs.json"
import session from "./data/released/session.json"
import setup from "./data/released/setup.json"
import state from "./data/released/state.json"
import { makeAgent } from "./support/agent.js"
import { hostIn } from "./support/host.js"
import { cli, jsonLines, sandbox } from "./support/sandbox.js"

const asReleased = () => {
  const box = sandbox(setup)
  for (const [name, text] of Object.entries(state)) box.write(name, text.replaceAll("<ROOT>", box.root))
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

describe("what the first release stored and printed", () => {
  it("is in every --json output", async () => {
    const box = asReleased()
    for (const { args, status, json } of outputs) {
      const now = await cli(box, [...args, "--json"])
      const released = JSON.parse(JSON.stringify(json).replaceAll("<ROOT>", box.root))
      expect([now.status, now.json()], args.join(" ")).toEqual([status, atLeast(released, args[0] === "locations")])
    }
  })

  it.scopedLive("keeps its approvals, blocked prompt, redaction, context and transcript", () =>
    Effect.gen(function* () {
      const box = asReleased()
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
