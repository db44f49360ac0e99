import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import type { JsonObject } from "../../src/index.js"
import { start } from "../support/host.js"
import { CLAUDE_FILE, hooksOn } from "../support/sandbox.js"

type Sent = readonly [string, JsonObject?]

const typed: Sent = ["user_prompt_submit", { text: "Go." }]
const queued: Sent = ["user_prompt_submit", { text: "And this.", queued: true }]
const firstStep: Sent = ["turn_start", { step: 1 }]
const overflow: ReadonlyArray<Sent> = [
  ["turn_end", { stop: "error", error: "context length exceeded" }],
  ["pre_compact"],
  ["post_compact", { status: "completed" }],
]
const swarmUpdate: Sent = ["user_prompt_submit", { text: "[auto-swarm update] 1 sub-agent(s) finished:" }]

describe("a guard that was edited away during a run", () => {
  const cases: ReadonlyArray<[string, ReadonlyArray<Sent>, ReadonlyArray<Sent>, boolean]> = [
    ["stays for zot's retry after an overflow", [typed, firstStep], [...overflow, firstStep], true],
    ["stays for that retry when a prompt is queued", [typed, firstStep], [queued, ...overflow, firstStep], true],
    ["stays for a retry with another model", [typed, firstStep], [["turn_end", { stop: "error" }], firstStep], true],
    ["stays for zot's report on its sub-agents", [typed, firstStep], [swarmUpdate, firstStep], true],
    ["goes at a typed prompt", [typed, firstStep], [...overflow, typed, firstStep], false],
    ["goes when a queued prompt starts its run", [typed, firstStep], [queued, firstStep], false],
    ["goes at step 1 on a zot that reports no prompts", [firstStep], [firstStep], false],
  ]
  for (const [name, before, after, blocked] of cases)
    it.scopedLive(name, () =>
      Effect.gen(function* () {
        // Otherwise the calls of a guard that goes during a run are blocked, whatever is read.
        const env = { ZOT_HOOKS_TRUST: "all" }
        const { box, zot } = yield* start({ [CLAUDE_FILE]: hooksOn("PreToolUse", "exit 2") }, { env })
        for (const [event, fields] of before) yield* zot.emit(event, fields)
        yield* zot.idle
        box.write(CLAUDE_FILE, {})
        for (const [event, fields] of after) yield* zot.emit(event, fields)
        expect((yield* zot.toolCall("bash", { command: "ls" })).blocked).toBe(blocked)
      }),
    )
})
