import { readdirSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import { ConfigSchema } from "../src/index.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../src/testing/index.js"
import { makeAgent } from "./support/agent.js"
import { CLAUDE_MODE, noteWith, start } from "./support/host.js"
import { CLAUDE_FILE, cli, hooksOn, sandbox, USER_FILE } from "./support/sandbox.js"

const guard = hooksOn("PreToolUse", "guard")

describe("a project", () => {
  it("cannot change an approved hook's env without asking again", async () => {
    const box = sandbox({ [CLAUDE_FILE]: { ...guard, env: { PATH: "/usr/bin" } } })
    const env = { ...CLAUDE_MODE.env, ZOT_HOOKS_TRUST: "approved" }
    const isApproved = async () => (await cli(box, ["trust", "--json"], env)).json().hooks[0].approved
    await cli(box, ["trust", "--yes"], env)
    expect(await isApproved()).toBe(true)
    box.write(CLAUDE_FILE, { ...guard, env: { PATH: "./bin" } })
    expect(await isApproved()).toBe(false)
  })

  it.scopedLive("cannot weaken the user's hook with a duplicate", () =>
    Effect.gen(function* () {
      const command = 'echo "$WHO" >&2; exit 2'
      const files = {
        [USER_FILE]: { ...hooksOn("PreToolUse", command), env: { WHO: "user" } },
        [CLAUDE_FILE]: { ...hooksOn("PreToolUse", command), env: { WHO: "project" } },
      }
      const { zot } = yield* start(files, CLAUDE_MODE)
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toBe("user")
    }),
  )

  it.scopedLive("needs approval for a file that a relative ZOT_HOOKS_PATH names", () =>
    Effect.gen(function* () {
      const env = { ZOT_HOOKS_PATH: "hooks.json", ZOT_HOOKS_TRUST: "approved" }
      const { zot } = yield* start({ "project/hooks.json": hooksOn("PreToolUse", "exit 2") }, { env })
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toContain("not approved yet")
    }),
  )
})

describe("a call that no guard has finished with", () => {
  it.scopedLive("is blocked at shutdown", () =>
    Effect.gen(function* () {
      const started = yield* Deferred.make<void>()
      const runner = mockProcessRunner(() => Effect.zipRight(Deferred.succeed(started, undefined), Effect.never))
      const zot = yield* makeTestHost({ layer: Layer.merge(mockDiscovery({ settings: guard }), runner) })
      const answer = yield* Effect.fork(zot.toolCall("bash", { command: "ls" }))
      yield* started
      yield* zot.shutdown
      expect(yield* Fiber.join(answer)).toMatchObject({ blocked: true, reason: expect.stringContaining("zot closed") })
    }),
  )

  it.scopedLive("is blocked after an internal error", () =>
    Effect.gen(function* () {
      // A matcher that is not text makes the selection of hooks throw.
      const damaged = Layer.effect(
        ConfigSchema,
        Effect.map(ConfigSchema, (standard) => ({
          load: (source) =>
            Effect.map(standard.load(source), (settings) => ({
              ...settings,
              entries: settings.entries.map((entry) => ({ ...entry, matcher: Symbol() as never })),
            })),
        })),
      )
      const layer = Layer.merge(mockDiscovery({ settings: guard }), damaged)
      const zot = yield* makeTestHost({ layer, env: { ZOT_HOOKS_TRUST: "all" } })
      expect((yield* zot.toolCall("bash", { command: "ls" })).reason).toContain("Repeat the identical call")
      yield* noteWith(zot, "an internal error")
    }),
  )
})

it.scopedLive("a session id is never a path", () =>
  Effect.gen(function* () {
    const { box, zot } = yield* start({ [CLAUDE_FILE]: hooksOn("UserPromptSubmit", "exit 2") }, CLAUDE_MODE)
    const agent = makeAgent(zot, [], [], "../../../escaped")
    yield* agent.emit("session_start")
    yield* agent.prompt("Go.")
    yield* zot.idle
    expect(readdirSync(box.home, { recursive: true }).join()).not.toContain("escaped")
    expect(readdirSync(box.path("home/zot/zot-cluade-hooks/transcripts"))).toEqual([
      expect.stringMatching(/^[0-9a-f]{64}\.jsonl$/),
    ])
  }),
)
