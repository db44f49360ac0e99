import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { makeBacklog } from "../../src/session/EventQueue.js"
import * as Schema from "../../src/shared/schema.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../../src/testing/index.js"
import { SEEDED } from "../support/host.js"
import { hooksOn } from "../support/sandbox.js"

const small = (most: number) => Schema.Int.pipe(Schema.between(0, most))
const Step = Schema.Struct({ bytes: small(60), essential: Schema.Boolean, take: Schema.Boolean })

it.prop(
  "the backlog keeps order, accounts for every entry and never drops an essential one",
  [Schema.toArbitrary(Schema.Array(Step))],
  ([steps]) => {
    const backlog = makeBacklog<{ n: number; bytes: number; essential: boolean }>(3, 100)
    const taken: Array<number> = []
    let dropped = 0
    for (const [n, { take, ...entry }] of steps.entries()) {
      dropped += backlog.push({ n, ...entry })
      const first = take ? backlog.shift() : undefined
      if (first) taken.push(first.n)
    }
    const left = Array.from(steps, backlog.shift).flatMap((entry) => entry ?? [])
    taken.push(...left.map(({ n }) => n))
    expect(taken).toEqual(taken.toSorted((a, b) => a - b))
    expect(taken.length + dropped).toBe(steps.length)
    expect(steps.every(({ essential }, n) => !essential || taken.includes(n))).toBe(true)
    expect(left.length <= 3 || left.every(({ essential }) => essential)).toBe(true)
  },
  SEEDED,
)

it.scopedLive.prop(
  "events run one at a time in the order of arrival, however long each takes",
  [Schema.toArbitrary(Schema.Array(small(3)))],
  ([delays]) =>
    Effect.gen(function* () {
      const trace: Array<string> = []
      const runner = mockProcessRunner((_, { step }) =>
        Effect.gen(function* () {
          trace.push(`start ${step}`)
          yield* Effect.sleep(delays[Number(step) - 1] ?? 0)
          trace.push(`end ${step}`)
          return {}
        }),
      )
      const zot = yield* makeTestHost({
        layer: Layer.merge(runner, mockDiscovery({ settings: hooksOn("TurnStart", "true") })),
      })
      for (const n of delays.keys()) yield* zot.emit("turn_start", { step: n + 1 })
      yield* zot.shutdown
      expect(trace).toEqual(delays.flatMap((_, n) => [`start ${n + 1}`, `end ${n + 1}`]))
    }),
  { fastCheck: { ...SEEDED.fastCheck, numRuns: 10 } },
)
