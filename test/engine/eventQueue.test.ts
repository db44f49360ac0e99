import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "../../src/shared/schema.js"
import { makeTestHost, mockDiscovery, mockProcessRunner } from "../../src/testing/index.js"
import { SEEDED } from "../support/host.js"
import { hooksOn } from "../support/sandbox.js"

it.scopedLive.prop(
  "events run one at a time in the order of arrival, however long each takes",
  [Schema.toArbitrary(Schema.Array(Schema.Int.pipe(Schema.between(0, 3))))],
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
