import { mkdirSync, readdirSync, rmSync } from "node:fs"
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Logger from "effect/Logger"
import { type Hook, type ProcessRequest, ProcessRunner } from "../../src/index.js"
import { Machine, machineOf } from "../../src/shared/Machine.js"
import { eventually } from "../support/host.js"
import { isRunning, linesOf, sandbox } from "../support/sandbox.js"

const hook = { source: { path: "/s.json" }, line: 1 } as Hook
const env = { PATH: process.env.PATH }

const run = (command: string, more: Partial<ProcessRequest> = {}) =>
  Effect.flatMap(ProcessRunner, (runner) =>
    runner.run({ hook, argv: ["/bin/sh", "-c", command], cwd: "/", env, stdin: "input\n", timeoutMs: 30_000, ...more }),
  )

const withRunner = <A, E>(test: Effect.Effect<A, E, ProcessRunner>) =>
  test.pipe(Effect.provide(ProcessRunner.layer), Effect.provide(Logger.remove(Logger.defaultLogger)))

/** Leaves a spare shell waiting, so that the next run goes through it. */
const warmUp = (more: Partial<ProcessRequest> = {}) => Effect.zipRight(run("true", more), Effect.sleep(50))

describe.each([
  ["freshly forked", () => Effect.void],
  ["from the spare shell", warmUp],
])("a hook %s", (_, prepare) => {
  const cases: ReadonlyArray<readonly [string, string, object, Partial<ProcessRequest>?]> = [
    [
      "reads its input and gives both outputs",
      "cat; echo err >&2; exit 3",
      { exit: 3, stdout: "input\n", stderr: "err\n" },
    ],
    [
      "opens its streams by name",
      "sleep 0.1; cat /dev/stdin >/dev/stdout; echo a >/dev/stderr; echo b >/dev/stderr",
      { stdout: "input\n", stderr: "a\nb\n" },
    ],
    [
      "keeps quotes, newlines and $0",
      `printf '%s|' "it's" '$(x)' "$0" $#\n# comment`,
      { stdout: "it's|$(x)|/bin/sh|0|" },
    ],
    ["has no descriptor of ours", "{ true <&3; } 2>/dev/null && echo open", { stdout: "" }],
    ["leaves 5 MB unread", "exit 2", { exit: 2 }, { stdin: "x".repeat(5_000_000) }],
    ["dies by a signal", "kill -9 $$", { exit: "SIGKILL" }],
    ["prints bytes that are not text", "printf '\\377a'", { stdout: "\uFFFDa" }],
    [
      "floods and then blocks",
      "head -c 30000000 /dev/zero; exit 2",
      { exit: 2, truncated: true, stdout: "\0".repeat(2 ** 21) },
    ],
    ["prints exactly the limit", "head -c 2097152 /dev/zero", { truncated: false }],
    ["has a child that prints soon after", "(sleep 0.1; echo late) &", { stdout: "late\n" }],
  ]
  for (const [name, command, result, more] of cases)
    it.live(name, () =>
      withRunner(
        Effect.map(Effect.zipRight(prepare(), run(command, more)), (got) => expect(got).toMatchObject(result)),
      ),
    )

  it.live("leaves a background child running, whose output reaches no later hook", () =>
    Effect.gen(function* () {
      const box = sandbox()
      yield* prepare({ cwd: box.project })
      const child = "until [ -f go ]; do sleep 0.05; done; echo stray; echo alive > done.log"
      expect((yield* run(`(${child}) & echo own`, { cwd: box.project })).stdout).toBe("own\n")
      expect((yield* run("touch go; until [ -f done.log ]; do sleep 0.05; done", { cwd: box.project })).stdout).toBe("")
    }).pipe(withRunner),
  )

  it.live("loses its whole group when interrupted, even if that ignores SIGTERM", () =>
    Effect.gen(function* () {
      const box = sandbox()
      yield* prepare({ cwd: box.project })
      const fiber = yield* Effect.fork(
        run(`trap '' TERM; sleep 60 & printf '%s\\n' $! $$ > pids; wait`, { cwd: box.project }),
      )
      yield* eventually(() => linesOf(box, "project/pids").length, 2)
      yield* Fiber.interrupt(fiber)
      yield* eventually(() => linesOf(box, "project/pids").filter(isRunning), [])
    }).pipe(withRunner),
  )
})

describe("the runner", () => {
  it.live("never gives a hook the spare's directory or environment when its own differ", () =>
    Effect.gen(function* () {
      const box = sandbox()
      const here = { cwd: box.project }
      yield* warmUp({ ...here, env: { ...env, A: "old" } })
      expect((yield* run("echo $A", { ...here, env: { ...env, A: "new" } })).stdout).toBe("new\n")
      yield* warmUp(here)
      rmSync(box.project, { recursive: true })
      mkdirSync(box.project)
      box.write("project/fresh", "")
      expect((yield* run("ls", here)).stdout).toBe("fresh\n")
    }).pipe(withRunner),
  )

  for (const [more, reason] of [
    [{ argv: ["no-such-program"] }, "no-such-program was not found"],
    [{ argv: ["/bin/sh", "-c", "a\0b"] }, "NUL byte"],
    [{ argv: ["/bin/sh", "-c", "x".repeat(3_000_000)] }, "too large"],
    [{ cwd: "/no/such/place" }, "/no/such/place no longer exists"],
  ] as const)
    it.live(`says "${reason}"`, () =>
      withRunner(Effect.map(Effect.flip(run("true", more)), ({ message }) => expect(message).toContain(reason))),
    )

  it.live("runs hooks as ever when the temporary directory is missing, with one and the same warning", () =>
    Effect.gen(function* () {
      const results = yield* Effect.replicateEffect(run("cat /dev/stdin; exit 2"), 20, { concurrency: 10 })
      const caveat = process.platform === "linux" ? expect.stringContaining("/no/such/place cannot be used") : undefined
      expect(results[0]).toMatchObject({ exit: 2, stdout: "input\n", caveat })
      expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(1)
    }).pipe(withRunner, Effect.provideService(Machine, machineOf({ TMPDIR: "/no/such/place" }))),
  )

  it.live("runs a hook elsewhere once the directory of the spare shell is gone", () =>
    Effect.gen(function* () {
      const box = sandbox()
      yield* warmUp({ cwd: box.project })
      rmSync(box.project, { recursive: true })
      expect((yield* Effect.flip(run("true", { cwd: box.project }))).message).toContain("no longer exists")
      expect((yield* run("pwd", { cwd: box.home })).stdout).toBe(`${box.home}\n`)
    }).pipe(withRunner),
  )

  it.live("keeps overlapping results apart, and closes every descriptor", () =>
    Effect.gen(function* () {
      const open = () => readdirSync("/dev/fd").length
      const burst = withRunner(
        Effect.forEach(
          Array.from({ length: 60 }, (_, n) => `${n}\n`),
          (stdin) => Effect.map(run("cat", { stdin }), ({ stdout }) => stdout === stdin),
          { concurrency: 30 },
        ),
      )
      yield* burst
      yield* Effect.sleep(200)
      const before = open()
      expect(yield* burst).not.toContain(false)
      yield* eventually(() => open() <= before, true)
    }),
  )
})
