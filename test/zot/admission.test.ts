import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { makeAdmission } from "../../src/zot/admission.js"

it.effect("a crowd of calls enters in order with less and less time, and the next call has all of it", () =>
  Effect.gen(function* () {
    const admit = makeAdmission()
    const startsAt: Array<number> = []
    const arrive = () => admit(10_000, (arrivedAt) => Effect.sync(() => startsAt.push(arrivedAt)))
    yield* Effect.all(Array.from({ length: 2100 }, arrive), { concurrency: "unbounded" })
    expect(startsAt).toEqual(startsAt.toSorted((a, b) => b - a))
    expect([0, 16, 116, 2099].map((n) => startsAt[n])).toEqual([10_000, 10_000, 9900, 8000])
    yield* arrive()
    expect(startsAt.at(-1)).toBe(10_000)
  }),
)
