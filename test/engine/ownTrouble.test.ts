import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Discovery } from "../../src/index.js"
import { call, guardedBy, timed } from "./mockGuards.js"

const loading = (how: (load: Effect.Effect<never>) => Effect.Effect<unknown>) =>
  Layer.effect(
    Discovery,
    Effect.map(Discovery, (standard) =>
      Discovery.of({
        ...standard,
        locations: (...where) => Effect.zipRight(how(Effect.never), standard.locations(...where)),
      }),
    ),
  )

describe("our own trouble lets no call through", () => {
  for (const [what, how] of [
    ["a first load that never ends", (never: Effect.Effect<never>) => never],
    ["a first load that fails", () => Effect.die("broken")],
    ["a first load that leaves the guard no time", () => Effect.sleep(4000)],
  ] as const)
    it.scoped(what, () =>
      Effect.gen(function* () {
        const { zot } = yield* guardedBy(["2000 deny"], {}, loading(how))
        const answer = yield* call(zot)
        expect(answer).toMatchObject({ blocked: true, reason: expect.stringMatching(/repeat/i) })
        expect(answer.afterMs).toBeLessThanOrEqual(4700)
      }),
    )

  const burst = (handler: string, size: number, mode: string) =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([handler], { ZOT_HOOKS_MODE: mode })
      const calls = Array.from({ length: size }, (_, n) => zot.toolCall("bash", { command: `rm ${n}` }))
      const { answers } = yield* timed(
        Effect.map(Effect.all(calls, { concurrency: "unbounded" }), (answers) => ({ answers })),
      )
      return answers.filter(({ blocked }) => !blocked).length
    })

  for (const [mode, handler] of [
    ["zot", "4500 deny"],
    ["claude", "100 deny"],
  ] as const)
    it.scoped(`a burst at the guard "${handler}", in mode ${mode}`, () =>
      Effect.map(burst(handler, 300, mode), (passed) => expect(passed).toBe(0)),
    )

  it.scoped.each([
    [["pass", "2000 deny"], /too busy/],
    [["deny", "hang"], /denied/],
  ] as const)("a slow first load, with the guards %j of which only one ends in time", ([handlers, reason]) =>
    Effect.gen(function* () {
      const together = [...handlers].map((command) => ({ command, onDeadline: "cancel" }))
      const { zot } = yield* guardedBy(
        together,
        { ZOT_HOOKS_MODE: "claude" },
        loading(() => Effect.sleep(4000)),
      )
      expect((yield* call(zot)).reason).toMatch(reason)
    }),
  )

  it.scoped("a crowd of calls whose guards all miss the deadline", () =>
    Effect.map(burst("hang", 70, "zot"), (passed) => expect(passed).toBe(0)),
  )

  it.scoped("but calls that came one after another are no crowd", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([
        { matcher: "read", command: "pass" },
        { matcher: "bash", command: "hang" },
      ])
      yield* Effect.replicateEffect(zot.toolCall("read", { path: "a" }), 70)
      expect((yield* call(zot)).blocked).toBe(false)
    }),
  )

  it.scoped("a burst of calls that no guard is for goes ahead", () =>
    Effect.gen(function* () {
      const { zot } = yield* guardedBy([{ matcher: "bash", command: "100 deny" }])
      yield* call(zot)
      const calls = Array.from({ length: 300 }, () => zot.toolCall("other", {}))
      expect((yield* Effect.all(calls, { concurrency: "unbounded" })).filter(({ blocked }) => blocked)).toEqual([])
    }),
  )

  it.scoped("but a guard that hangs has failed by itself, also on several calls at once", () =>
    Effect.map(burst("hang", 20, "zot"), (passed) => expect(passed).toBe(20)),
  )
})
