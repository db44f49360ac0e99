import { existsSync, statSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { type Hook, type HookEvent, SessionEnvironment, type Source } from "../../src/index.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"

const hookFrom = (source: Partial<Source>) => ({ source }) as Hook
const [START, CALL] = [{ name: "SessionStart" } as HookEvent, { name: "PreToolUse" } as HookEvent]

const openSession = (env: Record<string, string>) =>
  Effect.flatMap(SessionEnvironment, ({ open }) => open("/project")).pipe(
    Effect.provide(SessionEnvironment.layer),
    Effect.provideService(Machine, machineOf(env)),
  )

it.scoped("what a hook writes to ZOT_ENV_FILE never reaches a hook that outranks it", () =>
  Effect.gen(function* () {
    const session = yield* openSession({ PATH: "/bin" })
    const writers = [
      [hookFrom({ scope: "managed" }), "SYSTEM=1"],
      [hookFrom({ scope: "added-managed" }), "PATH=/added"],
      [hookFrom({ scope: "project" }), "PATH=/project\nSYSTEM=2"],
    ] as const
    for (const [hook, text] of writers) {
      writeFileSync((yield* session.forHook(hook, START)).ZOT_ENV_FILE ?? "", text)
      expect(yield* session.absorb).toEqual([])
    }
    expect(yield* Effect.forEach(writers, ([hook]) => session.forHook(hook, CALL))).toMatchObject([
      { PATH: "/bin", SYSTEM: "1" },
      { PATH: "/added", SYSTEM: "1" },
      { PATH: "/project", SYSTEM: "2" },
    ])
  }),
)

it.effect("ZOT_ENV_FILE is private, and goes with its session, also when TMPDIR is missing", () =>
  Effect.gen(function* () {
    const file = yield* Effect.gen(function* () {
      const session = yield* openSession({ TMPDIR: "/no/such/place" })
      const { ZOT_ENV_FILE = "" } = yield* session.forHook(hookFrom({}), START)
      expect([ZOT_ENV_FILE, dirname(ZOT_ENV_FILE)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700])
      return ZOT_ENV_FILE
    }).pipe(Effect.scoped)
    expect(existsSync(dirname(file))).toBe(false)
  }),
)
