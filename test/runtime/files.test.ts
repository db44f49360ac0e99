import { expect, it, onTestFinished, vi } from "@effect/vitest"
import * as Effect from "effect/Effect"
import lockfile from "proper-lockfile"
import { updateFile } from "../../src/runtime/files.js"
import { platformLayer } from "../../src/runtime/platform.js"
import { sandbox } from "../support/sandbox.js"

const append = (path: string) =>
  Effect.provide(
    updateFile(path, "private", (text = "") => Effect.succeed(`${text}x`)),
    platformLayer,
  )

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
