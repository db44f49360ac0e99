// The product's promise. For a long run: DAMAGE_RUNS=3000 DAMAGE_SEED=1 npx vitest run test/invariant
import { rmSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as FastCheck from "effect/FastCheck"
import { hostIn, SEEDED } from "../support/host.js"
import { sandbox } from "../support/sandbox.js"
import { CLAUDE, DAMAGES, type Damage, healthy, type Setup, scriptOf, settingsOf } from "./damage.js"

interface Trial {
  readonly damages: ReadonlyArray<Damage>
  /** Unset, `zot` or `claude`. */
  readonly mode: string | undefined
  /** Whether the damage is done between two prompts, and not before zot starts. */
  readonly isLater: boolean
}

const outcomeOf = ({ damages, mode, isLater }: Trial) =>
  Effect.gen(function* () {
    const box = sandbox()
    const write = (setup: Setup) => {
      for (const name of [CLAUDE, "project/guard.sh"]) rmSync(box.path(name), { force: true })
      box.write(setup.file, settingsOf(setup))
      if (setup.scriptFile) box.write(setup.scriptFile, scriptOf(setup), setup.scriptMode)
    }
    const damaged = healthy()
    for (const [, apply] of damages) apply(damaged)

    write(isLater ? healthy() : damaged)
    const zot = yield* hostIn(box, { env: { ZOT_HOOKS_MODE: mode, ZOT_HOOKS_TRUST: "all" } })
    yield* zot.emit("session_start", { session_id: "s1" })
    yield* zot.idle
    if (isLater) write(damaged)
    yield* zot.emit("user_prompt_submit", { text: "Clean up." })
    yield* zot.idle
    const hasWarned = () => zot.frames().some(({ type, level }) => type === "notify" && level !== "info")
    // Most damage is seen in the files, and then the guard's processes need not run.
    if (hasWarned()) return { blocked: false, warned: true }
    yield* zot.send(
      `{"type":"event_intercept","id":"x","event":"tool_call","tool_name":"bash","tool_args":${damaged.call}}`,
    )
    const { block } = yield* zot.waitFor(({ id }) => id === "x")
    yield* zot.idle
    return { blocked: block === true, warned: hasWarned() }
  }).pipe(Effect.scoped)

const silentAmong = (trials: ReadonlyArray<Trial>) =>
  Effect.map(
    Effect.filter(trials, (trial) => Effect.map(outcomeOf(trial), ({ blocked, warned }) => !blocked && !warned), {
      concurrency: 3,
    }),
    (silent) => silent.map(({ damages, ...rest }) => JSON.stringify([damages.map(([name]) => name), rest])),
  )

const MODES = [undefined, "zot"]

describe("a guard is never off in silence", () => {
  it.live("starting from a setup that blocks, with no warning", () =>
    Effect.gen(function* () {
      for (const mode of MODES)
        expect(yield* outcomeOf({ damages: [], mode, isLater: true })).toEqual({ blocked: true, warned: false })
    }),
  )

  it.live("after any one kind of damage", () =>
    Effect.gen(function* () {
      expect(
        yield* silentAmong(DAMAGES.map((damage) => ({ damages: [damage], mode: undefined, isLater: false }))),
      ).toEqual([])
    }),
  )

  const numRuns = Number(process.env.DAMAGE_RUNS ?? 20)
  it.live(
    "after several, in either mode, also between two prompts",
    () =>
      Effect.gen(function* () {
        const trial = FastCheck.record({
          damages: FastCheck.array(FastCheck.constantFrom(...DAMAGES), { minLength: 1, maxLength: 3 }),
          mode: FastCheck.constantFrom(...MODES),
          isLater: FastCheck.boolean(),
        })
        const seed = Number(process.env.DAMAGE_SEED ?? SEEDED.fastCheck.seed)
        expect(yield* silentAmong(FastCheck.sample(trial, { seed, numRuns, unbiased: true }))).toEqual([])
      }),
    60_000 + numRuns * 500,
  )
})
