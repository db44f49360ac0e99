import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { DEADLINE_MS } from "../../src/shared/limits.js"
import { makeAdmission } from "../../src/zot/admission.js"

/** The time that each of `count` calls is given. All arrive at 0, where the test clock stands. */
const burst = (admit: ReturnType<typeof makeAdmission>, count: number, work: Effect.Effect<unknown> = Effect.void) =>
  Effect.all(
    Array.from({ length: count }, () => admit(0, (from) => Effect.as(work, from + DEADLINE_MS))),
    { concurrency: "unbounded" },
  )

it.effect("calls that wait for their hooks together have their deadlines one after another", () =>
  Effect.gen(function* () {
    const allIn = Effect.unsafeMakeLatch()
    let inside = 0
    const hang = Effect.suspend(() => (++inside === 100 ? allIn.open : allIn.await))
    const times = yield* burst(makeAdmission(), 100, hang)
    expect(times).toEqual(times.map((_, n) => DEADLINE_MS - 2 * Math.max(0, n - 15)))
  }),
)

it.effect("calls are given up only while there are too many to answer in time", () =>
  Effect.gen(function* () {
    const admit = makeAdmission()
    const times = yield* burst(admit, 2400)
    expect([times[0], times[500], times[800], times[2399]]).toEqual([DEADLINE_MS, 0, DEADLINE_MS, DEADLINE_MS])
    expect(yield* burst(admit, 1)).toEqual([DEADLINE_MS])
  }),
)
