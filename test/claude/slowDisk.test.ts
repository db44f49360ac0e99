import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { vi } from "vitest"
import { PLACEHOLDER } from "../../src/claude/request/memory.js"
import type * as Store from "../../src/runtime/store.js"
import type { TestHost } from "../../src/testing/index.js"
import { type Message, makeAgent } from "../support/agent.js"
import { CLAUDE_MODE, hostIn } from "../support/host.js"
import { fromFixture } from "../support/sandbox.js"

const disk = vi.hoisted(() => ({ delays: [] as Array<Effect.Effect<void>> }))

vi.mock("../../src/runtime/store.js", async (original) => {
  const store = await original<typeof Store>()
  const replaceFile: typeof store.replaceFile = (...args) =>
    Effect.zipRight(
      Effect.suspend(() => disk.delays.shift() ?? Effect.void),
      store.replaceFile(...args),
    )
  return { ...store, replaceFile }
})

const enter = (zot: TestHost, id: string, history: Array<Message> = []) => {
  const agent = makeAgent(zot, [], history, id)
  return Effect.as(agent.emit("session_start"), agent)
}

/** A session with a blocked prompt, whose first write waits until `release`. */
const stalled = Effect.gen(function* () {
  const latch = yield* Effect.makeLatch()
  disk.delays = [latch.await]
  const box = fromFixture("claude-secrets")
  const zot = yield* hostIn(box, CLAUDE_MODE)
  const agent = yield* enter(zot, "s1")
  yield* agent.prompt("Log in with password=hunter2000")
  return { box, zot, history: agent.history, release: latch.open }
})

describe("on a slow disk, a blocked prompt stays out of the requests", () => {
  it.scopedLive("after a resume", () =>
    Effect.gen(function* () {
      const { box, zot, history, release } = yield* stalled
      // Lets any write that does not wait its turn overtake the first.
      yield* Effect.sleep(100)
      yield* release
      yield* zot.shutdown
      const resumed = yield* enter(yield* hostIn(box, CLAUDE_MODE), "s1", history)
      yield* resumed.prompt("Never mind.")
      expect(resumed.requests).toEqual([[PLACEHOLDER, "Never mind."]])
    }),
  )

  it.scopedLive("after a switch to another session and back", () =>
    Effect.gen(function* () {
      const { zot, history, release } = yield* stalled
      yield* enter(zot, "s2")
      const back = yield* enter(zot, "s1", history)
      yield* back.prompt("Never mind.")
      yield* release
      expect(back.requests).toEqual([[PLACEHOLDER, "Never mind."]])
    }),
  )
})

describe("at exit, the user is told of a blocked prompt that is not on disk", () => {
  it.scopedLive("when the write still waits", () =>
    Effect.gen(function* () {
      const { zot } = yield* stalled
      yield* zot.shutdown
      expect(zot.notes().join(" ")).toContain("were not saved in time")
    }),
  )

  it.scopedLive("but not when it has landed", () =>
    Effect.gen(function* () {
      const { zot, release } = yield* stalled
      yield* release
      yield* zot.shutdown
      expect(zot.notes().join(" ")).not.toContain("were not saved in time")
    }),
  )
})
