import { mkdirSync, readdirSync, rmdirSync } from "node:fs"
import { expect, it, onTestFinished, vi } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import lockfile from "proper-lockfile"
import { updateFile } from "../../src/runtime/files.js"
import { onPlatform } from "../../src/runtime/platform.js"
import { NOTHING_KEPT } from "../../src/runtime/restart/journal.js"
import { Recovery, removeLeftovers } from "../../src/runtime/restart/Recovery.js"
import { sandbox } from "../support/sandbox.js"

const append = (path: string) => onPlatform(updateFile(path, "private", (text = "") => Effect.succeed(`${text}x`)))

it.live("changes that come together wait for one another, and none is lost", () =>
  Effect.gen(function* () {
    const box = sandbox()
    yield* Effect.replicateEffect(append(box.path("count")), 4, { concurrency: "unbounded" })
    expect(box.read("count")).toBe("xxxx")
  }),
)

it.live("a disk that refuses the lock is asked only once", () =>
  Effect.gen(function* () {
    const lock = vi.spyOn(lockfile, "lock")
    onTestFinished(() => lock.mockRestore())
    // The lock's name is too long, and the file's is not.
    const { problem } = yield* Effect.flip(append(sandbox().path("n".repeat(253))))
    expect(problem).toContain("ENAMETOOLONG")
    expect(lock.mock.calls.map(([, options]) => options?.retries)).toEqual([undefined])
  }),
)

it.live("a restart removes the lock that a killed process held, so that no call waits for it to go stale", () =>
  Effect.gen(function* () {
    const box = sandbox()
    const kept = new Map<string, string>()
    const keep = (name: string, value: unknown) => (value ? kept.set(name, JSON.stringify(value)) : kept.delete(name))
    const restartMeanwhile = Effect.gen(function* () {
      expect(readdirSync(box.project)).toEqual(["count.lock"])
      yield* Effect.provideService(removeLeftovers, Recovery, { ...NOTHING_KEPT, previous: kept })
      expect(readdirSync(box.project)).toEqual([])
      return "x"
    })
    yield* updateFile(box.path("project/count"), "private", () => restartMeanwhile).pipe(
      Effect.provideService(Recovery, { ...NOTHING_KEPT, keep }),
      onPlatform,
    )
    expect([...kept]).toEqual([])
  }),
)

it.live("and never the lock of another process, for which it was waiting", () =>
  Effect.gen(function* () {
    const [box, keep, lock] = [sandbox(), vi.fn(), vi.spyOn(lockfile, "lock")]
    onTestFinished(() => lock.mockRestore())
    mkdirSync(box.path("count.lock"))
    const waiting = yield* Effect.fork(
      Effect.provideService(append(box.path("count")), Recovery, { ...NOTHING_KEPT, keep }),
    )
    yield* Effect.promise(() => vi.waitUntil(() => lock.mock.calls.length > 0))
    expect(keep.mock.calls.filter(([, value]) => value !== undefined)).toEqual([])
    rmdirSync(box.path("count.lock"))
    expect(yield* Fiber.join(waiting)).toBe(true)
  }),
)
